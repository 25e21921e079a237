"""From how many of each unit are aboard, to plans that name the objects."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from roundsmith.games.river.puzzle import Cargo, Plan
from roundsmith.games.river.search.units import Census, Unit

# For each crossing and each unit, how many are aboard from each state.
Loads: TypeAlias = tuple[tuple[Census, ...], ...]


def named(units: Sequence[Unit], loads: Loads) -> Iterator[Plan]:
    return _named(units, loads, {thing: 0 for unit in units for thing in unit.things}, 0)


def _named(units: Sequence[Unit], loads: Loads, states: dict[int, int], step: int) -> Iterator[Plan]:
    if step == len(loads):
        yield ()
        return
    choices = [
        ([thing for thing in unit.things if states[thing] == state], number)
        for unit, taken in zip(units, loads[step], strict=True)
        if any(taken)
        for state, number in enumerate(taken)
        if number
    ]
    for cargo in _cargoes(choices):
        after = {
            thing: unit.behaviour.machine[step % 2][states[thing]].turns[thing in cargo].after
            for unit in units
            for thing in unit.things
        }
        for later in _named(units, loads, after, step + 1):
            yield cargo, *later


def _cargoes(choices: list[tuple[list[int], int]]) -> Iterator[Cargo]:
    """One at a time, since there are millions of ways to pick 13 of 26."""
    if not choices:
        yield frozenset()
        return
    for pick in combinations(*choices[0]):
        for rest in _cargoes(choices[1:]):
            yield rest.union(pick)
