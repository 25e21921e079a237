// A match being run. The server keeps the time and the log; this asks how things stand.

import { call } from "../api.js";
import { redraw } from "../dom.js";
import { complain, inform } from "../notices.js";
import { hiding, holding } from "../studio.js";

const WATCH_MS = 300;
const RETRY_MS = 2000;
// The log that this tab is showing, which a reload need not hide again.
const ON_SCREEN = "log-on-screen";
export const PAGE_OF_ENTRIES = 12;

export class LiveMatch {
  view = null;
  problems = null;
  words = ""; // what is being typed
  speaker = null; // null follows the turn
  pad = {}; // whatever the game's buttons need to remember until the next line
  skipped = []; // what the latest paste held that was not ruled on
  entriesShown = PAGE_OF_ENTRIES;
  isSending = false;
  isVeiled = false; // whether the log had lines before it came on this screen, as a rehearsal's has
  #begunFor = null;
  #pictures = new Map();
  #turn = Promise.resolve();
  #isStopped = false;

  constructor(path) {
    this.path = path;
    this.#watch();
  }

  /** The player whose words are being entered, if that is known. */
  get player() {
    return this.speaker ?? (this.words ? this.#begunFor : null) ?? this.view.state.turn;
  }

  stop() {
    this.#isStopped = true;
    this.#forgetPictures();
    sessionStorage.removeItem(ON_SCREEN);
  }

  unveil() {
    this.isVeiled = false;
    sessionStorage.setItem(ON_SCREEN, this.view.log);
  }

  /** Logs the words as they are. With "paste" as the route, they are read as chat first. */
  async say(speaker, words, route = "say") {
    if (this.isSending) return false;
    this.isSending = true;
    const isSaid = await this.#ask(route, { speaker, words }).then(() => true, complain);
    if (isSaid) this.skipped = route === "paste" ? this.view.skipped : [];
    this.isSending = false;
    if (isSaid && hiding.on && !this.skipped.length) this.#acknowledge();
    redraw();
    return isSaid;
  }

  /** Gives a correction, unless the log has moved on from `foreseen`, the revision that it was tried on. */
  async mend(words, foreseen) {
    if (this.isSending) return false;
    this.isSending = true;
    const isSaid = await this.#ask("say", { speaker: "host", words, foreseen }).then(() => true, complain);
    this.isSending = false;
    return isSaid;
  }

  hold(held) {
    return this.#ask("hold", { held }).catch(complain);
  }

  /** The clocks stop as soon as the host begins to enter a player's words. */
  enter(words) {
    // Whoever the words were begun for keeps them, even if the turn passes meanwhile.
    if (!this.words) this.#begunFor = this.view.state.turn;
    if (words && !this.words && holding.on && this.view.timed && !this.view.held) this.hold(true);
    this.words = words;
  }

  async look() {
    this.problems = await this.#ask("watch", {}).then(() => null, (refusal) => refusal.problems);
    redraw();
  }

  openLog(log) {
    Object.assign(this, { speaker: null, words: "", pad: {}, skipped: [], entriesShown: PAGE_OF_ENTRIES });
    this.hold(true);
    return this.#ask("watch", { log }).catch(complain);
  }

  /** A message's picture: its `blob` is a promise, and its `url` comes when that is kept. */
  picture(line, position) {
    const key = `${line} ${position}`;
    if (!this.#pictures.has(key)) {
      const picture = { blob: call("picture", { path: this.path, log: this.view.log, line, position }) };
      picture.blob.then((blob) => (picture.url = URL.createObjectURL(blob)), complain).then(() => redraw());
      this.#pictures.set(key, picture);
    }
    return this.#pictures.get(key);
  }

  /** A hidden line leaves no trace among the rulings, so the host is told what became of it. */
  #acknowledge() {
    const { refusal, messages = [], speaker } = this.view.entries.at(-1) ?? {};
    if (refusal) inform("That line was refused. Show secrets to see why.");
    else if (speaker && messages.every(({ secret }) => secret)) inform(`${speaker}’s line was taken. Show secrets to see the reply.`);
  }

  /** The log that was last chosen is opened again, even if it is a new one that has no lines yet. */
  #cameOnScreen() {
    const { log, entries } = this.view;
    localStorage.setItem(`log ${this.path}`, log);
    if (hiding.on && entries.length && sessionStorage.getItem(ON_SCREEN) !== log) this.isVeiled = true;
    else this.unveil();
  }

  #forgetPictures() {
    this.#pictures.forEach(({ url }) => URL.revokeObjectURL(url));
    this.#pictures.clear();
  }

  async #watch() {
    while (!this.#isStopped) {
      await this.look();
      await new Promise((resolve) => setTimeout(resolve, this.problems ? RETRY_MS : WATCH_MS));
    }
  }

  /** Requests take turns, so an older answer cannot arrive after a newer one. */
  #ask(name, more) {
    const asking = this.#turn.then(async () => {
      const known = { path: this.path, log: this.view?.log, chosen: localStorage.getItem(`log ${this.path}`), seen: this.view?.revision, hold: holding.on };
      const view = await call(name, { ...known, ...more });
      if (view.edition && view.edition !== this.view?.edition) this.#forgetPictures();
      const isOtherLog = view.log && view.log !== this.view?.log;
      this.view = { ...this.view, ...view };
      if (isOtherLog) this.#cameOnScreen();
      redraw();
    });
    this.#turn = asking.catch(() => null);
    return asking;
  }
}
