"""What all rivers with the same units and boat share, whatever their rules are."""

from functools import lru_cache
from math import prod

from roundsmith.games.river.search.space import Space
from roundsmith.games.river.search.units import Behaviour

_MOST_KEPT_POSITIONS = 2**14


class Layout:
    """A position has a digit for each unit, and so has a load. Side 0 is the start, and side 1 is across."""

    def __init__(self, behaviours: tuple[Behaviour, ...], boat: int) -> None:
        self.behaviours = behaviours
        self.positions = Space(tuple([len(unit.positions) for unit in behaviours]))
        self.loads = Space(tuple([len(unit.loads) for unit in behaviours]))
        # For each unit and digit, how many of the unit are there.
        self.across = [[digit.number for digit in unit.positions] for unit in behaviours]
        self.waiting = [[unit.size - digit.number for digit in unit.positions] for unit in behaviours]
        self.aboard = [[digit.number for digit in unit.loads] for unit in behaviours]
        self.goal = self.positions.reaching(
            list(enumerate(self.across)), sum(unit.size for unit in behaviours)
        )
        self.fitting = self.loads.everything ^ self.loads.reaching(list(enumerate(self.aboard)), boat + 1)
        self.shifts = [[self._shifts(place, side) for place in range(len(behaviours))] for side in (0, 1)]

    def _shifts(self, place: int, side: int) -> list[list[tuple[int, int]]]:
        """For each load digit: the positions that can take it from this side, and how far their bits move."""
        stride, having, shifts = self.positions.strides[place], self.positions.having[place], []
        for moves in self.behaviours[place].moves[side]:
            by_distance: dict[int, int] = {}
            for before, after, _ in moves:
                distance = (after - before) * stride
                by_distance[distance] = by_distance.get(distance, 0) | having[before]
            shifts.append([(positions, distance) for distance, positions in by_distance.items()])
        return shifts


_kept_layout = lru_cache(maxsize=128)(Layout)


def layout_of(behaviours: tuple[Behaviour, ...], boat: int) -> Layout:
    is_small = prod([len(unit.positions) for unit in behaviours]) <= _MOST_KEPT_POSITIONS
    return _kept_layout(behaviours, boat) if is_small else Layout(behaviours, boat)
