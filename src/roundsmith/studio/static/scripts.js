// Loading the games' own scripts. Whatever a script lacks, or fails to do, a plain one does in its place.

import { h, redraw } from "./dom.js";

/** What a game's script may export, and what stands in. A script may also export `board` and `caution`. */
const PLAIN = {
  icon: "🎲",
  blurb: "",
  example: () => null,
  mayMoveOn: ({ phase, round }) => !round || phase === "between rounds",
  needsStarter: ({ phase }) => phase === "choosing who starts",
  pad: () => null,
  roundEditor: null,
  settingsEditor: null,
  blankRound: {},
};

/** A game without rounds has no other way to begin. If it has no turns either, its referee says so. */
const awaitsFirstTurn = (state) => PLAIN.needsStarter(state) || (state.phase === "waiting" && !state.turn);

export async function loadScript(game) {
  const plain = { ...PLAIN, needsStarter: game.in_rounds ? PLAIN.needsStarter : awaitsFirstTurn };
  const script = { ...plain, fault: null };
  function giveUp(error) {
    console.error(error);
    script.fault = `The script of ${game.title} failed (${error}), so plain controls stand in for it.`;
    // This may be in the middle of drawing.
    setTimeout(redraw);
  }
  const guarded = (name, own) => (...given) => {
    try {
      return own(...given);
    } catch (error) {
      script[name] = plain[name];
      giveUp(error);
      return plain[name]?.(...given);
    }
  };
  const exported = game.has_script ? await import(`./games/${game.name}.js`).catch(giveUp) : null;
  // A game that has a script says for itself when a starter is needed.
  if (exported) script.needsStarter = PLAIN.needsStarter;
  for (const [name, own] of Object.entries(exported ?? {})) {
    script[name] = typeof own === "function" ? guarded(name, own) : own;
  }
  return script;
}

export function faultView(script) {
  return script?.fault && h("p.problem.warning.script-fault", { role: "alert" }, script.fault);
}
