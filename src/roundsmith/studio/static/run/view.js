// The Run view: clocks and controls on the left, and the rulings on the right.

import { button, h } from "../dom.js";
import { problemView } from "../notices.js";
import { address, hiding, studio } from "../studio.js";
import { rich } from "../text.js";
import { save } from "../write/saving.js";
import { clocksView } from "./clocks.js";
import { composer } from "./composer.js";
import { duellistsForm, isAboutDuellists } from "./duellists.js";
import { feed } from "./feed.js";
import { ordersView } from "./orders.js";

const LONGEST_NAME = 24;

/** A match's logs differ only in how their names end. */
const shortened = (name) => ([...name].length > LONGEST_NAME ? `…${[...name].slice(1 - LONGEST_NAME).join("")}` : name);

export function runView(live, draft) {
  const unsaved = draft.isUnsaved && h(".problem.warning.row",
    h("p.grow", "This is the match as it was last saved. Your newer changes are not in it."),
    button("Save them", () => save(draft)));
  const isGone = live.problems?.[0].code === "gone";
  if (live.problems?.every(isAboutDuellists)) return h("main.lone", duellistsForm(live, draft));
  if (live.problems && !(isGone && live.view)) {
    return h("main.lone.stack", unsaved, h("section.panel.stack",
      h("h2", "This match cannot be run yet"),
      live.view?.timed && h("p", "The match file was changed, so the clocks have stopped."),
      live.problems.slice(0, 10).map((problem) => problemView(problem, problem.round && `Round ${problem.round}: `)),
      !isGone && h(".row", live.problems.some((problem) => problem.round)
        ? h("a.button.primary", { href: address("write", live.path) }, "Mend it in Write")
        : h("a.button.primary", { href: `${address("write", live.path)}/settings` }, "Open its settings"))));
  }
  if (!live.view) return h("main.lone", h("p.muted", "Proving the match…"));
  if (live.isVeiled && hiding.on) return veil(live);
  if (live.isVeiled) live.unveil();
  const script = studio.scripts.get(live.view.game);
  return h("main.run",
    h(".controls.stack", { inert: isGone },
      h("section.panel.stack", { "aria-label": "Standing" },
        h("p.standing", { "aria-live": "polite" }, rich(live.view.standing)),
        clocksView(live),
        script.caution?.(live),
        ordersView(live, script)),
      composer(live, script),
      script.board?.(live)),
    h(".stack",
      isGone && h("", { role: "alert" }, problemView(live.problems[0])),
      unsaved,
      h(".row", h("h2.grow", "Rulings, newest first"), logPicker(live)),
      hiding.on && h("p.problem.note", "Secrets are hidden. Private messages and refusals are there when you show them again."),
      feed(live)));
}

function veil(live) {
  return h("main.lone", h("section.panel.stack",
    h("h2", "This match has been played before"),
    h("p", rich(`If that was a rehearsal, ${live.view.log} shows its rounds and answers.`)),
    h(".row",
      button("Start afresh, in a new log", () => live.openLog(live.view.logs.at(-1)), { marks: { primary: true } }),
      button("Show it, and carry on", () => live.unveil()))));
}

function logPicker(live) {
  const { logs, log } = live.view;
  return h("label.row.muted.log", "Log",
    h("select", { key: logs.join(), value: log, title: log, onchange: (event) => live.openLog(event.target.value) },
      logs.map((name, index) => h("option", { value: name }, shortened(name) + (index === logs.length - 1 ? " (new)" : "")))));
}
