// What a hidden rule means, by example: small rivers in pairs, where it fires and where it is safe.

import { h } from "../../dom.js";
import { rich } from "../../text.js";

/** `found` is the rule's entry in the sketch, and `picture` draws one object. */
export function scenesView(found, things, picture) {
  if (!found) return null;
  const { shown, pairs, remark } = found;
  return h(".scenes", { role: "group", "aria-label": "Scenes" },
    pairs.map((pair) => h(".pair", pair.scenes.map((scene) => sceneView(scene, pair.object, shown, things, picture)))),
    remark && h("p.muted", remark));
}

function sceneView(scene, moved, shown, things, picture) {
  const isBack = scene.way === "back";
  const [far, start] = isBack ? [scene.behind, scene.ahead] : [scene.ahead, scene.behind];
  const draw = (column) => h("span.seat", { title: things[column].label, marks: { moved: column === moved } }, picture(things[column]));
  const bank = (there) => h(".shore", shown.map((column) => (there.includes(column) ? draw(column) : h("span.seat"))));
  const names = (there) => shown.filter((column) => there.includes(column)).map((column) => things[column].label).join(", ") || "nothing";
  const spoken = `Going ${scene.way} with ${names(scene.aboard)}; left behind: ${names(scene.behind)}; waiting ahead: ${names(scene.ahead)}`;
  return h("figure.scene", { marks: { fires: scene.fires } },
    h(".view", { role: "img", "aria-label": spoken, title: spoken },
      bank(far),
      h(".stream", h("span.way", isBack ? "↓" : "↑"), h(".hull", scene.aboard.map(draw))),
      bank(start)),
    h("figcaption", h("strong", rich(scene.caption)), scene.history && h("span.muted", rich(scene.history))));
}
