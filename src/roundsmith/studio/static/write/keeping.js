// Has the server keep this tab's unsaved edits, apart from those of any other tab.

import { call } from "../api.js";

const TAB = crypto.randomUUID().slice(-12);
const beforeReload = sessionStorage.getItem("tab");
sessionStorage.setItem("tab", TAB);
// The browser lets go of this when the tab closes, which tells the others that its edits are free to take up.
navigator.locks.request(TAB, () => new Promise(() => {}));

/** Of the edits that no open tab is working on: this tab's own from before a reload, or else the newest. */
export async function leftBehind(unsaved) {
  const { held } = await navigator.locks.query();
  const free = unsaved.filter(({ tab }) => !held.some(({ name }) => name === tab));
  return free.find(({ tab }) => tab === beforeReload) ?? free[0];
}

export class Keeper {
  replaces = null; // the closed tab whose edits have been taken up
  #kept = JSON.stringify([null, null]);
  #turn = Promise.resolve();

  /** No `text` forgets. If this fails, leaving the page still warns. */
  keep(path, text, origin) {
    const state = JSON.stringify([text, text === null ? null : origin.version]);
    const asked = { path, text, version: origin.version, base: text === null ? "" : origin.text, tab: TAB };
    this.#turn = this.#turn.then(async () => {
      if (state === this.#kept && this.replaces === null) return;
      await call("keep", { ...asked, replaces: this.replaces });
      [this.#kept, this.replaces] = [state, null];
    }).catch(() => null);
  }
}
