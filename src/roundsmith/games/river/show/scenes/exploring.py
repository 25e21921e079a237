"""A short search for crossings that a trial can really make under one rule."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice

from roundsmith.games.river.puzzle import Cargo, Plan
from roundsmith.games.river.show.scenes.rule import Rule, Shore, Trip

# Work is counted in terms tested, not in seconds, so that the same rule always has the same scenes.
_MOST_WORK = 150_000
_WORK_AFTER_FIRING = 12_000
_WORK_OF_A_TRIP = 10
_MOST_LOADS = 64


class Exploration:
    """Takes by turns the river that is soonest reached, and the one that came nearest to firing."""

    def __init__(self, rule: Rule, boat: int) -> None:
        self.rule, self.boat = rule, boat
        self.trips: list[Trip] = []
        self.is_whole = True  # whether `trips` stands for every crossing that a trial can make
        self._arrivals: dict[tuple[object, ...], tuple[int, Trip | None]] = {rule.outline(Shore()): (0, None)}
        self._work, self._limit = 0, _MOST_WORK
        self._explore()

    def reaches(self, shore: Shore) -> bool:
        return self.rule.outline(shore) in self._arrivals

    def depth(self, shore: Shore) -> int:
        return self._arrivals[self.rule.outline(shore)][0]

    def plan(self, shore: Shore) -> Plan:
        """Safe crossings that lead there. The search found them for alike objects, which change over."""
        trips, last = [], self._arrivals[self.rule.outline(shore)][1]
        while last:
            trips.append(last)
            last = self._arrivals[self.rule.outline(last.shore)][1]
        found = trips[0].landed().far if trips else frozenset()
        names = {
            old: new
            for kind in self.rule.kinds
            for old, new in zip(
                sorted(kind, key=found.__contains__), sorted(kind, key=shore.far.__contains__), strict=True
            )
        }
        return tuple(frozenset(names[thing] for thing in trip.cargo) for trip in reversed(trips))

    def _explore(self) -> None:
        soonest, nearest, done = deque([Shore()]), list[tuple[float, int, Shore]](), set[Shore]()
        while soonest and self._work < self._limit:
            shore = heappop(nearest)[2] if len(done) % 2 and nearest else soonest.popleft()
            if shore in done:
                continue
            done.add(shore)
            depth = self.depth(shore) + 1
            for trip in self._trips_from(shore):
                if not trip.fires and not self.reaches(landed := trip.landed()):
                    self._arrivals[self.rule.outline(landed)] = (depth, trip)
                    soonest.append(landed)
                    heappush(nearest, (trip.distance(), len(self._arrivals), landed))
        self.is_whole &= done.issuperset(soonest)

    def _trips_from(self, shore: Shore) -> Iterator[Trip]:
        beside = [[x for x in kind if (x in shore.far) == shore.going_back] for kind in self.rule.kinds]
        loads = list(islice(_loads(beside, self.boat), _MOST_LOADS + 1))
        if len(loads) <= _MOST_LOADS:
            yield from self._tried(shore, loads)
            return
        # There are too many loads to try, so the boat is filled with whatever brings the rule nearest.
        self.is_whole = False
        trips = self._tried(shore, [frozenset()])
        while trips:
            yield from trips
            cargo = min(trips, key=Trip.distance).cargo
            extras = (next((thing for thing in kind if thing not in cargo), None) for kind in beside)
            fuller = [cargo | {thing} for thing in extras if thing is not None and len(cargo) < self.boat]
            trips = self._tried(shore, fuller)

    def _tried(self, shore: Shore, loads: list[Cargo]) -> list[Trip]:
        trips = []
        for cargo in loads:
            if self._work >= _MOST_WORK:
                self.is_whole = False
                break
            trips.append(trip := Trip.made(self.rule, shore, cargo))
            self._work += _WORK_OF_A_TRIP + len(self.rule.terms) + len(self.rule.kinds)
            if trip.fires:
                self._limit = min(self._limit, self._work + _WORK_AFTER_FIRING)
        self.trips += trips
        return trips


def _loads(kinds: list[list[int]], room: int) -> Iterator[Cargo]:
    """One load for each number of each kind."""
    if not kinds or not room:
        yield frozenset()
        return
    for count in range(min(room, len(kinds[-1])) + 1):
        yield from (others.union(kinds[-1][:count]) for others in _loads(kinds[:-1], room - count))
