"""Verbs whose object is not what is moved or left: "share a bank", "take two rides"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from roundsmith.games.river.language.claims import BANKS, BOAT, Range
from roundsmith.games.river.language.sentences.prose.phrases.determiners import counted
from roundsmith.games.river.language.sentences.prose.phrases.inflection import spelt
from roundsmith.games.river.language.sentences.prose.phrases.sorts import ANYTHING
from roundsmith.games.river.language.sentences.prose.phrases.verbs import ARRIVES, MOVES
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BACK,
    BANK,
    CONSECUTIVE,
    IN_ALL,
    RIDE,
    RIDES,
    RUNNING,
    TRIP,
    TRIPS,
    in_role,
    tested,
    timed,
)
from roundsmith.games.river.language.sentences.prose.tree import NEXT, Repeat, fused
from roundsmith.language.grammar import Action, Grammar
from roundsmith.language.lexicon import Features as F

_NO_RIDE = f"without (a {RIDE}|riding [with you]|boarding|being (moved|carried|taken|ferried|in boat|aboard))"


def add_phrases(grammar: Grammar) -> None:
    _add_verbs(grammar)
    _add_rides(grammar)
    _add_ride_limits(grammar)
    _add_states(grammar)


def _add_verbs(grammar: Grammar) -> None:
    add = partial(_add_verb, grammar)
    for form, symbol, words in spelt("have hold contain include involve fit"):
        grammar.add(symbol, partial(_having, form), f"{words} [got] {{goods}}")
    add("meet join", "{noun}", lambda noun: F(company=(noun,)))
    add("share", "{bank}", lambda bank: fused(bank, F(together=True, shares=True)))
    add("share", "{trip:trip_itself}", _sharing)
    add("share", "{owner} boat", lambda owner: F(spots=BOAT, company=(owner,)))
    add(
        "share",
        "([a] boat or {bank}|{bank} or [a] boat)",
        lambda bank: F(together=True, shares=True, either=((F(spots=BOAT), bank),)),
    )
    add("leave depart", "[from] {bank}", lambda bank: F(leaves=bank))
    add("walk row sail push pull", "(away|off) from {bank}", lambda bank: F(leaves=bank))
    add("watch", "from {bank}", lambda bank: bank.but(waiting=True))
    add("reach", "{bank}", lambda bank: fused(bank, ARRIVES))
    add("get make", "[it] to {bank}", lambda bank: fused(bank, ARRIVES))
    add("set", "(foot|paw|hoof) on {bank}", lambda bank: fused(bank, ARRIVES))
    add("make take row start begin attempt do", "{trip}", lambda trip: fused(MOVES, trip.but(is_trip=True)))
    add("ride", f"first {TRIP}", lambda: fused(MOVES, timed(Range(1, 1)), F(trip=True, loose=(1, 1))))
    add(
        "start begin open",
        "(with|by taking) {noun}",
        lambda noun: MOVES.but(carried=(noun,), is_active=True, first=True),
    )
    add(
        "use",
        "{trip}",
        lambda trip: fused(MOVES, trip.but(is_trip=True)) if trip.has("full", "empty") else None,
    )
    add("reach", "{which}", lambda which: F(which, is_trip=True))
    add("get have take make", "{rides}", lambda rides: rides)
    add("get have take make", "{ride}", lambda ride: F(rides=(ride,)))
    add("get have take make", "{more_rides}", lambda more_rides: more_rides)
    add("complete finish", "{rides}", lambda rides: rides.but(earlier=True))
    add("go spend", "{run}", lambda run: F(repeat=Repeat(run, in_a_row=True), stays=True))
    add(
        "stay remain sit wait",
        f"(ashore|put|on land|on (a|one|same|its|his|her) {BANK}) [through] {{run}} [{_NO_RIDE}]",
        _waiting,
    )
    add("end finish", "{run}", lambda run: F(repeat=Repeat(run, in_a_row=True), stays=True, spots=BANKS))
    add(
        "sit miss skip",
        f"[out] {{run}} [on a {BANK}]",
        _waiting,
    )
    add(
        "consist",
        "(only|solely|entirely) of {noun}",
        lambda noun: F(has=(noun,), alone=True, together=True, is_just=True),
    )
    add("get", "{goods}", lambda goods: goods if "is_place" in goods else None)
    add(
        "repeat",
        "(a (load|boatload)|[exact|exactly] same (load|boatload|cargo))"
        f" [[that] you [have] (carried|took|taken|had) (before|earlier|on a (earlier|previous) {TRIP})]",
        lambda: MOVES.but(constant="load", is_active=True, repeat=Repeat(2)),
    )
    add("go spend", f"{{run:number}} {TRIPS} [{RUNNING}] {_NO_RIDE}", _waiting)
    add(
        "go spend",
        f"(more than|over) {{number}} {TRIPS} [{RUNNING}] {_NO_RIDE}",
        lambda number: _waiting(number + 1),
    )
    add(
        "spend",
        f"(more than|over) {{number}} {TRIPS} on {{bank}}",
        lambda number, bank: bank.but(repeat=Repeat(number + 1, in_a_row=True), may_be_in_total=True),
    )
    add("stand keep", "(guard|watch)", lambda: F(there=True))
    add("take", f"[very] next {TRIP}", lambda: MOVES.but(follows=NEXT, trip=True))
    add(
        "land arrive", f"(on|at) {{bank}} on same {TRIP}", lambda bank: fused(bank, ARRIVES, F(together=True))
    )
    add(
        "fill",
        "boat to {number} [objects]",
        lambda number: MOVES.but(is_active=True, **tested("count", Range(number, number))),
    )
    add("board", "it {after_boat}", lambda **_: MOVES)
    add("fill", "(all (two|three|2|3) seats|every seat)", lambda: MOVES.but(full=True))
    add("mix combine", "{noun}", lambda noun: F(carried=(noun,), together=True, is_active=True, placed=True))


def _add_rides(grammar: Grammar) -> None:
    means = grammar.means
    means("rides", MOVES, f"(a [single]|any|one) {RIDE}|(a|its|his|her) (turn|go)")
    means("rides", MOVES.but(is_vague=True), "one|any|(its|his|her) first|hers|his")
    means("rides", MOVES.but(earlier=True), f"(a|any|at least one) (earlier|previous) {RIDE}")
    means("rides", MOVES.but(negated=True), f"none|no {RIDES}|no {RIDE}")
    means("verb", F(stays=True, loose=(1,), happens=True), "(happens|falls|occurs|comes)")
    grammar.add("verb", lambda nth: timed(Range(nth + 1)), "(comes|happens) (later than|after) {nth}")
    means("rides", MOVES.but(alone=True), f"(a|one) solo {RIDE}")
    for words, repeat in (
        (f"{{number}} ({RIDES}|{RIDE})", partial(Repeat, is_plain=True)),
        (f"(at least {{number}}|{{number}} or more) ({RIDES}|{RIDE})", Repeat),
        (f"a {{number:ordinal}} {RIDE}", Repeat),
        (f"more than {{number}} ({RIDES}|{RIDE})", lambda number: Repeat(number + 1)),
        (f"{{number}} ({RIDES} {RUNNING}|{CONSECUTIVE} {RIDES})", partial(Repeat, in_a_row=True)),
    ):
        grammar.add("rides", partial(_riding, repeat), f"({words}) [{IN_ALL}]")


def _add_ride_limits(grammar: Grammar) -> None:
    grammar.add(
        "rides",
        lambda number: MOVES.but(repeat=Repeat(number), negated=True),
        f"(fewer|less) than {{number}} {RIDES}",
    )
    grammar.add(
        "rides",
        lambda number: MOVES.but(repeat=Repeat(number, is_exact=True)),
        f"exactly {{number}} {RIDES}",
    )
    grammar.means(
        "mark",
        F(spots=BOAT, negated=True),
        _NO_RIDE,
    )
    grammar.means(
        "mark",
        F(spots=BOAT, to_ride=True),
        "[in order] to (cross [river]|ride|travel|board|sail|get in boat|make [a] (trip|crossing))",
    )
    grammar.means(
        "mark", F(BACK, spots=BOAT, to_ride=True), "[in order] to ((go|come|ride|travel) back|return)"
    )


def _add_states(grammar: Grammar) -> None:
    means = grammar.means
    means("mark", F(empty=True), "[completely|totally] (empty|bare|deserted)|empty handed")
    means(
        "mark",
        F(spots=BOAT, full=True),
        "[completely|totally] (full|fully loaded|(loaded|packed) full"
        "|filled [to capacity]|at [full] capacity)",
    )
    means(
        "verb",
        F(spots=BOAT, full=True, moves=True, form="finite"),
        "(fill|fills) (every (place|spot)|all [three|3] (places|spots)) in boat",
    )
    grammar.add(
        "mark",
        lambda number: tested("count", Range(number, number)).but(spots=BOAT, full=True),
        "full OPEN {number} (objects|passengers) CLOSE",
    )
    means("mark", F(off=True), "off")
    means("mark", F(loose=(1,)), "being")
    means("mark_of", F(is_active=True, placed=True, form="ing"), "having")
    means("mark", F(is_trip=True), "made")
    grammar.add("mark", lambda verb: verb.but(form="ing"), "(made|forced) to {verb}")
    grammar.add("verb", lambda goods: in_role("has", goods), "'s got {goods}")
    grammar.add(
        "mark",
        lambda goods: in_role("has", goods) if "is_just" in goods else None,
        "made up of {goods}",
    )
    grammar.add(
        "verb",
        lambda number, at: F(has=(counted(Range(0, number), ANYTHING, at),), spots=BOAT, form="finite"),
        "have room for [only|just] {number} [objects|passengers] {at}",
    )


def _add_verb(grammar: Grammar, verbs: str, tail: str, action: Action) -> None:
    for form, symbol, words in spelt(verbs):
        grammar.add(symbol, partial(_in_form, form, action), f"{words} {tail}")


def _in_form(form: F, action: Callable[..., Any], **parts: object) -> F | None:
    return fused(action(**parts), form)


def _having(form: F, goods: F) -> F | None:
    # "Holding two pets" is a phrase of its own, unlike "having the boat to itself".
    if form["form"] == "ing" and "is_place" not in goods:
        return None
    is_a_plain_trip = "is_trip" in goods and not goods.has("full", "empty", "about")
    return None if is_a_plain_trip else fused(in_role("has", goods), form)


def _sharing(trip: F) -> F | None:
    shared, rest = F(spots=BOAT, together=True, shares=True), trip.but("is_load", "together")
    return shared.but(during=(rest,)) if rest else shared


def _riding(repeat: Callable[[int], Repeat], number: int) -> F:
    return MOVES.but(repeat=repeat(number))


def _waiting(run: int) -> F:
    return F(repeat=Repeat(run, in_a_row=True), spots=BOAT, away=True)
