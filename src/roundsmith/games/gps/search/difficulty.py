"""Grading a round by the work that a methodical solver does, and by how many stances nearly pass."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple, assert_never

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
        case m.All(parts) if _shared(parts, m.Foremost):
            return 3  # "the nearest red square" is found once, however many parts speak of it
        case m.Either(parts) if _shared(parts, m.Line) and all(isinstance(part, m.All) for part in parts):
            return max(map(effort, parts))  # "between" looks along one line, whichever colour is on each side
        case m.All(parts) | m.Either(parts):
            return sum(map(effort, parts))
        case m.Facing() | m.Among():
            return 1
        case m.Fits(m.Size(squares), quantity):
            kinds = {type(term) for term in squares.walk()}
            places = [part for part in m.overlapping(squares) if not isinstance(part, m.Coloured)]
            if kinds & {m.Size, m.Foremost}:
                is_close = any(place == ADJACENT or isinstance(place, m.Line) for place in places)
                return 2 if is_close and quantity in (m.SOME, m.NONE) and m.Foremost not in kinds else 4
            if kinds & {m.Alike, m.Patch}:
                return 3
            return 1 if quantity in (m.SOME, m.NONE) or places == [ADJACENT] else 2
        case m.Fits(number):
            return 2 if isinstance(number, m.Measure | m.Gap) else 3
        case m.Compare(number):
            return 3 if isinstance(number, m.Extreme) else 4
        case _:
            assert_never(statement)


def _shared(parts: Sequence[m.Statement], kind: type[m.Term]) -> bool:
    """Whether the parts all speak of the same terms of that kind, and of some."""
    first, *others = ({term for term in part.walk() if isinstance(term, kind)} for part in parts)
    return bool(first) and all(other == first for other in others)


class Solving(NamedTuple):
    work: int
    survivors: list[int]
    near_misses: int
    score: float


def solving(truths: Sequence[int], efforts: Sequence[int], everywhere: int) -> Solving:
    waiting = list(zip(truths, efforts, strict=True))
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
    none_false, one_false, two_false = tally(truths, everywhere)
    near_misses = (none_false | two_false).bit_count()
    return Solving(work, survivors, near_misses, score_of(work / max(one_false.bit_count(), 1), near_misses))


def score_of(work: float, near_misses: float) -> float:
    return round(max(2 * log2(work) + 0.7 * log2(1 + near_misses) - 15.5, 0.0), 1)


def solving_of(puzzle: Puzzle) -> Solving:
    return solving(puzzle.truths, [effort(clue.meaning) for clue in puzzle.clues], puzzle.board.everywhere)


def grade(puzzle: Puzzle) -> Difficulty:
    work, survivors, near_misses, score = solving_of(puzzle)
    measures = (
        ("Squares and facings", str(puzzle.board.size)),
        ("Left after each statement", ", ".join(map(str, survivors[:10])) + ", ..." * (len(survivors) > 10)),
        ("Near misses (none or two false)", str(near_misses)),
        ("Work", str(work)),
    )
    return Difficulty(score, measures)
