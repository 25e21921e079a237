"""A river's rules as sets: the positions in which each fires on a bank, and the loads in which it fires."""

from collections.abc import Sequence

from roundsmith.games.river import conditions as c
from roundsmith.games.river.search.space import Space, space
from roundsmith.games.river.search.units import Unit, units_of


class Tables:
    """A position has a digit for each unit, and so has a load. Side 0 is the start, and side 1 is across."""

    def __init__(self, size: int, boat: int, conditions: Sequence[c.Condition]) -> None:
        self.units = units = units_of(size, boat, conditions)
        self.positions = space(tuple(len(unit.behaviour.positions) for unit in units))
        self.loads = space(tuple(len(unit.behaviour.loads) for unit in units))
        across = [[digit.number for digit in unit.behaviour.positions] for unit in units]
        waiting = [
            [len(unit.things) - number for number in numbers]
            for unit, numbers in zip(units, across, strict=True)
        ]
        taken = [[digit.number for digit in unit.behaviour.loads] for unit in units]
        near, far = _Place(self.positions, units, waiting), _Place(self.positions, units, across)
        aboard = _Place(self.loads, units, taken, is_boat=True)

        self.goal = self.positions.reaching(list(enumerate(across)), size)
        self.fitting = self.loads.everything ^ self.loads.reaching(list(enumerate(taken)), boat + 1)
        self.in_boat = [aboard.holding(condition, True) & self.fitting for condition in conditions]
        # By the side where the boat has landed.
        self.on_banks = [
            [
                near.holding(condition, side == 0) | far.holding(condition, side == 1)
                for condition in conditions
            ]
            for side in (0, 1)
        ]
        self.shifts = [
            [self._shifts(place, side) for place in reversed(range(len(units)))] for side in (0, 1)
        ]

    def _shifts(self, place: int, side: int) -> list[list[tuple[int, int]]]:
        """For each load digit: the positions that can take it from this side, and how far their bits move."""
        stride, having, shifts = self.positions.strides[place], self.positions.having[place], []
        for moves in self.units[place].behaviour.moves[side]:
            by_distance: dict[int, int] = {}
            for before, after, _ in moves:
                distance = (after - before) * stride
                by_distance[distance] = by_distance.get(distance, 0) | having[before]
            shifts.append([(positions, distance) for distance, positions in by_distance.items()])
        return shifts


class _Place:
    """A bank or the boat. `present` says, for each unit and digit, how many of the unit are there."""

    def __init__(
        self, numbers: Space, units: list[Unit], present: list[list[int]], is_boat: bool = False
    ) -> None:
        self._space = numbers
        self._units = units
        self._present = present
        self._is_boat = is_boat
        self._places = {unit.things[0]: place for place, unit in enumerate(units)}
        self._tallies: dict[int, int] = {}

    def holding(self, condition: c.Condition, attended: bool) -> int:
        everything = self._space.everything
        if isinstance(condition, c.All):
            holding = everything
            for part in condition.conditions:
                if not (holding := holding & self.holding(part, attended)):
                    break
            return holding
        if isinstance(condition, c.Tally):
            return self._tally(condition)
        if isinstance(condition, c.Not):
            return everything ^ self.holding(condition.condition, attended)
        if isinstance(condition, c.Either):
            holding = 0
            for part in condition.conditions:
                holding |= self.holding(part, attended)
            return holding
        if isinstance(condition, c.Attended):
            return everything if attended else 0
        if not self._is_boat or isinstance(condition, c.Midstream):
            return everything if self._is_boat else 0
        place = self._places[condition.thing]
        loads = self._units[place].behaviour.loads
        if isinstance(condition, c.RodeLast):
            return self._space.where(place, [load.rode_last for load in loads])
        return self._space.where(place, [load.rides >= condition.times for load in loads])

    def _tally(self, tally: c.Tally) -> int:
        if id(tally) not in self._tallies:
            # A unit's objects all have the same weight, so its first one speaks for it.
            worths = [
                (place, [weight * number for number in self._present[place]])
                for thing, weight in tally.weights
                if (place := self._places.get(thing)) is not None
            ]
            self._tallies[id(tally)] = self._space.reaching(worths, tally.least)
        return self._tallies[id(tally)]
