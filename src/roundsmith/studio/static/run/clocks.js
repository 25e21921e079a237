// The clocks, and the button that starts them once a ruling is posted.

import { button, h } from "../dom.js";
import { holding } from "../studio.js";
import { capitalised, clockText, rich } from "../text.js";

const LOW_SECONDS = 10;

export function clockFaces(state, isTicking) {
  const lockouts = Object.entries(state.lockouts).map(([player, seconds]) => ({ label: "locked out", player, seconds, running: true }));
  return h(".clocks", [...state.clocks, ...lockouts].map(({ label, player, seconds, running }) => {
    const marks = { due: running, running: running && isTicking, low: running && seconds <= LOW_SECONDS };
    return h(".clock", { marks, role: "timer" },
      h("span", rich(player ? `${player} · ${label}` : capitalised(label))), h("strong", { vars: { characters: clockText(seconds).length } }, clockText(seconds)));
  }));
}

export function clocksView(live) {
  const { state, held, timed } = live.view;
  const isSpared = !timed && !state.paused && state.clocks.some((clock) => clock.running);
  return h(".stack", { hidden: !state.clocks.length },
    clockFaces(state, timed && !held),
    isSpared && h(".row", h("p.muted.grow", "The clock waits for the move."), button("Time is up", () => live.say("host", "time up"))),
    live.view.stopped_by_edit && h("p.problem.warning", { role: "alert" }, "The match file was changed, so the clocks have stopped."),
    timed && button(held ? "Posted: start the clocks" : "Stop the clocks", () => live.hold(!held), {
      id: "hold", marks: { primary: held }, title: "Alt+C",
    }),
    h("label.row.muted", { hidden: !timed },
      h("input", { type: "checkbox", checked: holding.on, onchange: (event) => (holding.on = event.target.checked) }),
      "Stop them while I answer"));
}
