// The Write view: rounds along the top, the editor, and beside it the verdict and the picture.

import { button, h } from "../dom.js";
import { gameCalled, hiding, studio } from "../studio.js";
import { emoji } from "../text.js";
import { entryButton, move } from "./entries.js";
import { form } from "./form.js";
import { previewPanel } from "./preview.js";
import { restoredNote } from "./saving.js";
import { sourceEditor } from "./source.js";
import { keyPanel, verdictPanel } from "./verdict.js";

export function writeView(draft) {
  const game = draft.game && gameCalled(draft.game);
  const tab = draft.tab === "round" && !(game.in_rounds && draft.list(["rounds"]).length) ? "settings" : draft.tab;
  return h("main.write", { "aria-busy": draft.isBusy },
    sectionTabs(draft, game, tab),
    h(".editor.stack", { key: `${hiding.on} ${tab} ${draft.round}` }, hiding.on ? curtain() : [restoredNote(draft), editor(draft, game, tab)]),
    h("aside.stack", verdictPanel(draft, game), previewPanel(draft), !hiding.on && keyPanel(draft)));
}

function curtain() {
  return h(".panel.curtain", emoji("🙈"), h("h2", "Secrets are hidden"),
    h("p.muted", "The editor shows answers and hidden rules, so it is put away until you turn the switch off."));
}

function editor(draft, game, tab) {
  if (tab === "source") return sourceEditor(draft);
  const script = studio.scripts.get(game.name);
  if (tab === "settings") {
    const fields = game.fields.filter(({ key }) => !(game.in_rounds && key === "rounds"));
    return script.settingsEditor?.(draft, fields) ?? form(draft, fields, [], { example: game.example });
  }
  const at = ["rounds", draft.round - 1];
  const { fields } = game.fields.find(({ key }) => key === "rounds");
  return [roundTools(draft, at), script.roundEditor?.(draft, at, fields) ?? form(draft, fields, at, { heading: "Round" })];
}

function sectionTabs(draft, game, tab) {
  const count = game?.in_rounds ? draft.list(["rounds"]).length : 0;
  const section = (name, label) => button(label, () => (draft.tab = name), { "aria-pressed": tab === name });
  function add() {
    draft.tab = "round";
    draft.insert(["rounds", count], studio.scripts.get(game.name).blankRound, { round: count + 1 });
  }
  return h("nav.sections.row", { "aria-label": "Parts of the match" },
    game && section("settings", "Settings"),
    section("source", "Source"),
    game?.in_rounds && h(".row.rounds",
      h("span.muted", "Rounds"),
      Array.from({ length: count }, (_, index) => roundTab(draft, index + 1, tab)),
      button("+", () => draft.isShifting || add(), { "aria-label": "Add a round", title: "Add a round" })));
}

const TAB_TITLES = { error: "This round has an error", warning: "This round has a warning", blank: "This round is not finished", good: "This round is proved" };

function roundTab(draft, number, tab) {
  const { checks } = draft;
  const result = number === draft.round ? checks.verdict : checks.survey;
  const problems = checks.worded(result?.problems);
  const worst = ["error", "blank", "warning"].find((severity) => problems.some((problem) => problem.round === number && problem.severity === severity));
  const isStopped = result?.problems.some(({ round, severity }) => !round && severity === "error");
  const isProved = checks.isFresh(result) && !isStopped && (number === draft.round ? result.ok : result.proved_rounds?.[number - 1]);
  const state = worst ?? (isProved ? "good" : "unproved");
  return button(number, () => draft.showRound(number), {
    "aria-label": `Round ${number}`,
    "aria-pressed": number === draft.round && tab === "round",
    title: TAB_TITLES[state],
    marks: { round: true, [state]: true },
  });
}

function roundTools(draft, at) {
  const [index, count] = [at[1], draft.list(["rounds"]).length];
  const mover = (label, step, isPossible) => entryButton(draft, label, () =>
    draft.edit([move(at, step)], { round: draft.round + step, focus: `move-round${step}` }), { id: `move-round${step}`, isPossible });
  const duplicate = () => draft.settled.then(() => draft.insert(["rounds", index + 1], draft.value(at), { round: index + 2 }));
  return h(".row.round-tools", h("h2", `Round ${index + 1} of ${count}`),
    mover("Move earlier", -1, index > 0),
    mover("Move later", 1, index < count - 1),
    entryButton(draft, "Duplicate round", duplicate),
    entryButton(draft, "Delete round", () => draft.edit([{ action: "discard", at }]), { isPossible: count > 1 }));
}
