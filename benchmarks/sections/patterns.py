"""Whether a player who has seen many generated GPS matches could guess anything about the next."""

import re
from collections.abc import Callable, Hashable, Iterator
from itertools import product

from benchmarks.fairness import Choice, p_value
from benchmarks.matches import generated, sound
from benchmarks.measuring import Bench
from benchmarks.table import Row
from roundsmith import pipeline
from roundsmith.games.gps.puzzle import Puzzle

# The chance of a false alarm, shared among the tests.
_SIGNIFICANCE = 0.05
_FILLINGS = re.compile(
    r"\b(red|orange|yellow|green|blue|purple|black|\d+|even|odd|more|fewer|is|are|an?|row|column"
    r"|(north|south)?(north|south|east|west)( of me)?|in front of me|behind me|to my (left|right))\b"
    r"|(?<=square)s|(?<=step)s"
)


def rows(bench: Bench) -> Iterator[Row]:
    files = (generated(bench, "faulty-gps", seed)[1] for seed in bench.seeds)
    rounds = [puzzle for file in files for puzzle in sound(pipeline.read(file)).match.rounds]
    tests = (
        ("the false statement's position", "any of its round's statements", _position),
        ("the false statement's kind", "any of its round's statements", _kind),
        ("the answer's square", "any square of its grid", _square),
        ("the answer's distance from the edge", "any square of its grid", _depth),
        ("the answer's facing", "any of the four", _facing),
    )
    least = _SIGNIFICANCE / len(tests)
    for what, baseline, choice_in in tests:
        p = p_value([choice_in(puzzle) for puzzle in rounds], bench.pick(full=1999, quick=499))
        result = f"p = {p:.3f} over {len(rounds)} rounds"
        yield Row(f"No pattern in {what}", baseline, result, f"p above {least:g}", p > least)


def _false_index(puzzle: Puzzle) -> int:
    assert puzzle.stated_answer is not None
    [number] = puzzle.false_statements(puzzle.stated_answer)
    return number - 1


def _position(puzzle: Puzzle) -> Choice:
    count = len(puzzle.clues)
    return Choice((_false_index(puzzle), count), [(index, count) for index in range(count)])


def _kind(puzzle: Puzzle) -> Choice:
    """A kind is a sentence without its colours, quantities and directions."""
    kinds = [_FILLINGS.sub("", clue.text) for clue in puzzle.clues]
    return Choice(kinds[_false_index(puzzle)], kinds)


def _square(puzzle: Puzzle) -> Choice:
    """By ninths of the grid, so that grids of every size add to the same counts."""
    return _among_squares(puzzle, lambda x, y, width, height: (3 * x // width, 3 * y // height))


def _depth(puzzle: Puzzle) -> Choice:
    return _among_squares(puzzle, lambda x, y, width, height: min(x, y, width - 1 - x, height - 1 - y))


def _among_squares(puzzle: Puzzle, label: Callable[[int, int, int, int], Hashable]) -> Choice:
    assert puzzle.stated_answer is not None
    width, height = len(puzzle.grid[0]), len(puzzle.grid)
    options = [label(x, y, width, height) for x, y in product(range(width), range(height))]
    return Choice(label(puzzle.stated_answer.column, puzzle.stated_answer.row, width, height), options)


def _facing(puzzle: Puzzle) -> Choice:
    assert puzzle.stated_answer is not None
    return Choice(puzzle.stated_answer.facing, range(4))
