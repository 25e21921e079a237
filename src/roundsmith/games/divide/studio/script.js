// Divide and Conquer: clicking claims, queries and contracts, and the host's table of points.

import { button, h } from "../dom.js";
import { hiding } from "../studio.js";
import { rich } from "../text.js";

export const icon = "🧮";
export const blurb = "Claim numbers on lines that split each round, and keep your distance.";
export const mayMoveOn = () => true;
export const example = () => "claim 40";

// A longer line is quicker to type than to search.
const MOST_BUTTONS = 120;
const CLAIM = /(?:^|\n)\s*(?:(?:I )?claim:?)?((?:[-\d ,&]|and)+)\s*$/i;

export function pad(live, { write }) {
  const { state, table } = live.view;
  if (hiding.on) return null;
  // Clicks add to a claim that was typed or pasted.
  const claims = (live.words.match(CLAIM)?.[1].match(/-?\d+/g) ?? []).map(Number);
  const [low, high] = table.numbers;
  const round = table.rounds[state.round - 1];
  const nextLines = round ? (table.rounds[state.round]?.lines ?? 0) : 0;
  function toggle(number) {
    const chosen = claims.includes(number) ? claims.filter((other) => other !== number) : [...claims, number].slice(-round.claims);
    const header = live.words.trimEnd().match(/^.*\n/s)?.[0] ?? "";
    write(header + (chosen.length ? `claim ${chosen.join(", ")}` : ""));
  }
  const numbers = round && high - low < MOST_BUTTONS ? Array.from({ length: high - low + 1 }, (_, index) => low + index) : [];
  const choices = (label, verb, names) => names.length > 0 && h(".row.pills", { role: "group", "aria-label": label },
    h("span.muted", label),
    names.map((name) => button(rich(name), () => write(`${verb} ${name}`), { "aria-pressed": live.words === `${verb} ${name}` })));
  return [
    // The keyboard types its numbers, rather than tabbing through a hundred of them.
    h(".numbers", { role: "group", "aria-label": "Claim" }, numbers.map((number) => button(number, () => toggle(number), {
      tabindex: -1, "aria-pressed": claims.includes(number), vars: { hue: 205 + (((number % round.lines) + round.lines) % round.lines) * (360 / round.lines) },
    }))),
    choices("Query line", "query", Array.from({ length: nextLines }, (_, line) => String(line))),
    choices("Contract", "contract", table.contracts),
  ];
}

const isOpen = (state) => Boolean(state.round) && !state.over;

/** Opening the next round closes this one for good, so the host is told who would be left out. */
export function caution({ view: { state, players, desk } }) {
  const silent = players.filter((name) => !desk.seats[name].claims);
  return isOpen(state) && h("p.problem", { marks: { note: silent.length, good: !silent.length } },
    silent.length ? rich(`No claim yet from ${silent.join(", ")}.`) : "Everyone has answered.");
}

/** `431/2` as `215 1/2`, as the players are told it. */
function mixedNumber(fraction) {
  const [top, bottom = 1n] = fraction.split("/").map(BigInt);
  return [top / bottom, top % bottom && `${top % bottom}/${bottom}`].filter(Boolean).join(" ") || "0";
}

export function board({ view: { state, result, desk } }) {
  const cells = (name) => [
    isOpen(state) && h("td", desk.seats[name].claims?.join(", ") || "–"),
    h("td", rich(desk.seats[name].contracts.join(", "))),
    h("td", mixedNumber(result.points[name])),
  ];
  return !hiding.on && h("section.panel.stack",
    h(".row", h("h2.grow", "Players"), h("span.reader.host", "For you only")),
    h("table.points",
      h("tr.muted", h("td"), isOpen(state) && h("td", "New claims"), h("td", "Contracts"), h("td", "Points")),
      result.ranking.map((name) => h("tr", h("th", rich(name)), cells(name)))));
}
