"""Clauses about what a crossing ends with, and about who is not there."""

from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS, BOAT, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING
from roundsmith.games.river.language.sentences.prose.phrases.times import LATELY
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BANK,
    IS,
    RIGHT,
    THE_BOAT,
    THEM,
    TRIP,
    after_trip,
    plus,
)
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Logic,
    Noun,
    fused,
    is_single,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    add = grammar.add
    add(
        "clause",
        _going_by,
        "{trip} [then] (go by|goes by|have gone by|have passed|pass|passes|happen) {marks}",
    )
    add("clause", plus(actor="boat", spots=BOAT, departs=True, finite=True), "{trip} (leaves|leave) {marks}")
    add(
        "note",
        _one_trip_then_another,
        f"{{trip}} [,] ([{IS}] [{RIGHT}] followed [{RIGHT}] by|[and] then {RIGHT}) {{then:trip}}",
        f"(going|jumping|switching) [{RIGHT}] from {{trip}} [on one {TRIP}]"
        f" [{RIGHT}] to {{then:trip}} [on next [{TRIP}]]",
    )
    add(
        "note",
        lambda number, again, at: (
            F(subject=counted(Range(number, number), ANYTHING, at), spots=BANKS, each_bank=True)
            if number == again
            else None
        ),
        f"{{number}} [objects] {{at}} on (this|one) {BANK}"
        f" (,|and) {{again:number}} on (that|other) [one|{BANK}]",
    )
    add("clause", _on_each_of_the_last, f"{LATELY} {{predicate}}")
    add("clause", ending_with, "{trip} (ends|end|finishes|finish) with {facts}")
    add(
        "clause",
        lambda trip, note: ending_with(trip, note) if note.get("actor") == "banks" else None,
        "{trip} leaves {note}",
    )
    add(
        "clause",
        lambda trip, noun, marks: ending_with(trip, marks.but(subject=noun)),
        "{trip} (leave|leaves) {noun} {marks}",
    )
    grammar.means(
        "clause",
        F(subject=PLAYER, away=True, there=True, finite=True),
        f"(nobody|no one) {IS} ((watching|minding|guarding) [{THEM}|that bank]|looking|supervising)"
        "|your back is turned",
        f"(nobody|no one) {IS} (there|around) to (stop|watch|guard|mind|separate) {THEM}",
        f"you turn your back|you is not (looking|watching)|you is (away|absent) from a {BANK}",
    )
    add(
        "clause",
        lambda **_: F(subject=PLAYER, away=True, there=True, finite=True),
        "you (leave|go away|walk away|have left|is off) {clause_end}",
    )
    grammar.means("note", F(subject=PLAYER, away=True, there=True), "(nobody|no one) (watching|looking)")
    add(
        "clause",
        lambda bank, **marks: fused(
            bank, F(actor="bank", spots=UNATTENDED, empty=True, finite=True), **marks
        ),
        "you leave {bank} (completely|totally|entirely) (empty|bare) [{marks}]",
    )
    add(
        "clause",
        lambda noun, **marks: fused(F(subject=noun, apart=True, spots=BANKS, finite=True), **marks),
        "(river|water) ((is|'s|runs|comes|lies|gets) between|separates|divides) {noun} [{marks}]",
    )
    grammar.means(
        "clause",
        THE_BOAT.but(full=True, finite=True),
        "(all [two|three|2|3] seats|every seat) is (taken|filled|full)",
    )
    add("clause", _away_from, "you is (away from|not on|not at) {bank}")
    add(
        "clause",
        lambda one, other: (
            F(actor="there", there=True, including=(one, other), finite=True)
            if is_single(one) and is_single(other)
            else None
        ),
        "one [of them] is {one} [,] and other [one] [is] {other:one}",
    )
    add(
        "clause",
        lambda noun: F(subject=noun, spots=BOAT, alone=True, together=True, finite=True),
        f"[your|its] (only|sole|whole|entire) (cargo|load) {IS} {{noun}}",
    )
    add("clause", _nothing_but, f"only {{kind}} [{{marks}}] {IS} {{noun}}")
    add(
        "clause",
        lambda watcher, rider: F(
            subject=watcher, spots=UNATTENDED, now=(F(subject=rider, spots=BOAT),), finite=True
        ),
        "{watcher:one} (watches|sees) (you (row|sail) (off|away) with {rider:thing}"
        "|you leave with {rider:thing}|{rider:thing} sail (off|away))"
        " [from (its|his|her) bank] [without (it|him|her)]",
    )


def _one_trip_then_another(trip: F, then: F) -> F | None:
    if not all(each.has("empty", "full", "laden", "about") and "repeat" not in each for each in (trip, then)):
        return None
    return fused(then, after_trip(trip))


def _on_each_of_the_last(number: int, predicate: F) -> F | None:
    """ "The last two crossings both carried a pet"."""
    is_of_each = "each" in predicate and not predicate.has("negated")
    return fused(predicate.but("each"), F(actor="boat", lately=number, on_each=True)) if is_of_each else None


def _going_by(trip: F, marks: F) -> F | None:
    """Three crossings that "go by" do so one after another."""
    if "repeat" in trip:
        trip = trip.but(repeat=replace(trip["repeat"], in_a_row=True))
    return fused(trip, marks, F(actor="boat", spots=BOAT, finite=True))


def _away_from(bank: F) -> F | None:
    is_described = bank.has("about", "where")
    return fused(bank, F(actor="bank", spots=UNATTENDED, finite=True)) if is_described else None


def ending_with(trip: F, facts: Logic) -> Logic | None:
    times = trip.but("is_load", "always")
    if isinstance(facts, Joined):
        return None if times else facts
    return fused(facts, times, F(landed=True, finite=True))


def _nothing_but(kind: Noun, noun: Noun, marks: F | None = None) -> F | None:
    """ "The only objects on the bank are vegetables"."""
    if kind.members is None:
        alone = F(alone=True, together=True, is_just=True)
    elif noun.kind in ("named", "and"):
        alone = F(absent=(replace(kind, kind="some", is_other=True),), together=True)
    else:
        return None
    return fused(marks or F(there=True), alone, F(subject=noun, finite=True))
