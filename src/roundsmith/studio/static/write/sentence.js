// A box for one sentence, which offers the words that the grammar allows next.

import { Latest } from "../api.js";
import { h, redraw } from "../dom.js";
import { problemView } from "../notices.js";
import { rich } from "../text.js";
import { boundText, textBox } from "./boxes.js";

const question = new Latest("complete");
let offer = null; // the box's id, the text before its caret, the words, and the one that is picked

let isPointerDown = false;
for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(name, () => (isPointerDown = name === "pointerdown"), { capture: true });
}

/** `onEnter` is for when no word is picked. */
export function sentenceBox(draft, at, { onEnter, startsSentence, ...props }) {
  const { id, shown, oninput, onblur } = boundText(draft, at);
  const words = offer?.id === id ? offer.words : [];

  function look(box) {
    const sentence = box.value.slice(0, box.selectionStart);
    offer &&= { ...offer, picked: -1, sentence };
    question.ask({ ...draft.asked, sentence }, (found) => {
      const begun = sentence.split(" ").at(-1).toLowerCase();
      const fresh = (found ?? []).filter((word) => word.toLowerCase() !== begun);
      offer = { id, sentence, words: fresh, picked: -1 };
      redraw();
    });
  }

  function accept(box, word) {
    const start = offer.sentence.lastIndexOf(" ") + 1;
    const isSentence = start === 0 && startsSentence;
    const spelt = word === "i" ? "I" : isSentence ? word[0].toUpperCase() + word.slice(1) : word;
    box.setRangeText(`${spelt} `, start, offer.sentence.length, "end");
    oninput({ target: box });
    look(box);
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && words.length) {
      offer.picked = (Math.max(offer.picked, step < 0 ? 0 : -1) + step + words.length) % words.length;
      requestAnimationFrame(() => document.querySelector(".words [aria-selected=true]")?.scrollIntoView({ block: "nearest" }));
    } else if (event.key === "ArrowDown") look(event.target);
    else if (["Enter", "Tab"].includes(event.key) && words[offer?.picked]) accept(event.target, words[offer.picked]);
    else if (event.key === "Enter") onEnter?.();
    else return ["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key) && close();
    event.preventDefault();
  }

  return h(".sentence",
    textBox({
      ...props,
      id,
      role: "combobox",
      "aria-autocomplete": "list",
      "aria-expanded": words.length > 0,
      "aria-controls": `${id}-words`,
      "aria-activedescendant": words[offer?.picked] ? `${id}-word-${offer.picked}` : null,
      shown,
      oninput: (event) => {
        oninput(event);
        look(event.target);
      },
      onkeydown,
      onclick: close,
      onblur: (event) => {
        onblur(event);
        closeAfterClick(id);
      },
    }),
    words.length > 0 && h("ul.words", { id: `${id}-words`, role: "listbox", tabindex: -1, "aria-label": "Next words" },
      words.map((word, index) => h("li", {
        id: `${id}-word-${index}`,
        role: "option",
        "aria-selected": index === offer.picked,
        onmousedown: (event) => {
          event.preventDefault();
          accept(document.getElementById(id), word);
        },
      }, rich(word === "i" ? "I" : word)))));
}

/** Closing the list moves what is below it, which must not happen in the middle of a click. */
function closeAfterClick(id) {
  question.forget();
  if (!isPointerDown) return close();
  addEventListener("pointerup", () => setTimeout(() => {
    if (offer?.id === id) offer = null;
    redraw();
  }), { once: true });
}

function close() {
  question.forget();
  offer = null;
}

/** How the sentence at a place was read, and anything that is wrong with it. */
export function readingView(draft, at, reading) {
  return [
    reading && h("p.reading", "Read as: ", rich(reading), "."),
    draft.checks.problemsAt(at).filter(({ severity }) => severity !== "blank").map((problem) => problemView(problem)),
  ];
}
