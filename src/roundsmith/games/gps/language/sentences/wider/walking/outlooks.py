"""More that is said of the straight line from me, however it was named."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    EVERYWHERE,
    HERE,
    all_different,
    count,
    each,
    every,
)
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.walking.strolls import AS_FAR
from roundsmith.games.gps.language.sentences.wider.words import EDGE, OF_GRID, SQUARES, itself
from roundsmith.language.grammar import Grammar


def add_outlooks(grammar: Grammar) -> None:
    grammar.add("met", itself, "(anything|something) {it:colours}")
    grammar.means("going", "front", f"(as|if|when) {WE} (walk|walked|go|went) straight {AS_FAR}")
    grammar.add(
        "along",
        lambda selector, predicate: (
            lambda way: each(m.Foremost(m.Extreme(m.Line(way), *selector)), predicate)
        ),
        "the {selector:by_steps} square {predicate:plain_predicate}",
    )
    grammar.means(
        "along",
        lambda way: all_different(m.Line(way)),
        "no colour (comes|turns|shows|crops) up (twice|more than once)",
    )
    grammar.add("line", lambda direct: m.Line(direct), "the (line|strip|stretch) of squares {direct}")
    for is_last, verb in ((False, "(starts|begins) with"), (True, "(ends|finishes) (in|with|on)")):
        grammar.add(
            "clause",
            lambda line, one_of, is_last=is_last: (
                each(m.Foremost(m.Extreme(line, "steps", is_last)), one_of)
                if isinstance(line, m.Line)
                else None
            ),
            f"{{line}} {verb} {{one_of}}",
        )
    grammar.add(
        "foremost",
        lambda is_last, colours, going: m.Foremost(m.Extreme(colours & m.Line(going), "steps", is_last)),
        f"the {{is_last:end}} {{colours}} [square] [that] {WE} (meet|hit|reach|see|pass|come to) {{going}}",
    )
    grammar.add(
        "clause",
        lambda edge_way, colours: count(colours & m.Line(edge_way), m.NONE),
        "(there is|i have) a clear (run|path|shot|road) to {edge_way} [,] with no {colours} [square|"
        "squares] in (the|my) way",
    )
    grammar.add(
        "clause",
        lambda steps, heading: count(m.Line(heading), steps.how_many),
        f"i (reach|am at|arrive at) the {EDGE} {OF_GRID} after {{steps}} {{heading}}",
    )
    grammar.add(
        "clause",
        lambda quantity, route: count(route & ~HERE, quantity),
        f"({{route}} , {WE} can visit {{quantity}} other {SQUARES}|{WE} can visit {{quantity}} other "
        f"{SQUARES} {{route}})",
    )
    grammar.means(
        "clause",
        count(ADJACENT & ALIKE, m.NONE),
        "i can not (leave my square|take a [single] step|move) without changing colour",
    )
    grammar.add(
        "along",
        lambda is_last, relative, predicate: (
            lambda way: each(m.Foremost(m.Extreme(relative & m.Line(way), "steps", is_last)), predicate)
        ),
        "the {is_last:end} square {relative} {predicate:plain_predicate}",
    )
    grammar.means(
        "whole",
        count(ADJACENT & ALIKE, m.NONE),
        "((whichever|no matter which) (way|direction)|wherever) i step [,] the colour (under (me|my feet)|"
        "underfoot) (change|changes)",
    )
    grammar.add(
        "clause",
        lambda allowance: every(EVERYWHERE, allowance),
        "{allowance} is enough [for me] to (get [me] [to]|take me [to]|reach) (anywhere|any square) "
        f"{OF_GRID}",
        f"i can (get [to]|reach) (anywhere|any square) {OF_GRID} (in {{allowance}}|{{allowance:reach}})",
    )
