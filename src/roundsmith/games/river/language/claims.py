"""A rule as its sentence puts it: claims about one place at a time, which may be the boat or either bank."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Spot: TypeAlias = Literal["cargo", "behind", "ahead"]
Side: TypeAlias = Literal["far", "start"]

BOAT: frozenset[Spot] = frozenset(["cargo"])
UNATTENDED: frozenset[Spot] = frozenset(["behind"])
REACHED: frozenset[Spot] = frozenset(["ahead"])
BANKS, ATTENDED, ANYWHERE = UNATTENDED | REACHED, BOAT | REACHED, BOAT | UNATTENDED | REACHED


@dataclass(frozen=True)
class Range:
    """The numbers from `least` to `most` that leave `remainder` when divided by `divisor`."""

    least: int | None = None
    most: int | None = None
    divisor: int = 1
    remainder: int = 0
    is_only: bool = False  # "only 2" is exact in a condition, and the most that a demand allows

    def __contains__(self, number: int) -> bool:
        is_enough, is_few = (
            self.least is None or number >= self.least,
            self.most is None or number <= self.most,
        )
        return is_enough and is_few and number % self.divisor == self.remainder


@dataclass(frozen=True)
class Party:
    """`size` of the members, chosen in every way; or, with `counted`, all of them that are there.

    One object is a party of one, and `name` is a group's. A group with no "all" or "any" is `vague`.
    """

    members: frozenset[int]
    size: int = 1
    name: str = ""
    counted: Range | None = None
    vague: Literal["", "the", "bare", "other"] = ""

    @property
    def is_fixed(self) -> bool:
        return not self.counted and self.size == len(self.members) and (self.size > 1 or not self.name)


Parties: TypeAlias = tuple[Party, ...]


@dataclass(frozen=True)
class Gathered:
    """The parties are in the place, as different objects, and the absent ones are not.

    A party that is not fixed leaves out the objects that the claim names, and those `besides`.
    """

    parties: Parties = ()
    absent: Parties = ()
    nothing_else: bool = False
    besides: frozenset[int] = field(default=frozenset())


@dataclass(frozen=True)
class Measure:
    what: Literal["count", "weight", "rides", "crossing", "seats"]
    members: frozenset[int] = frozenset()
    where: Literal["here", "opposite"] | Spot | Side = "here"
    ago: int = 0  # how many crossings back


@dataclass(frozen=True)
class Tally:
    """The crossings on which the claim held somewhere, this one included: all of them, or those running."""

    claim: "Claim"
    in_a_row: bool = False


@dataclass(frozen=True)
class Amount:
    """The measures, each times its factor, add up to a number in the range."""

    parts: tuple[tuple[int, Measure | Tally], ...]
    range: Range


@dataclass(frozen=True)
class Within:
    spots: frozenset[Spot]


@dataclass(frozen=True)
class OnSide:
    side: Side


@dataclass(frozen=True)
class Way:
    is_back: bool


@dataclass(frozen=True)
class Since:
    """The landing of that crossing, and all that follows."""

    crossing: int


@dataclass(frozen=True)
class SameLoad:
    """The cargo is that of the crossing before."""


@dataclass(frozen=True)
class Somewhere:
    claim: "Claim"


@dataclass(frozen=True)
class Opposite:
    """This is a bank, and the claim holds on the other."""

    claim: "Claim"


@dataclass(frozen=True)
class Past:
    """The claim held somewhere: on the last crossing, on an earlier one, or on one that has landed."""

    claim: "Claim"
    when: Literal["last", "earlier", "landed"]


@dataclass(frozen=True)
class Repeated:
    """The claim holds here, and has held somewhere on this many crossings or more, this one included."""

    claim: "Claim"
    times: int
    in_a_row: bool = False


@dataclass(frozen=True)
class Not:
    claim: "Claim"


@dataclass(frozen=True)
class Both:
    claims: "tuple[Claim, ...]"


@dataclass(frozen=True)
class Either:
    claims: "tuple[Claim, ...]"


@dataclass(frozen=True)
class Several:
    """At least so many of the claims hold."""

    claims: "tuple[Claim, ...]"
    least: int


Claim: TypeAlias = (
    Gathered
    | Amount
    | Within
    | OnSide
    | Way
    | Since
    | SameLoad
    | Somewhere
    | Opposite
    | Past
    | Repeated
    | Not
    | Both
    | Either
    | Several
)


def both(*claims: Claim) -> Claim:
    return claims[0] if len(claims) == 1 else Both(claims)


def either(*claims: Claim) -> Claim:
    return claims[0] if len(claims) == 1 else Either(claims)


def one(thing: int) -> Party:
    return Party(frozenset([thing]))


def aboard(*things: int) -> Claim:
    return both(Within(BOAT), Gathered(tuple(map(one, things))))


def on_crossing(numbers: Range) -> Amount:
    return Amount(((1, Measure("crossing")),), numbers)


def just_one_of(pair: frozenset[int]) -> Amount:
    return Amount(((1, Measure("count", pair)),), Range(1, 1))


def yet_to_ride(thing: int) -> Claim:
    return both(Not(aboard(thing)), Not(Past(aboard(thing), "earlier")))


def all_across(things: frozenset[int]) -> Amount:
    return Amount(((1, Measure("count", things, "start")),), Range(most=0))
