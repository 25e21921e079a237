// Faulty GPS: painting the grid, seeing where each statement holds, and clicking an answer.

import { button, h, redraw } from "../dom.js";
import { isBetweenRounds } from "../run/orders.js";
import { hiding } from "../studio.js";
import { capitalised, columnLetter, counted } from "../text.js";
import { boundText, idOf, textBox } from "../write/boxes.js";
import { removeButton } from "../write/entries.js";
import { control, fieldGrid } from "../write/form.js";
import { readingView, sentenceBox } from "../write/sentence.js";

export const icon = "🧭";
export const blurb = "Find the square and facing from which exactly one statement is false.";
export const blankRound = { grid: "R R R R\n".repeat(4), statements: [""] };
export const mayMoveOn = isBetweenRounds;
export const example = () => "B2, East";

const FACINGS = ["north", "east", "south", "west"];
const SQUARE = /\b[a-z]\d{1,2}\b/i;
const FACING = /\b(?:north|east|south|west)\b/i;
const MOVES = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
const LONGEST_SIDE = 26;
const MOST_LISTED = 5;

const squareName = (column, row) => `${columnLetter(column)}${row + 1}`;
const isLight = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue > 135;
const paintOf = ({ rgb }) => ({ fill: `rgb(${rgb})`, ink: isLight(rgb) ? "#11142b" : "#fff" });

/** One stop for Tab, with the arrow keys moving inside it. `square` gives each square's props and marks. */
function gridView(grid, colours, memory, square) {
  const [width, height] = [grid[0].length, grid.length];
  const within = (column, row) => [Math.max(0, Math.min(column, width - 1)), Math.max(0, Math.min(row, height - 1))];
  const cursor = squareName(...within(...(memory.cursor ?? [0, 0])));
  function squareView(name, column, row) {
    const colour = colours.find((known) => known.name === name);
    const { children, note = "", onkeydown, ...props } = square(column, row);
    return h("button.square", {
      ...props,
      type: "button",
      id: `square-${squareName(column, row)}`,
      tabindex: squareName(column, row) === cursor ? 0 : -1,
      "aria-label": `${squareName(column, row)}, ${name}${note}`,
      vars: paintOf(colour),
      onfocus: () => (memory.cursor = [column, row]),
      onkeydown: (event) => {
        const move = MOVES[event.key];
        if (!move) return onkeydown?.(event);
        event.preventDefault();
        redraw({ focus: `square-${squareName(...within(column + move[0], row + move[1]))}` });
      },
    }, colour.letter, children);
  }
  return h(".grid", { role: "group", "aria-label": "Grid", vars: { columns: width, side: Math.max(width, height) } },
    h("span"), grid[0].map((_, column) => h("span", columnLetter(column))),
    grid.map((names, row) => [h("span", row + 1), names.map((name, column) => squareView(name, column, row))]));
}

export function roundEditor(draft, at, fields) {
  return [
    h(".stack", gridPanel(draft, [...at, "grid"]), statementsPanel(draft, [...at, "statements"])),
    h("section.panel", fieldGrid(draft, fields.filter(({ key }) => ["answer", "unique"].includes(key)), at)),
  ];
}

