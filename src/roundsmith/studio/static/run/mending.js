// Correcting, rewinding and striking. Whatever else one would change is shown before it is given.

import { call, Latest } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { closeDialog, complain, openDialog, problemView } from "../notices.js";
import { hiding, holding } from "../studio.js";
import { chat, rich } from "../text.js";
import { clockFaces } from "./clocks.js";
import { readerOf } from "./readers.js";

export const isCorrection = (words) => /^\s*(correct|rewind|strike)( to)?( line)? ?#?\d/i.test(words);

const numbered = (line) => (hiding.on ? "this line" : `line ${line}`);

export function correct(live, { line, ...written }) {
  const { speaker, words } = written.corrected ?? written;
  const said = { speaker: speaker || live.view.players[0], words };
  const order = () => said.words.trim() && (said.speaker !== speaker || said.words !== words)
    && `correct ${line} ${said.speaker}: ${said.words}`;
  confirm(live, `Correct ${numbered(line)}`, "Correct it", order, () => [
    h("p.muted", "The line keeps its time and place, and the later lines are ruled on again."),
    h(".row.tight",
      h("select", { "aria-label": "Who said it", value: said.speaker, onchange: ({ target }) => (said.speaker = target.value) },
        [...live.view.players, "host"].map((name) => h("option", { value: name }, name))),
      h("input", {
        "aria-label": "What was really said", autocomplete: "off", spellcheck: "false", autofocus: true,
        marks: { masked: hiding.on }, value: said.words, oninput: ({ target }) => (said.words = target.value),
      })),
  ]);
}

export function rewind(live, { line }) {
  confirm(live, `Rewind to just before ${numbered(line)}`, "Rewind", () => `rewind ${line}`,
    () => h("p.muted", "It and all later lines never happened, and the clocks stand as they did at its time."));
}

/** A player's line on which nothing else hangs goes at once. */
export async function strike(live, { line, speaker }) {
  const words = `strike ${line}`;
  const seen = await call("foresee", question(live, words)).catch(complain);
  if (!seen) return;
  if (speaker !== "host" && !seen.refusal && !seen.lines.length) await live.mend(words, seen.revision);
  else confirm(live, `Strike ${numbered(line)}`, "Strike it", () => words, () => h("p.muted", "It never happened, and the later lines are ruled on again."));
}

/** For a correction that the host has typed. `done` is called once it is in the log. */
export function giveCorrection(live, words, done) {
  confirm(live, "Check this correction", "Give it", () => words, () => !hiding.on && h("p", rich(words)), done);
}

function question(live, words) {
  return { path: live.path, log: live.view.log, words };
}

/** `order` gives the host's words as the dialog now has them, if there are any yet. */
function confirm(live, title, label, order, fields, done = () => null) {
  const latest = new Latest("foresee");
  let [asked, answer, isWanted] = [null, null, false];
  const key = () => order() && `${live.view.revision} ${order()}`;
  const isCurrent = () => answer?.key === key();

  function look() {
    const wanted = (asked = key());
    if (!wanted) return;
    latest.ask(question(live, order()), (seen, refusal) => {
      answer = { key: wanted, seen, refusal };
      // Enter may come before the answer. It counts only if there turns out to be nothing to read.
      if (isWanted && isCurrent() && !seen?.lines.length) give();
      isWanted = false;
      redraw();
    });
  }

  async function give() {
    if (!answer.seen || answer.seen.refusal || !(await live.mend(order(), answer.seen.revision))) return;
    closeDialog();
    done();
  }

  function onsubmit(event) {
    event.preventDefault();
    if (isCurrent()) give();
    else isWanted = Boolean(order());
  }

  if (holding.on && live.view.timed && !live.view.held) live.hold(true);
  openDialog(title, () => {
    if (key() !== asked) look();
    const shown = order() ? answer : null;
    return h("form.stack.mending", { onsubmit },
      fields(),
      h("section.stack.effects", { "aria-label": "What it would change", "aria-busy": Boolean(order()) && !isCurrent(), "aria-live": "polite" },
        shown?.refusal && problemView(shown.refusal.problems[0]),
        shown?.seen && effectsView(shown.seen)),
      h(".row.end", button("Cancel", closeDialog),
        h("button.primary", { "aria-disabled": !isCurrent() || !shown?.seen || Boolean(shown.seen.refusal) }, label)));
  });
}

function effectsView({ refusal, lines, messages, standing, state }) {
  if (hiding.on) {
    return h(".problem.note.row", h("p.grow", refusal ? "This would be refused." : "What it would change is hidden with the secrets."),
      button("Show secrets", () => (hiding.on = false)));
  }
  if (refusal) return h("p.problem.error", rich(refusal));
  return [
    h("h3", lines.length ? "It also changes these lines" : "No other line changes"),
    h("ul", lines.map(({ line, speaker, words, fate }) =>
      h("li", h("span.muted", `Line ${line} · `), rich(`${speaker}: ${words}`), h("strong.urgent", " ", rich(fate))))),
    h("h3", "Afterwards"),
    h("p", rich(standing), state.paused && " The match is paused."),
    clockFaces(state, false),
    h("details", h("summary", "The messages that it gives"), h(".stack", messages.map(({ to, texts }) => {
      const { kind, label } = readerOf(to);
      return h(`.message.${kind}`, h(".stack", h(".row", h(`span.reader.${kind}`, rich(label))), h(".chat", texts.map(chat))));
    }))),
  ];
}
