// Undo, saving and downloading.

import { call } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { closeDialog, complain, inform, openDialog, problemView } from "../notices.js";

let saving = Promise.resolve();
let isPacking = false;

export function fileTools(draft) {
  return [
    button("Undo", () => draft.undo(), { "aria-disabled": !draft.past.length, title: "Ctrl+Z" }),
    button("Redo", () => draft.redo(), { "aria-disabled": !draft.future.length, title: "Ctrl+Shift+Z" }),
    button(isPacking ? "Drawing…" : "Download public images", () => download(draft), { "aria-disabled": isPacking }),
    button(draft.isUnsaved ? "Save" : "Saved", () => save(draft), {
      id: "save", marks: { primary: draft.isUnsaved }, title: "Ctrl+S",
    }),
  ];
}

export function restoredNote(draft) {
  return draft.isRestored && draft.isUnsaved && h(".problem.note.row",
    h("p.grow", "Your unsaved changes from last time are back."),
    button("Discard them", () => draft.reload().catch(complain)));
}

/** Saves take turns, since each needs the version that the one before it made. */
export function save(draft) {
  saving = saving.then(async () => {
    await committed(draft);
    const { path, text, version } = draft;
    try {
      Object.assign(draft, await call("save", { path, text, version }), { savedText: text, isRestored: false });
      draft.keep();
    } catch (error) {
      if (error.code === "conflict") offerBoth(draft, error.problems[0]);
      else complain(error);
    }
    redraw();
  });
  return saving;
}

/** A box that has just been emptied takes its key out only on "change". */
function committed(draft) {
  if (document.activeElement?.matches("input[type=text]")) document.activeElement.dispatchEvent(new Event("change"));
  return draft.settled;
}

function offerBoth(draft, problem) {
  async function keepBoth() {
    closeDialog();
    const { path } = await call("save-copy", { path: draft.path, text: draft.text });
    inform(`Your version is saved as ${path}.`);
    const disk = await call("open", { path: draft.path }).catch(() => null);
    if (disk) await draft.adopt(disk);
  }
  async function loadTheirs() {
    closeDialog();
    await draft.reload();
    inform("This is the other version. Undo brings yours back.");
  }
  openDialog("There are two versions", () => h(".stack",
    problemView(problem),
    h("p", "“Keep both” saves your version as a copy beside the file, and then shows the other version."),
    h(".row.end",
      button("Cancel", closeDialog),
      button("Load the other version", () => loadTheirs().catch(complain)),
      button("Keep both", () => keepBoth().catch(complain), { marks: { primary: true }, autofocus: true }))));
}

async function download(draft) {
  if (isPacking) return;
  isPacking = true;
  try {
    await committed(draft);
    const href = URL.createObjectURL(await call("archive", draft.asked));
    const stem = draft.path.split("/").at(-1).replace(/\.\w+(\.txt)?$/i, "");
    Object.assign(document.createElement("a"), { href, download: `${stem}-public.zip` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    complain(error);
  }
  isPacking = false;
  redraw();
}
