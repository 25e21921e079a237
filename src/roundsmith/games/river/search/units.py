"""Objects that no rule tells apart are searched as one unit, which only counts how many are across."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.space import too_many_positions

_MOST_RIDES = 100


class Digit(NamedTuple):
    """How many of a unit are across (in a position) or aboard (in a load), and what is remembered of it."""

    number: int
    rode_last: bool
    rides: int


class Move(NamedTuple):
    """From one position digit to another, in so many `ways` when the objects are told apart."""

    before: int
    after: int
    ways: int


@dataclass(frozen=True, eq=False)
class Behaviour:
    size: int
    positions: tuple[Digit, ...]
    loads: tuple[Digit, ...]
    moves: tuple[list[list[Move]], ...]  # going across, then coming back: the moves of each load


class Unit(NamedTuple):
    things: tuple[int, ...]
    tracks_last: bool
    tracked_rides: int
    behaviour: Behaviour


def units_of(size: int, boat: int, conditions: Iterable[c.Condition]) -> list[Unit]:
    roles: list[list[tuple[int, int]]] = [[] for _ in range(size)]
    tracks_last, rides = [False] * size, [0] * size
    for number, atom in enumerate(atom for condition in conditions for atom in c.atoms(condition)):
        if isinstance(atom, c.Tally):
            for thing, weight in atom.weights:
                roles[thing].append((number, weight))
        elif isinstance(atom, c.RodeLast):
            tracks_last[atom.thing] = True
        elif isinstance(atom, c.HasRidden):
            rides[atom.thing] = max(rides[atom.thing], atom.times)
    if max(rides) > _MOST_RIDES:
        raise too_many_positions()
    alike: dict[object, list[int]] = {}
    for thing in range(size):
        alike.setdefault(thing if tracks_last[thing] or rides[thing] else tuple(roles[thing]), []).append(
            thing
        )
    units = []
    for things in alike.values():
        memory = tracks_last[things[0]], rides[things[0]]
        units.append(Unit(tuple(things), *memory, _behaviour(len(things), min(boat, len(things)), *memory)))
    return units


@lru_cache(maxsize=256)
def _behaviour(size: int, seats: int, tracks_last: bool, tracked_rides: int) -> Behaviour:
    positions = [Digit(0, False, 0)]
    moves: dict[Digit, tuple[list[Move], list[Move]]] = {}
    for index, (across, rode_last, rides) in enumerate(positions):
        for way, (waiting, sign) in enumerate(((size - across, 1), (across, -1))):
            for taken in range(min(seats, waiting) + 1):
                after = Digit(
                    across + sign * taken, tracks_last and taken > 0, min(rides + taken, tracked_rides)
                )
                if after not in positions:
                    positions.append(after)
                move = Move(index, positions.index(after), comb(waiting, taken))
                moves.setdefault(Digit(taken, rode_last, rides), ([], []))[way].append(move)
    return Behaviour(
        size, tuple(positions), tuple(moves), tuple([both[way] for both in moves.values()] for way in (0, 1))
    )
