// Problems, passing notices, and the one dialog.

import { Refusal, server } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { hiding } from "./studio.js";
import { rich } from "./text.js";

const SHOWN_MS = 3000;
let notice = null;
let dialog = null;

server.addEventListener("answer", () => notice?.problems?.[0].code === "gone" && dismiss());

export function problemView(problem, place = null) {
  const { message, hint } = hiding.on ? problem.discreet : problem;
  return h(`.problem.${problem.severity}`, h("p", place, rich(message)), hint && h("p.muted", rich(hint)));
}

function placedView(problem) {
  return problemView(problem, problem.round && h("strong", `Round ${problem.round}: `));
}

export function inform(text) {
  const shown = (notice = { text });
  setTimeout(() => notice === shown && dismiss(), SHOWN_MS);
  redraw();
}

/** A refusal stays until it is dismissed. Anything else is a fault in this page, and is thrown on. */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  notice = { problems: error.problems };
  redraw();
}

export function dismiss() {
  notice = null;
  redraw();
}

/** `body` is a view. It is drawn again with the page until `closeDialog` or Escape, which call `onClose`. */
export function openDialog(title, body, onClose = null) {
  dialog = { title, body, onClose };
  redraw();
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  dialog?.onClose?.();
  dialog = null;
  redraw();
}

export function noticesView() {
  const shown = dialog;
  return [
    h(".notices", { role: "status" }, notice && h(".notice", { marks: { good: notice.text } },
      h("", notice.text ? rich(notice.text) : notice.problems.slice(0, 3).map(placedView)),
      notice.problems && button("Dismiss", dismiss))),
    dialog && h("dialog", {
      key: dialog,
      "aria-label": dialog.title,
      created: (element) => element.showModal(),
      oncancel: (event) => event.target === event.currentTarget && closeDialog(),
      onclose: () => dialog === shown && closeDialog(),
    }, h("h2", dialog.title), dialog.body()),
  ];
}
