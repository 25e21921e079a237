// Boundaries of Life and Death: a box for each contributor, and moving the window by clicks.

import { button, h } from "../dom.js";
import { rich } from "../text.js";

export { settingsEditor } from "./boundaries/settings.js";

export const icon = "⚖️";
export const blurb = "Narrow a window round a secret sum, or challenge it.";
export const needsStarter = (state) => !state.turn && !state.over;
export const example = ({ state: { window: [low, high] }, table }) =>
  low < high ? `[${low + 1}, ${high}] learn ${table.contributors[0]}` : "challenge";

const ASKING = /\blearn +(.*?)\s*$/i;
const WINDOW = /\[[^[\]]*\](?=[^[\n]*$)/;

export function pad(live, { write, send }) {
  const { state, table } = live.view;
  if (!state.turn) return null;
  const { ends = state.window } = live.pad;
  // A click changes its own part of the words, and leaves whatever else was typed or pasted.
  const [asking = "", learn = null] = live.words.match(ASKING) ?? [];
  const move = live.words.replace(ASKING, "").trimEnd();
  const ask = (name) => write([move, name !== learn && `learn ${name}`].filter(Boolean).join(" "));
  function narrow(chosen) {
    const window = `[${chosen.join(", ")}]`;
    live.pad = { ends: chosen };
    write(`${WINDOW.test(move) ? move.replace(WINDOW, window) : window} ${asking.trim()}`.trim());
  }
  const [least, most] = table.start;
  const share = (number) => `${(100 * (number - least)) / (most - least || 1)}%`;
  // A move changes one end, so sliding either puts the other back.
  const slider = (label, side) => h("label.labelled", h("span", label), h("input", {
    type: "range", min: least, max: most, value: String(ends[side]),
    oninput: ({ target }) => narrow(state.window.with(side, Math.max(state.window[0], Math.min(Number(target.value), state.window[1])))),
  }));
  return [
    h(".window", { vars: { from: share(ends[0]), to: share(ends[1]) } }, h("strong", `[${ends.join(", ")}]`)),
    slider("Low", 0),
    slider("High", 1),
    h(".row.pills", { role: "group", "aria-label": "Learn" }, h("span.muted", "Learn"),
      [...table.contributors, "nobody"].map((name) =>
        button(rich(name), () => ask(name), { "aria-pressed": learn === name }))),
    h(".row", button("Challenge", () => send("challenge"))),
  ];
}
