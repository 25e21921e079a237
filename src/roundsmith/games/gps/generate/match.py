"""A whole match: grids, answers and statements that climb in difficulty."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from roundsmith.files.document import Document
from roundsmith.files.editing import Value
from roundsmith.files.nodes import Node
from roundsmith.games.gps.generate.drafting import write_statements
from roundsmith.games.gps.generate.shapes import COMPARING, COUNTING, PLAIN, meaning_of
from roundsmith.games.gps.language.answers import Stance, square_name
from roundsmith.games.gps.language.terms import COLOURS, FACINGS, Grid
from roundsmith.games.gps.load.grids import read_grid
from roundsmith.games.gps.model import RoundKeys
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.difficulty import grade
from roundsmith.games.gps.show.captions import COLOUR_LETTERS
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Order, cannot_generate
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import quoted

_STANDARD_ROUNDS = 19
_ATTEMPTS = 150
_KINDS: tuple[tuple[str, ...], ...] = (PLAIN, COUNTING, COMPARING)


@dataclass(frozen=True)
class _Level:
    width: int
    height: int
    kinds: tuple[tuple[str, ...], ...]  # the shapes that each statement is drawn from
    least_score: float = 0  # keeps a round that turns out easy from denting the climb


_LEVELS = (
    _Level(4, 4, (PLAIN, PLAIN, PLAIN)),
    _Level(5, 4, (PLAIN, PLAIN, PLAIN, PLAIN)),
    _Level(5, 5, (PLAIN, PLAIN, COUNTING, COUNTING), 2.6),
    _Level(6, 5, (PLAIN, COUNTING, COUNTING, COMPARING), 4),
    _Level(6, 6, (PLAIN, COUNTING, COUNTING, COUNTING, COMPARING), 5),
    _Level(7, 7, (COUNTING, COUNTING, COUNTING, COMPARING, COMPARING), 6.2),
    _Level(8, 8, (COUNTING, COUNTING, COUNTING, COMPARING, COMPARING, COMPARING), 7.4),
)
_LEVELS_OF_GRADES = {"easy": (0, 1), "medium": (2, 3), "hard": (4, 5), "fiendish": (6,)}


def generate(order: Order) -> dict[str, Value]:
    chance, count = Chance(order.seed), order.rounds or _STANDARD_ROUNDS
    own_grid = _own_grid(Path(order.options["grid"])) if "grid" in order.options else None
    sizes = _sizes(order.options.get("sizes", ""))
    if own_grid and sizes:
        raise cannot_generate("Your own grid has its own size.", "Leave out --sizes.")
    levels = [_LEVELS[index] for index in _LEVELS_OF_GRADES.get(order.difficulty or "", range(len(_LEVELS)))]
    decks = {kind: _deck(kind, chance) for kind in _KINDS}
    rounds = []
    for index in range(count):
        order.progress(index, count)
        step = round(index * (len(levels) - 1) / max(count - 1, 1))
        level = replace(levels[step], least_score=0) if sizes or own_grid else levels[step]
        if sizes:
            width, height = sizes[index * len(sizes) // count]
            level = replace(level, width=width, height=height)
        grid = own_grid or _random_grid(level.width, level.height, chance)
        puzzle = _write_round(grid, level, order.difficulty, decks, chance)
        rounds.append(((len(grid) * len(grid[0]), step, grade(puzzle).score), puzzle))
    return {
        "game": "faulty-gps",
        "rounds": [_keys(puzzle) for _, puzzle in sorted(rounds, key=lambda entry: entry[0])],
    }


def _write_round(
    grid: Grid, level: _Level, wanted: str | None, decks: dict[tuple[str, ...], Iterator[str]], chance: Chance
) -> Puzzle:
    board = Board(grid)
    # A large grid has too many candidates for a few statements to tell apart.
    kinds = [*level.kinds, *[COUNTING] * (board.size.bit_length() - 5 - len(level.kinds))]
    for attempt in range(_ATTEMPTS if board.size < 1000 else _ATTEMPTS // 5):
        if attempt % 25 == 0:
            answer = Stance(chance.below(board.width), chance.below(board.height), chance.below(4))
        texts = write_statements(board, answer, chance.shuffled(decks[kind] for kind in kinds), chance)
        if texts:
            puzzle = Puzzle(grid, tuple(Clue(text, meaning_of(text)) for text in texts), answer)
            graded = grade(puzzle)
            if graded.grade == wanted or (wanted is None and graded.score >= level.least_score):
                return puzzle
    what = f"{wanted} round" if wanted else "round with one answer and no spare statement"
    raise cannot_generate(
        f"No {what} was found on a {board.width} by {board.height} grid.",
        "Try another --difficulty or --seed. Larger grids make harder rounds, and a grid of your own needs "
        "at least 9 squares and a mixture of colours.",
    )


def _deck(shapes: tuple[str, ...], chance: Chance) -> Iterator[str]:
    """Every shape comes up once before any comes up again."""
    while True:
        yield from chance.shuffled(shapes)


def _random_grid(width: int, height: int, chance: Chance) -> Grid:
    """Every colour is there, and one has a single square so that a statement can say "the"."""
    lone, *others = chance.shuffled(COLOURS)
    filling = (chance.pick(others) for _ in range(width * height))
    cells = chance.shuffled([lone, *others, *filling][: width * height])
    return tuple(tuple(cells[row * width : (row + 1) * width]) for row in range(height))


def _keys(puzzle: Puzzle) -> dict[str, Value]:
    assert puzzle.stated_answer is not None
    column, row, facing = puzzle.stated_answer
    return {
        "grid": "".join(" ".join(COLOUR_LETTERS[colour] for colour in line) + "\n" for line in puzzle.grid),
        "statements": [clue.text for clue in puzzle.clues],
        "answer": f"{square_name(column, row)}, {FACINGS[facing].title()}",
    }


def _sizes(typed: str) -> list[tuple[int, int]]:
    sizes = []
    for size in filter(str.strip, typed.split(",")):
        sides = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:(?:[x×*]|by)\s*([0-9]{1,3})\s*)?", size.lower())
        width, height = (int(sides[1]), int(sides[2] or sides[1])) if sides else (0, 0)
        if not (3 <= width <= 26 and 3 <= height <= 26):
            hint = "Give columns by rows, each from 3 to 26, such as --sizes 4x4,6x5,8x8."
            raise cannot_generate(f"{quoted(size.strip())} is not a grid size.", hint)
        sizes.append((width, height))
    return sizes


def _own_grid(path: Path) -> Grid:
    keys = RoundKeys.model_validate({"grid": {"file": path.resolve().name}, "statements": ["unread"]})
    problems: list[Problem] = []
    grid = read_grid(keys.grid, None, Document(path, "yaml", "", Node(None, 0, 0)), problems)
    if grid is None:
        raise ProblemsFound(*problems)
    return grid
