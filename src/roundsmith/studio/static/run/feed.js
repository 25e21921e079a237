// The log's lines with their rulings, each message marked with who it is for.

import { copyImageButton, copyTextButtons } from "../copying.js";
import { button, h, redraw, singleButton } from "../dom.js";
import { hiding } from "../studio.js";
import { chat, clockText, rich } from "../text.js";
import { PAGE_OF_ENTRIES } from "./live.js";

export function feed(live) {
  // Even the number of private lines is a secret, so a hidden one leaves no trace.
  const isShown = (entry) => !hiding.on || entry.messages.some((message) => !message.secret);
  const entries = live.view.entries.filter(isShown).reverse();
  return h(".stack.feed", { key: `${hiding.on} ${live.view.edition}` },
    entries.slice(0, live.entriesShown).map((entry) => entryView(live, entry)),
    entries.length > live.entriesShown && button("Show earlier lines", () => (live.entriesShown += PAGE_OF_ENTRIES)),
    !entries.length && h("p.panel.muted", "Nothing has happened yet. Each line is saved in the log before it is shown here."));
}

function entryView(live, entry) {
  const { line, seconds, speaker, words, struck, refusal } = entry;
  const isVeiled = hiding.on && entry.secret;
  // A button that stayed put while its line moved down would strike the wrong one.
  const strike = singleButton("Strike", () => live.say("host", `strike ${line}`), {
    key: line, "aria-label": hiding.on ? null : `Strike line ${line}`, title: "As if this line never happened", marks: { quiet: true },
  });
  function retype() {
    Object.assign(live, { speaker, words, pad: {} });
    redraw({ overrule: true, focus: "words" });
  }
  return h("article.panel.stack.entry", { marks: { struck } },
    h("header.row",
      h("span.muted", [!hiding.on && `Line ${line}`, seconds !== null && clockText(seconds)].filter(Boolean).join(" · ")),
      h("p.grow.said", isVeiled ? h("em.muted", "Hidden") : [speaker && h("strong", rich(speaker), ": "), rich(words)]),
      struck ? h("span.reader.private", "Struck") : strike),
    refusal && !hiding.on && [
      h(".row", h("strong.refused", "Refused, so nothing has changed."), live.view.players.includes(speaker) && button("Correct it", retype)),
      messageView(live, entry, { to: speaker || "host", texts: refusal }),
    ],
    // A struck ruling may never have been posted, and may name a hidden rule.
    entry.messages.map((message, position) => !(hiding.on && (message.secret || struck)) && messageView(live, entry, message, position)));
}

function messageView(live, { line }, { to, texts, picture: hasPicture }, position) {
  const [kind, reader] = to === "everyone" ? ["room", "for the room"] : to === "host" ? ["host", "for you only"] : ["private", `for ${to} only`];
  const picture = hasPicture && live.picture(line, position);
  const label = `F${reader.slice(1)}`;
  return h(`section.message.${kind}`, { key: line, "aria-label": label },
    h(".stack",
      h(".row", h(`span.reader.${kind}`, rich(label)), copyTextButtons(texts, reader), picture && copyImageButton(picture.blob, reader)),
      h(".chat", texts.map(chat))),
    picture && (picture.url
      ? h("a", { href: picture.url, target: "_blank", title: "Open at full size" }, h("img.card", { src: picture.url, alt: `The picture ${reader}` }))
      : h(".card.muted", "Drawing…")));
}
