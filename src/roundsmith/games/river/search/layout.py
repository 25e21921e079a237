"""What all rivers with the same units and boat share, whatever their rules are."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

from roundsmith.games.river.search.space import MAX_BITS, Space, too_many_positions
from roundsmith.games.river.search.units import Behaviour

# Up to this many positions, sets are cheap enough to keep for later.
_SMALL = 2**14


class Layout:
    """A position has a digit for each unit, and so has a load. Side 0 is the start, and side 1 is across.

    Rules are worked out for both ways at once, in *two-way* sets. The low half of one is for crossings from
    side 0 and the high half for those from side 1, and its positions are those after the landing.
    """

    def __init__(self, behaviours: tuple[Behaviour, ...], boat: int) -> None:
        self.behaviours = behaviours
        self.positions = positions = Space(tuple([max(map(len, unit.positions)) for unit in behaviours]))
        self.loads = loads = Space(tuple([len(unit.loads) for unit in behaviours]))
        self.is_small = max(positions.size, loads.size) <= _SMALL
        self.goal = positions.everything
        by_size = [loads.everything] + [0] * min(boat, sum([unit.size for unit in behaviours]))
        for place, unit in enumerate(behaviours):
            self.goal &= positions.having(place, _where(unit.across[1], unit.size))
            smaller, by_size = by_size, [0] * len(by_size)
            for number in range(min(unit.size, boat) + 1):
                having = loads.having(place, _where(unit.aboard, number))
                for size in range(number, len(by_size)):
                    by_size[size] |= smaller[size - number] & having
        self.of_size = by_size  # the loads with no object, with one, and so on
        self.fitting = sum(by_size)
        self._shifts: dict[tuple[int, int, int], list[tuple[int, int]]] = {}
        self._counts: dict[tuple[bool, int], list[int]] = {}
        self._bits = 0

    def counts(self, place: int, aboard: bool) -> list[int]:
        """Two-way sets in which none of a unit is aboard (or on the bank reached), then one, and so on."""
        if known := self._counts.get((aboard, place)):
            return known
        unit, space = self.behaviours[place], self.loads if aboard else self.positions
        ways = (unit.aboard,) * 2 if aboard else (unit.across[1], [unit.size - n for n in unit.across[0]])
        sets = [
            space.having(place, _where(ways[0], number))
            | space.having(place, _where(ways[1], number)) << space.size
            for number in range(max(*ways[0], *ways[1]) + 1)
        ]
        if self.is_small:
            self._counts[aboard, place] = sets
        return sets

    def shifts(self, side: int, place: int, load: int) -> list[tuple[int, int]]:
        """The positions that can take this load digit from this side, and how far their bits move."""
        if (side, place, load) not in self._shifts:
            by_step: dict[int, list[int]] = {}
            for before, after, _, _ in self.behaviours[place].moves[side][load]:
                by_step.setdefault(after - before, []).append(before)
            self._bits += len(by_step) * self.positions.size
            if self._bits > 2 * MAX_BITS:
                raise too_many_positions()
            self._shifts[side, place, load] = [
                (self.positions.having(place, digits), step * self.positions.strides[place])
                for step, digits in by_step.items()
            ]
        return self._shifts[side, place, load]


def _where(numbers: Sequence[int], wanted: int) -> list[int]:
    return [digit for digit, number in enumerate(numbers) if number == wanted]


_kept_layout = lru_cache(maxsize=128)(Layout)


def layout_of(behaviours: tuple[Behaviour, ...], boat: int) -> Layout:
    is_small = prod([max(len(unit.loads), *map(len, unit.positions)) for unit in behaviours]) <= _SMALL
    return _kept_layout(behaviours, boat) if is_small else Layout(behaviours, boat)
