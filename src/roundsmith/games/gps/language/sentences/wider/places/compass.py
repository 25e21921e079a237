"""The four directions, counted or compared."""

from collections.abc import Callable
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    APPEARS,
    EDGE,
    HAS,
    IS,
    NO_TIES,
    OF_GRID,
    THAT,
    TIES_COUNT,
    itself,
)
from roundsmith.language.grammar import Doubt, Grammar

Side: TypeAlias = Callable[[str], m.Squares]


def _in_so_many(amounts: Noun | Nouns, ways: tuple[m.Quantity, Side], straight: object = None) -> m.Statement:
    side = m.Line if straight else ways[1]
    return m.Fits(m.Truths(tuple(amounts.within(side(way)) for way in m.FACINGS)), ways[0])


def add_compass(grammar: Grammar) -> None:
    lines = (
        "(straight lines [of sight]|lines of sight|straight directions) [[leading|running|going] [out|away] "
        "from (me|"
        "my square)]"
    )
    for side, noun in ((m.Toward, "[compass|cardinal] (directions|direction) [from me]"), (m.Line, lines)):
        grammar.add(
            "ways",
            lambda quantity, side=side: (quantity, side),
            f"({{quantity:share}} (the|my) [four]|{{quantity:bounded}}) {noun}",
        )
    for side, noun in ((m.Toward, "[compass|cardinal] directions"), (m.Line, lines)):
        grammar.means(
            "ways", (idioms.exactly(4), side), f"(all [of] [the|my] [four]|each of (the|my) [four]) {noun}"
        )
    grammar.add("straight_ways", lambda ways: ways if ways[1] is m.Line else None, "{ways}")
    grammar.means("straight", True, "[looking] (directly|straight|in a straight line) [out] [from me]")
    grammar.add(
        "clause",
        _in_so_many,
        f"{THERE_IS} {{amounts}} ({{straight}} (in|along) {{ways}}|(in|along) {{ways:straight_ways}})",
        # To see something in a direction may or may not be to see it in the straight line.
        "(there is|i have [got]) {amounts} in {ways}",
        f"{THERE_IS} {{amounts}} (in|along) {{ways}} [,] {{straight}}",
        f"({{straight}} [,] (in|along) {{ways}}|(in|along) {{ways:straight_ways}}) [,] {THERE_IS} "
        f"{{amounts}}",
        "in {ways} [,] (there is|i have [got]) {amounts}",
        f"{{straight}} [,] {THERE_IS} {{amounts}} (in|along) {{ways}}",
        f"{{ways}} {HAS} {{amounts}} [in (it|them)]",
    )
    for ending, relation, holds in ((f"[{NO_TIES}]", "more", True), (TIES_COUNT, "less", False)):

        def beats(
            things: m.Squares, word: str, way: str = "front", ends: tuple[str, bool] = (relation, holds)
        ) -> m.Statement:
            own, others = (
                m.Size(things & m.Toward(way)),
                (o for o in (m.SIDES if way in m.SIDES else m.FACINGS) if o != way),
            )
            side: m.Relation = "more" if (ends[0] == "more") == (word == "most") else "less"
            tests = (m.Compare(own, side, m.Size(things & m.Toward(other))) for other in others)
            return idioms.all_of(test if ends[1] else ~test for test in tests)

        most = f"the {{word:most}} {{things}} [in it] {ending}"
        grammar.add("facing", beats, f"[in|toward] the direction (with|{THAT} {HAS}) {most}")
        grammar.add(
            "clause",
            beats,
            f"of the four directions , (the one i (am facing|face)|{{way:point}}) {HAS} {most}",
            f"the direction i (am facing|face) {HAS} {most}",
        )
    grammar.means("most", "most", "most")
    grammar.means("most", "fewest", "fewest")
    grammar.add(
        "clause",
        lambda more, things, way: (
            idioms.all_of(
                more.of(m.Size(things & m.Toward(way[0])), m.Size(things & m.Toward(other)))
                for other in (m.SIDES if way[0] in m.SIDES else m.FACINGS)
                if other != way[0]
            )
            if len(way) == 1
            else None
        ),
        f"{THERE_IS} {{more}} {{things}} {{way:directions}} (than|as) in (any|every) other direction",
    )
    grammar.add(
        "clause",
        lambda more, direct: idioms.all_of(more.of(m.Gap(m.ME, direct), gap) for gap in other_gaps(direct)),
        f"{THERE_IS} {{more}} (room|squares) {{direct}} (than|as) in (any|every) other direction",
    )
    grammar.add(
        "clause",
        lambda nearer, way: idioms.all_of(~nearer.of(gap, m.Gap(m.ME, way)) for gap in other_gaps(way)),
        f"no [other] {EDGE} is {{nearer}} [(to|from) me] than {{way:which_edge}}",
    )
    _add_nearest_edge(grammar)
    grammar.add(
        "clause",
        _in_so_many,
        f"{{amounts:mass}} ({IS}|{APPEARS}) ({{straight}} (in|along) {{ways}}|(in|along) "
        "{ways:straight_ways})",
    )


def other_gaps(way: str) -> list[m.Gap]:
    return [m.Gap(m.ME, other) for other in (m.SIDES if way in m.SIDES else m.FACINGS) if other != way]


def _add_nearest_edge(grammar: Grammar) -> None:
    def best(
        way: str, selector: tuple[str, bool], ties: bool | None = None, strict: bool = False
    ) -> m.Statement | Doubt:
        if ties is None and not strict:
            return Doubt(
                "may or may not be true if edges tie",
                advice='End with ", with no ties" or ", ties allowed".',
                gives_way=True,
            )
        relation: m.Relation = "more" if selector[1] else "less"
        others = other_gaps(way)
        own = m.Gap(m.ME, way)
        return idioms.all_of(
            ~m.Compare(gap, relation, own) if ties else m.Compare(own, relation, gap) for gap in others
        )

    grammar.means("ties", True, TIES_COUNT)
    grammar.means("ties", False, NO_TIES, f"(;|,|, and|and) no other {EDGE} is as (close|near)")
    grammar.means("strict", True, "strictly|single")
    tail = "[{ties}]"
    edge = (
        f"(the|my) [{{strict}}] ({{selector:by_steps}} {EDGE} {OF_GRID} [(to|from) me]|{EDGE} {OF_GRID} "
        f"[{THAT} is] [{{strict}}] {{selector:by_steps}} [away] (to|from) me)"
    )
    grammar.add("facing", lambda **parts: best("front", **parts), f"[toward] {edge} {tail}")
    grammar.add("facing", lambda **parts: best("behind", **parts), f"[directly] away from {edge} {tail}")
    grammar.add("which_edge", itself, "{it:edge_way}", "the {it:compass_side} one", "[the one] {it:heading}")
    grammar.means("which_edge", "front", "the one i (am facing|face)")
    grammar.add(
        "clause",
        best,
        f"{edge} is {{way:which_edge}} {tail}",
        f"(i have [got] my {{way:hand}}|my {{way:hand}} is) [turned] (to|toward) {edge} {tail}",
        f"{{way:edge_way}} is the {{selector:by_steps}} [one|{EDGE}] [(to|from) me] {tail}",
    )
