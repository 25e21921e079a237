// The copy buttons.

import { Refusal } from "./api.js";
import { button } from "./dom.js";
import { complain, inform } from "./notices.js";

const BLOCKED = { message: "The browser would not copy that.", hint: "Select it or right-click it, and choose Copy." };

async function copy(write, what) {
  try {
    await write();
    inform(`Copied ${what}.`);
  } catch {
    complain(new Refusal([BLOCKED]));
  }
}

/** Discord limits a post's length, so a long text has a button for each part. */
export function copyTextButtons(texts, reader) {
  return texts.map((text, index) => {
    const part = texts.length > 1 ? ` ${index + 1} of ${texts.length}` : "";
    return button(`Copy text${part}`, () => copy(() => navigator.clipboard.writeText(text), `the text${part} ${reader}`));
  });
}

/** `png` is a blob, or a promise of one. */
export function copyImageButton(png, reader) {
  const write = () => navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
  return button("Copy image", () => copy(write, `the image ${reader}`));
}