function gridPanel(draft, at) {
  const { ui, sketch: { colours } } = draft;
  // Strokes show at once, and the file catches up.
  if (!draft.isBusy) ui.painted = null;
  const current = () => ui.painted ?? draft.sketch.grid;
  const grid = current();
  ui.brush ??= colours[0].name;

  /** Undo takes back one stroke, key or click at a time. */
  function put(rows, stroke = Symbol("stroke")) {
    ui.painted = rows;
    draft.editInRun(idOf(at), stroke, [{ action: "revise", at, value: rows }]);
  }
  function resize(width, height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) return;
    // Squares that are cut off keep their colours, in case the grid grows again.
    ui.known ??= {};
    current()?.forEach((names, row) => names.forEach((name, column) => (ui.known[squareName(column, row)] = name)));
    const colourAt = (row, column) => ui.known[squareName(column, row)] ?? ui.brush;
    put(Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => colourAt(row, column))));
  }
  if (!grid) {
    return h("section.panel.stack", h("h2", "Grid"), readingView(draft, at),
      h(".row", button("Mend it in Source", () => (draft.tab = "source")), button("Start a new grid", () => resize(4, 4))));
  }

  const [width, height] = [grid[0].length, grid.length];
  const truth = draft.sketch.statements[ui.selected]?.truth;
  const answers = draft.checks.proved.answers ?? [];
  function square(column, row) {
    const paint = (name, stroke) => current()[row][column] !== name && put(current().with(row, current()[row].with(column, name)), stroke);
    const holds = FACINGS.filter((_, facing) => truth?.[4 * (column * height + row) + facing] === "1");
    const here = answers.filter((answer) => answer.column === column && answer.row === row).map(({ facing }) => FACINGS[facing]);
    return {
      marks: { shaded: truth && !holds.length, answer: here.length, rival: here.length && answers.length > 1 },
      note: (holds.length ? `, true facing ${holds.join(", ")}` : "") + (here.length ? `, answer facing ${here.join(", ")}` : ""),
      children: [here.map((facing) => h(`i.arrow.${facing}`)), holds.map((facing) => h(`i.holds.${facing}`))],
      onclick: () => paint(ui.brush),
      onpointerdown: (event) => event.button === 0 && paint(ui.brush, (ui.stroke = Symbol("stroke"))),
      onpointerenter: (event) => (ui.stroke = event.buttons === 1 && ui.stroke) && paint(ui.brush, ui.stroke),
      onkeydown: (event) => {
        const colour = !event.ctrlKey && !event.metaKey && !event.altKey && colours.find(({ letter }) => letter === event.key.toUpperCase());
        if (colour) paint((ui.brush = colour.name));
      },
    };
  }
  const stepper = (noun, size, change) => h(".row.tight",
    button("−", () => change(size - 1), { "aria-label": `Remove a ${noun}`, "data-repeats": true }),
    h("span.size", counted(size, noun)),
    button("+", () => change(size + 1), { "aria-label": `Add a ${noun}`, "data-repeats": true }));
  const isAttached = draft.value([...at, "file"]) || /\.(csv|tsv|xlsx)\s*$/i.test(draft.value(at));
  return h("section.panel.painter", { marks: { large: Math.max(width, height) > 12 } },
    gridView(grid, colours, ui, square),
    h(".stack",
      h("h2", "Grid"),
      h(".row.tight", { role: "group", "aria-label": "Brush" }, colours.map((colour) => button(colour.letter, () => (ui.brush = colour.name), {
        marks: { swatch: true }, vars: paintOf(colour), "aria-label": `Paint ${colour.name}`, title: capitalised(colour.name), "aria-pressed": ui.brush === colour.name,
      }))),
      h("small", isAttached ? "This grid comes from a spreadsheet. Painting copies it into the match file." : "Click or drag to paint, or use the arrow keys and type a letter."),
      h(".row.steppers", stepper("column", width, (size) => resize(size, height)), stepper("row", height, (size) => resize(width, size))),
      h("ul.row.answers", { "aria-label": "Answers" },
        answers.slice(0, MOST_LISTED).map((answer) => h("li", { marks: { rival: answers.length > 1 } }, h("strong", answer.name), ` statement ${answer.false} is false`)),
        answers.length > MOST_LISTED && h("li.rival", `and ${answers.length - MOST_LISTED} more`)),
      truth && h(".row.tight", h("small.grow", `White pointers show the facings from which statement ${ui.selected + 1} is true.`),
        button("Clear", () => (ui.selected = null), { marks: { quiet: true } }))));
}

function statementsPanel(draft, at) {
  const entries = draft.list(at);
  const add = (index) => draft.insert([...at, index], "", { focus: idOf([...at, index]) });
  const addFormula = () => draft.insert([...at, entries.length], { text: "", formula: "" }, { focus: idOf([...at, entries.length, "text"]) });
  return h("section.panel.stack", h("h2", "Statements"),
    h("ol.entries", entries.map((_, index) => statementView(draft, [...at, index], () => add(index + 1)))),
    h(".row", button("Add a statement", () => add(entries.length), { id: "add-statement" }), button("Add a formula", addFormula)));
}

