// What was pasted but not ruled on: table talk and near misses. None of it is in the log.

import { copyTextButtons } from "../copying.js";
import { button, h } from "../dom.js";
import { hiding } from "../studio.js";
import { rich } from "../text.js";

export function skippedView(live, { write, sayAsTyped }) {
  if (!live.skipped.length) return null;
  if (hiding.on) return h("p.problem.note", { role: "status" }, "Some words were not ruled on. Show secrets to see why.");

  function edit({ speaker, words }) {
    live.speaker = speaker;
    write(words);
  }

  return h(".stack", { role: "region", "aria-label": "Not ruled on" }, live.skipped.map((said) => {
    const isNearMiss = said.kind === "near miss";
    return h(".problem.stack", { marks: { warning: isNearMiss, note: !isNearMiss } },
      h("p", h("strong", isNearMiss ? "Not quite a move, so no turn is lost. " : "Skipped as table talk. "),
        rich(`${said.speaker}: ${said.words.length > 120 ? `${said.words.slice(0, 117)}…` : said.words}`)),
      said.hint && (isNearMiss || !said.is_player) && h("p", rich(said.hint)),
      said.is_player && h(".row",
        isNearMiss && copyTextButtons([said.post], `for ${said.speaker}`),
        button("Edit", () => edit(said)),
        !isNearMiss && button("Rule on it anyway", () => sayAsTyped(said))));
  }));
}
