"""A whole match: grids, answers and statements that climb in difficulty."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from roundsmith.files.document import Document
from roundsmith.files.editing import Value
from roundsmith.files.nodes import Node
from roundsmith.games.gps.generate.drafting import Draft
from roundsmith.games.gps.generate.levels import STANDARD_CLOCK, Level, clock_for, plan
from roundsmith.games.gps.generate.shapes import COUNTING, PLAIN, REASONING, SPOTTING
from roundsmith.games.gps.language.answers import Stance, square_name
from roundsmith.games.gps.language.terms import COLOURS, FACINGS, Grid
from roundsmith.games.gps.load.grids import read_grid
from roundsmith.games.gps.model import RoundKeys
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.difficulty import solving_of
from roundsmith.games.gps.show.captions import COLOUR_LETTERS
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Order, cannot_generate
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.durations import parse_duration
from roundsmith.text.phrasing import quoted

_STANDARD_ROUNDS = 19
_DEALS = 20
_DEALS_PER_ANSWER = 5
_STANCES_PER_DEAL = 4000  # so small grids, which are quick and often fail, are redrawn most


def generate(order: Order) -> dict[str, Value]:
    chance, count = Chance(order.seed), order.rounds or _STANDARD_ROUNDS
    own_grid = _own_grid(Path(order.options["grid"])) if "grid" in order.options else None
    sizes = _sizes(order.options.get("sizes", ""))
    if own_grid and sizes:
        raise cannot_generate("Your own grid has its own size.", "Leave out --sizes.")
    clock = _clock(order.options["clock"]) if "clock" in order.options else None
    levels = plan(count, order.difficulty, [(len(own_grid[0]), len(own_grid))] if own_grid else sizes, clock)
    decks = {kind: _deck(kind, chance) for kind in (PLAIN, SPOTTING, COUNTING, REASONING)}
    rounds = []
    for index, level in enumerate(levels):
        order.progress(index, count)
        if not (puzzle := _write_round(level, own_grid, decks, chance)):
            raise _not_found(level, order.difficulty)
        rounds.append(puzzle)
    rounds.sort(key=lambda puzzle: (puzzle.board.size, solving_of(puzzle).score))
    seconds = clock or clock_for(max(solving_of(puzzle).work for puzzle in rounds))
    stated: dict[str, Value] = {"round": f"{seconds}s" if seconds % 60 else f"{seconds // 60}m"}
    return {
        "game": "faulty-gps",
        **({} if seconds == STANDARD_CLOCK else {"clock": stated}),
        "rounds": [_keys(puzzle) for puzzle in rounds],
    }


def _write_round(
    level: Level, own_grid: Grid | None, decks: dict[tuple[str, ...], Iterator[str]], chance: Chance
) -> Puzzle | None:
    """The answer, the shapes and the false one are drawn first, and it is the grid that gives way.

    Were they drawn afresh after each failure, players could bet on whatever is easiest to write.
    """
    # A host's own grid cannot give way, so it gets more deals.
    patience, grids = (4, 1) if own_grid else (1, 1 + _STANCES_PER_DEAL // level.stances)
    for deal, recipe in enumerate(islice(cycle(level.recipes), patience * _DEALS)):
        if deal % (patience * _DEALS_PER_ANSWER) == 0:
            answer = Stance(chance.below(level.width), chance.below(level.height), chance.below(4))
        draft = Draft(own_grid or _random_grid(level.width, level.height, chance), answer, chance)
        if not (shapes := draft.deal(chance.shuffled(decks[kind] for kind in recipe))):
            continue
        false_one = chance.below(len(shapes))
        for _ in range(grids):
            if puzzle := draft.written(shapes, false_one, level.aim):
                return puzzle
            draft = Draft(own_grid or _random_grid(level.width, level.height, chance), answer, chance)
    return None


def _not_found(level: Level, grade: str | None) -> ProblemsFound:
    what = f"{grade} round" if grade else "round with one answer and no spare statement"
    return cannot_generate(
        f"No {what} was found on the {level.width} by {level.height} grid.",
        "Try another --difficulty or --seed, or a longer --clock. Larger grids make harder rounds, and a "
        "grid of your own needs at least 9 squares and a mixture of colours.",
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


def _clock(typed: str) -> int:
    if not (seconds := parse_duration(typed)):
        raise cannot_generate(
            f"{quoted(typed)} is not a length of time.", "Give its unit, such as --clock 3m."
        )
    return seconds


def _own_grid(path: Path) -> Grid:
    keys = RoundKeys.model_validate({"grid": {"file": path.resolve().name}, "statements": ["unread"]})
    problems: list[Problem] = []
    grid = read_grid(keys.grid, None, Document(path, "yaml", "", Node(None, 0, 0)), problems)
    if grid is None:
        raise ProblemsFound(*problems)
    return grid
