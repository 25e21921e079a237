"""Objects that no rule tells apart are searched as one unit, which only counts how many are in each state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple, TypeAlias

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.likeness import renamed
from roundsmith.games.river.search.machines import FORGETFUL, Histories, Machine, machine_of
from roundsmith.games.river.search.recall import Recall
from roundsmith.games.river.search.space import too_many_positions
from roundsmith.proof.solver import Deadline

_MOST_MOVES = 150_000

# How many of a unit's objects are in each state of their machine.
Census: TypeAlias = tuple[int, ...]
# For each object, those aboard first: whether it is aboard, and its marks.
Load: TypeAlias = tuple[tuple[bool, tuple[int, ...]], ...]
# From one position digit to another, in so many ways when the objects are told apart, with these aboard.
Move: TypeAlias = tuple[int, int, int, Census]


@dataclass(frozen=True, eq=False)
class Behaviour:
    """A unit's digits. What a position digit means depends on the boat's side, so those lists go by side."""

    size: int
    machine: Machine
    across: list[list[int]]  # for each position digit
    aboard: list[int]  # for each load digit
    moves: Sequence[Sequence[Sequence[Move]]]  # by side and load
    # What the digits stand for, where there are marks.
    positions: list[list[Census]]
    loads: list[Load]

    def age(self, side: int, digit: int) -> int:
        return sum(
            [n * state.age for n, state in zip(self.positions[side][digit], self.machine[side], strict=True)]
        )


class Unit(NamedTuple):
    """`marks` and `memories` are written as if about object 0."""

    things: tuple[int, ...]
    behaviour: Behaviour
    marks: tuple[c.Term, ...] = ()
    memories: tuple[c.Memory, ...] = ()
    histories: Histories | None = None


def units_of(
    groups: Sequence[Sequence[int]], boat: int, recall: Recall | None, deadline: Deadline
) -> list[Unit]:
    units = []
    for group in groups:
        if recall is None or group[0] not in recall.marks:
            units.append(Unit(tuple(group), _counting(len(group), min(boat, len(group)))))
            continue
        deadline.remaining()
        first = group[0]
        marks = tuple(sorted({renamed(mark, {first: 0}) for mark in recall.marks[first]}, key=hash))
        memories = c.memories(*marks)
        folds = tuple(recall.fold(renamed(memory, {0: first})) for memory in memories)
        machine, histories = machine_of(marks, folds)
        behaviour = _behaviour(machine, len(group), min(boat, len(group)))
        units.append(Unit(tuple(group), behaviour, marks, memories, histories))
    return units


@lru_cache(maxsize=64)
def _counting(size: int, seats: int) -> Behaviour:
    """With no memory, a position digit is how many are across, and a load digit is how many are aboard."""
    across, aboard = list(range(size + 1)), list(range(seats + 1))
    out = [[(far, far + n, comb(size - far, n), (n, 0)) for far in range(size - n + 1)] for n in aboard]
    back = [[(far, far - n, comb(far, n), (0, n)) for far in range(n, size + 1)] for n in aboard]
    return Behaviour(size, FORGETFUL, [across, across], aboard, [out, back], [], [])


@lru_cache(maxsize=64)
def _behaviour(machine: Machine, size: int, seats: int) -> Behaviour:
    start = (size, *(0 for _ in machine[0][1:]))
    digits: list[dict[Census, int]] = [{start: 0}, {}]
    moves: dict[Load, tuple[list[Move], list[Move]]] = {}
    waiting, work = [(0, start)], 0
    for side, census in waiting:
        states, landed = machine[side], digits[1 - side]
        occupied = [state for state, number in enumerate(census) if number]
        at_hand = [state for state in occupied if states[state].across == side]
        for taken, ways in _boardings(census, at_hand, seats):
            counts, load = [0] * len(machine[1 - side]), []
            for state in occupied:
                numbers = census[state] - taken[state], taken[state]
                for aboard, (marks, to) in enumerate(states[state].turns):
                    counts[to] += numbers[aboard]
                    load += [(aboard == 1, marks)] * numbers[aboard]
            if (after := tuple(counts)) not in landed:
                landed[after] = len(landed)
                waiting.append((1 - side, after))
            move = digits[side][census], landed[after], ways, taken
            moves.setdefault(tuple(sorted(load, reverse=True)), ([], []))[side].append(move)
            work += 1
        if work > _MOST_MOVES:
            raise too_many_positions()
    across = [
        [sum([n for n, state in zip(census, states, strict=True) if state.across]) for census in known]
        for states, known in zip(machine, digits, strict=True)
    ]
    numbers_aboard = [sum([aboard for aboard, _ in load]) for load in moves]
    by_side = [[both[side] for both in moves.values()] for side in (0, 1)]
    return Behaviour(size, machine, across, numbers_aboard, by_side, list(map(list, digits)), list(moves))


def _boardings(census: Census, at_hand: list[int], seats: int) -> Iterator[tuple[Census, int]]:
    """Each way to fill some seats from these states, and how many choices of objects it stands for."""
    if not at_hand:
        yield (0,) * len(census), 1
        return
    state = at_hand[0]
    for number in range(min(census[state], seats) + 1):
        for taken, ways in _boardings(census, at_hand[1:], seats - number):
            yield (*taken[:state], number, *taken[state + 1 :]), ways * comb(census[state], number)
