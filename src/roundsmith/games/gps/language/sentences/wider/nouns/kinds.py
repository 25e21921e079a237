"""Kinds of square, and known sets of them."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, EVERYWHERE, HERE, IT
from roundsmith.games.gps.language.sentences.phrases import (
    Noun,
    related,
    so_many,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.words import OF_GRID, SQUARES, THAT, itself
from roundsmith.language.grammar import Grammar

_ITS_COLOUR = m.From(IT, ALIKE)


def _then_relative(place: m.Squares, relative: m.Squares) -> m.Squares | None:
    """In "next to a blue square that is on an edge", it is the blue square that is on an edge."""
    return None if any(isinstance(term, m.From) for term in place.walk()) else place & relative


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


def add_groups(grammar: Grammar) -> None:
    """A known set of squares, as in "two of ..."."""
    grammar.add("group", itself, "the {it:plural}")
    grammar.add("group", lambda plural, description: plural & description, "the {plural} {description}")
    grammar.add(
        "group",
        lambda plural, description=EVERYWHERE: plural & description & ~HERE,
        "the (other|remaining) {plural} [{description}]",
    )
    grammar.add("group", lambda line, plural=EVERYWHERE: plural & line, "the {plural} of {line}")
    for words, region in (
        ("[four] [orthogonal|direct|immediate|side]", ADJACENT),
        ("[four] diagonal", idioms.CORNERWISE),
        ("eight", idioms.RING),
    ):
        grammar.add(
            "group",
            lambda colours=EVERYWHERE, region=region: colours & region,
            f"my {words} [{{colours}}] (neighbours|(neighbouring|adjacent) squares)",
        )
    grammar.add("group", itself, "my neighbours {it:contact}")
    grammar.means(
        "group",
        idioms.RING,
        f"the [up to] eight (squares (around|surrounding|touching|that surround) {ME}|surrounding squares)",
        "my eight surrounding squares",
    )
    grammar.add(
        "group",
        lambda contact: contact,
        f"the [up to] [eight] squares (around|surrounding|that surround) {ME} {{contact}}",
    )
    grammar.means(
        "group",
        ADJACENT,
        f"the [up to] four squares (around|surrounding|next to|adjacent to|touching) ({ME}|mine)",
        "the (neighbouring|adjacent) squares",
    )
    grammar.means(
        "group", idioms.CORNERWISE, f"the four squares diagonally (next to|adjacent to|touching) ({ME}|mine)"
    )
    grammar.means("group", idioms.CORNER, f"(the four|the grid's [four]) (corners|corner squares) {OF_GRID}")
    grammar.add("squares", itself, "{it:group}")
    grammar.add(
        "run_ahead",
        lambda number, heading: (heading, number) if 1 < number < 26 else None,
        "the (next|first) {number} squares {heading}",
        "the {number} squares (immediately|directly|right|straight) {heading}",
    )
    grammar.add(
        "definite",
        lambda run_ahead: Noun("the", _run(*run_ahead), idioms.exactly(run_ahead[1])),
        "[all|both] [of] {run_ahead}",
    )
    grammar.add(
        "indefinite", lambda share, run_ahead: so_many(share, _run(*run_ahead)), "{share} {run_ahead}"
    )
    grammar.add("area", lambda run_ahead: _run(*run_ahead), "(in|among|within) {run_ahead}")


def _run(direction: str, steps: int) -> m.Squares:
    return m.Line(direction) & m.Steps(1, steps)
