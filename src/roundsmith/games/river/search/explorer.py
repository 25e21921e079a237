"""Breadth-first search of a river, one layer of positions for each number of crossings."""

from collections.abc import Collection, Iterator
from itertools import count, islice
from typing import TypeAlias

from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.crossing import Crossing
from roundsmith.games.river.search.naming import Loads, named
from roundsmith.games.river.search.space import MAX_BITS, OutOfReach, too_many_positions
from roundsmith.games.river.search.tables import Passage, Tables
from roundsmith.problems import Problem
from roundsmith.proof.solver import Deadline

MAX_CROSSINGS = 250
# How many sets of positions a search may hold, and how many where there may be no end to them.
_MOST_SETS = 50_000
_MOST_ENDLESS_SETS = 3_000
_KEPT_CROSSINGS = 500

# What each of the tracked memories has kept.
Values: TypeAlias = tuple[int, ...]
# The positions that go with each such memory.
Layer: TypeAlias = dict[Values, int]
# Safe crossings from one side: their loads, where they may land, and what the memories keep from them.
_Way: TypeAlias = tuple[int, int, Values]
# How some positions were come to: from which memory, with which loads, and where those may land.
_Source: TypeAlias = tuple[Values, int, int]


def tables_of(puzzle: Puzzle, deadline: Deadline) -> Tables:
    return Tables(len(puzzle.things), puzzle.boat, puzzle.conditions, deadline)


