// The Write view: rounds along the top, the editor, and beside it the verdict and the picture.

import { button, h } from "../dom.js";
import { gameCalled, hiding, studio } from "../studio.js";
import { emoji } from "../text.js";
import { form } from "./form.js";
import { previewPanel } from "./preview.js";
import { restoredNote } from "./saving.js";
import { sourceEditor } from "./source.js";
import { keyPanel, verdictPanel } from "./verdict.js";

export function writeView(draft) {
  const game = draft.game && gameCalled(draft.game);
  const tab = draft.tab === "round" && !(game.in_rounds && draft.list(["rounds"]).length) ? "settings" : draft.tab;
  return h("main.write",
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
    return form(draft, fields, [], { example: game.example, keys: script.mapKeys?.(draft) });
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
    draft.insert(["rounds", count], game.example.rounds[0], { round: count + 1 });
  }
  return h("nav.sections.row", { "aria-label": "Parts of the match" },
    game && section("settings", "Settings"),
    section("source", "Source"),
    game?.in_rounds && h(".row.rounds",
      h("span.muted", "Rounds"),
      Array.from({ length: count }, (_, index) => roundTab(draft, index + 1, tab)),
      button("+", add, { "aria-label": "Add a round", title: "Add a round" })));
}

function roundTab(draft, number, tab) {
  const { verdict, survey } = draft.checks;
  const result = number === draft.round ? verdict : survey;
  const found = (result?.problems ?? []).filter((problem) => problem.round === number);
  const worst = ["error", "warning"].find((severity) => found.some((problem) => problem.severity === severity));
  const isKnown = draft.checks.isFresh(result) && !result.failed;
  return button(number, () => draft.showRound(number), {
    "aria-label": `Round ${number}`,
    "aria-pressed": number === draft.round && tab === "round",
    title: worst ? `This round has ${worst === "error" ? "an error" : "a warning"}` : null,
    marks: { round: true, [worst ?? "good"]: Boolean(worst) || (isKnown && draft.game) },
  });
}

function roundTools(draft, at) {
  const [index, count, round] = [at[1], draft.list(["rounds"]).length, draft.value(at)];
  const tool = (label, action, isPossible = true, id = null) =>
    button(label, () => isPossible && !draft.isBusy && action(), { id, "aria-disabled": !isPossible, marks: { quiet: true } });
  return h(".row.round-tools", h("h2", `Round ${index + 1} of ${count}`),
    tool("Move earlier", () => draft.moveRound(-1), index > 0, "move-round-1"),
    tool("Move later", () => draft.moveRound(1), index < count - 1, "move-round1"),
    tool("Duplicate round", () => draft.insert(["rounds", index + 1], round, { round: index + 2 })),
    tool("Delete round", () => draft.remove(at), count > 1));
}
