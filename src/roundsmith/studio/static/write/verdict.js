// The verdict, the suggested repairs and the answer key.

import { button, h } from "../dom.js";
import { problemView } from "../notices.js";
import { hiding } from "../studio.js";
import { counted, rich } from "../text.js";
import { showLine } from "./source.js";

const MOST_PROBLEMS = 20;
const isError = ({ severity }) => severity === "error";
const isBlank = ({ severity }) => severity === "blank";

export function verdictPanel(draft, game) {
  const { checks } = draft;
  const { verdict } = checks;
  const isFresh = checks.isFresh(verdict);
  const problems = checks.worded(verdict?.problems);
  const isUnfinished = problems.some(isBlank) && !problems.some(isError);
  const state = !isFresh ? "pending" : verdict.ok ? "good" : isUnfinished ? "blank" : "error";
  const subject = game?.in_rounds && !verdict?.whole ? `Round ${draft.round}` : "The match";
  const headline = { pending: "Proving…", good: `${subject} is proved`, blank: `${subject} is not finished`, error: `${subject} is not proved` }[state];
  const offers = !hiding.on && game?.in_rounds && repairsView(draft, game);
  return h(`section.panel.stack.verdict.${state}`, { "aria-label": "Verdict", "aria-busy": !isFresh },
    h("h2", { "aria-live": "polite" }, headline),
    h("p.muted", overview(draft)),
    h(".stack", { hidden: !offers }, offers),
    problems.slice(0, MOST_PROBLEMS).map((problem) => problemView(problem, !isBlank(problem) && lineLink(draft, problem))));
}

function lineLink(draft, { line }) {
  return line > 0 && button(`Line ${line}`, () => showLine(draft, line), { marks: { link: true } });
}

function overview({ checks }) {
  const { survey } = checks;
  if (!checks.isFresh(survey)) return "Checking the whole match…";
  if (survey.failed) return "The file could not be checked.";
  if (survey.ok) return rich(`The file passes: ${survey.summary}.`);
  const problems = checks.worded(survey.problems);
  const errors = problems.filter(problems.some(isError) ? isError : isBlank);
  const rounds = [...new Set(errors.map((problem) => problem.round).filter(Boolean))].sort((a, b) => a - b);
  const where = rounds.length ? `, in round${rounds.length > 1 ? "s" : ""} ${rounds.join(", ")}` : "";
  return `The file has ${errors.some(isError) ? counted(errors.length, "error") : "something still to fill in"}${where}.`;
}

function repairsView(draft, game) {
  const { checks } = draft;
  const { repairs, verdict } = checks;
  if (repairs?.isPending) return h("p.muted", { role: "status" }, "Looking for edits that can be proved…");
  if (repairs?.failed) return repairs.problems.map((problem) => problemView(problem));
  if (checks.isFresh(repairs)) {
    const apply = ({ text }) => checks.isFresh(repairs) && draft.replace(text);
    return h("ul.stack.repairs",
      repairs.found.map((repair, index) => h("li.row",
        h("span.grow", rich(repair.description)),
        button("Apply", () => apply(repair), { marks: { primary: true }, created: index ? null : takeLostFocus }))),
      !repairs.found.length && h("li.muted", "No small edit was found."));
  }
  // There is nothing to work from until the round can be read and solved.
  if (!Object.keys(verdict?.proved ?? {}).length) return null;
  if (verdict.problems.some((problem) => isError(problem) && problem.round === draft.round)) {
    return h(".row", button("Suggest repairs", () => checks.findRepairs(null), { marks: { primary: true } }));
  }
  const aims = game.aims.filter((aim) => verdict.ok && !verdict.proved.needless_aims?.includes(aim));
  return aims.length > 0 && h(".row", aims.map((aim) => button(`Make it ${aim}`, () => checks.findRepairs(aim))));
}

function takeLostFocus(element) {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

export function keyPanel({ checks }) {
  const sections = checks.isFresh(checks.survey) ? (checks.survey.key ?? []) : [];
  return h("details.panel.key", h("summary", "Answer key"),
    sections.map(({ heading, lines }) => [h("h3", rich(heading)), lines.map((line) => h("p", rich(line)))]),
    !sections.length && h("p.muted", "It comes with the proof."));
}
