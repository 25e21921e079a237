// The dialog for when this page and another editor have changed the same lines.

import { call } from "../api.js";
import { button, h } from "../dom.js";
import { closeDialog, complain, inform, openDialog, problemView } from "../notices.js";
import { hiding } from "../studio.js";
import { rich } from "../text.js";

/** Without `merged`, the file has gone. */
export function offerChoices(draft, problem, merged) {
  async function keepBoth() {
    const { path } = await call("save-copy", { path: draft.path, text: draft.text });
    if (merged) await draft.adopt();
    inform(`Your version is saved as ${path}.`);
  }
  async function load(text, said) {
    await draft.adopt(text);
    inform(`${said} Undo brings your version back.`);
  }
  const choice = (label, action, props) => button(label, () => {
    closeDialog();
    action().catch(complain);
  }, props);
  const merge = (side) => () => load(merged[side], "The two are merged. Look it over, and save.");
  openDialog("There are two versions", () => h(".stack",
    problemView(problem),
    merged?.clashes.length > 0 && [
      !hiding.on && clashesView(merged.clashes),
      h(".clash", choice("Merge, with my lines", merge("mine")), choice("Merge, with their lines", merge("theirs"))),
    ],
    h("p", "“Keep both” saves your version as a copy beside the file", merged && ", and then shows the other version", "."),
    h(".row.end",
      button("Cancel", closeDialog),
      merged && choice("Load the other version", () => load(merged.disk.text, "This is the other version.")),
      choice("Keep both", keepBoth, { marks: { primary: true }, autofocus: true }))));
}

function clashesView(clashes) {
  const side = (lines) => h("pre", { marks: { muted: !lines } }, lines ? rich(lines) : "(nothing)");
  return h(".stack.tight.clashes", { role: "group", "aria-label": "Where they clash" },
    h(".clash", h("strong", "Yours"), h("strong", "Theirs")),
    clashes.map(({ mine, theirs }) => h(".clash", side(mine), side(theirs))));
}
