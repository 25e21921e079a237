"""Phrases about which crossing it is, how often something has happened, and in what order."""

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import Range, on_crossing
from roundsmith.games.river.language.sentences.plain.meaning.roles import Repeat
from roundsmith.games.river.language.sentences.plain.wording.lexicon import TRIP, TRIPS
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

_RUNNING = "(in a row|running|back to back)"
_IN_ALL = "[in (total|all)]"


def add_times(grammar: Grammar) -> None:
    _add_crossings(grammar)
    _add_repeats(grammar)
    _add_order(grammar)


def _add_crossings(grammar: Grammar) -> None:
    """These are limits that can be taken out of an event."""
    add = grammar.add
    add("nth", lambda number: number, f"{TRIP} [number|#] {{number}}", f"[very] {{number:ordinal}} {TRIP}")
    add("which", lambda nth: Range(nth, nth), "{nth}")
    add(
        "which",
        lambda number: Range(divisor=number) if number else None,
        f"every {{number:ordinal}} {TRIP}",
    )
    add("modifier", lambda which: F(timing=(on_crossing(which),)), "(on|during|at|for|in) {which}")
    add(
        "modifier",
        lambda number, other: F(timing=(c.either(*(on_crossing(Range(n, n)) for n in (number, other))),)),
        f"on ({TRIP}|{TRIPS}) {{number}} (or|and) {{other:number}}",
        f"on {{number:ordinal}} (or|and) {{other:ordinal}} ({TRIP}|{TRIPS})",
    )
    add(
        "modifier",
        lambda nth: F(timing=(on_crossing(Range(nth)),)),
        "from {nth} (on|onward|onwards)",
        "(starting (on|from|with|at)|on or after) {nth}",
        f"on {{nth}} (or [any {TRIP}] (later|after [that|it])|and (later|after|beyond)|onwards|onward)",
    )
    add(
        "modifier",
        lambda number: F(timing=(on_crossing(Range(most=number)),), stretch=True),
        f"(in|during|on) [any of|one of] first {{number}} {TRIPS}",
    )
    add(
        "modifier",
        lambda number: F(timing=(c.Since(number),)),
        f"after ({{number:nth}}|{{number}} ({TRIP}|{TRIPS}))",
        "(once|when|by time) {number:nth} (have (landed|ended)|is over|ends|lands)",
    )
    add("modifier", lambda nth: F(timing=(on_crossing(Range(most=nth - 1)),), stretch=True), "before {nth}")


def _add_repeats(grammar: Grammar) -> None:
    add = grammar.add
    grammar.means("often", 1, "once")
    grammar.means("often", 2, "twice")
    add("often", lambda number: number, "{number} (time|times)")
    add(
        "repeat",
        lambda often: Repeat(often),
        f"([at least] {{often}}|{{often:number}} or more (time|times)) {_IN_ALL}",
        "[for] [a] {often:ordinal} time",
    )
    add("repeat", lambda often: Repeat(often + 1), f"more than {{often}} {_IN_ALL}")
    add(
        "repeat",
        lambda often: Repeat(often, in_a_row=True),
        f"{{often}} {_RUNNING}",
        f"[on|for] {{often:number}} ({TRIPS} in a row|consecutive ({TRIPS}|times))",
    )


def _add_order(grammar: Grammar) -> None:
    add = grammar.add
    right = f"(right|straight|immediately|directly|just|on [very] next {TRIP}|on {TRIP} [right])"
    add("modifier", lambda one, **_: F(right_after=(one,)), f"{right} after {{one}} [{{does}}]")
    add("modifier", lambda one, **_: F(before=(one,)), "before {one} [is|{does}]")
    grammar.means("does", True, "do|did")
    add("does", _is_a_ride, "[{helper}] {verb} [across|over|(in|on) boat]")


def _is_a_ride(verb: F, helper: F | None = None) -> bool | None:
    is_passive = helper in (None, F(be=True)) and verb["form"] == "participle"
    is_active = helper is None and not verb.has("transitive", "departs")
    return ("moves" in verb and (is_passive or is_active)) or None
