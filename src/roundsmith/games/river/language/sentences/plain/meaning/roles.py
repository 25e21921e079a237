"""What a frame can hold besides plain parties."""

from dataclasses import dataclass
from typing import Literal

from roundsmith.games.river.language.claims import Parties, Party, Range

# The player, or the boat with the player in it, where a sentence names it like an object.
PLAYER = Party(frozenset(), 0, "you")
NONE = Range(0, 0)
_OBJECTS = "objects"


@dataclass(frozen=True)
class Scope:
    """What a pronoun at one point of a sentence can stand for."""

    singles: Parties
    first_subject: Party | None
    several: Parties
    subject: Parties


@dataclass(frozen=True)
class Pronoun:
    """It is settled with its clause, since it cannot be an object that the clause names."""

    kind: Literal["one", "several", "pair", "either", "unsaid"]
    scope: Scope


@dataclass(frozen=True)
class ByWeight:
    """The objects of a sort that are heavier (1), as heavy (0) or lighter (-1) than a clause's subject."""

    signs: frozenset[int]
    weights: tuple[int, ...]
    sort: frozenset[int]

    def beside(self, subject: int) -> Party:
        own = self.weights[subject]
        signs = [(weight > own) - (weight < own) for weight in self.weights]
        return Party(
            frozenset(thing for thing in self.sort - {subject} if signs[thing] in self.signs), 1, "those"
        )


@dataclass(frozen=True)
class Repeat:
    """`times` or more. A bare number `is_plain`: after "only", it is the most that is allowed."""

    times: int
    in_a_row: bool = False
    is_plain: bool = False


def everything(size: int) -> Party:
    return Party(frozenset(range(size)), size, _OBJECTS)


def anything(size: int) -> Party:
    return Party(frozenset(range(size)), 1, _OBJECTS)


def is_of_anything(party: Party) -> bool:
    return party.name == _OBJECTS
