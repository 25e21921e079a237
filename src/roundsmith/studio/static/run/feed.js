// The log's lines with their rulings, each message marked with who it is for.

import { copyImageButton, copyTextButtons } from "../copying.js";
import { button, h, redraw } from "../dom.js";
import { closeDialog, openDialog } from "../notices.js";
import { hiding } from "../studio.js";
import { chat, clockText, rich } from "../text.js";
import { PAGE_OF_ENTRIES } from "./live.js";
import { correct, rewind, strike } from "./mending.js";
import { readerOf } from "./readers.js";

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
  const { line, seconds, speaker, words, corrected, struck, refusal } = entry;
  const isVeiled = hiding.on && entry.secret;
  // A button that stayed put while its line moved down would mend the wrong one.
  const mend = (label, action, title) => button(label, () => action(live, entry), {
    key: line, "aria-label": hiding.on ? null : `${label} line ${line}`, title, marks: { quiet: true },
  });
  const said = (who, what) => [who && h("strong", rich(who), ": "), rich(what)];
  function retype() {
    Object.assign(live, { speaker, words, pad: {} });
    redraw({ overrule: true, focus: "words" });
  }
  return h("article.panel.stack.entry", { marks: { struck } },
    h("header.row",
      h("span.muted", [!hiding.on && `Line ${line}`, seconds !== null && clockText(seconds)].filter(Boolean).join(" · ")),
      h("p.grow.said", isVeiled ? h("em.muted", "Hidden") : corrected
        ? [h("s.muted", said(speaker, words)), " ", said(corrected.speaker, corrected.words)]
        : said(speaker, words)),
      struck ? h("span.reader.private", "Struck") : h(".row.tight.mends",
        !entry.is_correction && mend("Correct", correct, "Change what this line said, and keep all that came after"),
        mend("Rewind", rewind, "Go back to just before this line, clocks and all"),
        mend("Strike", strike, "As if this one line never happened"))),
    refusal && !hiding.on && [
      h(".row", h("strong.refused", "Refused, so nothing has changed."), live.view.players.includes(speaker) && button("Enter it again", retype)),
      messageView(live, entry, { to: speaker || "host", texts: refusal }),
    ],
    // A cancelled ruling may never have been posted, and may name a hidden rule.
    entry.messages.map((message, position) => !(hiding.on && (message.secret || message.cancelled || struck)) && messageView(live, entry, message, position)));
}

/** In this page, where hiding secrets closes it. In a tab of its own it would stay. */
function enlarge(card) {
  openDialog("At full size", () => h(".stack.enlarged", h(".row.end", button("Close", closeDialog)), card));
}

function messageView(live, { line }, { to, texts, picture: hasPicture, cancelled }, position) {
  const { kind, reader, label } = readerOf(to);
  const picture = hasPicture && live.picture(line, position);
  const card = picture && h("img.card", { src: picture.url, alt: `The picture ${reader}` });
  return h(`section.message.${kind}`, { key: line, "aria-label": cancelled ? `${label}, cancelled` : label, marks: { cancelled } },
    h(".stack",
      h(".row", h(`span.reader.${kind}`, rich(label)), cancelled
        ? h("strong.refused", "Cancelled")
        : [copyTextButtons(texts, reader), picture && copyImageButton(picture.blob, reader)]),
      h(".chat", texts.map(chat))),
    picture && (picture.url
      ? button(card, () => enlarge(card), { title: "Open at full size", marks: { picture: true } })
      : h(".card.muted", "Drawing…")));
}
