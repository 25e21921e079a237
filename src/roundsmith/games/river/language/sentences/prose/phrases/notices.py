"""Bans with no verb, as on a sign: "no empty trips", "max weight 6"."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.demands import banned, barred_from, capped
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.on_trips import recurring
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING, as_other
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    ACROSS,
    BACK,
    BANK,
    MUST,
    OBJECTS,
    THE_BOAT,
    TRIP,
    TRIPS,
    tested,
    timed,
)
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, is_single, together
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add("demand", _no_such_trip, "no {trip} [allowed]")
    add(
        "demand",
        lambda trip, noun: F(topic=F(subject=noun), asks=barred_from(trip)) if recurring(trip) else None,
        "no {trip} for {noun}",
    )
    add(
        "demand",
        lambda note, **_: capped(note.but(subject=_at_most(note["subject"]))) if _is_a_ration(note) else None,
        "{note} [only|max] {clause_end}",
    )
    add(
        "demand",
        lambda marks, noun, **_: capped(marks.but(subject=noun, spots=BOAT)) if "trip" in marks else None,
        "{marks} [,] {noun} {clause_end}",
    )
    add(
        "demand",
        lambda noun: banned(F(subject=noun, spots=BOAT, together=True)),
        f"keep {{noun}} (out of|off) same (boat|boatload|load|{TRIP})",
    )
    add(
        "demand",
        lambda noun, marks=None: banned(F(subject=noun, spots=BANKS, together=True, **(marks or {}))),
        f"keep {{noun}} off same {BANK} [[,] {{marks:however}}]",
    )
    add("however", lambda marks: marks if marks.keys() == {"whether"} else None, "{marks}")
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
    add(
        "demand",
        lambda noun: capped(F(subject=_at_most(noun), spots=BOAT)) if noun.word == "number" else None,
        "boat limit (:|is|-) {noun} [[,] (max|at most|tops)]",
    )
    add("demand", banned, "{note} (=|is) (not allowed|forbidden|banned)")
    add(
        "demand",
        lambda number, **_: banned(timed(Range(number + 1)).but(**THE_BOAT)),
        f"{{number}} {TRIPS} (max|maximum|at most|tops)|(max|[a] maximum [of]) {{number}} {TRIPS}",
        f"[you (must|have to|need to)] (finish|be done) (in|within) {{number}} {TRIPS} [or (fewer|less)]",
        "((everything|everyone) (must|have to|needs to) (be|get)|[you (must|have to"
        "|need to)] get (everything"
        f"|everyone)) (across|over) in [at most] {{number}} {TRIPS} [or (fewer|less)]",
        f"(no more than|at most) {{number}} {TRIPS}|you only get {{number}} (moves|turns)",
        f"you [only] (have|get) [got] [only|just|at most] {{number}} {TRIPS} {{before_before}}",
        f"[whole] (job|object|game|round) {MUST} be (done|finished|over) (in|within) {{number}} {TRIPS}"
        " [or (fewer|less)]",
    )
    add(
        "demand",
        lambda number, place=THE_BOAT: banned(tested("weight", Range(number + 1)).but(**place)),
        "[{place} ['s]] ((max|maximum) weight|weight (limit|capacity)) [(in|for|of|on) boat|aboard|per (trip"
        "|crossing|load)] [is|of|:|(should|will) be] {number} [weight]",
        "(max|maximum) {place} weight [is|of|:] {number} [weight]",
        "(max|maximum) (load|cargo) [is|of|:] {number} weight",
        "boat can (hold|carry|take) {number} weight",
        "limit is a weight of {number}",
        "((max|maximum) weight|weight limit) [is|of|:] {number} {place:boat_one_way}",
    )
    add(
        "boat_one_way",
        lambda mark: THE_BOAT.but(**mark) if mark.but("trip") in (ACROSS, BACK) else None,
        "{mark}",
    )
    add(
        "demand",
        lambda number: banned(tested("size", Range(number + 1)).but(**THE_BOAT)),
        "(max|maximum) (load|cargo) [is|of|:] {number}",
    )


def _no_such_trip(trip: F) -> F | None:
    is_a_sort = trip.has("empty", "full")
    return banned(trip.but(**THE_BOAT)).but(is_implied=True, loose=(1, 1)) if is_a_sort else None


def _not_together(parts: tuple[Noun, ...], marks: F) -> F | None:
    """ "No cat and mouse on the same trip"."""
    return banned(marks.but(subject=together(parts))) if "together" in marks else None


def room_for_others(at: int, number: int = 0, **_: bool) -> F:
    return banned(F(subject=counted(Range(number + 1), as_other(ANYTHING), at), spots=BOAT))


def _is_a_ration(note: F) -> bool:
    """As "one predator at a time" is."""
    noun = note.get("subject", PLAYER)
    return note.has("per_trip") and noun.word == "number" and is_single(noun)


def _at_most(noun: Noun) -> Noun:
    return replace(noun, kind="counted", range=Range(0, noun.size))
