// One match file while it is edited. Its text is the only truth: every change becomes an edit of the text.

import { call } from "../api.js";
import { redraw } from "../dom.js";
import { complain, inform } from "../notices.js";
import { Checks } from "./checks.js";

const MERGE_MS = 2000;
const MOST_UNDOS = 300;

/** The value at a path. Keys match in any spelling, as they do when the file is read. */
export function valueAt(data, at) {
  const plain = (key) => key.toLowerCase().replaceAll(/[ _-]+/g, "_").replace("duelists", "duellists");
  return at.reduce((inner, step) => {
    if (inner === null || typeof inner !== "object") return null;
    const key = Object.hasOwn(inner, step) ? step : Object.keys(inner).find((written) => plain(written) === step);
    return key === undefined ? null : inner[key];
  }, data);
}

export class Draft {
  round = 1;
  tab = "round"; // or "settings" or "source"
  past = [];
  future = [];
  ui = {}; // whatever the game's editor needs to remember about the round on the screen
  checks = new Checks(this);
  settled = Promise.resolve();
  #waiting = [];
  isRestored = false; // whether it opened with unsaved edits from an earlier visit
  #lastChange = {};
  #kept = null; // the unsaved text that the server has been given
  #keeping = Promise.resolve();

  static async open(path) {
    const { text, version, damaged, kept } = await call("open", { path });
    const draft = Object.assign(new Draft(), { path, version, savedText: damaged ? null : text });
    if (kept) Object.assign(draft, { version: kept.version, isRestored: true, past: [{ text, round: 1 }] });
    draft.#kept = kept?.text ?? null;
    Object.assign(draft, await call("edit", { path, text: kept?.text ?? text }));
    if (damaged || !draft.game) draft.tab = "source";
    return draft;
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  get isUnsaved() {
    return this.#waiting.some((change) => change.edits || change.text) || this.text !== this.savedText;
  }

  get asked() {
    return { path: this.path, text: this.text, round: this.round };
  }

  value(at) {
    return valueAt(this.data, at);
  }

  list(at) {
    return Array.isArray(this.value(at)) ? this.value(at) : [];
  }

  /** For typing and painting: a run of changes at one place is undone as one. */
  set(at, value) {
    return this.#enqueue({ edits: [{ action: "set", at, value }], merge: JSON.stringify(at) });
  }

  insert(at, value, then = {}) {
    return this.edit([{ action: "insert", at, value }], then);
  }

  remove(at, then = {}) {
    return this.edit([{ action: "remove", at }], then);
  }

  /** `then` may give the `round` to show afterwards, and the id of the control to `focus`. */
  edit(edits, then = {}) {
    return this.#enqueue({ edits, overrule: true, ...then });
  }

  /** Takes a key out, if it is still there once the changes before this one are made. */
  clear(at) {
    return this.#enqueue({ begin: () => this.value(at) !== null && { edits: [{ action: "remove", at }] } });
  }

  typeSource(text) {
    return this.#enqueue({ text, merge: "source" });
  }

  replace(text) {
    return this.#enqueue({ text, overrule: true });
  }

  /** Moves the round on the screen one place earlier (-1) or later (1), and goes with it. */
  moveRound(step) {
    const begin = async () => {
      const { text } = await call("swap", { ...this.asked, index: Math.min(this.round, this.round + step) - 1 });
      return { text, round: this.round + step };
    };
    return this.#enqueue({ begin, overrule: true, focus: `move-round${step}` });
  }

  showRound(round) {
    this.tab = "round";
    return this.#enqueue({ round, overrule: true });
  }

  undo() {
    return this.#travel("past", "future");
  }

  redo() {
    return this.#travel("future", "past");
  }

  /** Takes up another editor's change, unless there are unsaved changes here. */
  async followDisk() {
    const known = this.version;
    const disk = await call("open", { path: this.path }).catch(() => null);
    if (!disk || known !== this.version) return;
    // A spreadsheet or a picture that the file names may have changed too.
    if (disk.version === known || this.isUnsaved) return void this.#enqueue({});
    this.adopt(disk);
    inform("The file was changed elsewhere, and has been loaded again.");
  }

  /** Goes back to the file as it is on the disk. Undo still brings back what was here. */
  async reload() {
    await this.adopt(await call("open", { path: this.path }));
  }

  adopt({ text, version, damaged }) {
    Object.assign(this, { version, savedText: damaged ? null : text, isRestored: false });
    return this.replace(text);
  }

  /** Has the server keep the unsaved text, or forget it. If that fails, leaving the page still warns. */
  keep() {
    this.#keeping = this.#keeping.then(async () => {
      const text = this.past.length && this.text !== this.savedText ? this.text : null;
      if (text === this.#kept) return;
      await call("keep", { path: this.path, text, version: this.version }).then(() => (this.#kept = text), () => null);
    });
    return this.#keeping;
  }

  #travel(from, to) {
    const begin = () => {
      if (!this[from].length) return false;
      this[to].push({ text: this.text, round: this.round });
      return this[from].pop();
    };
    return this.#enqueue({ begin, overrule: true, isTravel: true });
  }

  #enqueue(change) {
    // The first in the queue is already on its way.
    if (change.merge && this.#waiting.length > 1 && this.#waiting.at(-1).merge === change.merge) {
      Object.assign(this.#waiting.at(-1), change);
    } else if (this.#waiting.push(change) === 1) {
      this.settled = this.#work();
    }
    redraw();
    return this.settled;
  }

  async #work() {
    await null;
    while (this.isBusy) {
      const change = this.#waiting[0];
      let { overrule } = change;
      try {
        const begun = (await change.begin?.()) ?? {};
        if (begun) await this.#make({ ...change, ...begun });
      } catch (error) {
        overrule = true;
        complain(error);
      }
      this.#waiting.shift();
      redraw({ overrule: overrule && !this.#waiting.some((later) => later.merge), focus: change.focus });
    }
    this.checks.renew();
    this.keep();
  }

  async #make(change) {
    const before = { text: this.text, round: this.round };
    // Typed text is kept even if the server has gone, so that it can still be copied out.
    this.text = change.text ?? this.text;
    let round = change.round ?? this.round;
    let read = await call("edit", { ...this.asked, round, edits: change.edits ?? [] });
    const rounds = valueAt(read.data, ["rounds"]);
    if (Array.isArray(rounds) && round > Math.max(rounds.length, 1)) {
      round = Math.max(rounds.length, 1);
      read = await call("edit", { path: this.path, text: read.text, round });
    }
    if (round !== this.round || read.game !== this.game) this.ui = {};
    Object.assign(this, read, { round });
    if (!this.game) this.tab = "source";
    if (this.text === before.text) return;
    const goesOn = change.merge && change.merge === this.#lastChange.merge && Date.now() < this.#lastChange.until;
    this.#lastChange = { merge: change.merge, until: Date.now() + MERGE_MS };
    if (change.isTravel) return;
    if (!goesOn) this.past = [...this.past.slice(-MOST_UNDOS), before];
    this.future = [];
  }
}
