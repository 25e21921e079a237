// Crossy River: objects, hidden rules, stepping through a solution, and clicking a crossing together.

import { button, h } from "../dom.js";
import { isBetweenRounds } from "../run/orders.js";
import { hiding } from "../studio.js";
import { capitalised, columnLetter, counted, emoji, rich } from "../text.js";
import { boundText, idOf, textBox } from "../write/boxes.js";
import { removeButton } from "../write/entries.js";
import { control, fieldGrid, mapEditor } from "../write/form.js";
import { readingView, sentenceBox } from "../write/sentence.js";
import { objectsPanel, picture } from "./crossy-river/objects.js";
import { scenesView } from "./crossy-river/scenes.js";

export const icon = "⛵";
export const blurb = "Ferry everything over the river without setting off a hidden rule.";
export const blankRound = { boat: "1", objects: [], interactions: [] };
export const mayMoveOn = isBetweenRounds;
export const needsStarter = (state) => state.phase === "choosing who starts";
export const example = ({ state }) => (isGuessing(state) ? "A; nothing; B" : "Take A across");

const isGuessing = (state) => state.phase.endsWith("guess");

/** Each object keeps its column on both banks. `draw` makes one object. */
function riverView(things, farBank, boatIsAcross, draw, caption = "") {
  const bank = (isFar) => h(".bank", { role: "group", "aria-label": isFar ? "Far bank" : "Start bank" },
    things.map((thing, column) => (farBank.has(column) === isFar ? draw(thing, column) : h("span"))));
  return h(".river", { vars: { columns: things.length } },
    bank(true),
    h(".water", { marks: { across: boatIsAcross } }, h("span.boat", emoji("⛵")), h("span", rich(caption))),
    bank(false),
    h(".letters", things.map((_, column) => h("span", columnLetter(column)))));
}

const afterCrossings = (crossings) => crossings.reduce((far, cargo) => far.symmetricDifference(new Set(cargo)), new Set());

export function roundEditor(draft, at, fields) {
  const some = (...keys) => fields.filter(({ key }) => keys.includes(key));
  const [groups] = some("groups");
  return [
    objectsPanel(draft, [...at, "objects"], fieldGrid(draft, some("boat"), at)),
    interactionsPanel(draft, [...at, "interactions"]),
    solutionPanel(draft),
    h("section.panel.stack", h("h2", "Groups"), h("p.muted", groups.help), mapEditor(draft, groups, [...at, "groups"])),
    h("section.panel", fieldGrid(draft, some("crossings", "unique", "banks"), at)),
  ];
}

function interactionsPanel(draft, at) {
  const entries = draft.list(at);
  const add = (key) => () => draft.insert([...at, entries.length], { [key]: "" }, { focus: idOf([...at, entries.length, key]) });
  return h("section.panel.stack", h("h2", "Hidden interactions"),
    h("ol.entries", entries.map((entry, index) => {
      const [here, hasKeys] = [[...at, index], entry?.constructor === Object];
      const key = hasKeys && (["formula", "rule"].find((name) => Object.keys(entry).some((own) => own.toLowerCase() === name)) ?? "when");
      const blocks = draft.checks.proved.blocking?.includes(index);
      return h("li", { marks: { lie: blocks } },
        h("span.number", { title: blocks ? "One of the rules that block every solution" : null }, index + 1),
        h(".stack.tight",
          h(".labelled", key && h("span", capitalised(key)), conditionBox(draft, key ? [...here, key] : here, `Rule ${index + 1}`)),
          hasKeys && h(".labelled", h("span", "Say"), control(draft, { kind: "text" }, [...here, "say"], {
            "aria-label": `Message ${index + 1}`, placeholder: "What the players are told",
          })),
          readingView(draft, here, draft.sketch.readings[index]),
          scenesView(draft.sketch.scenes[index], draft.sketch.things, picture)),
        removeButton(draft, here, `interaction ${index + 1}`, "add-interaction"));
    })),
    h(".row", button("Add an interaction", add("when"), { id: "add-interaction" }), button("Add a formula", add("formula"))));
}

function conditionBox(draft, at, label) {
  if (at.at(-1) !== "formula") return sentenceBox(draft, at, { "aria-label": label, placeholder: "Type a condition, or press ↓ for words" });
  return textBox({ ...boundText(draft, at), "aria-label": label, placeholder: "Such as: count(cargo) > 1 and crossing > 3", spellcheck: "false" });
}

