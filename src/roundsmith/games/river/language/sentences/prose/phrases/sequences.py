"""Demands on the order in which several objects first cross: "in this order", "their first ride together"."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned
from roundsmith.games.river.language.sentences.prose.phrases.sorts import with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BANK,
    GETS_OVER,
    MUST,
    RIDE,
    RIDES,
    TO_FAR,
    TRIP,
    TRIPS,
    tested,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    FINAL_CROSSING,
    Noun,
    Repeat,
    has_crossed,
    is_a_pair,
    members_of,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_MUST = "(must|have to|needs to|need to|can only|may only)"


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add("pair", lambda parts: parts if is_a_pair(parts) else None, "{parts:ands}")
    add("pair", _the_two, "[those (two|2)|both] {group} {at}")
    add(
        "in_order",
        lambda thing, rest=(): (thing, *rest),
        "{thing} [first] [(,|[,] [and] then|[,] and|=|>) {rest:in_order}]",
    )
    add(
        "saying",
        _in_order,
        f"[[those {{number}}] {{group}}|{{named:and}}] {_MUST} ({GETS_OVER}"
        f"|make their first {RIDES}) in [this|following|size] order [of [size|weight"
        "|alphabet]] [:|,"
        f"|-] {{parts:in_order}}",
    )
    add(
        "saying",
        partial(_each_way_round, breach=_first_ride_alone),
        f"{{parts:pair}} {_MUST} (make|take|have) their first {RIDE} (together|on same {TRIP})",
        f"{{parts:pair}} {_MUST} {GETS_OVER} for first time (together|on same {TRIP})",
    )
    add(
        "saying",
        partial(_each_way_round, breach=_landing_alone),
        f"{{parts:pair}} {_MUST} (reach|(land|arrive) (on|at)) far {BANK} (on same {TRIP}|together"
        "|at same time)",
    )
    add(
        "saying",
        partial(_each_way_round, breach=_ahead_at_the_end),
        f"{{parts:pair}} {_MUST} ((end [up]|finish) with same number of {RIDES}"
        f"|have [had] same number of {RIDES} (by|at) end)",
    )
    add(
        "saying",
        _by_weight,
        f"{{kind}} {{at}} {_MUST} ({GETS_OVER} [{TO_FAR}]) [in order of (weight|size) [,|:"
        f"|-]] {{rank}} first {{end:at}}",
    )
    add(
        "saying",
        _one_before_the_other,
        f"{{parts:pair}} {_MUST} {GETS_OVER} [for first time] on (different"
        f"|separate) {TRIPS} , {{first:thing}} first",
    )
    add(
        "saying",
        _first_and_last,
        f"[very] first {{kind}} {{at}} (to {GETS_OVER}|you (take|bring|carry) (across|over)|across"
        f"|over) {MUST} [also]"
        f" (be|ride) [aboard] (on|for) (last|final) {TRIP} [too|as well]",
    )
    add("saying", _in_order, f"{{parts:and}} {_MUST} [first] {GETS_OVER} in that order")


def _any_of(*rides: F) -> F:
    return banned(F(either=(rides,)))


def _in_order(
    parts: tuple[Noun, ...], group: Noun | None = None, named: tuple[Noun, ...] = (), number: int = 0
) -> F | None:
    """Each must have ridden on an earlier crossing than the next."""
    listed = members_of(parts)
    is_whole = (group is None or group.members == listed) and (not named or members_of(named) == listed)
    if not (is_whole and 1 < len(parts) == len(listed) and number in (0, len(parts))):
        return None
    return _any_of(
        *(
            F(subject=later, spots=BOAT, now=(has_crossed(first).but(negated=True, earlier=True),))
            for first, later in pairwise(parts)
        )
    )


def _by_weight(kind: Noun, at: int, rank: F, end: int) -> F:
    """Each that is nearer that end of the scale must have ridden on an earlier crossing."""
    later = replace(kind, kind="some", at=at, word="or", is_aboard=False)
    nearer = F(margin=rank["rank"], than=replace(later, is_echo=True))
    first = with_traits(replace(later, at=end), (nearer,))
    return banned(F(subject=later, spots=BOAT, now=(has_crossed(first).but(negated=True, earlier=True),)))


def _the_two(group: Noun, at: int) -> tuple[Noun, ...] | None:
    members = sorted(group.members or ())
    ones = (Noun("named", at, frozenset([thing])) for thing in members)
    return tuple(ones) if len(members) == 2 else None


def _each_way_round(parts: tuple[Noun, ...], breach: Callable[[Noun, Noun], F]) -> F:
    return _any_of(breach(*parts), breach(*parts[::-1]))


def _first_ride_alone(one: Noun, other: Noun) -> F:
    first = F(subject=one, spots=BOAT, repeat=Repeat(1, is_exact=True))
    return F(subject=one, spots=BOAT, absent=(other,), rides=(first,))


def _landing_alone(one: Noun, other: Noun) -> F:
    return F(ACROSS, subject=one, spots=BOAT, absent=(other,))


def _ahead_at_the_end(one: Noun, other: Noun) -> F:
    return FINAL_CROSSING.but(now=(tested("rides", Range(1), F(subject=other)).but(subject=one),))


def _one_before_the_other(parts: tuple[Noun, ...], first: Noun) -> F | None:
    return _in_order((first, *(part for part in parts if part.members != first.members)), named=parts)


def _first_and_last(kind: Noun, at: int) -> F:
    """If several went first together, each of them must be on the final crossing."""
    one = replace(kind, kind="some", at=at, word="or", is_aboard=False)
    was_first = has_crossed(one).but(first=True, among=kind, with_this=True)
    stays_out = F(subject=replace(one, is_echo=True, word="any"), spots=BOAT, negated=True)
    return banned(FINAL_CROSSING.but(now=(was_first, stays_out)))
