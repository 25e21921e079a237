"""From how many of each unit are aboard, to plans that name the objects."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from roundsmith.games.river.puzzle import Cargo, Plan
from roundsmith.games.river.search.units import Census, Unit

# For each crossing and each unit, how many are aboard from each state.
Loads: TypeAlias = tuple[tuple[Census, ...], ...]


def named(units: Sequence[Unit], loads: Loads) -> Iterator[Plan]:
    return _named(units, loads, {x: 0 for unit in units if len(unit.things) > 1 for x in unit.things}, 0)


def _named(units: Sequence[Unit], loads: Loads, states: dict[int, int], step: int) -> Iterator[Plan]:
    """`states` has each object that is one of several in its unit."""
    if step == len(loads):
        yield ()
        return
    sure, choices = [], []
    for unit, taken in zip(units, loads[step], strict=True):
        if any(taken):
            if len(things := unit.things) == 1:
                sure.append(things[0])
            else:
                choices += [([x for x in things if states[x] == at], n) for at, n in enumerate(taken) if n]
    for cargo in _cargoes(frozenset(sure), choices) if choices else [frozenset(sure)]:
        after = states and {
            thing: unit.behaviour.machine[step % 2][states[thing]].turns[thing in cargo].after
            for unit in units
            if len(unit.things) > 1
            for thing in unit.things
        }
        for later in _named(units, loads, after, step + 1):
            yield cargo, *later


def _cargoes(sure: Cargo, choices: list[tuple[list[int], int]]) -> Iterator[Cargo]:
    """One at a time, since there are millions of ways to pick 13 of 26."""
    for pick in combinations(*choices[0]):
        yield from _cargoes(sure.union(pick), choices[1:]) if choices[1:] else [sure.union(pick)]
