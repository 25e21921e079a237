"""From a round's keys to a puzzle."""

from collections.abc import Iterator
from dataclasses import replace

from roundsmith.files.document import Document
from roundsmith.files.limits import has_too_many_faults, too_large
from roundsmith.games.gps.language.answers import Stance, parse_answer
from roundsmith.games.gps.language.idioms import assumed_squares
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.terms import Grid, Statement
from roundsmith.games.gps.language.wording import colour_words
from roundsmith.games.gps.load.grids import read_grid
from roundsmith.games.gps.model import MAX_STATEMENTS, GpsFile, RoundKeys, StatementKeys
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.games.gps.search.cost import MAX_WORK, work
from roundsmith.games.kit.announced import announced
from roundsmith.problems import KeyPath, Problem, ProblemsFound
from roundsmith.text.emoji_codes import typed_offset, with_emoji
from roundsmith.text.phrasing import quoted


def read_puzzle(keys: RoundKeys, file: GpsFile, document: Document, problems: list[Problem]) -> Puzzle | None:
    if len(keys.statements) > MAX_STATEMENTS:
        message = f"The round has {len(keys.statements):,} statements, and the most is {MAX_STATEMENTS}."
        raise too_large(message, "Use fewer statements.", ("statements",))
    grid = read_grid(keys.grid, keys.legend or file.legend, document, problems)
    clues: dict[int, Clue] = {}
    for index, statement in enumerate(keys.statements):
        if has_too_many_faults(problems):
            break
        found: list[Problem] = []
        if clue := _read_clue(statement, grid, found):
            clues[index] = clue
        problems.extend(problem.under("statements", index) for problem in found)
    problems.extend(_too_much_work(clues, grid, keys) if grid else ())
    answer = _read_answer(keys.answer, problems) if keys.answer else None
    return Puzzle(grid, tuple(clues.values()), answer, keys.unique) if grid else None


def read_meaning(keys: StatementKeys) -> tuple[Statement, list[Problem]]:
    """What is proved, and any warnings about its wording. Raises `ProblemsFound` if it is not understood."""
    if keys.formula and keys.means:
        hint = 'Keep one of them. "formula" stands in place of "means".'
        problem = Problem("schema", 'This statement has both "means" and "formula".', hint, on_key=True)
        raise ProblemsFound(problem.under("formula"))
    typed = keys.formula or keys.means or keys.text

    def placed(problem: Problem) -> Problem:
        offset = problem.offset or 0
        return replace(
            problem, at=_proved_at(keys), offset=offset if keys.formula else typed_offset(typed, offset)
        )

    try:
        if keys.formula:
            from roundsmith.games.gps.language.formulas import read_formula

            return read_formula(typed), []
        meaning, warnings = STATEMENTS.read(with_emoji(typed))
    except ProblemsFound as refusal:
        raise ProblemsFound(*map(placed, refusal.problems)) from None
    return meaning, [*map(placed, warnings)]


def _proved_at(keys: StatementKeys) -> KeyPath:
    return ("formula" if keys.formula else "means" if keys.means else "text",)


def _read_clue(keys: StatementKeys, grid: Grid | None, problems: list[Problem]) -> Clue | None:
    text = announced(keys.text, ("text",), problems)
    try:
        meaning, warnings = read_meaning(keys)
    except ProblemsFound as refusal:
        problems.extend(refusal.problems)
        return None
    problems.extend(warnings)
    faults = false_assumptions(meaning, grid) if grid else ()
    problems.extend(replace(problem, at=_proved_at(keys)) for problem in faults)
    return Clue(text, meaning, is_riddle=bool(keys.means or keys.formula))


def _too_much_work(clues: dict[int, Clue], grid: Grid, keys: RoundKeys) -> Iterator[Problem]:
    works = {index: work(clue.meaning, grid) for index, clue in clues.items()}
    if sum(works.values()) > MAX_WORK:
        index = max(works, key=works.__getitem__)
        message = (
            f"The round is too much work to test from every square, and statement {index + 1} costs most."
        )
        hint = "Use a smaller grid, or loop over fewer squares: neighbours(s), or only those of one colour."
        yield Problem(
            "too-large", message, hint, at=("statements", index, *_proved_at(keys.statements[index]))
        )


def false_assumptions(meaning: Statement, grid: Grid) -> Iterator[Problem]:
    for squares in assumed_squares(meaning):
        there = sum(colour in squares.colours for row in grid for colour in row)
        colours = colour_words(squares.colours)
        if there == 0:
            message = f"This speaks of a {colours} square, and the grid has none."
            yield Problem("unknown-name", message, f"Make a square {colours}, or name another colour.")
        elif there > 1 and squares.assumed == "the":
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
