"""A river's rules as sets: the positions in which each fires on a bank, and the loads in which it fires."""

from collections.abc import Sequence
from functools import cached_property

from roundsmith.games.river import conditions as c
from roundsmith.games.river.search.crossing import Ferry
from roundsmith.games.river.search.layout import layout_of
from roundsmith.games.river.search.space import Space
from roundsmith.games.river.search.units import Unit, units_of

_KEPT_FERRIES = 16


class Tables:
    def __init__(self, size: int, boat: int, conditions: Sequence[c.Condition]) -> None:
        self.units = units = units_of(size, boat, conditions)
        self.layout = layout = layout_of(tuple([unit.behaviour for unit in units]), boat)
        near, far = (
            _Place(layout.positions, units, layout.waiting),
            _Place(layout.positions, units, layout.across),
        )
        aboard = _Place(layout.loads, units, layout.aboard, is_boat=True)
        self.in_boat = [aboard.holding(condition, True) & layout.fitting for condition in conditions]
        # By the side where the boat has landed.
        self.on_banks = [
            [
                near.holding(condition, side == 0) | far.holding(condition, side == 1)
                for condition in conditions
            ]
            for side in (0, 1)
        ]
        self._ferries: dict[tuple[int, int], Ferry] = {}

    def ferry(self, loads: int, side: int) -> Ferry:
        """Searches with different rules often allow the same loads, so the latest few are kept."""
        if (loads, side) not in self._ferries:
            if len(self._ferries) == _KEPT_FERRIES:
                self._ferries.clear()
            self._ferries[loads, side] = Ferry(self.layout, self.layout.loads.diagram(loads), side)
        return self._ferries[loads, side]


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
            self._tallies[id(tally)] = self._reaching(tally)
        return self._tallies[id(tally)]

    def _reaching(self, tally: c.Tally) -> int:
        # A unit's objects all have the same weight, so its first one speaks for it.
        weights = [(self._places[thing], weight) for thing, weight in tally.weights if thing in self._places]
        if tally.least == len(tally.weights) and all(weight == 1 for _, weight in weights):
            whole = self._space.everything
            for place, _ in weights:
                whole &= self._complete[place]
            return whole
        worths = [(place, [weight * number for number in self._present[place]]) for place, weight in weights]
        return self._space.reaching(worths, tally.least)

    @cached_property
    def _complete(self) -> list[int]:
        """For each unit, where all of it is there."""
        return [
            sum(
                [having for having, number in zip(digits, numbers, strict=True) if number == len(unit.things)]
            )
            for unit, digits, numbers in zip(self._units, self._space.having, self._present, strict=True)
        ]