class Explorer:
    """Layer t holds the safe positions first reached by t crossings. Only `active` interactions count."""

    def __init__(self, tables: Tables, deadline: Deadline, active: Collection[int] | None = None) -> None:
        self.tables = tables
        self._deadline = deadline
        self._active = tables.rules if active is None else active
        self.tracked = tables.shared_by(self._active)
        self._start = (0,) * len(self.tracked)
        self.layers: list[Layer] = [{self._start: 1}]
        self.reached: list[Layer] = [{self._start: 1}, {}]  # by the boat's side
        self._sources: list[dict[Values, list[_Source]]] = [{}]
        self._ways: dict[tuple[Values, int], list[_Way]] = {}
        self._crossings: dict[tuple[int, Values, int], Crossing] = {}
        self._landed: dict[tuple[int, Values, int], int] = {}
        is_endless = tables.recall is not None and any(map(tables.recall.has_no_bound, self.tracked))
        most = _MOST_ENDLESS_SETS if is_endless else _MOST_SETS
        self._room = min(most, MAX_BITS // tables.layout.positions.size)

    def shortest(self, within: int = MAX_CROSSINGS + 1) -> int | None:
        goal = self.tables.layout.goal
        for length in range(1, within + 1):
            if not self._reaches(length):
                break
            for positions in self.layers[length].values() if length % 2 else ():
                if positions & goal:
                    return length
        return None

    def count_plans(self, length: int) -> int:
        ways = {values: dict.fromkeys(_members(goals), 1) for values, goals in self._goals(length).items()}
        for step in reversed(range(length)):
            later, ways = ways, {}
            for after, counts in later.items():
                sources = self._sources[step + 1][after]
                for before, loads, positions in sources:
                    own = counts if len(sources) == 1 else _among(counts, positions)
                    found = self._crossing(step, before, loads).ways_back(own, self._deadline) if own else {}
                    if found and (known := ways.setdefault(before, found)) is not found:
                        for position, number in found.items():
                            known[position] = known.get(position, 0) + number
        return ways[self._start][0]

    def plans(self, length: int, most: int) -> list[Plan]:
        """Up to `most` shortest solutions, always the same ones."""
        plans = (
            plan
            for values, goals in self._goals(length).items()
            for position in _members(goals)
            for loads in self._routes(length, values, position, most)
            for plan in named(self.tables.units, loads)
        )
        return list(islice(plans, most))

    def trial_firing(self, interaction: int, by_itself: bool = False) -> Plan | None:
        """Safe crossings and then one that makes the interaction fire, or None if there are none."""
        others = [other for other in self._active if other != interaction] if by_itself else []
        firing: dict[tuple[Values, int, bool], list[Passage]] = {}
        # Landings that are known already cost nothing to look at.
        for afloat, steps in ((False, range(len(self.layers) - 1)), (True, count())):
            for step in steps:
                self._reaches(step)
                if step == len(self.layers):
                    break
                for values in self.layers[step]:
                    if (key := (values, step % 2, afloat)) not in firing:
                        firing[key] = self._firing(interaction, others, *key)
                    for loads, positions in firing[key]:
                        if hits := self._landing(step, values, loads) & positions:
                            [(origin, load)] = self._crossing(step, values, loads).origins(_first(hits), 1)
                            route = next(self._routes(step, values, origin, 1))
                            return next(named(self.tables.units, (*route, load)))
        return None

    def load_limits(self) -> tuple[int, int]:
        """The most objects that have been seen to go across at once, and the fewest to come back."""
        loads = [0, 0]
        for (_, side), ways in self._ways.items():
            for some, _, _ in ways:
                loads[side] |= some
        up_to = self.tables.layout.up_to
        most = next(size for size, within in enumerate(up_to) if not loads[0] & ~within)
        return most, next((size for size, within in enumerate(up_to) if loads[1] & within), 0)

    def _firing(self, rule: int, others: list[int], values: Values, side: int, afloat: bool) -> list[Passage]:
        tables, kept = self.tables, dict(zip(self.tracked, values, strict=True))
        passages = []
        if landings := tables.on_banks([rule], kept):
            alone = tables.without(landings, tables.on_banks(others, kept)) if others else landings
            passages += tables.passages(~tables.in_boat(self._active, kept), alone, side)
        if afloat:
            passages += tables.passages(
                tables.in_boat([rule], kept) & ~tables.in_boat(others, kept), -1, side
            )
        return passages

    def _safe_ways(self, values: Values, side: int) -> list[_Way]:
        tables, kept = self.tables, dict(zip(self.tracked, values, strict=True))
        calm = ~tables.in_boat(self._active, kept)
        outcomes = tables.outcomes(calm, tables.without(None, tables.on_banks(self._active, kept)), kept)
        self._room -= len(outcomes) // 4
        for either in (0, 1):
            self._ways[values, either] = [
                (loads, positions, after)
                for after, landings in outcomes.items()
                for loads, positions in tables.passages(calm, landings, either)
            ]
        return self._ways[values, side]

    def _goals(self, length: int) -> Layer:
        goal = self.tables.layout.goal
        return {
            values: hits for values, positions in self.layers[length].items() if (hits := positions & goal)
        }

    def _reaches(self, length: int) -> bool:
        """Searches as far as that layer, and says whether it holds anything."""
        layers = self.layers
        while (step := len(layers) - 1) < length and layers[step]:
            if step == MAX_CROSSINGS:
                raise _too_long()
            layer: Layer = {}
            sources: dict[Values, list[_Source]] = {}
            side, reached = step % 2, self.reached[1 - step % 2]
            for values in layers[step]:
                ways = self._ways.get((values, side))
                for loads, safe, after in self._safe_ways(values, side) if ways is None else ways:
                    if new := self._landing(step, values, loads) & safe & ~reached.get(after, 0):
                        layer[after] = layer.get(after, 0) | new
                        sources.setdefault(after, []).append((values, loads, safe))
                if len(layer) > self._room:
                    raise too_many_positions()
            self._room -= len(layer)
            for after, positions in layer.items():
                reached[after] = reached.get(after, 0) | positions
            layers.append(layer)
            self._sources.append(sources)
        return length < len(layers) and bool(layers[length])

    def _landing(self, step: int, values: Values, loads: int) -> int:
        if self.tables.layout.is_small:
            return self._crossing(step, values, loads).landed
        if (landed := self._landed.get((step, values, loads))) is None:
            if len(self._landed) * self.tables.layout.positions.size > MAX_BITS:
                self._landed.clear()
            landed = self._landed[step, values, loads] = self._crossing(step, values, loads).landed
        return landed

    def _crossing(self, step: int, values: Values, loads: int) -> Crossing:
        if (crossing := self._crossings.get((step, values, loads))) is None:
            self._deadline.remaining()
            crossing = Crossing(self.tables.ferry(loads, step % 2), self.layers[step][values])
            if self.tables.layout.is_small and len(self._crossings) < _KEPT_CROSSINGS:
                self._crossings[step, values, loads] = crossing
        return crossing

    def _routes(self, length: int, values: Values, position: int, most: int) -> Iterator[Loads]:
        if length == 0:
            yield ()
            return
        for before, loads, positions in self._sources[length][values]:
            if positions >> position & 1:
                for origin, load in self._crossing(length - 1, before, loads).origins(position, most):
                    for earlier in self._routes(length - 1, before, origin, most):
                        yield *earlier, load


def _too_long() -> OutOfReach:
    message = f"Some positions of this round are more than {MAX_CROSSINGS} crossings from the start."
    hint = "Use fewer objects, or lower numbers in the rules that count."
    return OutOfReach(Problem("too-large", message, hint))


def _among(counts: dict[int, int], positions: int) -> dict[int, int]:
    members = positions.to_bytes(max(max(counts), positions.bit_length()) // 8 + 1, "little")
    return {position: n for position, n in counts.items() if members[position >> 3] >> (position & 7) & 1}


def _first(positions: int) -> int:
    return (positions & -positions).bit_length() - 1


def _members(positions: int) -> Iterator[int]:
    first = _first(positions)
    digits, at = bin(positions >> first)[:1:-1], -1
    while (at := digits.find("1", at + 1)) >= 0:
        yield first + at
