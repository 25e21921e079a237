"""What all rivers with the same units and boat share, whatever their rules are."""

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
        self.positions = positions = Space(tuple([max(map(len, unit.across)) for unit in behaviours]))
        self.loads = loads = Space(tuple([len(unit.aboard) for unit in behaviours]))
        self.is_small = max(positions.size, loads.size) <= _SMALL
        self.goal = positions.everything
        # The loads with no object, with at most one, and so on.
        self.up_to = [loads.everything] * (1 + min(boat, sum([unit.size for unit in behaviours])))
        for place, unit in enumerate(behaviours):
            self.goal &= positions.by_worth(place, unit.across[1], unit.size)[unit.size]
            none, *some = loads.by_worth(place, unit.aboard, min(unit.size, boat))
            smaller, self.up_to = self.up_to, [within & none for within in self.up_to]
            for number, having in enumerate(some, 1):
                for size in range(number, len(smaller)):
                    self.up_to[size] |= smaller[size - number] & having
        self.fitting = self.up_to[-1]
        self._shifts: dict[tuple[int, int], list[list[tuple[int, int]]]] = {}
        self._counts: dict[tuple[bool, int], list[int]] = {}
        self._bits = 0

    def counts(self, place: int, aboard: bool) -> list[int]:
        """Two-way sets in which none of a unit is aboard (or on the bank reached), then one, and so on."""
        if known := self._counts.get((aboard, place)):
            return known
        unit, space = self.behaviours[place], self.loads if aboard else self.positions
        out = space.by_worth(place, unit.aboard if aboard else unit.across[1], unit.size)
        back = out if aboard else space.by_worth(place, unit.across[0], unit.size)[::-1]
        sets = [low | high << space.size for low, high in zip(out, back, strict=True)]
        if 2 * space.size * sum(space.radices) <= MAX_BITS // 2:
            self._counts[aboard, place] = sets
        return sets

    def shifts(self, side: int, place: int) -> list[list[tuple[int, int]]]:
        """For each load digit: how far bits move when it is taken from this side, and which bits can.

        Where all can, and none moves, both are 0.
        """
        if (side, place) not in self._shifts:
            shifts, zero, stride = [], self.positions.zeros[place], self.positions.strides[place]
            for moves in self.behaviours[place].moves[side]:
                able: dict[int, int] = {}
                for before, after, _, _ in moves:
                    distance = (after - before) * stride
                    able[distance] = able.get(distance, 0) | zero << before * stride
                    if self._bits + len(able) * self.positions.size > 4 * MAX_BITS:
                        raise too_many_positions()
                self._bits += len(able) * self.positions.size
                shifts.append([(0, 0)] if able == {0: self.positions.everything} else list(able.items()))
            self._shifts[side, place] = shifts
        return self._shifts[side, place]


_kept_layout = lru_cache(maxsize=128)(Layout)


def layout_of(behaviours: tuple[Behaviour, ...], boat: int) -> Layout:
    is_small = prod([max(len(unit.aboard), *map(len, unit.across)) for unit in behaviours]) <= _SMALL
    return _kept_layout(behaviours, boat) if is_small else Layout(behaviours, boat)