function solutionPanel({ ui, checks, sketch: { things } }) {
  const { plans = [], solutions } = checks.proved;
  const plan = plans[ui.plan] ?? plans[0] ?? [];
  const step = Math.min(ui.step ?? 0, plan.length);
  const cargo = plan[step - 1] ?? [];
  const names = cargo.map((column) => things[column].label).join(", ") || "nothing";
  const caption = step ? `${step}. Take ${names} ${step % 2 ? "across" : "back"}` : "The start";
  const found = `${counted(plan.length, "crossing")} · shortest solutions: ${solutions ?? "not counted"}`;
  const go = (label, to) => button(label, () => (ui.step = Math.max(0, Math.min(to, plan.length))), { "aria-disabled": to < 0 || to > plan.length, "data-repeats": true });
  const draw = (thing, column) => h("span.thing", { title: thing.label, marks: { moved: cargo.includes(column) } }, picture(thing));
  return h("section.panel.stack", { "aria-label": "Solution" },
    h(".row", h("h2.grow", "Solution"),
      h("span.muted", plan.length ? found : solutions ? "There is none" : "Waiting for a proof"),
      plans.length > 1 && button("Rival solution", () => (ui.plan = ui.plan ? 0 : 1), { "aria-pressed": ui.plan === 1 })),
    riverView(things, afterCrossings(plan.slice(0, step)), step % 2 === 1, draw, caption),
    h(".row.tight", go("Previous", step - 1),
      h("input", {
        type: "range", min: 0, max: plan.length, value: String(step), "aria-label": "Crossing", "aria-valuetext": caption,
        oninput: (event) => (ui.step = Number(event.target.value)),
      }),
      go("Next", step + 1)));
}

export function pad(live, { write, send }) {
  const { state, table } = live.view;
  const river = state.rivers?.[live.player];
  const guessing = isGuessing(state);
  if (isBetweenRounds(state) || !river || (guessing && hiding.on)) return null;
  const { things } = table.rounds[state.round - 1];
  // Clicks add to whatever was typed or pasted before them.
  const { cargo = [], crossings = [], typed = live.words.trim() } = live.pad;
  const columns = things.map((_, column) => column);
  const farBank = guessing ? afterCrossings(crossings) : new Set(columns.filter((column) => river.far_bank.includes(things[column].label)));
  const isAcross = guessing ? crossings.length % 2 === 1 : river.boat === "far";

  function keep(pad) {
    const spoken = (load) => load.map((column) => things[column].emoji && things.filter((other) => other.emoji === things[column].emoji).length === 1
      ? things[column].emoji : columnLetter(column)).join(", ") || "nothing";
    const list = [...pad.crossings, ...(pad.cargo.length ? [pad.cargo] : [])].map(spoken).join("; ");
    const clicked = guessing && list && !typed ? `guess ${list}` : list;
    write([typed, clicked].filter(Boolean).join(guessing ? "; " : ", "));
    live.pad = { ...pad, typed };
  }
  const draw = (thing, column) => button(picture(thing), () => {
    if (farBank.has(column) === isAcross) keep({ crossings, cargo: columns.filter((other) => cargo.includes(other) !== (other === column)) });
  }, {
    marks: { thing: true }, title: thing.label, "aria-label": thing.label,
    "aria-pressed": !hiding.on && cargo.includes(column), "aria-disabled": farBank.has(column) !== isAcross,
  });
  const caption = guessing ? `Crossing ${crossings.length + 1} of the guess` : `${live.player}’s river`;
  return [
    riverView(things, farBank, isAcross, draw, caption),
    h(".row", guessing
      ? [
        button(cargo.length ? "Add this crossing" : "Add an empty crossing", () => keep({ crossings: [...crossings, cargo], cargo: [] })),
        button("Take one back", () => keep({ crossings: crossings.slice(0, -1), cargo: [] }), { "data-repeats": true }),
      ]
      : [
        button("Cross empty", () => send("nothing")),
        button("Undo", () => send("undo")),
        button("Skip", () => send("skip")),
        button("Buzz", () => send("buzz"), { title: state.may_buzz ? null : "Too few interactions have occurred" }),
      ]),
  ];
}
