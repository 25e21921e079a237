"""Clauses that say what colour something is, with the colour first, or with no square named."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ALIKE, HERE, count
from roundsmith.games.gps.language.sentences.phrases import MYSELF, Noun, related
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def add_copulas(grammar: Grammar) -> None:
    grammar.means("colour_there", MYSELF, f"the colour of {MY_SQUARE}", "the colour here")
    grammar.add(
        "clause", lambda colours, colour_there: colour_there.within(colours), "{colours} is {colour_there}"
    )
    grammar.add(
        "clause", lambda colour, colour_there: colour_there.within(~colour), "{colour} is not {colour_there}"
    )
    for likeness, wording in (
        (ALIKE, "matches|is (the same as|identical to)"),
        (~ALIKE, "differs from|is (different (from|to)|not the same as)|do not match"),
    ):
        grammar.add(
            "clause",
            lambda colour_there, hue_of, likeness=likeness: _likened(colour_there, likeness, hue_of),
            f"{{colour_there}} ({wording}) {{hue_of}}",
        )
    grammar.add(
        "clause",
        lambda coloured: count(coloured & HERE),
        "(it is {coloured} (here|where i (am|stand) [standing])|here [,] it is {coloured})",
        "it is {coloured} [that] i (am [standing]|stand) on",
    )
    grammar.add(
        "clause",
        lambda my_colour, object: object.within(ALIKE),
        "{my_colour} (matches|match) {object:of_several}",
    )
    grammar.add("of_several", itself, "{it:indefinite}")
    grammar.add("of_several", lambda group: Noun("some", group), "one of {group}")
    grammar.add("deed", lambda it: idioms.i_am(it), "occupy (a {it:single}|{it:landmark})")
    among = "(among|one of) the colours {where}"
    grammar.add("clause", lambda hue, where: count(hue & where), f"{{hue}} is {among}")
    grammar.add("clause", lambda hue, where: count(hue & where, m.NONE), f"{{hue}} is not {among}")


def _likened(first: Noun, likeness: m.Squares, second: Noun) -> m.Statement | None:
    if first == MYSELF:
        first, second = second, first
    place = related(likeness, second)
    return None if first == MYSELF or place is None else first.within(place)
