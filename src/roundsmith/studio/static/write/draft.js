// One match file while it is edited. Its text is the only truth: every change becomes an edit of the text.

import { call } from "../api.js";
import { complain, inform } from "../notices.js";
import { Checks } from "./checks.js";
import { Keeper, leftBehind } from "./keeping.js";
import { Turns } from "./turns.js";

const STEP_MS = 2000;
const MOST_UNDOS = 300;
const UNREAD = { game: null, data: null, sketch: {} };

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
  text = null;
  round = 1;
  tab = "round"; // or "settings" or "source"
  disk = null; // the file as it was last seen: its text, its version, and whether it is damaged
  origin = null; // the file as it was when the text was edited from it. Undo brings this back too
  past = [];
  future = [];
  ui = {}; // whatever the game's editor needs to remember about the round on the screen
  isRestored = false; // whether it has unsaved edits from an earlier visit
  checks = new Checks(this);
  #turns = new Turns((change) => this.#make(change), () => this.#settle());
  #keeper = new Keeper();
  #typing = null; // the latest change in the box that has the caret
  #run = {};
  #step = {};

  static async open(path) {
    const { text, version, damaged } = await call("open", { path });
    const disk = { text, version, damaged };
    const draft = Object.assign(new Draft(), { path, disk, origin: disk });
    Object.assign(draft, await draft.#read(text, 1));
    if (damaged || !draft.game) draft.tab = "source";
    return draft;
  }

  get isBusy() {
    return this.#turns.waiting.length > 0;
  }

  /** Whether a list's entries may be about to move. */
  get isShifting() {
    return this.#turns.waiting.some(({ edits, step }) => edits && !step);
  }

  get isUnsaved() {
    return this.#turns.waiting.some(({ edits, step }) => edits || step) || this.text !== this.disk.text || this.disk.damaged;
  }

  get settled() {
    return this.#turns.settled;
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

  /** `then` may give the `round` to show afterwards, and the id of the control to `focus`. */
  edit(edits, then = {}) {
    return this.#turns.add({ edits, ...then });
  }

  insert(at, value, then = {}) {
    return this.edit([{ action: "insert", at, value }], then);
  }

  /**
   * Each change in a run is made to the text from before the run, so whatever was typed on the way, such as
   * half a name, leaves no trace. Those of one `step` are undone as one.
   */
  editInRun(run, step, edits) {
    return this.#turns.add({ run, step, edits });
  }

  /** `change` has the `edits` for what a box now holds, or the whole `text`. */
  type(box, typed, change) {
    return this.#turns.add((this.#typing = { run: box, step: box, typed, ...change }));
  }

  /** What a box holds, until the file has it and the host has moved on. From then on the box shows the file. */
  typedIn(box) {
    return [...this.#turns.waiting, this.#typing].findLast((change) => change?.run === box)?.typed;
  }

  leaveBox() {
    if (this.#typing?.objection) complain(this.#typing.objection);
    this.#typing = null;
  }

  replace(text) {
    return this.#turns.add({ text });
  }

  showRound(round) {
    this.tab = "round";
    return this.#turns.add({ round });
  }

  undo() {
    return this.#travel("past", "future");
  }

  redo() {
    return this.#travel("future", "past");
  }

  /** Takes up the edits of a tab that has closed, unless there are unsaved ones here. */
  restore() {
    return this.#inTurn(async () => {
      const kept = await leftBehind((await call("open", { path: this.path })).unsaved);
      if (!kept || this.text !== this.disk.text) return;
      const origin = kept.version === this.disk.version ? this.disk : { text: kept.base, version: kept.version };
      await this.#make({ text: kept.text, origin });
      [this.isRestored, this.#keeper.replaces] = [true, kept.tab];
    });
  }

  /** Takes up another editor's changes, unless they clash with those here. */
  followDisk() {
    return this.#inTurn(() => this.#catchUp().catch(() => null));
  }

  /** Puts a text that has the other editor's changes in place of this one, which stays one Undo away. */
  adopt(text = this.disk.text) {
    this.isRestored = false;
    return this.#turns.add({ text, origin: this.disk });
  }

  /** `onClash` gets the problem, and the merged texts unless the file has gone. */
  save(onClash) {
    const write = async () => {
      const { path, text, origin } = this;
      Object.assign(origin, await call("save", { path, text, version: origin.version }), { text, damaged: false });
      [this.disk, this.isRestored] = [origin, false];
    };
    return this.#inTurn(async () => {
      if (this.#typing?.objection) this.leaveBox();
      await write().catch(async (error) => {
        if (error.code !== "conflict") throw error;
        const merged = await this.#catchUp().catch(() => null);
        await (merged && this.origin === this.disk ? write() : onClash(error.problems[0], merged));
      });
    });
  }

  async #catchUp() {
    const merged = await call("merge", { path: this.path, base: this.origin.text, text: this.text });
    const isNews = merged.disk.version !== this.disk.version;
    if (isNews) this.disk = merged.disk;
    if (this.origin === this.disk || merged.clashes.length) return merged;
    const read = await this.#read(merged.mine, this.round);
    // Whatever was typed meanwhile was meant for the text as it stood.
    if (this.#turns.waiting.some(({ step }) => step)) return merged;
    if (isNews && read.text !== this.text) {
      inform(`The file was changed elsewhere, and ${read.text === this.disk.text ? "has been loaded again" : "those changes have been merged with yours"}.`);
    }
    this.#show(read, { origin: this.disk });
    return merged;
  }

  #travel(from, to) {
    return this.#inTurn(async () => {
      const there = this[from].at(-1);
      if (!there) return;
      const read = await this.#read(there.text, there.round);
      this[from].pop();
      this[to].push(this.#state());
      this.#show(read, there);
      if (this.origin !== this.disk) await this.#catchUp().catch(() => null);
    });
  }

  #inTurn(task) {
    return this.#turns.add({ task });
  }

  #state() {
    return { text: this.text, round: this.round, origin: this.origin };
  }

  async #make(change) {
    if (change.task) return change.task();
    const before = this.#state();
    const isInRun = change.run && change.run === this.#run.name && this.text === this.#run.text;
    const base = isInRun ? this.#run.base : this.text;
    const read = await this.#read(change.text ?? base, change.round ?? this.round, change.edits).catch((error) => {
      if (error.code === "gone" || change.typed === undefined) throw error;
      // Half a name may be taken, so the objection waits until the host leaves the box.
      if (change === this.#typing) change.objection = error;
      else if (!this.#turns.waiting.slice(1).some(({ run }) => run === change.run)) complain(error);
      return this.#read(base, this.round);
    });
    const goesOn = change.step && change.step === this.#step.name && Date.now() < this.#step.until;
    this.#show(read, change);
    this.#run = change.run ? { name: change.run, base, text: this.text } : this.#run;
    if (this.text === before.text) return;
    this.#step = { name: change.step, until: Date.now() + STEP_MS };
    if (!goesOn) this.past = [...this.past.slice(-MOST_UNDOS), before];
    this.future = [];
  }

  /** Any text can be shown, if only in Source. */
  async #read(text, round, edits = []) {
    const read = await call("edit", { path: this.path, text, round, edits }).catch((error) => {
      if (error.code === "gone" || edits.length) throw error;
      return { text, ...UNREAD };
    });
    const rounds = valueAt(read.data, ["rounds"]);
    const last = Array.isArray(rounds) ? Math.max(rounds.length, 1) : round;
    return round > last ? this.#read(read.text, last) : { ...read, round };
  }

  #show(read, { run, origin = this.origin }) {
    if (read.round !== this.round || read.game !== this.game) this.ui = {};
    if (!run && read.text !== this.text) {
      this.#step = {};
      if (!this.#turns.waiting.includes(this.#typing)) this.#typing = null;
    }
    Object.assign(this, read, { origin });
    if (!this.game) this.tab = "source";
  }

  #settle() {
    this.checks.renew();
    const hasEdits = this.past.length > 0 && this.text !== this.disk.text;
    this.#keeper.keep(this.path, hasEdits ? this.text : null, this.origin);
  }
}
