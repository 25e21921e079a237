"""Demands on the order in which several objects first cross: "in this order", "their first ride together"."""

from dataclasses import replace
from itertools import pairwise

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned
from roundsmith.games.river.language.sentences.prose.phrases.sorts import with_traits
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BANK,
    GETS_OVER,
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
    add(
        "in_order",
        lambda thing, rest=(): (thing, *rest),
        "{thing} [first] [(,|[,] [and] then|[,] and|=|>) {rest:in_order}]",
    )
    add(
        "saying",
        _in_order,
        f"[{{group}}|{{named:and}}] {_MUST} {GETS_OVER} in [this|following|size] order [of [size|weight"
        "|alphabet]] [:|,"
        f"|-] {{parts:in_order}}",
    )
    add(
        "saying",
        _first_ride_shared,
        f"{{parts:ands}} {_MUST} (make|take|have) their first {RIDE} (together|on same {TRIP})",
        f"{{parts:ands}} {_MUST} {GETS_OVER} for first time (together|on same {TRIP})",
    )
    add(
        "saying",
        _landing_together,
        f"{{parts:ands}} {_MUST} (reach|(land|arrive) (on|at)) far {BANK} (on same {TRIP}|together"
        "|at same time)",
    )
    add(
        "saying",
        _level_at_the_end,
        f"{{parts:ands}} {_MUST} ((end [up]|finish) with same number of {RIDES}"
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
        lambda parts, first: (
            _in_order((first, *(part for part in parts if part.members != first.members)), named=parts)
            if is_a_pair(parts)
            else None
        ),
        f"{{parts:ands}} {_MUST} {GETS_OVER} [for first time] on (different"
        f"|separate) {TRIPS} , {{first:thing}} first",
    )


def _any_of(*rides: F) -> F:
    return banned(F(either=(rides,)))


def _in_order(parts: tuple[Noun, ...], group: Noun | None = None, named: tuple[Noun, ...] = ()) -> F | None:
    """Each must have ridden on an earlier crossing than the next."""
    listed = members_of(parts)
    is_whole = (group is None or group.members == listed) and (not named or members_of(named) == listed)
    if not (is_whole and 1 < len(parts) == len(listed)):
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


def _first_ride_shared(parts: tuple[Noun, ...]) -> F | None:
    if not is_a_pair(parts):
        return None
    first = Repeat(1, is_exact=True)
    return _any_of(
        *(
            F(subject=one, spots=BOAT, absent=(other,), rides=(F(subject=one, spots=BOAT, repeat=first),))
            for one, other in (parts, parts[::-1])
        )
    )


def _landing_together(parts: tuple[Noun, ...]) -> F | None:
    return (
        _any_of(*(F(ACROSS, subject=one, spots=BOAT, absent=(other,)) for one, other in (parts, parts[::-1])))
        if is_a_pair(parts)
        else None
    )


def _level_at_the_end(parts: tuple[Noun, ...]) -> F | None:
    if not is_a_pair(parts):
        return None
    leads = (
        tested("rides", Range(1), F(subject=other)).but(subject=one) for one, other in (parts, parts[::-1])
    )
    return _any_of(*(FINAL_CROSSING.but(now=(lead,)) for lead in leads))
