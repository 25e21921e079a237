// Buttons that move and remove a list's entries.

import { button, h } from "../dom.js";
import { closeDialog, openDialog } from "../notices.js";
import { rich } from "../text.js";
import { idOf } from "./boxes.js";

/** `action` is given only once no entry is about to move, so that it acts on the one that was clicked. */
export function entryButton(draft, label, action, { isPossible = true, ...props } = {}) {
  return button(label, () => isPossible && !draft.isShifting && action(), { "aria-disabled": !isPossible, marks: { quiet: true }, ...props });
}

export function crossButton(draft, label, action) {
  return entryButton(draft, "×", action, { "aria-label": `Remove ${label}`, title: "Remove" });
}

export function removeButton(draft, at, label, focus) {
  return crossButton(draft, label, () => draft.edit([{ action: "discard", at }], { focus }));
}

/** The edit that moves an entry one place earlier (-1) or later (1). */
export function move(at, step) {
  return { action: "swap", at: at.with(-1, Math.min(at.at(-1), at.at(-1) + step)) };
}

export function moveButtons(draft, at, label) {
  const [index, count] = [at.at(-1), draft.list(at.slice(0, -1)).length];
  return [["↑", "up", -1], ["↓", "down", 1]].map(([arrow, way, step]) =>
    entryButton(draft, arrow, () => draft.edit([move(at, step)], { focus: idOf([...at.with(-1, index + step), way]) }), {
      id: idOf([...at, way]), "aria-label": `Move ${label} ${way}`, title: `Move ${way}`, isPossible: index + step >= 0 && index + step < count,
    }));
}

/** `ways` has a label and an action for each way to remove it. */
export function askBeforeRemoving(name, explanation, ways) {
  openDialog("Remove it?", () => h(".stack",
    h("p", h("strong", rich(name)), rich(explanation)),
    h(".row.end",
      button("Cancel", closeDialog, { autofocus: true }),
      ways.map(([label, action]) => button(label, () => {
        closeDialog();
        action();
      })))));
}
