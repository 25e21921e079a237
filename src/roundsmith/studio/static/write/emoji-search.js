// Picking an emoji by its name, or a picture of the host's own.

import { call, Latest } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { closeDialog, openDialog, problemView } from "../notices.js";
import { emoji } from "../text.js";
import { onPastedList } from "./boxes.js";

const LARGEST_PICTURE = 8_000_000;

function base64(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result?.split(",")[1] ?? "") });
    // One byte more is enough for the server to say that it is too large.
    reader.readAsDataURL(file.slice(0, LARGEST_PICTURE + 1));
  });
}

/** `then` gets a `name`, and an `emoji` or the `image` file beside the match. Enter takes the best emoji. `onList` gets pasted names. */
export function pickPicture(draft, title, then, onList = null) {
  const question = new Latest("emoji");
  let [query, found, foundFor, isWaiting, problems] = ["", [], "", false, []];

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

  async function upload({ target }) {
    const [file] = target.files;
    if (!file) return;
    try {
      const { name } = await call("upload", { path: draft.path, name: file.name, content: await base64(file) });
      choose({ image: name, name: file.name.replace(/\.\w+$/, "").replaceAll(/[_-]+/g, " ").trim() });
    } catch (refusal) {
      [problems, target.value] = [refusal.problems, ""];
      redraw();
    }
  }

  const onpaste = onList && onPastedList((names) => {
    closeDialog();
    onList(names);
  });

  function onsubmit(event) {
    event.preventDefault();
    isWaiting = foundFor !== query;
    if (!isWaiting && found.length) choose(found[0]);
  }

  openDialog(title, () => h("form.stack", { onsubmit },
    h("input", { role: "searchbox", autocomplete: "off", "aria-label": "Search emoji", placeholder: "goat, cheese, ghost…", oninput: search, onpaste }),
    h(".emoji-results",
      found.map((choice) => button([emoji(choice.emoji), h("small", choice.name)], () => choose(choice), { "aria-label": choice.name })),
      !found.length && h("p.muted", foundFor.trim() ? "No emoji has that name." : `Type a name, or paste an emoji${onList ? " or a list with one object a line" : ""}.`)),
    problems.map((problem) => problemView(problem)),
    h(".row",
      h("input", { type: "file", id: "own-picture", accept: "image/png,image/jpeg,image/gif,image/webp,image/bmp", hidden: true, onchange: upload }),
      button("Use my own picture…", () => document.getElementById("own-picture").click()),
      h(".end", button("Cancel", closeDialog)))));
}
