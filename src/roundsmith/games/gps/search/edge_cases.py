"""Finds the statements whose truth, from one stance, is settled by a convention that a player may doubt.

A part that meets an edge case is taken as unknown. The statement rests on it if the whole is then unknown.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.spotting import one_square, presupposition, subject_of_every
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.games.gps.search.board import Board

EdgeCase = Literal[
    '"every" or "all" is said of no squares',
    "a count of none is even",
    "a square that it names is beyond the edge",
    "what it speaks of is not there",
    "several squares tie",
    "several colours tie",
    "the nearest square is my own",
    "it compares none with none",
    "a middle line is in neither half",
    'both parts of "either" are true',
    'the condition after "if" is false',
]


def edge_cases(puzzle: Puzzle, stance: Stance) -> dict[int, EdgeCase]:
    """Each statement that rests on an edge case from this stance, by its number from 1."""
    found = {n: edge_case(puzzle.board, clue, stance) for n, clue in enumerate(puzzle.clues, 1)}
    return {number: case for number, case in found.items() if case}


def edge_case(board: Board, clue: Clue, stance: Stance) -> EdgeCase | None:
    words = frozenset(re.findall(r"\w+", clue.text.casefold()))
    return _Standing(board, stance, words).doubt(clue.meaning)


@dataclass(frozen=True)
class _Standing:
    board: Board
    stance: Stance
    words: frozenset[str]  # "if" and "either" become the same term

    def doubt(self, statement: m.Statement) -> EdgeCase | None:
        match statement:
            case m.Not(inner):
                return self.doubt(inner)
            case m.Turned(quarters, inner):
                turned = Stance(self.stance.column, self.stance.row, (self.stance.facing + quarters) % 4)
                return _Standing(self.board, turned, self.words).doubt(inner)
            case m.All(parts):
                if (needed := presupposition(statement)) and self._is_empty(needed[0]):
                    return self.doubt(parts[0]) or "what it speaks of is not there"
                return self._undecided(parts, settled_by=False)
            case m.Either((m.Not(condition), _) as parts) if "if" in self.words:
                is_idle = not self.doubt(condition) and not self._holds(condition)
                return 'the condition after "if" is false' if is_idle else self._undecided(parts, True)
            case m.Either(parts):
                is_both = "either" in self.words and sum(map(self._holds, parts)) > 1
                return 'both parts of "either" are true' if is_both else self._undecided(parts, True)
            case m.Fits(m.Truths(parts)):
                return next(filter(None, map(self.doubt, parts)), None)
        return next(self._cases(statement), None)

    def _undecided(self, parts: tuple[m.Statement, ...], settled_by: bool) -> EdgeCase | None:
        doubts = [self.doubt(part) for part in parts]
        first = next(filter(None, doubts), None)
        sure = (part for part, doubt in zip(parts, doubts, strict=True) if not doubt)
        return None if not first or any(self._holds(part) == settled_by for part in sure) else first

    def _cases(self, statement: m.Statement) -> Iterator[EdgeCase]:
        for term in _as_seen_by_me(statement):
            if isinstance(term, m.Overlap) and (spot := one_square(term.sets)) and self._is_empty(spot):
                yield "a square that it names is beyond the edge"
            elif isinstance(term, m.Foremost) and self._holds(idioms.count(term, m.Quantity(least=2))):
                yield "several squares tie"
            elif isinstance(term, m.Extreme) and self._is_empty(term.squares):
                yield "what it speaks of is not there"
            elif isinstance(term, m.Extreme) and term == idioms.nearest(term.squares):
                if self._holds(m.Among(m.ME, term.squares)):
                    yield "the nearest square is my own"
            elif (subject := subject_of_every(term)) and self._is_empty(subject):
                yield '"every" or "all" is said of no squares'
        match statement:
            case m.Fits(number, m.Quantity(period=2)) if self._holds(m.Fits(number, m.NONE)):
                if isinstance(number, m.Size | m.Hues):
                    yield "a count of none is even"
            case m.Fits(m.Hues(m.Compare(each, "less", named))) if not self._holds(statement):
                if self._holds(m.Fits(m.Hues(m.Compare(each, "more", named)), m.NONE)):
                    yield "several colours tie"
            case m.Fits(m.Size(m.Overlap((_, m.Line() as line, m.Such(_, m.Fits(m.Size(first), m.NONE)))))):
                # "I reach a red square before a green one", where there is no green one to reach.
                rival, *places = m.overlapping(first)
                if line in places and self._holds(statement) and self._is_empty(rival & line):
                    yield "what it speaks of is not there"
            case m.Compare(m.Size(one), "equal", m.Size(other)) if self._is_empty(one | other):
                yield "it compares none with none"
            case m.Compare(m.Gap() as gap, "less", m.Gap() as back) if "half" in self.words:
                if self._holds(m.Compare(gap, "equal", back)):
                    yield "a middle line is in neither half"

    def _holds(self, statement: m.Statement) -> bool:
        """False too of a part that depends on another square or colour, and so has no one value."""
        return statement.free <= {m.ME} and bool(_truth(self.board, statement) & self.board.bit(self.stance))

    def _is_empty(self, squares: m.Squares) -> bool:
        return self._holds(idioms.count(squares, m.NONE))


@lru_cache(maxsize=256)
def _truth(board: Board, statement: m.Statement) -> int:
    """It holds every stance's answer, so a round with many answers asks only once."""
    return board.truth(statement)


def _as_seen_by_me(term: m.Term) -> Iterator[m.Term]:
    """The term and its parts, but for those that imagine me elsewhere or have a name of their own."""
    yield term
    is_supposed = isinstance(term, m.Such) and term.square == m.ME
    if not is_supposed and not isinstance(term, m.From | m.Turned | m.Named):
        for part in term.parts():
            yield from _as_seen_by_me(part)
