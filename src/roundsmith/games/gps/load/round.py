"""From a round's keys to a puzzle."""

from collections.abc import Iterator
from dataclasses import replace

from roundsmith.files.document import Document
from roundsmith.files.limits import has_too_many_faults, too_large
from roundsmith.games.gps.language.answers import Stance, parse_answer
from roundsmith.games.gps.language.readback import colour_words
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.terms import Grid, Statement, assumed_squares
from roundsmith.games.gps.load.grids import read_grid
from roundsmith.games.gps.model import MAX_STATEMENTS, GpsFile, RoundKeys, StatementKeys
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.games.kit.announced import announced, typed_offset, with_emoji
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import quoted


def read_puzzle(keys: RoundKeys, file: GpsFile, document: Document, problems: list[Problem]) -> Puzzle | None:
    if len(keys.statements) > MAX_STATEMENTS:
        message = f"The round has {len(keys.statements):,} statements, and the most is {MAX_STATEMENTS}."
        raise too_large(message, "Use fewer statements.", ("statements",))
    grid = read_grid(keys.grid, keys.legend or file.legend, document, problems)
    clues = []
    for index, statement in enumerate(keys.statements):
        if has_too_many_faults(problems):
            break
        found: list[Problem] = []
        clues.append(_read_clue(statement, grid, found))
        problems.extend(problem.under("statements", index) for problem in found)
    answer = _read_answer(keys.answer, problems) if keys.answer else None
    return Puzzle(grid, tuple(filter(None, clues)), answer, keys.unique) if grid else None


def _read_clue(keys: StatementKeys, grid: Grid | None, problems: list[Problem]) -> Clue | None:
    text = announced(keys.text, ("text",), problems)
    at = ("means" if keys.means else "text",)
    try:
        meaning = STATEMENTS.understand(with_emoji(keys.means) if keys.means else text)
    except ProblemsFound as refusal:
        for problem in refusal.problems:
            offset = typed_offset(keys.means or keys.text, problem.offset or 0)
            problems.append(replace(problem, at=at, offset=offset))
        return None
    problems.extend(replace(problem, at=at) for problem in (false_assumptions(meaning, grid) if grid else ()))
    return Clue(text, meaning)


def false_assumptions(meaning: Statement, grid: Grid) -> Iterator[Problem]:
    for pick in dict.fromkeys(assumed_squares(meaning)):
        there = sum(colour in pick.colours for row in grid for colour in row)
        colours = colour_words(pick.colours)
        if there == 0:
            message = f"This speaks of a {colours} square, and the grid has none."
            yield Problem("unknown-name", message, f"Make a square {colours}, or name another colour.")
        elif there > 1 and pick.which == "the":
            message = f'"The {colours} square" needs just one such square, and the grid has {there}.'
            hint = f'Type "a {colours} square" or "every {colours} square", or recolour all but one.'
            yield Problem("ambiguous-sentence", message, hint)


def _read_answer(text: str, problems: list[Problem]) -> Stance | None:
    stance = parse_answer(text)
    if stance is None:
        message = "The answer must be a square and a facing."
        spoiler = f"{message} The file says {quoted(text)}."
        hint = "Type the column's letter, the row's number, then north, east, south or west."
        problems.append(Problem("schema", message, hint, at=("answer",), spoiler=spoiler))
    return stance
