"""Bans with no verb, as on a sign: "no empty trips", "max weight 6"."""

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, as_other
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    OBJECTS,
    THE_BOAT,
    TRIPS,
    tested,
    timed,
)
from roundsmith.games.river.language.sentences.prose.tree import Noun, together
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add("demand", _no_such_trip, "no {trip} [allowed]")
    add("demand", _not_together, "no {parts:ands} {marks} [allowed]")
    add(
        "demand",
        lambda noun: banned(F(subject=noun, spots=BOAT)),
        "[there is] no room for {noun} [in boat|aboard]",
    )
    add(
        "demand",
        room_for_others,
        f"[there is] (only room for|room for (only|just)) {{number}} (more|other)"
        f" [{OBJECTS}|passenger|passengers] {{at}}",
    )
    add("demand", banned, "{note} (=|is) (not allowed|forbidden|banned)")
    add(
        "demand",
        lambda number: banned(timed(Range(number + 1)).but(**THE_BOAT)),
        f"{{number}} {TRIPS} (max|maximum|at most|tops)|(max|[a] maximum [of]) {{number}} {TRIPS}",
        f"you (must|have to|need to) (finish|be done) (in|within) {{number}} {TRIPS} [or (fewer|less)]",
        f"(no more than|at most) {{number}} {TRIPS}|you only get {{number}} (moves|turns)",
    )
    add(
        "demand",
        lambda number, place=THE_BOAT: banned(tested("weight", Range(number + 1)).but(**place)),
        "[{place} ['s]] ((max|maximum) weight|weight limit) [is|of|:] {number}",
        "(max|maximum) {place} weight [is|of|:] {number}",
    )


def _no_such_trip(trip: F) -> F | None:
    is_a_sort = trip.has("empty", "full")
    return banned(trip.but(**THE_BOAT)).but(is_implied=True, loose=(1, 1)) if is_a_sort else None


def _not_together(parts: tuple[Noun, ...], marks: F) -> F | None:
    """ "No cat and mouse on the same trip"."""
    return banned(marks.but(subject=together(parts))) if "together" in marks else None


def room_for_others(at: int, number: int = 0, **_: bool) -> F:
    return banned(F(subject=counted(Range(number + 1), as_other(ANYTHING), at), spots=BOAT))
