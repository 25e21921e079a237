"""Breadth-first search of a river, one layer of positions for each number of crossings."""

from collections.abc import Collection, Iterator
from itertools import combinations, count, islice, product

from roundsmith.files.limits import too_large
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.crossing import Crossing
from roundsmith.games.river.search.tables import Tables
from roundsmith.proof.solver import Deadline

MAX_CROSSINGS = 250

# For each crossing, how many of each unit are aboard.
_Loads = tuple[tuple[int, ...], ...]


def tables_of(puzzle: Puzzle) -> Tables:
    return Tables(
        len(puzzle.things), puzzle.boat, [interaction.condition for interaction in puzzle.interactions]
    )


class Explorer:
    """Layer t holds the safe positions first reached by t crossings. Only `active` interactions count."""

    def __init__(self, tables: Tables, deadline: Deadline, active: Collection[int] | None = None) -> None:
        self.tables = tables
        self._deadline = deadline
        self._active = range(len(tables.in_boat)) if active is None else active
        self._unsafe = [_union(on_banks, self._active) for on_banks in tables.on_banks]
        self.safe_loads = tables.layout.fitting & ~_union(tables.in_boat, self._active)
        self.layers = [1]
        self.reached = [1, 0]  # by the boat's side
        self._landed: list[int] = []
        self._crossings: dict[int, Crossing] = {}

    def shortest(self) -> int | None:
        for length in count(1, 2):
            if not self._reaches(length):
                return None
            if self.layers[length] & self.tables.layout.goal:
                break
        return length

    def count_plans(self, length: int) -> int:
        ways = dict.fromkeys(_members(self.layers[length] & self.tables.layout.goal), 1)
        for step in reversed(range(length)):
            self._deadline.remaining()
            ways = self._crossing(step).ways_back(ways)
        return ways[0]

    def plans(self, length: int, most: int) -> list[Plan]:
        """Up to `most` shortest solutions, always the same ones."""
        plans = (
            plan
            for position in _members(self.layers[length] & self.tables.layout.goal)
            for loads in self._routes(length, position, most)
            for plan in self._named(loads, frozenset(), 0)
        )
        return list(islice(plans, most))

    def trial_firing(self, interaction: int, by_itself: bool = False) -> Plan | None:
        """Safe crossings and then one that makes the interaction fire, or None if there are none."""
        tables = self.tables
        others = [other for other in self._active if other != interaction] if by_itself else []
        on_banks = [masks[interaction] & ~_union(masks, others) for masks in tables.on_banks]
        in_boat = tables.in_boat[interaction] & ~_union(tables.in_boat, others)
        # Landings that are known already cost nothing to look at.
        for step, landed in enumerate(self._landed):
            if hits := landed & on_banks[1 - step % 2]:
                return self._trial(step, self._crossing(step), hits)
        for step in count():
            self._reaches(step + 1)
            if step == len(self._landed):
                break
            if hits := self._landed[step] & on_banks[1 - step % 2]:
                return self._trial(step, self._crossing(step), hits)
            if in_boat and (failing := Crossing(tables.ferry(in_boat, step % 2), self.layers[step])).landed:
                return self._trial(step, failing, failing.landed)
        return None

    def _reaches(self, length: int) -> bool:
        """Searches as far as that layer, and says whether it holds anything."""
        while len(self.layers) <= length and self.layers[-1]:
            self._deadline.remaining()
            step = len(self.layers) - 1
            if step == MAX_CROSSINGS:
                message = (
                    f"Some positions of this round are more than {MAX_CROSSINGS} crossings from the start."
                )
                raise too_large(
                    message, "Use fewer objects, or allow fewer rides in the rules that count them."
                )
            side = 1 - step % 2
            self._landed.append(self._crossing(step).landed)
            self.layers.append(self._landed[-1] & ~self._unsafe[side] & ~self.reached[side])
            self.reached[side] |= self.layers[-1]
        return length < len(self.layers) and bool(self.layers[length])

    def _crossing(self, step: int) -> Crossing:
        if step in self._crossings:
            return self._crossings[step]
        crossing = Crossing(self.tables.ferry(self.safe_loads, step % 2), self.layers[step])
        if self.tables.layout.is_small:
            self._crossings[step] = crossing
        return crossing

    def _trial(self, step: int, last: Crossing, landed: int) -> Plan:
        [(origin, load)] = last.origins(next(_members(landed)), 1)
        return next(self._named((*next(self._routes(step, origin, 1)), load), frozenset(), 0))

    def _routes(self, length: int, position: int, most: int) -> Iterator[_Loads]:
        if length == 0:
            yield ()
            return
        for origin, load in self._crossing(length - 1).origins(position, most):
            for earlier in self._routes(length - 1, origin, most):
                yield *earlier, load

    def _named(self, loads: _Loads, across: frozenset[int], step: int) -> Iterator[Plan]:
        """The plans that take these numbers of each unit."""
        if step == len(loads):
            yield ()
            return
        choices = (
            combinations([thing for thing in unit.things if (thing in across) == step % 2], taken)
            for unit, taken in zip(self.tables.units, loads[step], strict=True)
            if taken
        )
        for picks in product(*choices):
            cargo = frozenset(thing for pick in picks for thing in pick)
            for later in self._named(loads, across ^ cargo, step + 1):
                yield cargo, *later


def _union(masks: list[int], chosen: Collection[int]) -> int:
    union = 0
    for index in chosen:
        union |= masks[index]
    return union


def _members(positions: int) -> Iterator[int]:
    while positions:
        yield (positions & -positions).bit_length() - 1
        positions &= positions - 1
