// Picking an emoji by its name.

import { Latest } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { closeDialog, openDialog } from "../notices.js";
import { emoji } from "../text.js";

/** `then` gets the `emoji` and its `name`. Enter takes the best match. */
export function pickEmoji(title, then) {
  const question = new Latest("emoji");
  let [query, found, foundFor, isWaiting] = ["", [], "", false];

  function choose(choice) {
    closeDialog();
    then(choice);
  }

  function search(event) {
    query = event.target.value;
    question.ask({ query }, (answer) => {
      [found, foundFor] = [answer ?? [], query];
      if (isWaiting && found.length) choose(found[0]);
      isWaiting = false;
      redraw();
    });
  }

  function onsubmit(event) {
    event.preventDefault();
    isWaiting = foundFor !== query;
    if (!isWaiting && found.length) choose(found[0]);
  }

  openDialog(title, () => h("form.stack", { onsubmit },
    h("input", { type: "search", "aria-label": "Search emoji", placeholder: "goat, cheese, ghost…", oninput: search }),
    h(".emoji-results",
      found.map((choice) => button([emoji(choice.emoji), h("small", choice.name)], () => choose(choice), { "aria-label": choice.name })),
      !found.length && h("p.muted", foundFor.trim() ? "No emoji has that name." : "Type a name, or paste an emoji.")),
    h(".row.end", button("Cancel", closeDialog))));
}
