"""Kinds of square, and known sets of them."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, EVERYWHERE, IT
from roundsmith.games.gps.language.sentences.phrases import (
    related,
)
from roundsmith.games.gps.language.sentences.shapes import is_anchored
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, SQUARES, THAT, itself
from roundsmith.language.grammar import Grammar

_ITS_COLOUR = m.From(IT, ALIKE)


def _then_relative(place: m.Squares, relative: m.Squares) -> m.Squares | None:
    """In "next to a blue square that is on an edge", it is the blue square that is on an edge."""
    return None if is_anchored(place) else place & relative


def add_kinds(grammar: Grammar) -> None:
    for symbol, square, one, neighbour in (
        ("single", "square", "one", "neighbour"),
        ("plural", "squares", "ones", "neighbours"),
    ):
        grammar.add(symbol, itself, f"{{it:colours}} [coloured] ({square}|{one})")
        grammar.means(symbol, EVERYWHERE, square)
        grammar.add(
            symbol, lambda my_colour: ALIKE, f"({square}|{one}) [of|with|in|sharing|matching] {{my_colour}}"
        )
        grammar.means(symbol, _ITS_COLOUR, f"({square}|{one}) of (its|their) [own] colour")
        for word, squares in (
            ("edge|border", idioms.EDGE),
            ("corner", idioms.CORNER),
            ("interior|inner", ~idioms.EDGE),
        ):
            grammar.add(
                symbol,
                lambda colours=EVERYWHERE, squares=squares: colours & squares,
                f"[{{colours}}] ({word}) {square}",
            )
        grammar.add(
            symbol,
            lambda colours=EVERYWHERE: colours & idioms.CORNER,
            f"[{{colours}}] corner{'s' * (symbol == 'plural')} {OF_GRID}",
        )
        grammar.add(
            symbol, lambda colours=EVERYWHERE: colours & ADJACENT, f"[{{colours}}] {neighbour} of mine"
        )
        grammar.add(
            symbol,
            lambda object, colours=EVERYWHERE: (near := related(ADJACENT, object)) and colours & near,
            f"[{{colours}}] {neighbour} of {{object:definite}}",
        )
    grammar.add("head", itself, "{it:single}", "{it:plural}", "{it:colours}")
    grammar.add(
        "head",
        lambda first, second: first | second,
        f"{{first:colour}} {SQUARES} or {{second:colour}} {SQUARES}",
    )
    grammar.add(
        "relative",
        itself,
        f"[somewhere] {THAT} {{it:joint_predicate}}",
        "with {it:having}",
        f"[{THAT} is] {{it:participle}}",
    )
    # In "the squares that I touch", I am the subject.
    grammar.add(
        "relative",
        lambda region: region if region == ADJACENT else None,
        f"[{THAT}] i ({{region:link}}|am {{region:relation}})",
    )
    grammar.add("relative", lambda trait: trait, "whose colour is {trait:coloured}")
    grammar.add("relative", lambda each: m.Such(IT, each), "whose {each:its_neighbours}")
    grammar.add(
        "its_neighbours",
        lambda coloured: idioms.every(m.From(IT, ADJACENT), coloured),
        "neighbours is all {coloured}",
    )
    grammar.add("description", itself, "{it:place}", "{it:relative}")
    grammar.add("description", _then_relative, "{place} {relative}")
    grammar.add("kind", itself, "{it:head}", "{it:described}")
    grammar.add("described", lambda head, description: head & description, "{head} {description}")
    # A described square stands wherever a colour can.
    for symbol in ("thing", "things"):
        grammar.add(
            symbol, lambda it: None if isinstance(it, m.Coloured) else it, "{it:single}", "{it:plural}"
        )
        grammar.add(symbol, lambda head, relative: head & relative, "{head} {relative}")
    grammar.means(
        "my_colour",
        ALIKE,
        "my (exact|very own) colour",
        "the same colour as (myself|the (square|one) (under|beneath) (me|my feet)|the (square|one) [that] "
        "i (stand on|occupy)|i am|my own)",
        "the colour (of|as) the (square|one) [that] i (am [standing]|stand) on",
        "the colour (under|beneath) (me|my feet)",
        "the colour i stand on",
    )
    grammar.add(
        "single", lambda first, second: first | second, "{first:colour} square or {second:colour} square"
    )
