"""The two sides of a comparison: a rival, and the margin by which the subject is ahead of it."""

from dataclasses import replace
from functools import partial

from roundsmith.games.river.language.claims import BANKS, BOAT, UNATTENDED, Range
from roundsmith.games.river.language.sentences.prose.phrases.words import (
    BE,
    EXACTLY,
    SUMMED,
    TRIP,
    UNWATCHED,
    plus,
    tested,
)
from roundsmith.games.river.language.sentences.prose.tree import Noun, fused
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F

MORE, LESS, SAME = Range(1), Range(most=-1), Range(0, 0)
WEIGHT = "([total|combined|overall] weight)"
ALIKE = f"([{EXACTLY}] (same|equal|identical|matching) (weight|weights))"


def add_phrases(grammar: Grammar) -> None:
    _add_margins(grammar)
    _add_rivals(grammar)
    _add_rival_loads(grammar)
    _add_heaps(grammar)


def _add_margins(grammar: Grammar) -> None:
    add, means = grammar.add, grammar.means
    add("lead", lambda range: range, "{range}")
    add("lead", lambda number: Range(number, number, is_only=True), "{number}")
    for symbol, up, down in (
        ("more", "more|greater|higher|bigger", "fewer|less|lower|smaller"),
        ("heavier", "heavier", "lighter"),
    ):
        add(symbol, lambda lead=MORE: lead, f"[strictly|{{lead}} [weight]] ({up})")
        add(symbol, lambda lead=MORE: behind(lead), f"[strictly|{{lead}} [weight]] ({down})")
        means(symbol, Range(most=0), f"no ({up})")
        means(symbol, Range(0), f"no ({down})")
    means("as_much", (SAME, 1), f"[{EXACTLY}|just] (same [amount]|as (much|many|heavy))")
    means("as_much", (Range(0), 1), "at least (same|as (much|many|heavy))")
    add("as_much", lambda often: (SAME, often), "[exactly] {often} as (much|many|heavy)")
    add("as_much", lambda often: (Range(0), often), "at least {often} as (much|many|heavy)")
    add("as_much", lambda often: (MORE, often), "more than {often} as (much|many|heavy)")
    means("as_many", (SAME, 1), f"[{EXACTLY}|just] (same number of|as many)")
    means("as_many", (Range(0), 1), "at least as many")
    add("as_many", lambda often: (SAME, often), "[exactly] {often} as many")
    add("as_many", lambda often: (Range(0), often), "at least {often} as many")
    add("by", lambda lead: lead, "by [a margin of] {lead} [[in] weight]")


def _add_rivals(grammar: Grammar) -> None:
    add = grammar.add
    add("rival", lambda heap: heap, "{heap} [do|did|is|was|have]")
    add("rival", lambda heap: heap.but(summed=True), f"{{heap}} {SUMMED}")
    add(
        "rival",
        lambda marks: marks if marks.has("spots", "ago", "there", "earlier") else None,
        "[there (is|was)|is|was|(it|you) (did|was|had)] {marks}",
    )
    add("rival", lambda noun: F(subject=noun), "{noun:self}")
    grammar.means(
        "rival", F(spots=BOAT, ago=1), "you (did|took|carried|brought|had) [over|across] (last time|before)"
    )
    grammar.means(
        "rival",
        F(spots=BOAT, ago=1),
        "[what|one|load] [that] you [have] just (took|carried|brought|ferried|taken)",
    )
    grammar.add(
        "rival",
        lambda way: F(way, spots=BOAT, ago=1),
        "[what|one|load] [that] (you|it) [have|'s] (just|last) (took|carried|brought|ferried|taken)"
        " {way:one_way}",
    )
    add(
        "rival",
        lambda bank, group, at: bank.but(subject=replace(group, at=at)) if "side" in bank else None,
        "{bank} (have|holds) {group} {at}",
    )


def _add_rival_loads(grammar: Grammar) -> None:
    means = grammar.means
    grammar.add(
        "rival",
        lambda trip: trip.but("is_load", spots=BOAT) if trip.has("ago", "earlier") else None,
        "([what] (you|it) (did|took|carried|brought|ferried|had) [over|across]|one|[your|its] (load"
        "|cargo)|that)"
        " [on|of] {trip}",
        "{trip} 's [load|cargo|weight]",
    )
    means("rival", F(spots=BANKS, opposite=True), "[on] other [one] [do]")
    means(
        "rival",
        F(measure="crossing"),
        f"[current|its [own]] ({TRIP} ['s] number|number of [that|this|current] {TRIP})"
        " [[you] just (made|completed|finished)]",
    )
    means("rival", F(spots=UNATTENDED), "[what] you (leave|[have] left) (behind|on bank [behind you])")


def _add_heaps(grammar: Grammar) -> None:
    """A heap is what is weighed or counted: some objects, or all that is in a place."""
    add, means = grammar.add, grammar.means
    add("heap", lambda noun, **marks: fused(F(subject=noun), **marks), "{noun} [{marks}]")
    add("heap", lambda unattended: unattended, "{unattended}")
    add("unattended", _unattended, f"{UNWATCHED} {{group}} {{at}}")
    add("unattended", partial(_unattended, is_other=True), f"other {UNWATCHED} {{group}} {{at}}")
    add("heap", lambda place: place, "{place}")
    add("heap", lambda quantity: quantity, "{quantity}")
    add("place", lambda bank: bank.but(actor="bank"), "{bank}")
    add("place", lambda trip: trip.but(actor="boat", spots=BOAT), "{trip} ['s (load|cargo)]")
    add(
        "place",
        lambda marks: None if "alone" in marks else marks.but(actor="there"),
        f"(what|whatever) [{BE}] {{marks}}",
        "all (cargo|load) {marks}",
    )
    add("place", plus(actor="there"), "(what|whatever) (remains|stays) {marks}")
    add(
        "mark",
        lambda bank: fused(bank, F(left=True, is_relative=True)),
        "[that] you [have] [just] (leave|left) (on|at) {bank}",
    )
    means(
        "mark",
        F(spots=UNATTENDED, is_relative=True),
        "[that] you [have] [just] (leave|left) [behind|unattended]",
    )
    means("mark", F(spots=UNATTENDED, is_relative=True, loose=(1,)), "remaining")
    means("mark", F(spots=BOAT, is_relative=True), "[that] you (carry|take|is carrying|load)")


def _unattended(group: Noun, at: int, is_other: bool = False) -> F:
    return F(subject=replace(group, at=at, is_other=is_other), spots=UNATTENDED)


def weighed_against(margin: Range, rival: F, by: Range | None = None, is_sum: bool = False) -> F | None:
    if by is not None:
        if margin not in (MORE, LESS):
            return None
        margin = by if margin == MORE else behind(by)
    return tested("weight", margin, rival.but(is_outweighed=True) if is_sum else rival)


def as_heavy(as_much: tuple[Range, int], rival: F) -> F:
    return tested("weight", as_much[0], rival, factor=as_much[1])


def behind(lead: Range) -> Range:
    least, most = (None if bound is None else -bound for bound in (lead.most, lead.least))
    return replace(lead, least=least, most=most)


def shifted(margin: Range, number: int) -> Range:
    least, most = (None if bound is None else bound + number for bound in (margin.least, margin.most))
    return Range(least, most)


def plain_range(lead: Range) -> Range:
    """Drops "only": who is "two rides ahead" has been so before being three ahead."""
    return Range(lead.least, lead.most)
