"""A river's rules as sets: the positions in which each fires on a bank, and the loads in which it fires."""

from collections.abc import Sequence
from functools import lru_cache

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.crossing import Ferry
from roundsmith.games.river.search.layout import Layout, layout_of
from roundsmith.games.river.search.units import units_of

_KEPT_FERRIES = 16


class Tables:
    def __init__(self, size: int, boat: int, conditions: Sequence[c.Condition]) -> None:
        self.units = units_of(size, boat, conditions)
        self.layout = layout = layout_of(tuple([unit.behaviour for unit in self.units]), boat)
        self._places = {unit.things[0]: place for place, unit in enumerate(self.units)}
        self._ferries: dict[tuple[int, int], Ferry] = {}
        scenes = [layout.split(self._holding(condition)) for condition in conditions]
        # By the side where the boat has landed.
        self.on_banks = [scene[0] for scene in scenes], [scene[1] for scene in scenes]
        self.in_boat = [scene[2] for scene in scenes]

    def ferry(self, loads: int, side: int) -> Ferry:
        """Searches with different rules often allow the same loads, so the latest few are kept."""
        if loads == self.layout.fitting and self.layout.is_small:
            return _unhindered_ferry(self.layout, side)
        if (loads, side) not in self._ferries:
            if len(self._ferries) == _KEPT_FERRIES:
                self._ferries.clear()
            self._ferries[loads, side] = Ferry(self.layout, loads, side)
        return self._ferries[loads, side]

    def _holding(self, condition: c.Condition) -> int:
        """The scenes in which a condition holds."""
        layout = self.layout
        if isinstance(condition, c.Tally):
            return self._reaching(condition)
        if isinstance(condition, c.All):
            holding = layout.all_scenes
            for part in condition.conditions:
                holding &= self._holding(part)
            return holding
        if isinstance(condition, c.Not):
            return layout.all_scenes ^ self._holding(condition.condition)
        if isinstance(condition, c.Either):
            holding = 0
            for part in condition.conditions:
                holding |= self._holding(part)
            return holding
        if isinstance(condition, c.Attended | c.Midstream):
            return layout.attended if isinstance(condition, c.Attended) else layout.midstream
        place = self._places[condition.thing]
        remembered = [
            load.rode_last if isinstance(condition, c.RodeLast) else load.rides >= condition.times
            for load in layout.behaviours[place].loads
        ]
        return layout.scenes(0, 0, layout.loads.where(place, remembered))

    def _reaching(self, tally: c.Tally) -> int:
        # A unit's objects all have the same weight, so its first one speaks for it.
        places, layout = self._places, self.layout
        weights = [(places[thing], weight) for thing, weight in tally.weights if thing in places]
        if tally.least == len(tally.weights) and {weight for _, weight in weights} == {1}:
            whole = layout.all_scenes
            for place, _ in weights:
                whole &= layout.complete[place]
            return whole
        return layout.reaching(weights, tally.least)


@lru_cache(maxsize=256)
def _unhindered_ferry(layout: Layout, side: int) -> Ferry:
    return Ferry(layout, layout.fitting, side)
