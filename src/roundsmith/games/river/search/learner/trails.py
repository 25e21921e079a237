"""The crossings since a river was last reset, with what a rule might remember of them."""

from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from roundsmith.games.kit.chance import Chance

_MOST_LOADS = 800
_SAMPLED_LOADS = 200


class Trail(NamedTuple):
    """Everything is as the latest crossing left it."""

    ahead: int
    behind: int = 0
    cargoes: tuple[int, ...] = ()
    cargo: int = 0
    last: int = 0  # the cargo before
    rides: tuple[int, ...] = (0, 0, 0, 0)  # those that have ridden at least once, twice, and so on
    waits: tuple[int, ...] = (0, 0, 0, 0)  # the same for being left unattended

    def then(self, cargo: int) -> "Trail":
        behind = self.ahead ^ cargo
        return Trail(
            self.behind | cargo,
            behind,
            (*self.cargoes, cargo),
            cargo,
            self.cargo,
            _counted(self.rides, cargo),
            _counted(self.waits, behind),
        )

    @property
    def is_across(self) -> bool:
        return len(self.cargoes) % 2 == 1

    @property
    def is_finished(self) -> bool:
        return self.is_across and not self.behind

    def scene(self, in_boat: bool) -> tuple[bool, int]:
        """The latest crossing's cargo, or the bank that it left."""
        return in_boat, self.cargo if in_boat else self.behind


def _counted(levels: tuple[int, ...], again: int) -> tuple[int, ...]:
    once, twice, thrice, more = levels
    return once | again, twice | once & again, thrice | twice & again, more | thrice & again


def as_bits(columns: frozenset[int] | tuple[int, ...]) -> int:
    return sum(1 << column for column in columns)


def as_columns(bits: int) -> frozenset[int]:
    return frozenset(column for column in range(bits.bit_length()) if bits >> column & 1)


@lru_cache(maxsize=4096)
def loads(at_hand: int, boat: int) -> list[int]:
    """Every cargo that can be taken, or where they are too many, the smallest and a sample of the rest."""
    things = [1 << column for column in sorted(as_columns(at_hand))]
    sizes = range(min(boat, len(things)) + 1)
    if sum(comb(len(things), size) for size in sizes) <= _MOST_LOADS:
        return [sum(some) for size in sizes for some in combinations(things, size)]
    chance = Chance(at_hand)
    wanted = (max(chance.pick(sizes), sizes[-1] * (index % 2)) for index in range(_SAMPLED_LOADS))
    return list(dict.fromkeys([0, *things, *(sum(chance.shuffled(things)[:size]) for size in wanted)]))
