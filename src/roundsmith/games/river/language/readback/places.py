"""Gathering what is claimed of each place, so that a test of several places is said once."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, TypeAlias, TypeVar, assert_never, get_args

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.language.readback.claims import (
    NEVER,
    Again,
    Boat,
    Claim,
    Denied,
    Each,
    Here,
    OneOf,
    alternatives,
    claim_of,
    conjuncts,
    each_of,
    one_of,
)
from roundsmith.games.river.language.readback.ranges import Parts, Range, summed
from roundsmith.games.river.language.readback.repeats import Unchanged

Topic: TypeAlias = c.Place | Literal["time", "other"]
_PLACES: tuple[c.Place, ...] = get_args(c.Place)
_N = TypeVar("_N", bound=c.Number)


def whole_claim(condition: c.Condition) -> Claim:
    """What needs no bank is taken to fire in midstream, so a claim that waits for the landing says so."""
    afloat = dict.fromkeys(alternatives(claim_of(condition.midstream)))
    landings, covered = [], set[Claim]()
    for claim in alternatives(claim_of(condition.landing)):
        early = alternatives(_without_banks(claim))
        if all(part in afloat for part in early):
            landings.append(claim)
            covered.update(early)
        else:
            landings.append(Each((Boat("landing"), *conjuncts(claim))))
    return one_of([*(claim for claim in afloat if claim not in covered), *landings])


def placed(claim: Claim) -> Claim:
    """With each test of a single place inside a `Here`. What is inside that is left for another call."""
    if isinstance(claim, OneOf):
        return _merged([placed(part) for part in claim.claims])
    groups: dict[c.Place | Claim, list[Claim]] = {}
    for part in conjuncts(claim):
        groups.setdefault(_only_place(part) or part, []).append(part)
    parts: list[Claim] = []
    for key, members in groups.items():
        if isinstance(key, str):
            parts.append(Here((key,), tuple(map(_as_cargo, members))))
        else:
            parts += conjuncts(placed(key)) if isinstance(key, OneOf) else [key]
    return parts[0] if len(parts) == 1 else Each(tuple(parts))


def _merged(options: list[Claim]) -> Claim:
    """Options that differ only in their first place become one."""
    merged: dict[object, list[Claim]] = {}
    for option in options:
        parts = list(conjuncts(option))
        at, here = next(((at, part) for at, part in enumerate(parts) if isinstance(part, Here)), (0, None))
        key = (at, frozenset(here.facts), *parts[:at], *parts[at + 1 :]) if here else option
        kept = merged.setdefault(key, parts)
        if here and isinstance(old := kept[at], Here):
            places = tuple(place for place in _PLACES if place in old.places + here.places)
            kept[at] = replace(old, places=places)
    claims = [parts[0] if len(parts) == 1 else Each(tuple(parts)) for parts in merged.values()]
    return claims[0] if len(claims) == 1 else OneOf(tuple(claims))


def _without_banks(claim: Claim) -> Claim:
    if isinstance(claim, Each | OneOf):
        return (each_of if isinstance(claim, Each) else one_of)(map(_without_banks, claim.claims))
    return claim if set(topics(claim)) <= {"cargo", "time", "other"} else NEVER


def topics(claim: Claim) -> Iterator[Topic]:
    """What the words for a claim will speak of."""
    match claim:
        case Range(parts):
            yield from _topics_of(parts)
        case Unchanged(place):
            yield from ("time", place)
        case Boat():
            yield "other"
        case Again(inner):
            yield from ("time", *topics(inner))
        case Denied(inner):
            yield from topics(inner)
        case Each(claims) | OneOf(claims) | Here(_, claims):
            yield from (topic for part in claims for topic in topics(part))
        case _:
            assert_never(claim)


def _topics_of(parts: Parts) -> Iterator[Topic]:
    for _, atom in parts:
        if isinstance(atom, c.Held):
            yield atom.place
        elif isinstance(atom, c.OneIf):
            yield from ("other", *topics(claim_of(atom.truth)))
        else:
            if isinstance(atom, c.Memory):
                yield "time"
            yield from _topics_of(summed([(1, atom.number)])[0])


def _only_place(claim: Claim) -> c.Place | None:
    """The place, if the claim is about nothing but what one place holds now."""
    found = set(topics(claim))
    return next((place for place in _PLACES if found == {place}), None)


def _as_cargo(claim: Claim) -> Claim:
    if isinstance(claim, Each | OneOf):
        return type(claim)(tuple(map(_as_cargo, claim.claims)))
    if isinstance(claim, Denied):
        return Denied(_as_cargo(claim.claim))
    assert isinstance(claim, Range)
    return replace(claim, parts=tuple((factor, _moved(atom)) for factor, atom in claim.parts))


def _moved(number: _N) -> _N:
    if isinstance(number, c.Held):
        return replace(number, place="cargo")
    if isinstance(number, c.Sum):
        return replace(number, parts=tuple((factor, _moved(part)) for factor, part in number.parts))
    if isinstance(number, c.Remainder):
        return replace(number, number=_moved(number.number))
    return number
