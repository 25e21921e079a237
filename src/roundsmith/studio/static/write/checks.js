// What the server has found out about a draft. Each result remembers the text that it is about.

import { Latest } from "../api.js";
import { redraw } from "../dom.js";

// The other rounds wait for a pause in the typing.
const SURVEY_DELAY_MS = 200;
const RETRY_MS = 2000;

export class Checks {
  verdict = null; // of the round on the screen
  survey = null; // of the whole file
  preview = null;
  repairs = null;
  isWanted = false; // whether the draft is on the screen
  position = 0; // which of the previews is shown
  #draft;
  #timer = null;
  #questions = Object.fromEntries(["verdict", "survey", "preview", "repairs"].map((name) => [name, new Latest(name)]));

  constructor(draft) {
    this.#draft = draft;
  }

  isFresh(result) {
    const draft = this.#draft;
    return Boolean(result) && !draft.isBusy && result.text === draft.text && result.round === draft.round;
  }

  /** The proved answers, but never those of an earlier text. */
  get proved() {
    return (this.isFresh(this.verdict) && this.verdict.proved) || {};
  }

  /** As they are told beside the forms, unless the host is in Source. */
  worded(problems = []) {
    if (this.#draft.tab === "source") return problems;
    return problems.filter(({ form }) => form !== null).map((problem) => ({ ...problem, ...problem.form }));
  }

  /** The problems at a place in the file, or below it. */
  problemsAt(at) {
    return this.worded(this.verdict?.problems).filter((problem) => at.every((step, index) => problem.at[index] === step));
  }

  isWrong(at) {
    return this.problemsAt(at).some(({ severity }) => severity === "error");
  }

  renew() {
    clearTimeout(this.#timer);
    Object.values(this.#questions).forEach((question) => question.forget());
    if (!this.isWanted) return;
    if (!this.isFresh(this.repairs)) this.repairs = null;
    if (this.verdict?.round !== this.#draft.round) this.verdict = null;
    this.#ask("verdict", {}, (verdict) => {
      this.verdict = verdict;
      if (verdict.whole) this.survey = verdict;
      else this.#timer = setTimeout(() => this.#ask("survey", {}, (survey) => (this.survey = survey)), SURVEY_DELAY_MS);
    });
    this.showPreview(this.position);
  }

  showPreview(position) {
    this.position = position;
    this.#ask("preview", { position }, ({ png, ...preview }) => {
      // While a sentence is half typed, the last picture stays, marked as behind.
      const old = this.preview;
      const isSamePlace = old?.url && old.round === preview.round && old.position === position;
      if (isSamePlace && !preview.failed && !preview.names.includes(old.name)) {
        return void (this.preview = { ...old, text: preview.text, isBehind: true });
      }
      URL.revokeObjectURL(old?.url);
      const bytes = png && Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
      const blob = bytes && new Blob([bytes], { type: "image/png" });
      this.preview = { names: [], ...preview, position, blob, url: blob && URL.createObjectURL(blob) };
    });
  }

  findRepairs(aim) {
    this.repairs = { isPending: true };
    this.#ask("repairs", { aim }, (found) => (this.repairs = found));
  }

  #renewLater() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.renew(), RETRY_MS);
  }

  #ask(name, more, keep) {
    const { asked } = this.#draft;
    this.#questions[name].ask({ ...asked, ...more }, (answer, refusal) => {
      keep({ ...(answer ?? { ok: false, failed: true, problems: refusal.problems }), ...asked });
      if (refusal?.code === "gone" && name !== "repairs") this.#renewLater();
      redraw();
    });
  }
}
