"""More words for three in a line, for a block of four, and for being between two squares."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, IT, any_of, count, exactly, i_am
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.patterns.outlines import in_a_block, varied
from roundsmith.games.gps.language.sentences.wider.patterns.runs import through_me
from roundsmith.games.gps.language.sentences.wider.words import HAS, THAT
from roundsmith.language.grammar import Grammar


def add_threes(grammar: Grammar) -> None:
    alike = f"({ONE_COLOUR} squares|squares [all] of (my [own]|the same|one) colour)"
    shared = (
        f"({THAT} [all] (match|(share a|have the same) colour)|[{THAT} is] [all] [of] (one|the same|my) "
        "colour)"
    )
    straight = "[,] (across or down|horizontally or vertically)"
    grammar.means(
        "stance",
        any_of(count(ALIKE & line & ADJACENT, exactly(2)) for line in AXES),
        "[standing] [in|at] the (middle|centre) [one|square] of (three [squares] in a [straight] (line|"
        f"row) {shared}|"
        f"a [straight] (line|row|run) of three {alike}|three {alike} in a [straight] (line|row)) "
        f"[{straight}]",
    )
    grammar.means(
        "stance",
        through_me(ALIKE, 3, [*AXES]),
        f"[a] part of a [straight|unbroken] (run|line|row) of three {alike} {straight}",
    )
    grammar.add(
        "clause",
        lambda two_by_two, quantity: i_am(in_a_block(varied(quantity))),
        f"(some|at least one) {{two_by_two}} (containing|including|{THAT} (contains|includes)) (me|my "
        f"square) {HAS} {{quantity}} {COLOURS} [in it]",
    )
    grammar.means(
        "fixed_line",
        m.Such(IT, m.Compare(m.Measure(IT, "row"), "equal", m.Measure(IT, "column"))),
        "the diagonal where [the] (row [number] equals [the] column|column [number] equals [the] row) "
        "[number]",
    )
