"""Sentences to mend a round with."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from heapq import nsmallest
from itertools import combinations
from typing import NamedTuple

from roundsmith.games.gps.generate.wordsmith import with_an
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.terms import COLOURS, FACINGS
from roundsmith.games.gps.load.round import false_assumptions
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.problems import ProblemsFound

_MOST_HALVES = 24
_MOST_PAIRS = 36
_SWAPS = (
    COLOURS,
    FACINGS,
    ("left", "right"),
    ("in front of", "behind"),
    ("least", "most"),
    ("more", "fewer"),
)


class Written(NamedTuple):
    clue: Clue | None
    truth: int


def usable(clues: Iterable[Clue], puzzle: Puzzle) -> list[Written]:
    """The sentences that say something new about this grid, the first for each meaning."""
    by_truth: dict[int, Written] = {}
    for clue in clues:
        if not next(false_assumptions(clue.meaning, puzzle.grid), None):
            truth = puzzle.board.truth(clue.meaning)
            by_truth.setdefault(truth, Written(clue, truth))
    stale = (0, puzzle.board.everywhere, *puzzle.truths)
    return [written for truth, written in by_truth.items() if truth not in stale]


def pinpointing(pool: list[Written], stance: int) -> Iterator[Clue]:
    """Pairs of sentences that are true together from a stance and from few others. They are a last resort."""
    simple = (
        (clue.text, truth)
        for clue, truth in pool
        if clue and truth & stance and not re.search(r",|\b(and|that)\b", clue.text)
    )
    pairs = combinations(nsmallest(_MOST_HALVES, simple, key=lambda half: half[1].bit_count()), 2)
    for (first, _), (second, _) in nsmallest(
        _MOST_PAIRS, pairs, key=lambda pair: (pair[0][1] & pair[1][1]).bit_count()
    ):
        rest = second if second.startswith("I ") else second[0].lower() + second[1:]
        yield from _beyond_doubt(f"{first.rstrip('.')}, and {rest}")


def reworded(text: str) -> Iterator[Clue]:
    """The sentence with one colour, direction or number changed."""
    for family in _SWAPS:
        for found in re.finditer(rf"\b({'|'.join(family)})\b", text):
            for word in family:
                changed = re.sub(
                    r"\b([Aa])n (?=[^aeiou])", r"\1 ", text[: found.start()] + word + text[found.end() :]
                )
                yield from _beyond_doubt(with_an(changed))
    # Only numbers above 1 are swapped, so that "is" and "are" still agree.
    for found in re.finditer(r"\b([2-9]|[1-9][0-9])\b", text):
        for number in range(max(2, int(found[0]) - 2), int(found[0]) + 3):
            yield from _beyond_doubt(f"{text[: found.start()]}{number}{text[found.end() :]}")


def _beyond_doubt(text: str) -> Iterator[Clue]:
    """The sentence, if it is understood and has one reading."""
    with suppress(ProblemsFound):
        meaning, warnings = STATEMENTS.read(text)
        if not warnings:
            yield Clue(text, meaning)
