// The folder's matches, and starting a new one.

import { call } from "./api.js";
import { button, h, redraw } from "./dom.js";
import { closeDialog, openDialog, problemView } from "./notices.js";
import { address, gameCalled, studio } from "./studio.js";
import { capitalised, emoji, rich } from "./text.js";

const SHORT_SEEDS = 2 ** 64;

export function homeView(drafts) {
  const { matches, games } = studio.folder;
  return h("main.home",
    h("section", h("h2", "Start a match"), h(".starters", games.map((game) => starterCard(game, drafts)))),
    h("section", h("h2", "Matches in this folder"),
      matches.length
        ? h("ul.matches", matches.map((match) => matchRow(match, drafts.get(match.path))))
        : h("p.panel.muted", "There are none yet. Start one above.")));
}

function starterCard(game, drafts) {
  const script = studio.scripts.get(game.name);
  return h("article.panel.starter", { "aria-label": game.title },
    h(".icon", emoji(script.icon)), h("h3", game.title), h("p.muted", script.blurb),
    h(".row",
      button("Start", () => askHowToStart(game, false, drafts), { marks: { primary: true } }),
      game.generates && button("Generate", () => askHowToStart(game, true, drafts))));
}

function matchRow({ path, game, title, unsaved }, draft) {
  const about = [title && path, game ? gameCalled(game).title : "needs mending", (draft?.isUnsaved ?? unsaved) && "has unsaved changes"];
  return h("li.panel.row",
    h(".icon", emoji(studio.scripts.get(game)?.icon ?? "📄")),
    h("a.grow", { href: address("write", path) },
      h("strong", rich(title || path)), h("span.muted", rich(about.filter(Boolean).join(" · ")))),
    h("a.button", { href: address("write", path), "aria-label": `Write ${path}` }, "Write"),
    h("a.button", { href: address("run", path), "aria-label": `Run ${path}` }, "Run"));
}

function freeName(game) {
  const taken = new Set(studio.folder.matches.map((match) => match.path));
  for (let number = 1; ; number += 1) {
    const name = `${game.name}${number > 1 ? `-${number}` : ""}.yaml`;
    if (!taken.has(name)) return name;
  }
}

function askHowToStart(game, generate, drafts) {
  const stop = new AbortController();
  let [isBusy, problems, seed] = [false, [], ""];

  async function start(event) {
    event.preventDefault();
    if (isBusy) return;
    const filled = [...new FormData(event.target)].filter(([, value]) => value);
    [isBusy, problems] = [true, []];
    try {
      const asked = { game: game.name, generate, ...Object.fromEntries(filled) };
      const { text } = await call("compose", asked, stop.signal);
      const { path } = await call("start", { ...asked, text }, stop.signal);
      // A deleted match may have had this name.
      drafts.delete(path);
      location.hash = address("write", path);
    } catch (refusal) {
      [isBusy, problems] = [false, refusal.problems];
      redraw();
    }
  }

  const field = (label, control) => h("label.field", h("span", label), control);
  openDialog(`${generate ? "Generate" : "Start"} ${game.title}`, () => h("form.stack", { onsubmit: start },
    h("p.muted", generate ? "Every round is made for you, and proved." : "It begins as a small example that you can change."),
    field("File name", h("input", { name: "path", required: true, value: freeName(game), autocomplete: "off" })),
    generate && h(".fields.three",
      field("Rounds", h("input", { name: "rounds", type: "number", min: 1, placeholder: "Standard" })),
      field("Difficulty", h("select", { name: "difficulty" },
        h("option", { value: "" }, "Rising"), game.grades.map((grade) => h("option", { value: grade }, capitalised(grade))))),
      field("Seed", h("input", {
        name: "seed", inputmode: "numeric", pattern: "[0-9]*", title: "Digits only", placeholder: "Random", autocomplete: "off",
        oninput: ({ target }) => (seed = target.value),
      }))),
    /^\d+$/.test(seed) && Number(seed) < SHORT_SEEDS && h("p.problem.warning",
      "A player could find so short a seed from one public round, and with it every answer. For a real match, leave it empty."),
    problems.map((problem) => problemView(problem)),
    h(".row.end", button("Cancel", closeDialog),
      h("button.primary", { "aria-disabled": isBusy }, isBusy ? "Working…" : "Create"))), () => stop.abort());
}
