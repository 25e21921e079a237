// The edition, and the contributors with their submissions.

import { button, h } from "../../dom.js";
import { inform } from "../../notices.js";
import { capitalised, listed, rich } from "../../text.js";
import { bound, entriesOf, idOf, onPastedList, pasteWithCommas, textBox } from "../../write/boxes.js";
import { askBeforeRemoving, crossButton, moveButtons } from "../../write/entries.js";
import { control, form } from "../../write/form.js";
import { readingView } from "../../write/sentence.js";

const SET_BY_EDITION = ["values", "default", "window", "reveal", "learn", "clock"];
const NUMBER = { kind: "text" };

const clear = (...at) => ({ action: "clear", at });
const naming = (index, names) => ({ action: "revise", at: ["contributors", index], value: names });
const isNamed = (draft) => Array.isArray(draft.value(["contributors"]));

export function settingsEditor(draft, fields) {
  // A filled box would override the edition. Names are the host's own, so they stay.
  const overriding = [...SET_BY_EDITION, ...(isNamed(draft) ? [] : ["contributors"])].filter((key) => draft.value([key]) !== null);
  function alongWith(edition) {
    if (edition && overriding.length) inform(`The edition now sets ${listed(overriding.map(capitalised))}. Undo brings yours back.`);
    return edition ? overriding.map((key) => clear(key)) : [];
  }
  const shown = fields.filter(({ key }) => !["contributors", "submissions"].includes(key));
  const [match, ...rest] = form(draft, shown.map((field) => (field.key === "edition" ? { ...field, alongWith } : field)), []);
  const isOverridden = draft.value(["edition"]) && overriding.length > 0;
  return [
    isOverridden && h(".problem.note.row",
      h("p.grow", `What is filled in under ${listed(overriding.map(capitalised))} overrides the edition.`),
      button("Use the edition’s", () => draft.edit(overriding.map((key) => clear(key))))),
    match,
    contributorsPanel(draft),
    rest,
  ];
}

function contributorsPanel(draft) {
  const { contributors: names, submission_keys: keys, defaults } = draft.sketch;
  const submissions = draft.value(["submissions"]);
  const strangers = submissions?.constructor === Object ? Object.keys(submissions).filter((key) => !keys.includes(key)) : [];
  const isOtherSize = defaults.contributors && Number(defaults.contributors) !== names.length;
  return h("section.panel.stack", h("h2", "Contributors and their submissions"),
    isOtherSize && h("p.problem.note", `The edition has ${defaults.contributors} contributors, and this match has ${names.length}.`),
    h("ol.contributors",
      names.map((name, index) => contributorView(draft, name, index, ["submissions", keys[index]])),
      strangers.map((key) => h("li.row.tight", h("span.grow", rich(`${key} is not a contributor`)),
        control(draft, NUMBER, ["submissions", key], { "aria-label": key }),
        crossButton(draft, `the submission of ${key}`, () => draft.edit([{ action: "discard", at: ["submissions", key] }]))))),
    readingView(draft, ["contributors"]),
    adder(draft),
    h(".row",
      h("p.muted.grow", submissions === null ? "There are no submissions yet." : "Submissions are secret. An empty box counts as a missed one."),
      submissions !== null && button("No submissions yet", () => draft.edit([clear("submissions")]))));
}

function contributorView(draft, name, index, submissionAt) {
  const at = ["contributors", index];
  const leave = () => draft.edit([naming(index, [])], { focus: "new-contributors" });
  const remove = () => (draft.value(submissionAt) === null
    ? leave() : askBeforeRemoving(name, " has a submission, which will be removed too.", [["Remove both", leave]]));
  return h("li.row.tight",
    textBox({
      "aria-label": `Contributor ${index + 1}`,
      onpaste: onPastedList((given) => draft.edit(additions(draft, given, index))),
      ...bound(draft, idOf(at), name, (typed) => [naming(index, [typed])]),
    }),
    control(draft, NUMBER, submissionAt, { "aria-label": name, placeholder: "Number" }),
    h(".row.tools", isNamed(draft) && moveButtons(draft, at, name), crossButton(draft, name, remove)));
}

/** Names take the places of contributors who have only numbers, from `first` on. Any others go at the end. */
function additions(draft, given, first = 0) {
  const names = draft.sketch.contributors;
  const places = names.flatMap((name, index) => (index >= first && name === String(index + 1) ? [index] : []));
  return given.map((name, index) => naming(places[index] ?? names.length + index - places.length, [name]));
}

function adder(draft) {
  function onsubmit(event) {
    event.preventDefault();
    const typed = event.target.elements.names.value.trim();
    const isCount = /^\d+$/.test(typed) && !isNamed(draft);
    const before = draft.text;
    draft.edit(isCount ? [{ action: "set", at: ["contributors"], value: typed }] : additions(draft, entriesOf(typed)))
      .then(() => draft.text !== before && event.target.reset());
  }
  return h("form.row.tight", { onsubmit },
    h("input", {
      id: "new-contributors", name: "names", "aria-label": "New contributors", autocomplete: "off", onpaste: pasteWithCommas,
      placeholder: isNamed(draft) ? "Names, with commas between them" : "Their names, or how many there are",
    }),
    h("button", "Add contributors"));
}
