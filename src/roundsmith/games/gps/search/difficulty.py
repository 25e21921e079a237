"""Grading a round by the work that a methodical solver does, and by how many stances nearly pass."""

from math import log2
from typing import assert_never

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.board import tally
from roundsmith.games.kit.difficulty import Difficulty

METHOD = (
    "A simulated solver tests the statements against every square and facing, always taking next the one "
    "that rules out the most for its effort, and drops a candidate at its second false statement. The score "
    "rises with the logarithm of that work and of the near misses. It is no forecast of solving time."
)


def effort(statement: m.Statement) -> int:
    """The cost of testing a statement once: 1 for a glance, 2 for a count, 3 or 4 for a comparison."""
    match statement:
        case m.Not(inner) | m.Turned(_, inner):
            return effort(inner)
        case m.All(parts) | m.Either(parts):
            return sum(map(effort, parts))
        case m.Facing() | m.Among():
            return 1
        case m.Fits(m.Size(squares), quantity):
            kinds = {type(term) for term in squares.walk()}
            if kinds & {m.Size, m.Foremost}:
                return 4
            if kinds & {m.Alike, m.Patch}:
                return 3
            places = [part for part in m.overlapping(squares) if not isinstance(part, m.Coloured)]
            return 1 if quantity in (m.SOME, m.NONE) or places == [ADJACENT] else 2
        case m.Fits(number):
            return 2 if isinstance(number, m.Measure | m.Gap) else 3
        case m.Compare(number):
            return 3 if isinstance(number, m.Extreme) else 4
        case _:
            assert_never(statement)


def grade(puzzle: Puzzle) -> Difficulty:
    everywhere = puzzle.board.everywhere
    waiting = [(truth, effort(clue.meaning)) for truth, clue in zip(puzzle.truths, puzzle.clues, strict=True)]
    clean, faulty, work, survivors = everywhere, 0, 0, []
    while waiting:
        # A first false statement is halfway to ruling a candidate out.
        gains = [
            (2 * (faulty & ~truth).bit_count() + (clean & ~truth).bit_count()) / cost
            for truth, cost in waiting
        ]
        truth, cost = waiting.pop(gains.index(max(gains)))
        work += cost * (clean | faulty).bit_count()
        clean, faulty = clean & truth, (faulty & truth) | (clean & ~truth)
        survivors.append((clean | faulty).bit_count())
    none_false, one_false, two_false = tally(puzzle.truths, everywhere)
    near_misses = (none_false | two_false).bit_count()
    score = 2 * log2(work / max(one_false.bit_count(), 1)) + 0.7 * log2(1 + near_misses) - 15.5
    measures = (
        ("Squares and facings", str(puzzle.board.size)),
        ("Left after each statement", ", ".join(map(str, survivors[:10])) + ", ..." * (len(survivors) > 10)),
        ("Near misses (none or two false)", str(near_misses)),
        ("Work", str(work)),
    )
    return Difficulty(round(max(score, 0.0), 1), measures)
