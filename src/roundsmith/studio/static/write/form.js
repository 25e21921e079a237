// Forms, drawn from the fields that the server finds in a game's JSON Schema.

import { button, h } from "../dom.js";
import { capitalised, rich } from "../text.js";
import { bound, entriesOf, idOf, paragraphsBox, pasteWithCommas, textBox, textOf } from "./boxes.js";
import { valueAt } from "./draft.js";
import { removeButton } from "./entries.js";

const SIMPLE = ["text", "paragraphs", "list", "choice", "flag"];
const LABELS = { dmo: "Death Match opponent (DMO)" };
const WIDE = ["title", "notes", "players", "talking"];
const YES = ["true", "yes", "on"];

const labelOf = (key) => LABELS[key] ?? capitalised(key);

/** `example` has the standard rows of tables. */
export function form(draft, fields, at, { example = {}, heading = "Match" } = {}) {
  const parts = {
    group: (field, inner) => fieldGrid(draft, field.fields, inner),
    table: (field, inner) => table(draft, field, inner, example[field.key]),
    map: (field, inner) => mapEditor(draft, field, inner),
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
      field.may_be_empty && noneBox(draft, field, inner),
      h("small", { id: help }, rich(field.help)));
  }));
}

/** An empty box means the standard list, so an empty list needs a box of its own. */
function noneBox(draft, field, at) {
  const onchange = ({ target }) => draft.edit([target.checked ? { action: "set", at, value: [] } : { action: "clear", at }]);
  return h("label.row.tight", h("input", { type: "checkbox", checked: isEmptyList(draft.value(at)), onchange }), `No ${field.key}`);
}

const isEmptyList = (value) => Array.isArray(value) && !value.length;

/** An emptied box takes its key out, or leaves it as the field's `blank`. Its `alongWith` gives further edits. */
export function control(draft, field, at, more = {}) {
  const value = draft.value(at);
  const props = { "aria-invalid": draft.checks.isWrong(at), ...more };
  const usual = isEmptyList(value) ? "" : textOf(valueAt(draft.sketch.defaults ?? null, at));
  function editsFor(text) {
    const read = field.kind === "list" ? entriesOf(text) : text;
    const edit = read.length || field.blank ? { action: "set", at, value: read.length ? read : field.blank } : { action: "clear", at };
    return [edit, ...(field.alongWith?.(text) ?? [])];
  }
  if (field.kind === "paragraphs") return paragraphsBox(draft, at, props);
  if (field.kind !== "choice" && field.kind !== "flag") {
    const onpaste = field.kind === "list" ? pasteWithCommas : null;
    return textBox({ placeholder: usual || null, onpaste, ...props, ...bound(draft, idOf(at), textOf(value), editsFor) });
  }
  const isFlag = field.kind === "flag";
  const chosen = isFlag && value !== null ? String(YES.includes(String(value).toLowerCase())) : String(value ?? "");
  const options = [...new Set(["", ...(isFlag ? ["true", "false"] : field.options), chosen])];
  const names = { "": usual ? `${capitalised(usual)}, as standard` : "Not set", true: "Yes", false: "No" };
  return h("select", { ...props, ...bound(draft, idOf(at), chosen, editsFor) },
    options.map((option) => h("option", { value: option }, names[option] ?? capitalised(option))));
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
    h("ol.records", rows.map((_, index) => h("li",
      h(".row.top", field.fields.map((column) => h("label.field", { title: column.help, "data-key": column.key },
        h("small", labelOf(column.key)),
        control(draft, column, [...at, index, column.key], { "aria-label": `${labelOf(field.key)} ${index + 1}: ${labelOf(column.key)}` })))),
      removeButton(draft, [...at, index], `row ${index + 1} of ${field.key}`, adder)))),
    h(".row", button(`Add to ${field.key}`, add, { id: adder })),
  ];
}

/** A box for each name that the host adds. */
export function mapEditor(draft, field, at) {
  const value = draft.value(at);
  const names = value?.constructor === Object ? Object.keys(value) : [];
  const entry = { ...field.entry, blank: field.entry.kind === "list" ? [] : null };
  function add(event) {
    event.preventDefault();
    const name = event.target.elements.name.value.trim();
    event.target.reset();
    if (!name || names.includes(name)) return;
    draft.edit([{ action: "set", at: [...at, name], value: entry.blank ?? "" }], { focus: idOf([...at, name]) });
  }
  return [
    h(".fields", names.map((name) => h(".field", { key: name },
      h("label", { for: idOf([...at, name]) }, rich(name)),
      h(".row.tight", control(draft, entry, [...at, name]), removeButton(draft, [...at, name], name))))),
    h("form.row.tight", { onsubmit: add },
      h("input", { name: "name", "aria-label": `New name in ${field.key}`, placeholder: "New name", autocomplete: "off" }),
      h("button", `Add to ${field.key}`)),
  ];
}
