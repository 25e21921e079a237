// A duel that names nobody, as a generated one does: Run asks who plays, and puts them in the file.

import { h, redraw } from "../dom.js";
import { problemView } from "../notices.js";
import { textOf } from "../write/boxes.js";
import { save } from "../write/saving.js";

export const isAboutDuellists = (problem) => problem.at[0] === "duellists";

export function duellistsForm(live, draft) {
  const names = draft.list(["duellists"]).map(textOf);

  async function onsubmit(event) {
    event.preventDefault();
    if (live.isSending) return;
    live.isSending = true;
    const value = new FormData(event.target).getAll("name").map((name) => name.trim());
    await draft.followDisk();
    await draft.edit([{ action: "set", at: ["duellists"], value }]);
    await save(draft);
    await live.look();
    live.isSending = false;
    redraw();
  }

  const field = (label, index) => h("label.field", h("span", label), h("input", {
    name: "name", required: true, pattern: ".*\\S.*", autocomplete: "off", value: names[index],
    created: index ? null : (box) => box.focus(),
  }));
  return h("form.panel.stack", { onsubmit },
    h("h2", "Who is playing?"),
    h("p.muted", `Type the names as they are in the chat. They are saved in the match file${draft.isUnsaved ? ", with your other unsaved changes" : ""}.`),
    h(".fields", field("Duellist", 0), field("Death Match opponent (DMO)", 1)),
    names.length > 0 && !live.isSending && live.problems.map((problem) => problemView(problem)),
    h(".row.end", h("button.primary", { "aria-disabled": live.isSending }, live.isSending ? "Working…" : "Save and run")));
}
