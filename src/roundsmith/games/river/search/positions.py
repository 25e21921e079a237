"""Playing crossings one at a time, as the referee does."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import assert_never

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.puzzle import Cargo, Puzzle


@dataclass(frozen=True)
class Position:
    """A river between crossings. The default is the start."""

    far_bank: frozenset[int] = frozenset()
    boat_is_across: bool = False
    last_cargo: Cargo = frozenset()
    memory: tuple[int, ...] = ()  # what each of the puzzle's memories keeps; empty before the first crossing

    def beside_boat(self, puzzle: Puzzle) -> frozenset[int]:
        return self.far_bank if self.boat_is_across else frozenset(range(len(puzzle.things))) - self.far_bank


@dataclass(frozen=True)
class Outcome:
    """`landed` is where the crossing leads, even if an interaction stops it in midstream."""

    landed: Position
    fired: tuple[int, ...]  # interactions, from 0, in file order
    in_boat: bool


def cross(puzzle: Puzzle, position: Position, cargo: Cargo) -> Outcome:
    """Make a crossing. The caller has checked that the cargo is beside the boat, and fits in it."""
    far = position.far_bank ^ cargo
    moment = Moment(cargo, far, frozenset(range(len(puzzle.things))) - far, position.boat_is_across)
    memory = moment.remember(puzzle.memories, position.memory)
    landed, rules = Position(far, not position.boat_is_across, cargo, memory), puzzle.conditions
    if fired := [index for index, rule in enumerate(rules) if moment.holds(rule.midstream)]:
        return Outcome(landed, tuple(fired), in_boat=True)
    fired = [index for index, rule in enumerate(rules) if moment.holds(rule.landing)]
    return Outcome(landed, tuple(fired), in_boat=False)


def fired_at_start(puzzle: Puzzle) -> tuple[int, ...]:
    moment = Moment(frozenset(), frozenset(), frozenset(range(len(puzzle.things))), going_back=True)
    return tuple([index for index, rule in enumerate(puzzle.conditions) if moment.holds(rule.at_start)])


class Moment:
    """One crossing, as terms see it. `far` and `start` are the banks after the landing."""

    def __init__(self, cargo: Cargo, far: frozenset[int], start: frozenset[int], going_back: bool) -> None:
        behind, ahead = (far, start) if going_back else (start, far)
        self._places = {"cargo": cargo, "behind": behind, "ahead": ahead, "far": far, "start": start}
        self._going_back = going_back
        self._recalled: dict[c.Memory, int] = {}

    def remember(self, memories: Sequence[c.Memory], before: Sequence[int]) -> tuple[int, ...]:
        """Given what the memories kept from the last crossing, what they keep from this one.

        Until this is called, every memory is 0. Those inside a memory must come before it.
        """
        kept = []
        for memory, old in zip(memories, before or repeat(0), strict=False):
            new = self.value(memory.number)
            if memory.kind != "previous":
                new = old + 1 if new else old if memory.kind == "times" else 0
            self._recalled[memory] = old if memory.kind == "previous" else new
            kept.append(new)
        return tuple(kept)

    def holds(self, truth: c.Truth) -> bool:
        if isinstance(truth, c.AtLeast):
            return self.value(truth.number) >= truth.least
        if isinstance(truth, c.Either):
            return any(map(self.holds, truth.truths))
        if isinstance(truth, c.All):
            return all(map(self.holds, truth.truths))
        if isinstance(truth, c.Not):
            return not self.holds(truth.truth)
        if isinstance(truth, c.GoingBack):
            return self._going_back
        assert_never(truth)

    def value(self, number: c.Number) -> int:
        if isinstance(number, c.Held):
            there = self._places[number.place]
            return sum([weight for thing, weight in number.weights if thing in there])
        if isinstance(number, c.Memory):
            return self._recalled.get(number, 0)
        if isinstance(number, c.OneIf):
            return int(self.holds(number.truth))
        if isinstance(number, c.Sum):
            return number.constant + sum([factor * self.value(part) for factor, part in number.parts])
        if isinstance(number, c.Remainder):
            return self.value(number.number) % number.divisor
        assert_never(number)
