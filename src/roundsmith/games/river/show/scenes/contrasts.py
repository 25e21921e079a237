"""Crossings that differ in one thing from a crossing that fires."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.show.scenes.exploring import Exploration
from roundsmith.games.river.show.scenes.rule import SPOTS, Shore, Spot, Test, Trip

_MOST_HISTORIES = 12


@dataclass(frozen=True)
class Contrast:
    """`first` fires. `second` is safe, unless only a bystander has moved."""

    first: Trip
    second: Trip
    change: Literal["object", "bystander", "way", "history", "bank", "several"]
    thing: int | None = None

    @property
    def trips(self) -> tuple[Trip, Trip]:
        return self.first, self.second

    @cached_property
    def turned(self) -> list[Test]:
        """The reasons for the first that no longer hold."""
        before, after = self.first.moment, self.second.moment
        return [test for test in self.first.reasons if before.holds(test) != after.holds(test)]

    def gap(self, test: Test) -> int:
        """1 if the two stand just either side of the test's limit."""
        if isinstance(test, c.GoingBack):
            return 1
        return abs(self.first.moment.value(test.number) - self.second.moment.value(test.number))


class Contrasts:
    def __init__(self, found: Exploration) -> None:
        self._found, self._rule = found, found.rule
        self._safe_by_present: dict[object, list[Trip]] = {}
        for trip in found.trips if self._rule.memories else ():
            if not trip.fires:
                self._safe_by_present.setdefault(self._present(trip), []).append(trip)

    def of(self, first: Trip) -> Iterator[Contrast]:
        spots = {thing: first.spot(thing) for thing in sorted(self._rule.shown)}
        for thing in self._movers(first):
            is_bystander = thing in self._rule.bystanders
            for spot in (spot for spot in SPOTS if spot != spots[thing]):
                second = self._arranged(spots | {thing: spot}, first.shore.going_back, first)
                if second and second.fires == is_bystander:
                    yield Contrast(first, second, "bystander" if is_bystander else "object", thing)
        if self._rule.names_the_way or any(held.place in ("far", "start") for held in self._rule.tallies):
            second = self._arranged(spots, not first.shore.going_back, first)
            if second and not second.fires:
                yield Contrast(first, second, "way")
        others = self._safe_by_present.get(self._present(first), [])
        for second in sorted(others, key=lambda other: _how_far_apart(first, other))[:_MOST_HISTORIES]:
            yield Contrast(first, second, "history")

    def beside_the_boat(self, firings: list[Trip]) -> Contrast | None:
        """For a rule that spares the bank where the boat lands: the same company there, and no harm."""
        if self._rule.memories or any(held.place not in ("cargo", "behind") for held in self._rule.tallies):
            return None
        if not (first := next((trip for trip in firings if trip.where_it_fires == {"behind"}), None)):
            return None
        tallies = (term for term in c.walk(*first.reasons) if isinstance(term, c.Held))
        wanted = {c.Held("ahead", held.weights): first.moment.value(held) for held in tallies}
        for second in self._found.trips:
            is_alike = not self._rule.names_the_way or second.shore.going_back == first.shore.going_back
            if is_alike and not second.fires and all(second.moment.value(t) == n for t, n in wanted.items()):
                return Contrast(first, second, "bank")
        return None

    def _movers(self, trip: Trip) -> Iterator[int]:
        for kind in self._rule.kinds:
            yield from kind if len(kind) <= 3 else {trip.spot(x): x for x in reversed(kind)}.values()

    def _arranged(self, spots: dict[int, Spot], going_back: bool, like: Trip) -> Trip | None:
        """The crossing, if a trial can come to it with the same history."""
        cargo = frozenset(thing for thing, spot in spots.items() if spot == "cargo")
        far = frozenset(thing for thing, spot in spots.items() if (spot == "ahead") != going_back)
        shore = Shore(far, going_back, like.shore.memory)
        is_real = len(cargo) <= self._found.boat and self._found.reaches(shore)
        return Trip.made(self._rule, shore, cargo) if is_real else None

    def _present(self, trip: Trip) -> object:
        """All that the rule can tell of a crossing, its history aside."""
        way = self._rule.names_the_way and trip.shore.going_back
        return way, trip.cargo, *map(trip.moment.value, self._rule.tallies)


def _how_far_apart(one: Trip, other: Trip) -> tuple[int, int]:
    recalled = sum(abs(one.moment.value(kept) - other.moment.value(kept)) for kept in one.rule.memories)
    return recalled, unlikeness(one, other)


def unlikeness(one: Trip, other: Trip) -> int:
    moved = sum(one.spot(thing) != other.spot(thing) for thing in one.rule.shown)
    return moved + (one.shore.going_back != other.shore.going_back)
