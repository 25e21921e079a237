"""What a rule means, as a test of one place. The search and the Z3 encoding share these and nothing else.

Objects are numbered by their columns, from 0.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Tally:
    """The weights of the listed objects that are in the place add up to `least` or more."""

    weights: tuple[tuple[int, int], ...]  # object and weight, which may be negative
    least: int


@dataclass(frozen=True)
class Midstream:
    """The place is the boat."""


@dataclass(frozen=True)
class Attended:
    """The place is the boat, or the bank where it has landed."""


@dataclass(frozen=True)
class RodeLast:
    """In midstream: the object was aboard on the crossing before this one."""

    thing: int


@dataclass(frozen=True)
class HasRidden:
    """In midstream: the object had at least this many rides before this crossing."""

    thing: int
    times: int


@dataclass(frozen=True)
class Not:
    condition: "Condition"


@dataclass(frozen=True)
class All:
    conditions: "tuple[Condition, ...]"


@dataclass(frozen=True)
class Either:
    conditions: "tuple[Condition, ...]"


Atom: TypeAlias = Tally | Midstream | Attended | RodeLast | HasRidden
Condition: TypeAlias = Atom | Not | All | Either


def at_least(things: Iterable[int], least: int) -> Tally:
    return Tally(tuple((thing, 1) for thing in sorted(things)), least)


def all_there(things: Iterable[int]) -> Tally:
    members = set(things)
    return at_least(members, len(members))


def none_there(things: Iterable[int]) -> Condition:
    return Not(at_least(things, 1))


def atoms(condition: Condition) -> list[Atom]:
    found, waiting = [], [condition]
    for part in waiting:
        if isinstance(part, Not):
            waiting.append(part.condition)
        elif isinstance(part, (All, Either)):
            waiting += part.conditions
        else:
            found.append(part)
    return found