function shapeOf(draft, at) {
  const isRiddle = draft.value([...at, "means"]) !== null;
  return { isRiddle, provedAt: isRiddle ? [...at, "means"] : draft.value(at)?.constructor === Object ? [...at, "text"] : at };
}

/** A riddle that was turned off is found again by its sentence, or by its place if that has been reworded. */
function toggleRiddle(draft, at) {
  const { isRiddle, provedAt } = shapeOf(draft, at);
  const [sentence, place] = [draft.value(provedAt) ?? "", `${at.at(-1)} of ${draft.list(at.slice(0, -1)).length}`];
  const riddles = (draft.ui.riddles ??= []);
  if (isRiddle) riddles.unshift({ text: draft.value([...at, "text"]) ?? "", sentence, place });
  const earlier = riddles.find((riddle) => riddle.sentence === sentence) ?? riddles.find((riddle) => riddle.place === place);
  draft.edit([{ action: "set", at, value: isRiddle ? sentence : { text: earlier?.text ?? sentence, means: sentence } }]);
}

function statementView(draft, at, onEnter) {
  const index = at.at(-1);
  const { isRiddle, provedAt } = shapeOf(draft, at);
  const entry = draft.value(at);
  const isFormula = entry?.constructor === Object && Object.keys(entry).some((key) => key.toLowerCase() === "formula");
  const answers = draft.checks.proved.answers ?? [];
  const select = () => (draft.ui.selected = index);
  const marks = { selected: draft.ui.selected === index, lie: answers.length === 1 && answers[0].false === index + 1 };
  return h("li", { marks, onclick: select },
    h("span.number", { title: marks.lie ? "The false statement" : null }, index + 1),
    h(".stack.tight",
      (isRiddle || isFormula) && control(draft, { kind: "text" }, [...at, "text"], { "aria-label": `Riddle ${index + 1}`, placeholder: "What the players are told" }),
      isFormula ? formulaBox(draft, [...at, "formula"], `Formula ${index + 1}`, select) : sentenceBox(draft, provedAt, {
        "aria-label": `Statement ${index + 1}`, placeholder: "Type a statement, or press ↓ for words", startsSentence: true, onfocus: select, onEnter,
      }),
      readingView(draft, at, draft.sketch.statements[index]?.reading)),
    !isFormula && button("Riddle", () => draft.settled.then(() => toggleRiddle(draft, at)), { "aria-pressed": isRiddle, title: "Announce other words than the ones that are proved", marks: { quiet: true } }),
    removeButton(draft, at, `statement ${index + 1}`, "add-statement"));
}

function formulaBox(draft, at, label, onfocus) {
  return textBox({ ...boundText(draft, at), "aria-label": label, placeholder: "Such as: count(patch(me)) >= 3", spellcheck: "false", onfocus });
}

export function pad(live, { write }) {
  const { state, table } = live.view;
  if (hiding.on || isBetweenRounds(state) || !state.round) return null;
  // A click changes its own part of the words' last line, and leaves whatever else was typed or pasted.
  const [, earlier, line] = live.words.trimEnd().match(/^(.*\n|)(.*)$/s);
  function choose(part, word) {
    const added = part === SQUARE && FACING.test(line) ? line.replace(FACING, `${word}, $&`) : [line.replace(/[\s,]+$/, ""), word].filter(Boolean).join(", ");
    write(earlier + (part.test(line) ? line.replace(part, word) : added));
  }
  const isChosen = (part, word) => line.match(part)?.[0].toLowerCase() === word.toLowerCase();
  const square = (column, row) => ({
    marks: { answer: isChosen(SQUARE, squareName(column, row)) },
    onclick: () => choose(SQUARE, squareName(column, row)),
  });
  return h(".answer-pad",
    gridView(table.rounds[state.round - 1].grid, table.colours, live.pad, square),
    h(".stack.tight", FACINGS.map(capitalised).map((facing) =>
      button(facing, () => choose(FACING, facing), { "aria-pressed": isChosen(FACING, facing) }))));
}
