// Users' text, with the same emoji artwork as the pictures.

import { h } from "./dom.js";

const EMOJI = /(\p{RGI_Emoji})/v;
const CHAT_MARKS = /\\([^\w\s]|_)|(\*\*|~~|```\w*|`)/;

export function emoji(character) {
  return h("img.emoji", { src: `emoji/${encodeURIComponent(character)}`, alt: character, draggable: "false" });
}

export function rich(text) {
  return String(text ?? "").split(EMOJI).map((part, index) => (index % 2 ? emoji(part) : part));
}

/** Roughly as Discord will show it. The copy button gives the text itself. */
export function chat(text) {
  let isCode = false;
  return text.split("\n").map((line) => {
    if (line.startsWith("```")) isCode = !isCode;
    if (isCode || line.startsWith("```")) return line.startsWith("```") ? null : h("p.code", rich(line));
    const [, opener, rest] = line.match(/^(#{1,3} |-# |- )?(.*)$/s);
    const marks = { heading: opener?.startsWith("#"), bullet: opener === "- ", muted: opener === "-# " };
    return h("p", { marks }, marked(rest));
  });
}

function marked(line) {
  let [isBold, isStruck] = [false, false];
  return line.split(CHAT_MARKS).map((part, index) => {
    if (index % 3 === 2 && part === "**") isBold = !isBold;
    if (index % 3 === 2 && part === "~~") isStruck = !isStruck;
    return part && index % 3 !== 2 ? h(isStruck ? "s" : isBold ? "strong" : "span", rich(part)) : null;
  });
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function listed(words) {
  return new Intl.ListFormat("en-GB").format(words);
}

export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll(/[_-]/g, " ");
}

export function clockText(seconds) {
  const whole = Math.max(0, seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export function columnLetter(index) {
  return String.fromCharCode(65 + index);
}
