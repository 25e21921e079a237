// The page's frame, and which view is in it.

import { button, h, mount, redraw } from "./dom.js";
import { homeView } from "./home.js";
import { closeDialog, complain, dismiss, noticesView, problemView } from "./notices.js";
import { Playtest, playtestView } from "./playtest.js";
import { LiveMatch } from "./run/live.js";
import { runView } from "./run/view.js";
import { faultView } from "./scripts.js";
import { address, gameCalled, hiding, loadFolder, studio } from "./studio.js";
import { emoji, rich } from "./text.js";
import { Draft } from "./write/draft.js";
import { fileTools, save } from "./write/saving.js";
import { writeView } from "./write/view.js";

const RETRY_MS = 2000;

// Unsaved work stays here while the host looks at another match.
const drafts = new Map();
let place = {};

async function draftOf(path) {
  if (!drafts.has(path)) drafts.set(path, await Draft.open(path));
  await drafts.get(path).restore();
  await drafts.get(path).followDisk();
  return drafts.get(path);
}

async function go() {
  const [, view, name, tab] = location.hash.match(/^#(write|run|playtest)\/([^/]+)(?:\/(settings))?$/) ?? [];
  place.live?.stop();
  if (place.draft) place.draft.checks.isWanted = false;
  const here = (place = { view, path: name && decodeURIComponent(name) });
  closeDialog();
  dismiss();
  try {
    if (!studio.folder || !view) await loadFolder();
    if (view === "write") {
      here.draft = await draftOf(here.path);
      if (tab && here.draft.game) here.draft.tab = tab;
      here.draft.checks.isWanted = true;
      here.draft.checks.renew();
    } else if (view === "run") {
      await draftOf(here.path);
      if (place === here) here.live = new LiveMatch(here.path);
    } else if (view === "playtest") here.test = new Playtest(await draftOf(here.path));
  } catch (error) {
    here.problems = error.problems ?? complain(error);
    if (error.code === "gone") setTimeout(() => place === here && go(), RETRY_MS);
  }
  document.title = [here.path, "Roundsmith studio"].filter(Boolean).join(" · ");
  redraw({ overrule: true });
}

function toggleSecrets() {
  hiding.on = !hiding.on;
  closeDialog();
}

function header() {
  const tab = (view, label) =>
    h("a.tab", { href: address(view, place.path), "aria-current": place.view === view ? "page" : null }, label);
  return h("header.bar",
    h("a.brand", { href: "#", title: "All matches" }, emoji("🧭"), "Roundsmith"),
    h("span.file", rich(place.path ?? studio.folder?.name)),
    place.view && h("nav.tabs", { "aria-label": "Views" }, tab("write", "Write"), tab("run", "Run"),
      gameCalled(drafts.get(place.path)?.game)?.has_opponent && tab("playtest", "Playtest")),
    h(".row.end",
      place.draft && fileTools(place.draft),
      button([h("span.knob"), "Hide secrets"], toggleSecrets, {
        role: "switch", "aria-checked": hiding.on, title: "For sharing your screen (Alt+H)",
      })));
}

function content() {
  if (place.problems) return h("main.lone", h(".panel", place.problems.map((problem) => problemView(problem))));
  if (place.draft) return writeView(place.draft);
  if (place.live) return runView(place.live, drafts.get(place.path));
  if (place.test) return playtestView(place.test);
  return studio.folder && !place.view ? homeView(drafts) : h("main.lone", h("p.muted", "Opening…"));
}

function onKey(event) {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  const draft = document.querySelector("dialog") ? null : place.draft;
  const altCode = event.altKey && !event.ctrlKey ? event.code : "";
  if (altCode === "KeyH") toggleSecrets();
  else if (altCode === "KeyC" && place.live?.view) place.live.hold(!place.live.view.held);
  else if (draft && key === "s") save(draft);
  else if (draft && key === "z" && !event.shiftKey) draft.undo();
  else if (draft && (key === "z" || key === "y")) draft.redo();
  else return;
  event.preventDefault();
}

addEventListener("keydown", onKey);
addEventListener("hashchange", go);
addEventListener("focus", () => place.draft?.followDisk());
// The secrets switch in one tab hides them in all.
addEventListener("storage", () => (hiding.on ? closeDialog() : redraw()));
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.isUnsaved)) event.preventDefault();
});
mount(document.getElementById("page"), () => [header(), faultView(studio.scripts.get(drafts.get(place.path)?.game)), h(".view", { key: place }, content()), noticesView()]);
go();
