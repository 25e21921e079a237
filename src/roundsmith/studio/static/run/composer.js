// Entering what a player said.

import { button, h, redraw } from "../dom.js";
import { hiding } from "../studio.js";
import { rich } from "../text.js";
import { giveCorrection, isCorrection } from "./mending.js";
import { skippedView } from "./skipped.js";

// Discord's own headers are read by the server. This is only the "Ada: " of a log.
const AFTER_NAME = /^:\s*/;

const mayHaveHeader = (words) => /\d:\d\d/.test(words);

export function composer(live, script) {
  const { players, state } = live.view;

  /** For the game's buttons: puts words in the box, for the host to look over. */
  function write(words) {
    live.enter(words);
    redraw({ overrule: true });
  }

  async function send(words, speaker = live.player, route = "say") {
    if (!speaker && !(route === "paste" && mayHaveHeader(words))) return redraw({ focus: "speaker-0" });
    const typed = live.words;
    if (speaker === "host" && isCorrection(words)) return giveCorrection(live, words, clear);
    // The next player's words may have been pasted meanwhile.
    if ((await live.say(speaker, words, route)) && live.words === typed) clear();
  }

  function clear() {
    Object.assign(live, { words: "", speaker: null, pad: {} });
    redraw({ overrule: true, focus: "words" });
  }

  /** Words under a header are not taken for those of the player on turn, as they may be an onlooker's. */
  const whoSpoke = () => (mayHaveHeader(live.words) ? live.speaker : live.player);

  function submit(event) {
    event.preventDefault();
    if (live.words.trim()) send(live.words, whoSpoke(), live.player === "host" ? "say" : "paste");
    else if (!event.repeat && live.view.held && live.view.timed) live.hold(false);
  }

  function oninput({ target }) {
    const text = target.value.trimStart();
    const named = [...players, "host"]
      .filter((name) => text.toLowerCase().startsWith(name.toLowerCase()) && AFTER_NAME.test(text.slice(name.length)))
      .sort((a, b) => b.length - a.length)[0];
    live.pad = {};
    if (!named) return live.enter(target.value);
    live.speaker = named;
    write(text.slice(named.length).replace(AFTER_NAME, ""));
  }

  const needsSpeaker = live.words && !live.player && !mayHaveHeader(live.words);
  return h("form.panel.stack", { onsubmit: submit, "aria-label": "What a player said", hidden: state.over },
    h(".row.pills", { role: "group", "aria-label": "Who spoke" },
      h("h2", "Who spoke?"),
      players.map((name, index) => button(rich(name), () => {
        live.speaker = name;
        redraw({ focus: "words" });
      }, { id: `speaker-${index}`, "aria-pressed": name === live.player }))),
    h(".words-row",
      h("textarea", {
        id: "words",
        rows: 2,
        "aria-label": "Their words",
        placeholder: ["Paste or type their words", script.example(live.view)].filter(Boolean).join(", such as: "),
        spellcheck: "false",
        marks: { masked: hiding.on && live.words },
        value: live.words,
        oninput,
        onkeydown: (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event),
      }),
      h("button", { marks: { primary: live.words.trim() }, title: "Enter" }, "Rule on it")),
    mayHaveHeader(live.words) && h("small.muted", "A player named in Discord’s header counts over the one chosen here."),
    skippedView(live, { write, sayAsTyped: ({ speaker, words }) => live.say(speaker, words) }),
    script.pad(live, { write, send }),
    live.speaker === "host" && h("small.urgent", "This is an order of your own."),
    needsSpeaker && h("small.urgent", "Choose who spoke, or start with their name and a colon."));
}
