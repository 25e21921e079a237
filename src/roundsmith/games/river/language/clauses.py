"""A rule as its sentence puts it: a kind of clause, whom it is about, and its endings."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal[
    "alone together",
    "left together",
    "unattended",
    "alone",
    "together",
    "separated",
    "outnumber",
    "aboard",
    "shares",
    "count",
    "count aboard",
    "full",
    "weighs",
    "twice",
    "rides more",
    "before",
    "after",
]
MANY = 10**10


@dataclass(frozen=True)
class Party:
    """`size` of the members, chosen in every way. One object is a party of one, and `name` is a group's."""

    members: frozenset[int]
    size: int = 1
    name: str = ""

    @property
    def is_fixed(self) -> bool:
        return self.size == len(self.members) and (self.size > 1 or not self.name)


# The boat, or the player in it, where a sentence names it like an object.
BOAT = Party(frozenset(), 0, "the boat")


@dataclass(frozen=True)
class Clause:
    kind: Kind
    parties: tuple[Party, ...] = ()
    bounds: tuple[int, int] = (0, MANY)  # for the kinds that have a number
    absent: tuple[Party, ...] = ()
    where: Literal["", "bank", "boat"] = ""


@dataclass(frozen=True)
class Joined:
    joiner: Literal["and", "or"]
    parts: "tuple[Rule, ...]"


Rule: TypeAlias = Clause | Joined
