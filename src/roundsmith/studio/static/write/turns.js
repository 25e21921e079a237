// A draft's changes take turns, since each is made to the text that the one before it left.

import { redraw } from "../dom.js";
import { complain } from "../notices.js";

const RETRY_MS = 1000;

export class Turns {
  waiting = [];
  settled = Promise.resolve();
  #stoppage = null; // why the first in line cannot be made yet
  #make;
  #whenDone;

  constructor(make, whenDone) {
    [this.#make, this.#whenDone] = [make, whenDone];
  }

  /** Of the changes of one `step`, each says all that the ones before it did. */
  add(change) {
    if (this.#stoppage && !change.step) return Promise.resolve(complain(this.#stoppage));
    // The first in line is already on its way.
    if (change.step && this.waiting.length > 1 && this.waiting.at(-1).step === change.step) this.waiting.splice(-1, 1, change);
    else if (this.waiting.push(change) === 1) this.settled = this.#work();
    redraw();
    return this.settled;
  }

  async #work() {
    await null;
    while (this.waiting.length) {
      const [change] = this.waiting;
      try {
        await this.#make(change);
      } catch (error) {
        complain(error);
        // Typing and painting wait for the server. A click is refused, or it would move things much later.
        if (error.code === "gone" && change.step) {
          this.#stoppage = error;
          this.waiting = this.waiting.filter(({ step }) => step);
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          continue;
        }
      }
      this.#stoppage = null;
      this.waiting.shift();
      redraw({ focus: change.focus });
    }
    this.#whenDone();
  }
}
