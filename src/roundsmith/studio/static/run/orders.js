// The host's own lines: moving the match on, and putting things right.

import { button, h, redraw } from "../dom.js";
import { rich } from "../text.js";
import { giveCorrection, isCorrection } from "./mending.js";

export function ordersView(live, script) {
  const { state, table, players } = live.view;
  // The button that was pressed goes away, so the keyboard is handed to whatever comes next.
  async function give(words) {
    if (await live.say("host", words)) redraw({ focus: script.needsStarter?.(live.view.state) ? "starter-0" : "words" });
  }
  const order = (label, words, primary = false, id = null) =>
    button(rich(label), () => give(words), { key: words, id, marks: { primary } });
  const [next, last] = [(state.round ?? 0) + 1, table.rounds?.length ?? 0];
  const { reopenable, is_level: isLevel } = live.view;
  const isDue = script.mayMoveOn?.(state) ?? false;
  const isNext = isDue && !reopenable.length;
  const onwards = !state.over && last > 0 && (next <= last ? order(`Open round ${next}`, `round ${next}`, isNext) : order("End the match", "end", isNext));

  async function onsubmit(event) {
    event.preventDefault();
    const form = event.target;
    const words = form.elements.order.value.trim();
    if (isCorrection(words)) giveCorrection(live, words, () => form.reset());
    else if (words && (await live.say("host", words))) form.reset();
  }

  return [
    isLevel && !reopenable.length && h("p.problem.note", "For a decider, add a round in Write and save. It can then be opened here."),
    h(".row",
      reopenable.map((round) => order(isLevel ? `Open round ${round} as a decider` : `Replay round ${round}`, `round ${round}`, true)),
      isDue && onwards,
      script.needsStarter?.(state) && players.map((name, index) => order(`${name} starts`, `${name} starts`, true, `starter-${index}`)),
      state.over && button("Play it again, in a new log", () => live.openLog(live.view.logs.at(-1))),
      state.paused && order("Resume the match", "resume", true)),
    h("details", h("summary", "More orders"), h(".stack",
      h(".row",
        !isDue && onwards,
        !state.paused && order("Announce a pause", "pause"),
        order("Void the round", "void round"),
        "winner" in live.view.result && players.map((name) => order(`Award it to ${name}`, `award ${name}`))),
      h("form.row.tight", { onsubmit },
        h("input", { name: "order", "aria-label": "Another order", placeholder: `add 2m ${players[0]}`, autocomplete: "off" }),
        h("button", "Order")))),
  ];
}

export const isBetweenRounds = (state) => ["waiting", "between rounds"].includes(state.phase);
