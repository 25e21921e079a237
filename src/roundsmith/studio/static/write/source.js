// The file's own text, for whatever the forms cannot say or cannot read.

import { h, redraw } from "../dom.js";

export function sourceEditor(draft) {
  const shown = draft.typedIn("source") ?? draft.text;
  const lines = shown.split("\n");
  return h("section.panel.stack",
    h("h2", "Source"),
    draft.disk.damaged && h("p.problem.warning", "Some characters in this file are damaged, and show as �. Type them again, and save."),
    !draft.game && h("p.muted", "The forms come back as soon as the file can be read."),
    h(".source",
      h("pre", { "aria-hidden": true }, lines.map((_, index) => index + 1).join("\n")),
      h("textarea", {
        id: "source",
        "aria-label": "Source",
        rows: lines.length + 1,
        wrap: "off",
        spellcheck: "false",
        shown,
        oninput: ({ target }) => draft.type("source", target.value, { text: target.value }),
        onblur: () => draft.leaveBox(),
      })));
}

export function showLine(draft, line) {
  draft.tab = "source";
  redraw();
  requestAnimationFrame(() => {
    const box = document.getElementById("source");
    if (!box) return;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.parentElement.scrollTop = (box.scrollHeight * (line - 5)) / box.rows;
  });
}
