"""What all rivers with the same units and boat share, whatever their rules are."""

from functools import lru_cache
from math import prod

from roundsmith.games.river.search.space import Space
from roundsmith.games.river.search.units import Behaviour

# Up to this many positions, sets are cheap enough to keep for later.
_SMALL = 2**14


class Layout:
    """A position has a digit for each unit, and so has a load. Side 0 is the start, and side 1 is across.

    A *scene* is a place as a rule sees it. A set of scenes holds, from its lowest bits: the near bank in each
    position with the boat and without it, the far bank likewise, and the boat with each load.
    """

    def __init__(self, behaviours: tuple[Behaviour, ...], boat: int) -> None:
        self.behaviours = behaviours
        self.positions = positions = Space(tuple([len(unit.positions) for unit in behaviours]))
        self.loads = loads = Space(tuple([len(unit.loads) for unit in behaviours]))
        self.is_small = positions.size <= _SMALL
        # For each unit and digit, how many of the unit are there.
        self._across = [[digit.number for digit in unit.positions] for unit in behaviours]
        self._waiting = [[unit.size - digit.number for digit in unit.positions] for unit in behaviours]
        self._aboard = [[digit.number for digit in unit.loads] for unit in behaviours]
        self.goal = positions.reaching(list(enumerate(self._across)), sum(unit.size for unit in behaviours))
        self.fitting = loads.everything ^ loads.reaching(list(enumerate(self._aboard)), boat + 1)
        self.shifts = [[self._shifts(place, side) for place in range(len(behaviours))] for side in (0, 1)]
        self.all_scenes = self.scenes(positions.everything, positions.everything, loads.everything)
        self.midstream = self.scenes(0, 0, loads.everything)
        self.attended = self.midstream | positions.everything | positions.everything << 2 * positions.size
        self.complete = [self.reaching([(place, 1)], unit.size) for place, unit in enumerate(behaviours)]

    def scenes(self, near: int, far: int, aboard: int) -> int:
        size = self.positions.size
        return (((aboard << size | far) << size | far) << size | near) << size | near

    def split(self, scenes: int) -> tuple[int, int, int]:
        """The positions with such a scene when the boat is at each side, and the loads with one."""
        size, everything = self.positions.size, self.positions.everything
        at_start, across = scenes | scenes >> 3 * size, scenes >> size | scenes >> 2 * size
        return at_start & everything, across & everything, scenes >> 4 * size & self.fitting

    def reaching(self, weights: list[tuple[int, int]], least: int) -> int:
        """The scenes that weigh `least` or more, given some units and what one object of each weighs."""
        places = ((self.positions, self._waiting), (self.positions, self._across), (self.loads, self._aboard))
        return self.scenes(
            *(
                space.reaching(
                    [(at, [weight * number for number in present[at]]) for at, weight in weights], least
                )
                for space, present in places
            )
        )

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
    is_small = prod([len(unit.positions) for unit in behaviours]) <= _SMALL
    return _kept_layout(behaviours, boat) if is_small else Layout(behaviours, boat)
