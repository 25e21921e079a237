"""Phrases that name a crossing, the boat or its load: "a return trip", "two full loads in a row"."""

from roundsmith.games.river.language.claims import Range
from roundsmith.games.river.language.sentences.prose.phrases.numbering import is_every_nth
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    CONSECUTIVE,
    IN_ALL,
    LOOSE,
    RUNNING,
    TRIP,
    TRIPS,
    plus,
    timed,
)
from roundsmith.games.river.language.sentences.prose.tree import LATER, NEXT, Compare, Repeat, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

CARGO = "cargo"  # the value of `is_load` for a word that names what is carried, and not the boat
_LOADS = "(boats|boatloads|[boat] loads|cargoes|cargos|[boat] rides|boat trips|sailings)"


def add_phrases(grammar: Grammar) -> None:
    _add_words(grammar)
    _add_single(grammar)
    _add_particular(grammar)
    _add_repeated(grammar)
    _add_described(grammar)


def _add_words(grammar: Grammar) -> None:
    means = grammar.means
    means("trip_word", F(), f"{TRIP}|landing")
    means("trip_word", F(is_load=True), "boat|ferry|[boat] ride|boat trip|sailing")
    means("trip_word", F(is_load=CARGO), "boatload|[boat] load|cargo|haul")
    means("trips_word", F(), f"{TRIPS}|landings")
    means("trips_word", F(is_load=True), _LOADS)
    means("which_trip", F(), "a|another|any|your|some|any (one|single)|boat 's")
    means("which_trip", F(always=True), "(every|each) [single]|all [your]")
    means("which_trip", F(that_time=True), "that [same]|this|those|such [a]")
    means("which_trip", F(together=True), "same|one")


def _add_single(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "trip_itself",
        fused,
        "[{which_trip}] [{qualities}] {trip_word}",
        "[{which_trip}] [{qualities}] {trips_word}",
    )
    add(
        "trip_itself",
        plus(is_load=True),
        "(its|this|your|boat 's) [total] (load|cargo)",
        "(total|whole|entire) (load|cargo)",
    )
    add("trip_itself", fused, "(a|any) {qualities} one")
    add("trip_itself", plus(loose=(1,)), "{qualities} one")
    grammar.means("trip_itself", F(follows=NEXT, loose=(1, 1)), "[very] next")
    add(
        "trip_itself",
        lambda parity: timed(parity),
        f"[a|any|every] {{parity}} ({TRIP}|{TRIPS})",
        "a {parity} one|{parity} ones",
    )
    add(
        "trip_itself",
        lambda number: F(is_load=True, full=True, tests=(Compare("count", Range(number, number)),)),
        "[a] full (load|boat|boatload) of {number} [objects|passengers]",
    )
    add(
        "trip_itself",
        lambda ordinal: F(is_load=True, repeat=Repeat(ordinal, is_exact=True)),
        "a {ordinal} [boat] ride",
    )


def _add_particular(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "trip_itself",
        lambda trip_itself: trip_itself.but(any_one=True) if "repeat" in trip_itself else None,
        "(each|every one|all) of {trip_itself}",
    )
    add(
        "trip_itself",
        lambda ordinal, **parts: _running(ordinal, **parts),
        f"[your|a] {{ordinal}} {{qualities}} {{trip_word}} {RUNNING}",
        f"[your|a] {{ordinal}} {CONSECUTIVE} {{qualities}} {{trip_word}}",
    )
    add(
        "trip_itself",
        lambda amount: F(is_load=True, tests=(Compare("count", amount),)),
        "[a|any] (boat|boatload) of {amount}",
    )
    add("trip_itself", lambda which: which, "{which}")
    add(
        "trip_itself",
        lambda trip_itself: trip_itself if "repeat" in trip_itself else None,
        "(loads|cargoes|cargos) (of|on) {trip_itself}",
    )
    grammar.means("trip_itself", F(is_load=CARGO, loose=(1, 1)), "that (cargo|load)")
    add(
        "trip_itself",
        plus(follows=LATER),
        "(a|any|every|each) [{qualities}] {trip_word} after (that [one]|it)",
    )
    add("trip_itself", _nth_such, f"[your|its|a] {{ordinal}} {{qualities}} ({{trip_word}}|one) [{IN_ALL}]")
    grammar.means(
        "trip_itself",
        F(last=True),
        f"[your] ([very] final|very last|finishing) ({TRIP}|load|boatload)|last (load|boatload) to (cross"
        "|go (over|across))",
    )


