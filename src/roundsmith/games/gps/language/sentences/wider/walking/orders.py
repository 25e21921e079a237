"""Colours that are listed in the order of their squares."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, count
from roundsmith.games.gps.language.sentences.phrases import Figure, Noun, Nouns
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import single_squares
from roundsmith.games.gps.language.sentences.wider.patterns.sequences import holds_in_a_row
from roundsmith.games.gps.language.sentences.wider.walking import WE
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def _in_order(nouns: Nouns, first: m.Squares, then: tuple[m.Squares, ...]) -> m.Statement | None:
    squares = single_squares(nouns)
    return (
        idioms.all_of(count(colour & square) for colour, square in zip((first, *then), squares, strict=True))
        if len(squares) == len(then) + 1
        else None
    )


def add_orders(grammar: Grammar) -> None:
    in_order = "[,] (in that order|respectively|in order|in turn)"
    grammar.add(
        "then",
        lambda last: (last,),
        "[,] [and] then {last:listed_colour}",
        f"([,] and|,) {{last:listed_colour}} {in_order}",
        "[,] followed by {last:listed_colour}",
    )
    grammar.add(
        "then", lambda first, rest: (first, *rest), "(, [then]|then) {first:listed_colour} {rest:then}"
    )
    grammar.add("listed_colour", itself, "{it:colour}", "a {it:colour} [square|one]")
    grammar.add("bare_list", lambda colour, rest=(): (colour, *rest), "[,] {colour} [{rest:bare_list}]")
    make = "(is [onto]|go|read|run|spell out|make|form|show|land on|take me (over|across|onto))"
    opening = (
        f"{{nouns:in_turn}} {make} [:|, in order (,|:)|in order [:]|a traffic light (:|,)] "
        f"{{first:listed_colour}}"
    )
    grammar.add("clause", _in_order, f"{opening} ({{then}} [{in_order}]|{{then:bare_list}})")
    grammar.add(
        "clause",
        lambda direct, first, then: idioms.all_of(
            count(colour & idioms.spot(direct, at)) for at, colour in enumerate((first, *then), 1)
        ),
        "{direct} , the next squares is {first:listed_colour} {then}",
    )
    grammar.add(
        "clause",
        lambda heading, number, arrival: (
            count(
                arrival
                & m.Line(heading)
                & m.Such("s", m.Fits(m.Measure("s", "steps"), m.Quantity(period=number)))
            )
            if 1 < number < 26
            else None
        ),
        f"if {WE} (hop|jump|hopped|jumped) {{heading}} {{number}} [squares|steps] at a time "
        f"[like a (frog|rabbit)] [,] {WE} land {{arrival}} (at some point|eventually|at least once|before "
        "(leaving|falling off) the (grid|board|map))",
    )
    grammar.add(
        "clause",
        _as_far_as,
        f"[if {WE}] (take|took|walk|walked|go|went|move|moved) as many (steps|squares) {{heading}} as "
        f"{{term:tally}} [,] [and] {WE} (am|is|land|end up) {{arrival}}",
        f"[if {WE}] (walk|walked|go|went|move|moved) {{heading}} [by] as many (steps|squares) as "
        f"{{term:tally}} [,] [and] {WE} (am|is|land|end up) {{arrival}}",
    )
    grammar.add(
        "clause",
        lambda going, first, rest: holds_in_a_row((first, *rest))(m.Line(going), going),
        f"({{going}}|{{going:direct}}) [,] {WE} [can] (see|pass|cross|meet) {{first:colour}} , "
        f"{{rest:colour_and}} one right after the other",
    )
    grammar.add(
        "clause",
        _in_any_order,
        "{nouns:in_turn} (is|make|show|form) [a traffic light (:|,)] {first:listed_colour} "
        "{rest:loose_list} [,] in (any|some|either) order",
        "{nouns:in_turn} (is|make|show|form) [a traffic light (:|,)] one {first:colour} {rest:ones_of}",
    )
    grammar.add(
        "loose_list",
        lambda colour, rest=(): (colour, *rest),
        "(,|, and|and) {colour:listed_colour} [{rest:loose_list}]",
    )
    grammar.add(
        "ones_of", lambda colour, rest=(): (colour, *rest), "(,|, and|and) one {colour} [{rest:ones_of}]"
    )
    grammar.add(
        "nouns",
        lambda run_ahead: Nouns(
            (
                Noun("one", HERE),
                *(Noun("one", idioms.spot(run_ahead[0], at + 1)) for at in range(run_ahead[1])),
            ),
            True,
        ),
        f"({MY_SQUARE}|me|i|my colour) and {{run_ahead:run_from_me}}",
    )
    grammar.add(
        "nouns",
        lambda **legs: (
            Nouns(tuple(Noun("one", idioms.spot(*leg)) for leg in legs.values()), True)
            if all(steps for _, steps in legs.values())
            else None
        ),
        "the squares {first:leg} , {second:leg} [,] and {third:leg}",
    )
    grammar.add("run_from_me", itself, "{it:run_ahead}")
    grammar.add(
        "run_from_me",
        lambda number, heading: (heading, number) if 1 < number < 26 else None,
        "the {number} {heading}",
        "the [next] {number} [squares] [directly|straight] {heading:preposition} it",
    )
    grammar.add(
        "nouns",
        lambda nouns: (
            Nouns((Noun("one", HERE), *nouns.nouns), True)
            if len(single_squares(nouns)) == 2 and HERE not in single_squares(nouns)
            else None
        ),
        f"({MY_SQUARE}|me|i) and {{nouns}}",
    )
    grammar.add(
        "nouns",
        lambda first, last: Nouns((first, Noun("one", HERE), last), True),
        f"{{first:definite}} , ({MY_SQUARE}|mine) [,] and {{last:definite}}",
    )


def _as_far_as(heading: str, term: Figure, arrival: m.Squares) -> m.Statement:
    there = m.Such("s", m.Compare(m.Measure("s", "steps"), "equal", term.number))
    return idioms.all_of([*term.needs, count(arrival & (m.Line(heading) | HERE) & there)])


def _in_any_order(nouns: Nouns, first: m.Squares, rest: tuple[m.Squares, ...]) -> m.Statement | None:
    squares, colours = single_squares(nouns), (first, *rest)
    if len(squares) != len(colours):
        return None
    together = idioms.union(squares)
    return idioms.all_of(
        count(colour & together, idioms.exactly(colours.count(colour))) for colour in dict.fromkeys(colours)
    )
