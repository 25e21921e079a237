// The real pictures, as the players will get them.

import { copyImageButton, copyTextButtons } from "../copying.js";
import { button, h } from "../dom.js";
import { problemView } from "../notices.js";
import { hiding } from "../studio.js";
import { capitalised } from "../text.js";

export function previewPanel({ checks }) {
  const { preview } = checks;
  const label = (name) => capitalised(name).replace(/ 0+/, " ");
  // A round's picture is public only once the round is played.
  const isAllowed = (name) => !hiding.on || !name.startsWith("round");
  const isDrawn = preview?.url && isAllowed(preview.name);
  const excuse = preview?.url ? "A round’s picture is a secret until it is played." : "The picture comes back when the settings can be read.";
  return h("section.panel.stack.preview", { "aria-label": "Picture", "aria-busy": !checks.isFresh(preview), marks: { behind: preview?.isBehind } },
    h(".row.pills", (preview?.names ?? []).map((name, position) =>
      isAllowed(name) && button(label(name), () => checks.showPreview(position), { "aria-pressed": name === preview.name }))),
    isDrawn && !preview.isBehind && h(".row",
      h("span.reader.room", "For the room"),
      h(".row.end", copyImageButton(preview.blob, "for the room"), copyTextButtons(preview.texts, "for the room"))),
    isDrawn
      ? h("img.card", { src: preview.url, alt: `${label(preview.name)}, as the players will see it` })
      : h("p.muted", preview?.failed ? "The picture could not be drawn." : preview ? excuse : "Drawing…"),
    preview?.failed && !checks.verdict?.failed && preview.problems.map((problem) => problemView(problem)),
    isDrawn && preview.isBehind && h("small", "This picture is from before the latest changes."));
}
