// Forms, drawn from the fields that the server finds in a game's JSON Schema.

import { button, h } from "../dom.js";
import { capitalised, rich } from "../text.js";
import { valueAt } from "./draft.js";

const SIMPLE = ["text", "list", "choice", "flag"];
const LABELS = { dmo: "Death Match opponent (DMO)" };
const WIDE = ["title", "players", "contributors"];
const YES = ["true", "yes", "on"];

export const idOf = (at) => `at-${at.map(encodeURIComponent).join("/")}`;
const labelOf = (key) => LABELS[key] ?? capitalised(key);

/** `example` has the standard rows of tables, and `keys` the names that each map should offer. */
export function form(draft, fields, at, { example = {}, keys = {}, heading = "Match" } = {}) {
  const parts = {
    group: (field, inner) => fieldGrid(draft, field.fields, inner),
    table: (field, inner) => table(draft, field, inner, example[field.key]),
    map: (field, inner) => mapEditor(draft, field, inner, keys[field.key]),
  };
  return [
    h("section.panel.stack", h("h2", heading), fieldGrid(draft, fields.filter(({ kind }) => SIMPLE.includes(kind)), at)),
    fields.filter(({ kind }) => kind in parts).map((field) => h("section.panel.stack",
      h("h2", labelOf(field.key)), h("p.muted", rich(field.help)), parts[field.kind](field, [...at, field.key]))),
  ];
}

export function fieldGrid(draft, fields, at) {
  return h(".fields", fields.map((field) => {
    const inner = [...at, field.key];
    const help = `${idOf(inner)}-help`;
    return h(".field", { marks: { wide: WIDE.includes(field.key) } },
      h("label", { for: idOf(inner) }, labelOf(field.key)),
      control(draft, field, inner, { "aria-describedby": help }),
      h("small", { id: help }, rich(field.help)));
  }));
}

export function control(draft, field, at, more = {}) {
  const value = draft.value(at);
  const isWrong = draft.checks.problemsAt(at).some(({ severity }) => severity === "error");
  const props = { id: idOf(at), "aria-invalid": isWrong, ...more };
  const usual = textOf(valueAt(draft.sketch.defaults ?? null, at));
  const put = (next) => (next === "" ? draft.clear(at) : draft.set(at, next));
  if (field.kind === "choice" || field.kind === "flag") {
    const isFlag = field.kind === "flag";
    const chosen = isFlag && value !== null ? String(YES.includes(String(value).toLowerCase())) : String(value ?? "");
    const options = [...new Set(["", ...(isFlag ? ["true", "false"] : field.options), chosen])];
    const names = { "": usual ? `${capitalised(usual)}, as standard` : "Not set", true: "Yes", false: "No" };
    return h("select", { ...props, value: chosen, onchange: (event) => put(event.target.value) },
      options.map((option) => h("option", { value: option }, names[option] ?? capitalised(option))));
  }
  const read = (text) => (field.kind === "list" && !(field.countable && /^\d+$/.test(text)) ? entriesOf(text) : text);
  return textBox({
    placeholder: usual || null,
    ...props,
    value: textOf(value),
    // An emptied box keeps its key, and so its comment, until the host moves on.
    oninput: ({ target }) => target.value.trim() && put(read(target.value.trim())),
    onchange: ({ target }) => target.value.trim() || put(""),
  });
}

/** Until it is being typed in, its emoji are shown in the pictures' artwork, whatever fonts there are. */
export function textBox(props) {
  const parts = rich(props.value);
  return h(".text-box", { marks: { drawn: parts.length > 1 } },
    h("input", { type: "text", autocomplete: "off", ...props }),
    parts.length > 1 && h("span", { "aria-hidden": true }, parts));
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

/** A second click must not remove whatever has moved up into the place. */
export function removeButton(draft, at, label, focus) {
  return button("×", () => draft.isBusy || draft.remove(at, { focus }), {
    "aria-label": `Remove ${label}`, title: "Remove", marks: { quiet: true },
  });
}

function table(draft, field, at, standard) {
  const rows = draft.list(at);
  if (draft.value(at) === null && standard) {
    return h(".row", button(`Change the standard ${field.key}`, () => draft.edit([{ action: "set", at, value: standard }])));
  }
  const [first] = field.fields;
  const adder = `${idOf(at)}-add`;
  const add = () => draft.insert([...at, rows.length], { [first.key]: "" }, { focus: idOf([...at, rows.length, first.key]) });
  return [
    h(".scroller", h("table",
      h("tr", field.fields.map(({ key, help }) => h("th", { title: help, "data-key": key }, labelOf(key))), h("td")),
      rows.map((_, index) => h("tr",
        field.fields.map((column) => h("td", control(draft, column, [...at, index, column.key], {
          "aria-label": `${labelOf(field.key)} ${index + 1}: ${labelOf(column.key)}`, title: column.help,
        }))),
        h("td", removeButton(draft, [...at, index], `row ${index + 1} of ${field.key}`, adder)))))),
    h(".row", button(`Add to ${field.key}`, add, { id: adder })),
  ];
}

/** With `offered` names there is a box for each. Without them, the host adds names. */
export function mapEditor(draft, field, at, offered = null) {
  const value = draft.value(at);
  const written = value?.constructor === Object ? Object.keys(value) : [];
  const asWritten = (name) => written.find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
  const names = [...new Set([...(offered ?? []).map(asWritten), ...written])];
  function add(event) {
    event.preventDefault();
    const name = event.target.elements.name.value.trim();
    event.target.reset();
    if (!name || names.includes(name)) return;
    const edits = [{ action: "set", at: [...at, name], value: field.entry.kind === "list" ? [] : "" }];
    draft.edit(edits, { focus: idOf([...at, name]) });
  }
  return [
    h(".fields", { marks: { narrow: offered } }, names.map((name) => h(".field", { key: name },
      h("label", { for: idOf([...at, name]) }, rich(name)),
      h(".row.tight", control(draft, field.entry, [...at, name]), !offered && removeButton(draft, [...at, name], name))))),
    !offered && h("form.row.tight", { onsubmit: add },
      h("input", { name: "name", "aria-label": `New name in ${field.key}`, placeholder: "New name", autocomplete: "off" }),
      h("button", `Add to ${field.key}`)),
  ];
}
