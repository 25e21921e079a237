"""All the straight lines or diagonals from me at once, and more words for one of them."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    CROSS,
    DIAGONALS,
    HERE,
    all_alike,
    all_of,
    count,
    i_am,
    margin,
    spot,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.figures.ties import as_far_each_way
from roundsmith.games.gps.language.sentences.wider.patterns.between import between
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.strolls import STROLL
from roundsmith.games.gps.language.sentences.wider.words import APPEARS, EDGE, GRID, IS, itself
from roundsmith.language.grammar import Grammar

_ALL_FOUR = f"(all [of] [the|my] four|each of (the|my) four) straight lines [from {ME}] [to the (edge|edges)]"


def add_rays(grammar: Grammar) -> None:
    lines = tuple(map(m.Line, m.FACINGS))
    grammar.means("both_lines", lines, f"(every|each) straight line [out] from {ME} [to the {EDGE}]")
    grammar.add(
        "clause",
        lambda denied: ~denied.within(CROSS & ~HERE) if denied.quantity == m.SOME else None,
        f"(looking|walking) (along|down) {_ALL_FOUR} , {WE} ((can|do) not|never) (see|meet|find) {{denied}}",
    )
    grammar.add(
        "clause",
        lambda denied: ~denied.within(DIAGONALS) if denied.quantity == m.SOME else None,
        f"(slide|go|walk|move|look) diagonally in any direction [from {ME}] [,] and {WE} (never|do not) "
        "(meet|hit|see|find) {denied}",
    )
    grammar.add(
        "clause",
        lambda colour, share: m.Fits(
            m.Truths(tuple(count(colour & m.Toward(way)) for way in m.FACINGS)), share
        ),
        f"{{colour}} ({IS}|{APPEARS}) in {{share}} the four compass directions [from {ME}]",
    )
    grammar.add(
        "clause",
        lambda amount: all_of(amount.within(m.Toward(way)) for way in ("left", "right")),
        f"{THERE_IS} {{amount:mass}} on both sides [of me] (,|:) left and right",
    )
    grammar.add("whole_walk", lambda way: m.Line(way), f"{STROLL} straight to {{way:edge_way}}")
    grammar.add("going", itself, f"on (the|my) way [from {ME}] [straight] to {{it:wall_ahead}}")
    grammar.means("wall_ahead", "front", f"the {EDGE} (ahead|in front) [of me]")
    grammar.add(
        "whole_walk", lambda wall_ahead: m.Line(wall_ahead), "(march|walk straight on) to {wall_ahead}"
    )
    grammar.add(
        "clause",
        lambda wall_ahead, steps: count(m.Line(wall_ahead), steps.how_many),
        "(my|the) (route|walk|path|way) to {wall_ahead} is {steps} [long]",
    )
    grammar.means(
        "along",
        lambda way: count(ALIKE & m.Line(way)),
        f"{WE} [eventually] (step on|land on|meet|hit|reach|find|see) my [own] colour again [eventually|"
        "sooner or later]",
    )
    grammar.add(
        "clause",
        lambda direct, likeness: (
            count(m.Line(direct)) & all_alike(m.Line(direct) & (spot(direct) | margin(direct)))
            if likeness
            else None
        ),
        "of the squares {direct} , the nearest and the furthest {likeness}",
    )
    grammar.add("supposing", itself, "{it:turn_made} [,] and")
    grammar.means(
        "facing", m.Facing(frozenset(["north", "south"])), f"either the top or [the] bottom of {GRID}"
    )
    grammar.add(
        "facing", lambda first, second: m.Facing(first | second), "[either] {first:sun} or {second:sun}"
    )
    grammar.add(
        "clause",
        lambda first, second: i_am(between(first, second, None, "none")),
        f"{THERE_IS} {{first:one_of}} and {{second:one_of}} (among my neighbours|next to me|touching me) "
        "[,] on opposite sides [of me]",
    )
    grammar.add(
        "clause",
        lambda contact, quantity, predicate: count(contact & predicate, quantity),
        f"{{contact}} {{quantity:share}} the squares (around|surrounding) {ME} {{predicate:plain_predicate}}",
    )
    grammar.add(
        "area",
        as_far_each_way,
        "[exactly] as many (rows|columns) {first:bearing} as it is (rows|columns) {second:bearing}",
    )
