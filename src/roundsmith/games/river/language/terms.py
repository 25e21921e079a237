"""The core: what a rule means, as tests of one crossing. Sentences and formulas both become these terms.

Objects are numbered by their columns, from 0. `behind` is the bank just left and `ahead` the bank reached,
cargo included; `far` and `start` are the same two banks, after the landing.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar, assert_never, dataclass_transform
from zlib import crc32

Place: TypeAlias = Literal["cargo", "behind", "ahead", "far", "start"]
_T = TypeVar("_T")


@dataclass_transform(frozen_default=True)
def _term(kind: type[_T]) -> type[_T]:
    """A frozen dataclass that keeps its hash. Terms are sorted by it, so it is the same in every process."""

    def kept_hash(term: Any) -> int:
        if (known := term.__dict__.get("_hash")) is None:
            parts = (kind.__name__, *term.__dict__.values())
            known = hash(tuple([crc32(part.encode()) if isinstance(part, str) else part for part in parts]))
            term.__dict__["_hash"] = known
        return int(known)

    kind.__hash__ = kept_hash  # type: ignore[assignment]
    return dataclass(frozen=True)(kind)


@_term
class Held:
    """The weights of the listed objects that are in a place, added up."""

    place: Place
    weights: tuple[tuple[int, int], ...]  # in column order: object and weight, which may be negative


@_term
class OneIf:
    truth: "Truth"


@_term
class Sum:
    parts: "tuple[tuple[int, Number], ...]"  # factor and number
    constant: int = 0


@_term
class Remainder:
    """From 0 up to the divisor, which is above zero."""

    number: "Number"
    divisor: int


@_term
class Memory:
    """The one link to earlier crossings. Before the first, it is 0.

    `previous` is the number on the crossing before. `times` counts the crossings on which the number was not
    0, and `streak` how many of those are running; both include this crossing.
    """

    kind: Literal["previous", "times", "streak"]
    number: "Number"


@_term
class AtLeast:
    number: "Number"
    least: int


@_term
class GoingBack:
    pass


@_term
class Not:
    truth: "Truth"


@_term
class All:
    truths: "tuple[Truth, ...]"


@_term
class Either:
    truths: "tuple[Truth, ...]"


Number: TypeAlias = Held | OneIf | Sum | Remainder | Memory
Truth: TypeAlias = AtLeast | GoingBack | Not | All | Either
Term: TypeAlias = Truth | Number

TRUE, FALSE = All(()), Either(())
CROSSING = Memory("times", OneIf(TRUE))


@dataclass(frozen=True)
class Condition:
    """When an interaction fires.

    `midstream` names no bank. `at_start` is tested once, before any crossing: everything is `ahead` and on
    the `start` bank, the boat has come back empty, and every memory is 0.
    """

    midstream: Truth = FALSE
    landing: Truth = FALSE
    at_start: Truth = FALSE


def count(place: Place, things: Iterable[int]) -> Held:
    return Held(place, tuple((thing, 1) for thing in sorted(things)))


def at_least(number: Number, least: int) -> Truth:
    """`AtLeast`, or a constant where the objects settle it."""
    if isinstance(number, Held):
        if least <= sum(weight for _, weight in number.weights if weight < 0):
            return TRUE
        if least > sum(weight for _, weight in number.weights if weight > 0):
            return FALSE
    return AtLeast(number, least)


def negated(truth: Truth) -> Truth:
    if truth in (TRUE, FALSE):
        return FALSE if truth == TRUE else TRUE
    return truth.truth if isinstance(truth, Not) else Not(truth)


def all_of(truths: Iterable[Truth]) -> Truth:
    parts = dict.fromkeys(
        part for truth in truths for part in (truth.truths if isinstance(truth, All) else [truth])
    )
    if not parts:
        return TRUE
    return FALSE if FALSE in parts else next(iter(parts)) if len(parts) == 1 else All(tuple(parts))


def any_of(truths: Iterable[Truth]) -> Truth:
    parts = dict.fromkeys(
        part for truth in truths for part in (truth.truths if isinstance(truth, Either) else [truth])
    )
    if not parts:
        return FALSE
    return TRUE if TRUE in parts else next(iter(parts)) if len(parts) == 1 else Either(tuple(parts))


def previously(truth: Truth) -> Truth:
    return AtLeast(Memory("previous", OneIf(truth)), 1)


def times(truth: Truth) -> Memory:
    return Memory("times", OneIf(truth))


def streak(truth: Truth) -> Memory:
    return Memory("streak", OneIf(truth))


def inside(term: Truth | Number) -> tuple[Truth | Number, ...]:
    # Every step of the search and of the proofs comes through here, and `match` is several times slower.
    if isinstance(term, (Held, GoingBack)):
        return ()
    if isinstance(term, (AtLeast, Memory, Remainder)):
        return (term.number,)
    if isinstance(term, (All, Either)):
        return term.truths
    if isinstance(term, (Not, OneIf)):
        return (term.truth,)
    if isinstance(term, Sum):
        return tuple([number for _, number in term.parts])
    assert_never(term)


def walk(*terms: Truth | Number) -> Iterator[Truth | Number]:
    """The terms, and all that is inside them."""
    waiting = list(terms)
    for term in waiting:
        waiting += inside(term)
        yield term


def names_a_bank(term: Truth | Number) -> bool:
    return any(isinstance(part, Held) and part.place != "cargo" for part in walk(term))


def memories(*terms: Term) -> tuple[Memory, ...]:
    """Each memory in the terms once, after all those that are inside it."""
    return tuple(dict.fromkeys(part for part in reversed([*walk(*terms)]) if isinstance(part, Memory)))


def things_in(term: Term) -> frozenset[int]:
    return frozenset(thing for part in walk(term) if isinstance(part, Held) for thing, _ in part.weights)
