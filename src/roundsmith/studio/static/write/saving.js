// Undo, saving and downloading.

import { call } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { complain } from "../notices.js";
import { offerChoices } from "./clashes.js";

let isPacking = false;

export function fileTools(draft) {
  return [
    button("Undo", () => draft.undo(), { "aria-disabled": !draft.past.length, title: "Ctrl+Z", "data-repeats": true }),
    button("Redo", () => draft.redo(), { "aria-disabled": !draft.future.length, title: "Ctrl+Shift+Z", "data-repeats": true }),
    button(isPacking ? "Drawing…" : "Download public images", () => download(draft), { "aria-disabled": isPacking }),
    button(draft.isUnsaved ? "Save" : "Saved", () => save(draft), {
      id: "save", marks: { primary: draft.isUnsaved }, title: "Ctrl+S",
    }),
  ];
}

export function restoredNote(draft) {
  return draft.isRestored && draft.isUnsaved && h(".problem.note.row",
    h("p.grow", "Your unsaved changes from last time are back."),
    button("Discard them", () => draft.adopt()));
}

export function save(draft) {
  return draft.save((problem, merged) => offerChoices(draft, problem, merged));
}

async function download(draft) {
  if (isPacking) return;
  isPacking = true;
  try {
    await draft.settled;
    const href = URL.createObjectURL(await call("archive", draft.asked));
    const stem = draft.path.split("/").at(-1).replace(/\.\w+(\.txt)?$/i, "");
    Object.assign(document.createElement("a"), { href, download: `${stem}-public.zip` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    if (error.problems) error.problems = draft.checks.worded(error.problems);
    complain(error);
  }
  isPacking = false;
  redraw();
}
