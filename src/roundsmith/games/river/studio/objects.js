// A round's objects. The server carries a new name or emoji into everything that named the old one.

import { button, h } from "../../dom.js";
import { columnLetter, emoji, listed } from "../../text.js";
import { bound, entriesOf, idOf, onPastedList, pasteWithCommas, textOf } from "../../write/boxes.js";
import { pickPicture } from "../../write/emoji-search.js";
import { askBeforeRemoving, crossButton, moveButtons } from "../../write/entries.js";
import { readingView } from "../../write/sentence.js";

export function picture({ image, emoji: character, label }) {
  if (image) return h("img.emoji", { src: image, alt: "" });
  return character ? emoji(character) : h("span.initial", [...label].slice(0, 2).join(""));
}

const insertions = (at, first, entries) => entries.map((value, index) => ({ action: "insert", at: [...at, first + index], value }));

export function objectsPanel(draft, at, boat) {
  const entries = draft.list(at);
  const written = (choice) => (choice.image ? { name: choice.name, image: choice.image } : `${choice.emoji} ${choice.name}`);
  const append = (values) => draft.edit(insertions(at, draft.list(at).length, values));
  const add = () => pickPicture(draft, "Add an object", (choice) => append([written(choice)]), append);
  return h("section.panel.stack", h("h2", "Objects"),
    entries.length > 0 && h(".object-heads", { "aria-hidden": true }, ["Name", "Other names that players may use", "Weight"].map((head) => h("small", head))),
    h("ol.objects", entries.map((_, index) => objectView(draft, [...at, index]))),
    h(".row.top", button("Add an object", add, { id: "add-object" }), h(".end.boat-size", boat)));
}

function objectView(draft, at) {
  const letter = columnLetter(at.at(-1));
  const thing = draft.sketch.things[at.at(-1)] ?? { name: "", emoji: "", label: "" };
  const revision = (value) => ({ action: "revise", at, value });
  const box = (key, label, value, { read = (text) => text, ...props }) => h("input", {
    type: "text", "aria-label": `${label} of ${letter}`, autocomplete: "off", "aria-invalid": draft.checks.isWrong([...at, key]), ...props,
    ...bound(draft, idOf([...at, key]), value, (text) => [revision({ [key]: read(text) })]),
  });
  const repick = () => pickPicture(draft, `The picture of ${letter}`, (choice) =>
    draft.edit([revision(choice.image ? { image: choice.image } : { emoji: choice.emoji, image: "" })]));
  const onpaste = onPastedList((names) => draft.edit(insertions(at.slice(0, -1), at.at(-1) + 1, names)));
  return h("li",
    h("span.number", letter),
    button(picture(thing), repick, { "aria-label": `Change the picture of ${letter}`, title: "Change the picture", marks: { thing: true } }),
    box("name", "Name", thing.name, { onpaste }),
    box("aliases", "Other names", textOf(draft.value([...at, "aliases"])), { read: entriesOf, onpaste: pasteWithCommas }),
    box("weight", "Weight", textOf(draft.value([...at, "weight"])), { placeholder: "1" }),
    h(".row.tools", moveButtons(draft, at, `object ${letter}`), crossButton(draft, `object ${letter}`, () => remove(draft, at, thing))),
    h(".stack.tight.faults", readingView(draft, at)));
}

async function remove(draft, at, thing) {
  await draft.settled;
  const uses = draft.sketch.uses[at.at(-1)] ?? [];
  const discard = (places) => () => {
    const edits = [...places.map((place) => [...at.slice(0, 2), ...place]).reverse(), at].map((place) => ({ action: "discard", at: place }));
    draft.edit(edits, { focus: "add-object" });
  };
  if (!uses.length) return discard([])();
  const [members, texts] = ["groups", "interactions"].map((key) => uses.filter(([first]) => first === key));
  const rules = [...new Set(texts.filter(([, , key]) => key?.toLowerCase() !== "say").map(([, index]) => index))];
  const users = uses.map(([first, which, key]) =>
    (first === "groups" ? `the group “${which}”` : `${key?.toLowerCase() === "say" ? "message" : "rule"} ${which + 1}`));
  askBeforeRemoving(thing.label, ` is named in ${listed([...new Set(users)])}.`, [
    ["Remove the object", discard(members)],
    ...(rules.length ? [["Remove its rules too", discard([...rules.map((index) => ["interactions", index]), ...members])]] : []),
  ]);
}
