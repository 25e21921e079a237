"""More words for a walk along a straight line, and for what is trodden on."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, MY_COLUMN, MY_ROW, count, each, far_end
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.wider.patterns.sequences import holds_in_a_row, one_then_other
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.walking import MEETING, WE
from roundsmith.games.gps.language.sentences.wider.walking.sights import TO_THE_EDGE, Along, comes_before
from roundsmith.games.gps.language.sentences.wider.words import GRID, itself
from roundsmith.language.grammar import Grammar

STROLL = (
    "(walk|walked|walking|go|went|going|march|marched|marching|head|headed|heading|run|ran|running|drive|"
    "drove|driving|"
    "(keep|kept) (walking|going|marching)|(carry|carried) on|(set|setting) off)"
)
_GIVES_OUT = (
    f"(until|till|before) ({GRID} (run out|runs out|ran out|end|ends|ended)|{WE} (run|ran) out of (grid|"
    f"board|map|squares|road|room)|{WE} can (go no|not go any) further)"
)
AS_FAR = f"({TO_THE_EDGE}|{_GIVES_OUT})"
_BACK = (
    "(reverse|reversed|reversing|moonwalk|moonwalked|moonwalking|(back|backed|backing) up) [straight] "
    "[back|backward]"
)
_TREAD = (
    "((step|tread|land|walk|drive|set foot) (on|onto)|enter|(drive|walk|step) into|(run|walk|drive|pass|"
    "roll) over|(run|bump|back|crash) into|"
    "cross|pass [through]|hit|meet|reach|come (to|across)|find)"
)
_TREADING = (
    f"({MEETING}|having (stepped|trodden|walked|landed) (on|onto|over)|touching|(running|driving) (over|"
    "into|onto)|passing "
    "(over|through))"
)
_SOMETIME = (
    "[sooner or later|eventually|at some point|at some stage|on the way|along the way|before long|in the end]"
)
_NEXT = (
    "(immediately|directly|right|straight) (after|afterwards|after (it|that))|on the [very] next (step|"
    "square)"
)


def add_strolls(grammar: Grammar) -> None:
    line = "[in a straight line]"
    for verb, heading in ((f"{STROLL} {{heading}}", "front"), (_BACK, "behind")):
        walk = f"{verb} (in a straight line [{AS_FAR}]|{AS_FAR})"
        grammar.add(
            "going", lambda heading=heading: heading, f"(if|when|as) {WE} {walk}", f"{walk} [, and|and]"
        )
        grammar.add("whole_walk", lambda heading=heading: m.Line(heading), f"{verb} {line} {AS_FAR}")
    for noun, whole in (("row", MY_ROW), ("column", MY_COLUMN)):
        grammar.means(
            "whole_walk",
            whole,
            f"(walk|travel|cross|run) [along] (my (whole|entire) {noun}|the (whole|full|entire) length of "
            f"my {noun}) [[,] [from] end to end [,]]",
            f"(walk|travel|cross|run) [along] my {noun} [,] [from] (end to end|one end to the other) [,]",
        )
    grammar.add(
        "untrodden", itself, f"without [once] {_TREADING} {{it:denied}} [on the way|along the way|once]"
    )
    grammar.add(
        "untrodden",
        lambda colours: Noun("some", colours),
        "without getting [any] {colours} on my (shoes|boots|feet)",
    )
    grammar.add(
        "clause",
        lambda whole_walk, untrodden: ~untrodden.within(whole_walk),
        f"{WE} can {{whole_walk}} [,] {{untrodden}}",
    )
    grammar.add(
        "clause",
        lambda whole_walk, untrodden: untrodden.within(whole_walk),
        f"{WE} can not {{whole_walk}} [,] {{untrodden}}",
    )
    _add_sights(grammar)
    _add_slants(grammar)
    grammar.add(
        "along",
        one_then_other,
        f"{WE} {_TREAD} {{first:one_of}} [,] (and|and then|then) [,] (later [on]|further (on|along)|some "
        f"time later) [,] [{_TREAD}] {{second:one_of}}",
    )
    grammar.add(
        "clause",
        lambda way, predicate: each(m.Foremost(m.Extreme(m.Line(way), "steps", True)), predicate),
        f"the (last|final) square [that] i {_TREAD} before (falling off|reaching|leaving by|going over) "
        "{way:edge_way} {predicate:plain_predicate}",
    )
    grammar.means(
        "remark",
        lambda it: (
            it if any(isinstance(term, m.Line) for term in it.walk()) and HERE not in it.walk() else None
        ),
        "after leaving (mine|my own|my [own] square)",
    )


def _add_sights(grammar: Grammar) -> None:
    meet = f"{WE} [can] [eventually] {_TREAD}"
    grammar.add(
        "along", lambda amounts: lambda way: amounts.within(m.Line(way)), f"{meet} {{amounts}} {_SOMETIME}"
    )
    grammar.add(
        "along",
        lambda denied: lambda way: ~denied.within(m.Line(way)),
        f"{WE} (never|do not) {_TREAD} {{denied}}",
    )
    grammar.add(
        "along",
        lambda predicate: lambda way: count(far_end(way) & predicate),
        f"the (last|final) (square|colour) ((under|beneath) (me|my feet)|[that] {WE} (stand|stood|end up|"
        "finish|stop) on) {predicate:plain_predicate}",
        "my (walk|journey|trip|march) (end|ends|finish|finishes) {predicate:arrival}",
    )
    grammar.add(
        "along",
        lambda first, second: lambda way: holds_in_a_row((first, second))(m.Line(way), way),
        f"{meet} {{first:one_of}} [,] (and [then]|then) [on|onto] {{second:one_of}} ({_NEXT})",
        f"{meet} {{first:one_of}} [,] (and [then]|then) [,] ({_NEXT}|immediately) [,] [on|onto] "
        "{second:one_of}",
    )
    first_of = (
        "without [first] "
        + _TREADING
        + " {second:met} (on the way [there]|along the way|first|before (it|that))"
    )
    grammar.add("along", comes_before, f"{meet} {{first:met}} {first_of}")
    grammar.add(
        "clause",
        lambda first, direct, second: comes_before(first, second)(direct),
        f"{THERE_IS} {{first:met}} {{direct}} [,] and {WE} [can] (get to|reach) it {first_of}",
    )
    grammar.add(
        "along",
        _both_in_order,
        f"{meet} both {{one:colour}} and {{other:colour}} [,] (and|but|with) [the] {{first:colour}} [come|"
        "comes|coming] first",
    )
    grammar.add(
        "changing",
        itself,
        f"the colour [under (me|my feet)|underfoot] (change|changes) {{it:so_often}} [that] {WE} take "
        f"[{AS_FAR}]",
    )


def _both_in_order(one: m.Coloured, other: m.Coloured, first: m.Coloured) -> Along | None:
    if first not in (one, other) or one == other:
        return None
    second = other if first == one else one
    return lambda way: (met := comes_before(first, second)(way)) and met & count(second & m.Line(way))


def _add_slants(grammar: Grammar) -> None:
    grammar.add(
        "slanting",
        itself,
        f"([if {WE}] {STROLL}|looking|moving) (diagonally|(along|on) the diagonal) {{it:ray}} [in a "
        f"straight line] [{AS_FAR}] (,|[,] and)",
    )
    grammar.add(
        "clause",
        lambda slanting, amounts: amounts.within(slanting),
        f"{{slanting}} {WE} [eventually] ({_TREAD}|see) {{amounts}} {_SOMETIME}",
    )
    grammar.add(
        "clause",
        lambda slanting, denied: ~denied.within(slanting),
        f"{{slanting}} {WE} (never|do not) ({_TREAD}|see) {{denied}}",
    )
