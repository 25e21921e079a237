// Boundaries of Life and Death: a box for each contributor, and moving the window by clicks.

import { button, h, singleButton } from "../dom.js";
import { rich } from "../text.js";

export { settingsEditor } from "./boundaries/settings.js";

export const icon = "⚖️";
export const blurb = "Narrow a window round a secret sum, or challenge it.";
export const needsStarter = (state) => !state.turn && !state.over;
export const example = ({ state: { window: [low, high] }, table }) =>
  low < high ? `[${low + 1}, ${high}] learn ${table.contributors[0]}` : "challenge";

export function pad(live, { write, send }) {
  const { state, table } = live.view;
  if (!state.turn) return null;
  const { ends = state.window, learn = null } = live.pad;
  function keep(change) {
    live.pad = { ends, learn, ...change };
    write(`[${live.pad.ends.join(", ")}]${live.pad.learn ? ` learn ${live.pad.learn}` : ""}`);
  }
  const [least, most] = table.start;
  const share = (number) => `${(100 * (number - least)) / (most - least || 1)}%`;
  // A move changes one end, so sliding either puts the other back.
  const slider = (label, side) => h("label.labelled", h("span", label), h("input", {
    type: "range", min: least, max: most, value: String(ends[side]),
    oninput: ({ target }) => keep({ ends: state.window.with(side, Math.max(state.window[0], Math.min(Number(target.value), state.window[1]))) }),
  }));
  return [
    h(".window", { vars: { from: share(ends[0]), to: share(ends[1]) } }, h("strong", `[${ends.join(", ")}]`)),
    slider("Low", 0),
    slider("High", 1),
    h(".row.pills", { role: "group", "aria-label": "Learn" }, h("span.muted", "Learn"),
      [...table.contributors, "nobody"].map((name) =>
        button(rich(name), () => keep({ learn: learn === name ? null : name }), { "aria-pressed": learn === name }))),
    h(".row", singleButton("Challenge", () => send("challenge"))),
  ];
}
