// The Playtest view: one round, seen as a player sees it. The draft's rules are never on this page.

import { call } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { problemView } from "./notices.js";
import { studio } from "./studio.js";
import { chat, rich } from "./text.js";

const MODES = { duel: "Play the computer", alone: "Play alone", watch: "Watch the computer" };
const MOST_PICTURES = 12;

/** It has the `view`, `player` and `pad` of a live match, so a game's own pad works here too. */
export class Playtest {
  view = null;
  messages = [];
  problems = [];
  words = "";
  pad = {};
  isBusy = false;
  #asked = null;

  constructor(draft) {
    this.draft = draft;
    this.round = draft.round;
  }

  get player() {
    return this.view?.player;
  }

  get mode() {
    return this.#asked?.mode;
  }

  start(mode) {
    const { path, text } = this.draft.asked;
    this.#asked = { path, text, round: this.round, mode };
    Object.assign(this, { view: null, messages: [], isBusy: false });
    return this.say("");
  }

  async say(words) {
    if (this.isBusy) return;
    const asked = this.#asked;
    this.isBusy = true;
    const answer = await call("playtest", { ...asked, lines: this.view?.lines ?? [], words }).catch((refusal) => refusal);
    if (asked !== this.#asked) return;
    this.isBusy = false;
    this.problems = answer.problems ?? [];
    if (!answer.problems) {
      this.view = answer;
      this.messages = [...this.messages, ...answer.messages];
      if (!answer.refusal) Object.assign(this, { words: "", pad: {} });
    }
    redraw({ overrule: true, focus: "playtest-words" });
  }
}

export function playtestView(test) {
  const count = test.draft.list(["rounds"]).length;
  const newest = test.messages.map((message, key) => ({ ...message, key })).reverse();
  return h("main.run",
    h(".controls.stack",
      h("section.panel.stack", { "aria-label": "Playtest" },
        h(".row", h("h2.grow", "Blind playtest"),
          h("select", { "aria-label": "Round", value: String(test.round), onchange: (event) => (test.round = Number(event.target.value)) },
            Array.from({ length: count }, (_, index) => h("option", { value: String(index + 1) }, `Round ${index + 1}`)))),
        h("p.muted", "This page shows only what players see, and the computer knows no more. No clock runs, and nothing is saved."),
        h(".row", Object.entries(MODES).map(([mode, label]) => button(label, () => test.start(mode), { "aria-pressed": test.mode === mode }))),
        test.problems.map((problem) => problemView(problem))),
      test.view && !test.view.state.over && (test.player ? moves(test) : watching(test)),
      test.view?.state.over && h("p.panel.standing", { role: "status" }, "The round is over.")),
    h(".stack.feed", { "aria-label": "Updates", role: "log" },
      !newest.length && h("p.panel.muted", test.isBusy ? "Proving the round…" : "Choose how to play. Updates appear here, newest first."),
      newest.map(({ text, png, key }, index) => h("section.message.room", { key },
        h(".chat", chat(text)),
        png && index < MOST_PICTURES && h("img.card", { src: `data:image/png;base64,${png}`, alt: "The picture of this update" })))));
}

function watching(test) {
  return h("section.panel.row", button("Next turn", () => test.say(""), { id: "playtest-words", "data-repeats": true, marks: { primary: true } }));
}

function moves(test) {
  const script = studio.scripts.get(test.draft.game);
  function write(words) {
    test.words = words;
    redraw({ overrule: true });
  }
  function submit(event) {
    event.preventDefault();
    if (test.words.trim()) test.say(test.words);
  }
  return h("form.panel.stack", { onsubmit: submit, "aria-busy": test.isBusy },
    h(".words-row",
      h("input", {
        id: "playtest-words", "aria-label": "Your move", autocomplete: "off", value: test.words,
        placeholder: script.example(test.view), oninput: (event) => Object.assign(test, { words: event.target.value, pad: {} }),
      }),
      h("button.primary", "Play")),
    test.view.refusal && h("p.refused", { role: "alert" }, rich(test.view.refusal)),
    script.pad(test, { write, send: (words) => test.say(words) }));
}
