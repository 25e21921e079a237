"""The ends of my row or column, and runs that lie in it."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    EVERYWHERE,
    IT,
    MY_COLUMN,
    MY_ROW,
    count,
    every,
    exactly,
    i_am,
    margin,
    spot,
    variety,
)
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, EARLIER, LATER
from roundsmith.games.gps.language.sentences.wider.patterns.between import between
from roundsmith.games.gps.language.sentences.wider.words import HAS, IS, OF_GRID, PATCH, THAT
from roundsmith.language.grammar import Grammar


def add_bookends(grammar: Grammar) -> None:
    for noun, line in (("row", MY_ROW), ("column", MY_COLUMN)):
        first, last = (line & margin(end) for end in AXES[line])
        grammar.add(
            "clause",
            lambda one, other, ends=(first, last): count(one & ends[0]) & count(other & ends[1]),
            f"my {noun} (starts|begins) (with|on) {{one:one_of}} [,] and (ends|finishes) (with|on|in) "
            "{other:one_of}",
        )
        bookended = f"my {noun} is (bookended|capped at both ends) (by|with)"
        grammar.means(
            "clause", m.Fits(variety(first | last), exactly(1)), f"{bookended} (the same|one|a single) colour"
        )
        grammar.add(
            "clause",
            lambda colours, ends=first | last: every(ends, colours),
            f"{bookended} {{colours:colour}} [squares]",
        )
        grammar.add(
            "one_square",
            lambda side, line=line: line & margin(side) if side in AXES[line] else None,
            f"the {{side:upright}} of my {noun}",
            f"the (first|last|end) square (in|of) my {noun} [,] (on|at) the {{side}} (side|end) [,]",
        )
        _add_holdings(grammar, noun, line)
    grammar.add(
        "clause",
        lambda place: (
            count(place & m.Such(IT, count(place & m.From(IT, ALIKE & ADJACENT)))) if place in AXES else None
        ),
        "two squares (side by side|next to each other) {place} (share a|(is|have) the same) colour",
    )
    grammar.add(
        "clause",
        lambda kind: count(
            MY_COLUMN
            & (kind[0] or EVERYWHERE)
            & m.Such(IT, count((kind[0] or m.From(IT, ALIKE)) & m.From(IT, spot("south"))))
        ),
        f"[somewhere] in my column [,] (two {{kind:run_kind}} {IS}|there is two {{kind:run_kind}}) "
        "[directly|right] one on top of the other",
        f"(my column {HAS} two {{kind:run_kind}}|there is two {{kind:run_kind}} in my column) [,] [stacked] "
        "[directly|right] one on top of the other",
    )
    for holds, order in ((LATER, "before"), (EARLIER, "after")):
        grammar.add(
            "deed",
            lambda universal, side=holds: universal.within(side),
            f"come {order} {{universal}} in reading order",
        )
    grammar.means(
        "clause",
        count(ALIKE & ~idioms.PATCH),
        f"there is (another|a second|at least one other) {PATCH} of my [own] colour [somewhere else|"
        f"elsewhere] {OF_GRID}",
    )
    grammar.add(
        "clause",
        lambda upper, lower: count(MY_COLUMN & upper & m.Such(IT, count(lower & m.From(IT, spot("south"))))),
        f"[somewhere] in my column [,] ({{upper:one_of}} {IS}|there is {{upper:one_of}} [sitting]) (right|"
        "directly|immediately) on top of {lower:one_of}",
    )
    grammar.add(
        "stance",
        lambda flanks, axis: i_am(between(flanks[0], flanks[1], axis)),
        "(caught|stuck|trapped) [somewhere] between {flanks} {axis}",
    )


def _add_holdings(grammar: Grammar, noun: str, line: m.Squares) -> None:
    grammar.add(
        f"{noun}_holding",
        lambda colours: m.Such(IT, count(colours & m.From(IT, line), m.NONE)),
        f"[{THAT}] (is [completely|entirely] (free|clear) of|lacks|do not {HAS} [any|a]) {{colours}} "
        "[square|squares]",
        f"[{THAT}] is {{colours}} free",
    )
