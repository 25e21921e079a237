"""Choosing crossings: the way across that should take fewest trials, or the way to something new."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import log
from typing import NamedTuple

from roundsmith.games.river.search.learner.beliefs import Beliefs
from roundsmith.games.river.search.learner.trails import Trail, loads

# A search is bounded by steps and not by time, so that every machine plays alike.
_STEPS_A_SEARCH = 60_000
_STEPS_A_NODE = 12
_CROSSINGS_A_HUNT = 600
# The trials that a failure is expected to waste. Nothing is quite certain, since a belief may be wrong.
_SETBACK, _MOST_RISK = 3.0, 0.9999
_BAD_MEMORY = 20.0
# Meeting a new interaction is worth most of what it costs.
_FEAR = 0.15
# Above 1, the search is quicker and its route may be a little longer.
_HASTE = 3.0


class Route(NamedTuple):
    undos: int
    start: Trail  # where the undos lead
    cargoes: tuple[int, ...]

    def trails(self) -> list[Trail]:
        trails = [self.start]
        for cargo in self.cargoes:
            trails.append(trails[-1].then(cargo))
        return trails[1:]


class Planner:
    """`starts` are the river as it is, and then as each undo would leave it. `whim` breaks ties."""

    def __init__(
        self, beliefs: Beliefs, starts: Sequence[Trail], whim: Callable[[int], float], caution: int = 1
    ) -> None:
        self._caution = caution
        self._beliefs, self._starts, self._whim = beliefs, starts, whim
        self._catalogue = known = beliefs.catalogue
        self._cost = cache(self._cost_of)
        self._afloat = cache(lambda cargo: self._cost(known.at("cargo", cargo)) + 1 + whim(cargo))
        self._ashore = cache(lambda behind: self._cost(known.on_banks(behind)))
        # Estimates of what remains, by the boat's side and the number of objects on the other.
        numbers = range(known.everything.bit_count() + 1)
        rest = [_HASTE * (number / known.boat - (-number // known.boat)) for number in numbers]
        self._left = [max(one - _HASTE, 0) for one in rest[::-1]], rest
        self._choices: dict[tuple[int, bool], list[tuple[float, float, int]]] = {}
        self.steps = 0

    def across(self) -> Route:
        """If no way across is found, the way to the most objects on the far bank.

        A node's crossings are sorted by what they cost without their past, and queued one at a time.
        """
        order, done = count(), set[Hashable]()
        # Estimate, order, cost so far, undos, trail, and the next of its crossings (-1 before it is entered).
        queue = [
            (
                undos + self._left[at.is_across][at.behind.bit_count()],
                next(order),
                float(undos),
                undos,
                at,
                -1,
            )
            for undos, at in enumerate(self._starts)
        ]
        queue.sort()
        furthest = (-1, 0, self._starts[0])
        while queue and self.steps < _STEPS_A_SEARCH:
            estimate, _, cost, undos, trail, index = heappop(queue)
            self.steps += _STEPS_A_NODE
            if index < 0:
                if trail.is_finished:
                    return self._route(undos, trail)
                if (key := self._key(trail)) in done:
                    continue
                done.add(key)
                if trail.is_across and trail.ahead.bit_count() > furthest[0]:
                    furthest = trail.ahead.bit_count(), undos, trail
            choices, is_across = self._choices_from(trail), not trail.is_across
            following = index + 1
            while following < len(choices) and (trail.behind | choices[following][2], is_across) in done:
                following += 1
            if following < len(choices):
                heappush(queue, (cost + choices[following][0], next(order), cost, undos, trail, following))
            if index < 0 or (trail.behind | choices[index][2], is_across) in done:
                continue
            after = trail.then(choices[index][2])
            if self._key(after) not in done and (more := self._cost_of_past(after)) is not None:
                total = cost + choices[index][1] + more
                heappush(queue, (estimate + more, -next(order), total, undos, after, -1))
        return self._route(*furthest[1:])

    def to_something_new(self) -> Route | None:
        """The trial that is likeliest, for the turns that it takes, to show an interaction not yet met."""
        waiting = deque((undos, trail) for undos, trail in enumerate(self._starts[:3]))
        best, found, done, tried = 0.0, None, set[Hashable](), 0
        while waiting and tried < _CROSSINGS_A_HUNT:
            undos, trail = waiting.popleft()
            for cargo in loads(trail.ahead, self._catalogue.boat):
                after, tried = trail.then(cargo), tried + 1
                firing, outcome = self._catalogue.firing(after), self._beliefs.outcomes.get(after.cargoes)
                turns = undos + len(after.cargoes) - len(self._starts[undos].cargoes) + self._whim(cargo)
                if outcome is None and (gain := self._beliefs.discovery(firing) / turns) > best:
                    best, found = gain, self._route(undos, after)
                is_safe = outcome is not False and self._beliefs.known_risk(firing[0] | firing[1]) < 0.5
                if is_safe and (key := self._key(after)) not in done:
                    done.add(key)
                    waiting.append((undos, after))
        self.steps += tried * (_STEPS_A_NODE + len(self._beliefs.met))
        return found

    def _route(self, undos: int, end: Trail) -> Route:
        start = self._starts[undos]
        return Route(undos, start, end.cargoes[len(start.cargoes) :])

    def _key(self, trail: Trail) -> Hashable:
        return trail.ahead, trail.is_across, *[recall(trail, own) for recall, own in self._beliefs.memories]

    def _choices_from(self, trail: Trail) -> list[tuple[float, float, int]]:
        """For each cargo: its cost with the estimate of what remains, its cost, and the cargo."""
        ahead, is_across = trail.ahead, trail.is_across
        if (choices := self._choices.get((ahead, is_across))) is None:
            afloat, ashore, left = self._afloat, self._ashore, self._left[not is_across]
            choices = self._choices[ahead, is_across] = [
                (
                    (cost := afloat(cargo) + ashore(behind := ahead ^ cargo)) + left[behind.bit_count()],
                    cost,
                    cargo,
                )
                for cargo in loads(ahead, self._catalogue.boat)
            ]
            choices.sort()
            self.steps += len(choices)
        return choices

    def _cost_of_past(self, trail: Trail) -> float | None:
        """What the crossing costs beyond its cargo and its banks. None if this very trial has failed."""
        if (outcome := self._beliefs.outcomes.get(trail.cargoes)) is not None:
            return 0.0 if outcome else None
        midstream, landing = self._catalogue.recalled(trail)
        cost = self._cost(midstream | landing)
        return cost + _BAD_MEMORY * self._caution * self._beliefs.recalls_failure(trail)

    def _cost_of(self, fired: int) -> float:
        # Very many messages mean long integers too, so each costs more.
        self.steps += _STEPS_A_NODE + (met := len(self._beliefs.met)) * min(1 + met // 24, 5)
        safe = (1 - self._beliefs.known_risk(fired)) * (1 - self._beliefs.novelty(fired) * _FEAR)
        return -_SETBACK * self._caution * log(max(safe, 1 - _MOST_RISK))
