"""Every rule that the learner can think of for some objects. A set of them is an integer, with a bit each."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import pairwise, permutations
from math import log2
from typing import NamedTuple

from roundsmith.games.river.search.learner.families import FAMILIES, Family, Spot
from roundsmith.games.river.search.learner.trails import Trail, as_columns

# With more objects, the rules about three of them are too many.
_MOST_OBJECTS_FOR_TRIOS = 16
_KEPT = 8192


class Hypothesis(NamedTuple):
    family: Family
    columns: tuple[int, ...]


class Firing(NamedTuple):
    """The hypotheses that a crossing would set off."""

    midstream: int
    landing: int


class _Block(NamedTuple):
    family: Family
    first: int
    castings: int  # a bit for each
    roles: tuple[Callable[[int], int], ...]


class Catalogue:
    def __init__(self, objects: int, boat: int) -> None:
        self.boat, self.everything = boat, (1 << objects) - 1
        self.hypotheses: list[Hypothesis] = []
        self.about = [0] * objects  # the hypotheses that name each object
        self.remembering = 0
        # Weights are rounded to powers of two, so that a set is weighed by a few counts of bits.
        self.by_weight: dict[int, int] = defaultdict(int)
        self._blocks: list[_Block] = []
        # Short integers are quicker, and these are the ones that cannot be kept from trial to trial.
        for family in sorted(FAMILIES, key=lambda family: not family.recall):
            if len(family.roles) <= (min(objects, 3) if objects <= _MOST_OBJECTS_FOR_TRIOS else 2):
                self._add(family, objects)
        self._recalling = [block for block in self._blocks if block.family.recall]
        self.at = lru_cache(maxsize=_KEPT)(self._at)
        # A round in which something fires at the start is never played.
        self.possible = (1 << len(self.hypotheses)) - 1 & ~self.at("ahead", self.everything)

    def _add(self, family: Family, objects: int) -> None:
        (castings, roles), first = _cast(family.roles, objects), len(self.hypotheses)
        self.hypotheses += [Hypothesis(family, columns) for columns in castings]
        self._blocks.append(block := _Block(family, first, (1 << len(castings)) - 1, roles))
        self.by_weight[round(log2(family.share / len(castings)))] |= block.castings << first
        self.remembering |= block.castings << first if family.recall else 0
        for column in range(objects):
            self.about[column] |= sum(role(1 << column) for role in roles) << first

    def _at(self, spot: Spot, there: int) -> int:
        """Those that look at one place alone, and fire when just these objects are in this one."""
        fired, number = 0, there.bit_count()
        for family, first, castings, roles in self._blocks:
            if spot in family.spots and not family.recall:
                fired |= (
                    family.test(number, self.boat, *[role(there) for role in roles]) & castings
                ) << first
        return fired

    def on_banks(self, behind: int) -> int:
        return self.at("behind", behind) | self.at("ahead", self.everything ^ behind)

    def recalled(self, trail: Trail) -> Firing:
        """Those that look at more than one place, or at the past."""
        fired = {"cargo": 0, "behind": 0}
        for family, first, castings, roles in self._recalling:
            if found := family.test(trail, self.boat, *roles) & castings:
                fired[family.spots[0]] |= found << first
        return Firing(fired["cargo"], fired["behind"])

    def firing(self, trail: Trail) -> Firing:
        midstream, landing = self.recalled(trail)
        return Firing(midstream | self.at("cargo", trail.cargo), landing | self.on_banks(trail.behind))

    def listed(self, bits: int) -> Iterator[Hypothesis]:
        while bits:
            yield self.hypotheses[(bits & -bits).bit_length() - 1]
            bits &= bits - 1


@lru_cache(maxsize=4)
def catalogue(objects: int, boat: int) -> Catalogue:
    return Catalogue(objects, boat)


@lru_cache(maxsize=32)
def _cast(roles: str, objects: int) -> tuple[list[tuple[int, ...]], tuple[Callable[[int], int], ...]]:
    """The castings, and for each role a function from some objects to the castings that give it to one."""
    castings = [
        columns
        for columns in permutations(range(objects), len(roles))
        if all(a != b or i < j for (a, i), (b, j) in pairwise(zip(roles, columns, strict=True)))
    ]
    players = [[0] * objects for _ in roles]
    for bit, columns in enumerate(castings):
        for role, column in enumerate(columns):
            players[role][column] |= 1 << bit
    return castings, tuple(lru_cache(maxsize=_KEPT)(partial(_played_by, own)) for own in players)


def _played_by(castings: list[int], things: int) -> int:
    return sum([castings[column] for column in as_columns(things)])
