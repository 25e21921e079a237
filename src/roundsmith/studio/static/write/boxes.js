// Boxes of one line, and the lists of names that are typed or pasted into them.

import { h } from "../dom.js";
import { rich } from "../text.js";

const BULLET = /^(?:[-*•]|\d+[.)])\s+/;

export const idOf = (at) => `at-${at.map(encodeURIComponent).join("/")}`;

/** The props of a box that shows `value` from the file. `editsFor` turns what is typed, even nothing, into edits. */
export function bound(draft, id, value, editsFor) {
  return {
    id,
    shown: draft.typedIn(id) ?? value,
    oninput: ({ target }) => draft.type(id, target.value, { edits: editsFor(target.value.trim()) }),
    // The caret stays in the box while another window is in front.
    onblur: ({ target }) => target === document.activeElement || draft.leaveBox(),
  };
}

/** For a text that keeps its place in the file even while it is empty. */
export function boundText(draft, at) {
  return bound(draft, idOf(at), textOf(draft.value(at)), (value) => [{ action: "set", at, value }]);
}

/** Until it is being typed in, its emoji are shown in the pictures' artwork, whatever fonts there are. */
export function textBox(props) {
  const parts = rich(props.shown);
  return h(".text-box", { marks: { drawn: parts.length > 1 } },
    h("input", { type: "text", autocomplete: "off", ...props }),
    parts.length > 1 && h("span", { "aria-hidden": true }, parts));
}

/** A blank line starts a new paragraph. */
export function paragraphsBox(draft, at, props) {
  function editsFor(text) {
    const value = text.split(/\n\s*\n/).map((paragraph) => paragraph.trim()).filter(Boolean);
    return [value.length ? { action: "set", at, value } : { action: "clear", at }];
  }
  const shown = [draft.value(at)].flat().filter((paragraph) => typeof paragraph === "string").join("\n\n");
  return h("textarea", { rows: 3, ...props, ...bound(draft, idOf(at), shown, editsFor) });
}

/** For a box of one line, which would drop a line break and join the words beside it. */
export function textOf(value) {
  if (!Array.isArray(value)) return typeof value === "string" ? value.trim().replaceAll(/\s*\n\s*/g, " ") : "";
  return value.map(textOf).map((entry) => (/^["[]|,/.test(entry) ? `"${entry}"` : entry)).join(", ");
}

/** `Ada, "Bo, junior"`, with or without square brackets round it. */
export function entriesOf(text) {
  const bare = text.replace(/^\[([^[\]]*)\]?$/, "$1");
  return [...bare.matchAll(/\s*(?:"([^,]*|.*?)"\s*(?=,|$)|([^,]+))/g)]
    .map(([, quoted, plain]) => (quoted ?? plain).trim())
    .filter(Boolean);
}

/** A paste handler for a list with one name a line, or a row of spreadsheet cells. Other pastes go as usual. */
export function onPastedList(then) {
  return (event) => {
    const lines = event.clipboardData.getData("text").split(/[\r\n\t]+/).map((line) => line.trim().replace(/,$/, "")).filter(Boolean);
    if (lines.length < 2) return;
    event.preventDefault();
    then(lines.every((line) => BULLET.test(line)) ? lines.map((line) => line.replace(BULLET, "")) : lines, event.target);
  };
}

export const pasteWithCommas = onPastedList((names, box) => {
  const [before, after] = [box.value.slice(0, box.selectionStart), box.value.slice(box.selectionEnd)];
  const text = (/[^,\s]\s*$/.test(before) ? ", " : "") + textOf(names) + (/^\s*[^,\s]/.test(after) ? ", " : "");
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
});
