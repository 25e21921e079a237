"""A core truth, regrouped as a person would put it. Every step keeps the meaning."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import Literal, TypeAlias, assert_never

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.readback.ranges import Range, range_of
from roundsmith.games.river.language.readback.repeats import Unchanged, unchanged_in


@dataclass(frozen=True)
class Boat:
    state: Literal["going across", "going back", "landing"]


@dataclass(frozen=True)
class Again:
    """The claim holds now, and its count of times or its streak is from `low` to `high`."""

    claim: "Claim"
    kind: str
    low: float
    high: float


@dataclass(frozen=True)
class Here:
    """In one of the places, all the facts hold. They are written as if that place were the cargo."""

    places: tuple[c.Place, ...]
    facts: "tuple[Claim, ...]"


@dataclass(frozen=True)
class Denied:
    claim: "Claim"


@dataclass(frozen=True)
class Each:
    claims: "tuple[Claim, ...]"


@dataclass(frozen=True)
class OneOf:
    claims: "tuple[Claim, ...]"


Claim: TypeAlias = Range | Unchanged | Boat | Again | Here | Denied | Each | OneOf
ALWAYS, NEVER = Each(()), OneOf(())


@lru_cache(maxsize=1024)
def claim_of(truth: c.Truth) -> Claim:
    match truth:
        case c.AtLeast():
            found = range_of(truth)
            if isinstance(found, bool):
                return ALWAYS if found else NEVER
            if isinstance(found.atom, c.OneIf):
                return claim_of(found.atom.truth if found.low else c.negated(found.atom.truth))
            return found
        case c.GoingBack():
            return Boat("going back")
        case c.Not(inner):
            return denial(claim_of(inner))
        case c.All(truths):
            unchanged, others = unchanged_in(truths)
            return each_of([*map(claim_of, others), *unchanged])
        case c.Either(truths):
            return one_of(map(claim_of, truths))
        case _:
            assert_never(truth)


def remembered(memory: c.Memory) -> Claim:
    """What a memory counts the crossings of."""
    return claim_of(c.Either((c.AtLeast(memory.number, 1), c.Not(c.AtLeast(memory.number, 0)))))


def denial(claim: Claim) -> Claim:
    match claim:
        case Range():
            return claim.opposite()
        case Boat("going across" | "going back" as way):
            return Boat("going back" if way == "going across" else "going across")
        case Denied(inner):
            return inner
        case OneOf(claims):
            return each_of(map(denial, claims))
    return NEVER if claim == ALWAYS else Denied(claim)


def conjuncts(claim: Claim) -> tuple[Claim, ...]:
    return claim.claims if isinstance(claim, Each) else (claim,)


def alternatives(claim: Claim) -> tuple[Claim, ...]:
    return claim.claims if isinstance(claim, OneOf) else (claim,)


def each_of(claims: Iterable[Claim]) -> Claim:
    given = dict.fromkeys(part for claim in claims for part in conjuncts(claim))
    parts = _narrowed(part for claim in given for part in conjuncts(_granting(claim, given)))
    parts = _with_repeats(parts)
    return NEVER if NEVER in parts else parts[0] if len(parts) == 1 else Each(tuple(parts))


def one_of(claims: Iterable[Claim]) -> Claim:
    parts = list(_pooled(dict.fromkeys(part for claim in claims for part in alternatives(claim))))
    return ALWAYS if ALWAYS in parts else parts[0] if len(parts) == 1 else OneOf(tuple(parts))


def _granting(claim: Claim, given: dict[Claim, None]) -> Claim:
    """Beside A, "not both A and B" is "not B"."""
    if isinstance(claim, Denied) and any(part in given for part in conjuncts(claim.claim)):
        return denial(each_of(part for part in conjuncts(claim.claim) if part not in given))
    return claim


def _narrowed(claims: Iterable[Claim]) -> list[Claim]:
    """With one range for each sum."""
    kept: dict[object, Claim] = {}
    for claim in claims:
        if not isinstance(claim, Range) or claim.outside:
            kept[claim] = claim
            continue
        claim = claim.mirrored() if frozenset(claim.mirrored().parts) in kept else claim
        if isinstance(old := kept.setdefault(key := frozenset(claim.parts), claim), Range):
            low, high = max(old.low, claim.low), min(old.high, claim.high)
            kept[key] = replace(old, low=low, high=high) if low <= high else NEVER
    return list(kept.values())


def _with_repeats(claims: list[Claim]) -> list[Claim]:
    """A claim is said once, with how often it has held."""
    for claim in claims[:]:
        memory = claim.atom if isinstance(claim, Range) and claim.low > 0 and not claim.outside else None
        if not isinstance(memory, c.Memory) or memory == c.CROSSING or claim not in claims:
            continue
        assert isinstance(claim, Range)
        if memory.kind != "previous":
            again = Again(remembered(memory), memory.kind, claim.low, claim.high)
        elif isinstance(memory.number, c.OneIf):
            again = Again(remembered(memory), "streak", 2, inf)
        else:
            continue
        now = conjuncts(again.claim)
        if now and all(part in claims for part in now):
            claims = [again if part == claim else part for part in claims if part not in now]
    return claims


def _is_turned_round(claim: Range, others: Iterable[object]) -> bool:
    """Whether "A is the same as B" stands beside "B is the same as A"."""
    turned = claim.mirrored()
    return any(
        isinstance(other, Range)
        and set(other.parts) == set(turned.parts)
        and replace(other, parts=turned.parts) == turned
        for other in others
    )


def _pooled(claims: Iterable[Claim]) -> Iterator[Claim]:
    """With a count of at least one in place of "A is there, or B is there"."""
    pools: dict[c.Place, frozenset[int]] = {}
    order: dict[Claim | c.Place, None] = {}
    for claim in claims:
        if isinstance(claim, Range) and claim.counted and claim.low == 1 and not claim.has_ceiling:
            assert isinstance(claim.atom, c.Held)
            pools[claim.atom.place] = pools.get(claim.atom.place, frozenset()) | claim.counted
            order[claim.atom.place] = None
        elif not (isinstance(claim, Range) and _is_turned_round(claim, order)):
            order[claim] = None
    for entry in order:
        if isinstance(entry, str):
            yield Range(((1, c.count(entry, pools[entry])),), 1, len(pools[entry]))
        else:
            yield entry