def _add_repeated(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "trip_itself",
        _running,
        f"[any] {{number}} [or more] [{{qualities}}] {{word:trips_word}} {RUNNING}",
        f"[any] {{number}} [or more] {CONSECUTIVE} [{{qualities}}] {{word:trips_word}}",
    )
    add(
        "trip_itself",
        lambda number, verb: _running(number, verb=verb.but("form")) if "summed" in verb else None,
        f"[any] {{number}} ({CONSECUTIVE} {TRIPS}|{TRIPS} {RUNNING}) whose (loads|[cargo] weights) {{verb}}",
    )
    add(
        "trip_itself",
        lambda **parts: _running(2, **parts),
        f"{CONSECUTIVE} [{{qualities}}] {{word:trips_word}}",
        "(this|boat 's) (load|cargo) and (previous|last) {word:trip_word}",
        "this (load|cargo) (and|plus) (one [just] before [it]|(previous|last) one)",
        f"this {TRIP} 's (load|cargo) (and|plus) (previous|last) {TRIP} 's [load|cargo]",
        f"[(load|loads|cargo) (of|on)] (this|a|any) {TRIP} and [(load|cargo) (of"
        "|on)] (one [just] before [it]|(previous"
        "|last) [one])",
    )
    add(
        "trip_itself",
        lambda number, **parts: fused(F(repeat=Repeat(number, is_plain=True)), **parts),
        f"{{number}} [different|separate] [{{qualities}}] {{trips_word}} [{IN_ALL}]",
    )
    add("trip_itself", plus(repeat=Repeat(1, is_plain=True), loose=(1,)), "(one|1) [{qualities}] {trip_word}")
    add(
        "trip_itself",
        lambda number, **parts: fused(F(repeat=Repeat(number + 1)), **parts),
        f"more than {{number}} [{{qualities}}] {{trips_word}} [{IN_ALL}]",
    )
    add("trip_itself", plus(repeat=Repeat(2)), f"more than (one|1) [{{qualities}}] {{trip_word}} [{IN_ALL}]")
    add(
        "trip_itself",
        lambda number, **parts: fused(F(repeat=Repeat(number)), **parts),
        "at least {number} {qualities} ({word:trip_word}|{word:trips_word})",
    )


def _add_described(grammar: Grammar) -> None:
    add = grammar.add
    add("trip", _described, "{trip_itself} [{of_trip}]")
    add("trip", lambda of_trip: of_trip if _is_of_a_trip(of_trip) else None, "one {of_trip}")
    add(
        "trip",
        lambda ordinal, of_trip: _running(ordinal, of_trip=of_trip, loose=LOOSE),
        f"{{ordinal}} ({TRIP} {RUNNING}|{CONSECUTIVE} {TRIP}) {{of_trip}}",
    )
    add(
        "trip",
        _nth_described,
        f"[your|a] [very] {{ordinal}} ({TRIP}|boatload|load) [, (consecutive|in a row) or not ,] {{of_trip}}",
    )


def _is_of_a_trip(of_trip: F) -> bool:
    """ "One that has ridden" is an object."""
    return of_trip.has("about", "ago") and not any(
        about.has("have", "is_trip") or (about.has("moves") and not about.has("is_active"))
        for about in of_trip.get("about", ())
    )


def _nth_such(ordinal: int, **parts: F) -> F | None:
    return fused(F(repeat=Repeat(ordinal, is_exact=True)), **parts)


def _running(number: int, **parts: F) -> F | None:
    return fused(F(repeat=Repeat(number, in_a_row=True, is_of_trips=True)), **parts)


def _described(trip_itself: F, of_trip: F | None = None) -> F | None:
    """ "The third trip with the goat" is not crossing 3."""
    if of_trip is None:
        return fused(trip_itself)
    counts_its_like = (trip_itself.has("is_ordinal") and of_trip.has("is_made", "about")) or (
        _is_nth(trip_itself) and of_trip.has("timing")
    )
    return None if counts_its_like else fused(trip_itself, of_trip)


def _is_nth(trip: F) -> bool:
    """ "The third trip" and "every third trip" count only those that go one way, if a way follows."""
    return trip.has("is_ordinal") or is_every_nth(trip)


def _nth_described(ordinal: int, of_trip: F) -> F | None:
    is_loosely_the_first = ordinal <= 1 and "loose" in of_trip
    if not of_trip.has("about", "timing") or is_loosely_the_first:
        return None
    return of_trip.but("loose", repeat=Repeat(ordinal, is_exact=True), is_occasion=True)
