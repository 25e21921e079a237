"""Wordings of colours and quantities."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    EVERYWHERE,
)
from roundsmith.games.gps.language.sentences.phrases import (
    Noun,
    so_many,
    the,
)
from roundsmith.games.gps.language.wording import colour_words
from roundsmith.language.grammar import Doubt, Grammar

NOTHING = m.Coloured(frozenset())


def add_colours(grammar: Grammar) -> None:
    for name in m.COLOURS:
        grammar.means("colour", m.Coloured(frozenset([name])), name)
    grammar.add(
        "colour_list",
        lambda colour, rest=NOTHING: colour | rest,
        "{colour} [(or|/|, or) {rest:colour_list}]",
        "{colour} , {rest:colours_to_choose}",
    )
    grammar.add(
        "colours_to_choose",
        lambda colour, rest: colour | rest,
        "{colour} ([,] or {rest:colour}|, {rest:colours_to_choose})",
    )
    grammar.add("colours", lambda colour_list: colour_list, "{colour_list}")
    grammar.add("colours", lambda colour: ~colour, "non {colour}")
    # What follows "is", as in "my square is not red".
    grammar.add(
        "coloured", lambda colours: colours, "[either|coloured] {colours}", "a {colours} (square|one)"
    )
    grammar.add(
        "coloured",
        lambda first, second=NOTHING: ~(first | second),
        "not [a] {first:colour_list} [square] [[,] nor {second:colour}]",
        "neither {first:colour} nor {second:colour}",
    )
    for symbol, noun in (("thing", "square|one"), ("things", "square|squares|one|ones")):
        grammar.add(
            symbol,
            lambda colours: colours,
            f"{{colours}} [coloured] [{noun}]",
            "(square|squares) (that|which) is {colours:coloured}"
            if symbol == "things"
            else "{colours} square",
        )
        grammar.means(symbol, EVERYWHERE, "square|squares" if symbol == "things" else "square")
    grammar.add(
        "things", lambda first, second: first | second, "{first:colour} squares or {second:colour} squares"
    )
    grammar.add(
        "some",
        lambda first, second=NOTHING: first | second,
        "a {first:thing} [(or|nor) a {second:thing}]",
    )
    grammar.add("pick", lambda colours: Noun("some", colours), "(a|some|at least (one|1)) {colours:thing}")
    grammar.add(
        "things",
        lambda first, second: Doubt(
            "may mean both colours counted together, or each",
            (f"{colour_words((first | second).colours)} squares",),
        ),
        "{first:colour} and {second:colour} squares",
    )
    grammar.add("pick", lambda colours: Noun("some", colours), "(one|some) of the {colours} squares")
    grammar.add(
        "pick",
        lambda colours: Noun("every", colours),
        "(every [single]|each) {colours:thing}",
        "(all [of] [the]|(each|every one) of the) {colours:things}",
    )
    grammar.add(
        "pick", lambda colours: Noun("one", the(colours)), "the [only|one|single|lone] {colours} [square]"
    )


def add_quantities(grammar: Grammar) -> None:
    grammar.add(
        "exactly", lambda number: m.Quantity(number, number), "(exactly|precisely|just|only) {number}"
    )
    grammar.add("bounded", lambda exactly: exactly, "{exactly}")
    grammar.add(
        "bounded",
        lambda number: m.Quantity(least=number),
        "(at least|atleast|(no|not) (fewer|less) than|a minimum of|≥|> =) {number}",
        "{number} (or more|+)",
    )
    grammar.add(
        "bounded",
        lambda number: m.Quantity(most=number),
        "(at most|(no|not) more than|up to|a maximum of|≤|< =) {number}",
        "{number} or (fewer|less)",
    )
    grammar.add(
        "bounded", lambda number: m.Quantity(least=number + 1), "((more|greater) than|over|>) {number}"
    )
    grammar.add("bounded", lambda number: m.Quantity(most=number - 1), "((fewer|less) than|under|<) {number}")
    grammar.add("bounded", _range, "[from] {low:number} (to|-|–) {high:number}")
    grammar.add("bounded", _range, "between {low:number} and {high:number} (inclusive|OPEN inclusive CLOSE)")
    grammar.add("bounded", _neighbouring_numbers, "[either|exactly] {low:number} or {high:number}")
    grammar.add("bounded", _between, "between {low:number} and {high:number}")
    grammar.add("range", lambda bounded: bounded, "{bounded}")
    grammar.add("range", lambda number: m.Quantity(number, number), "{number}")
    grammar.means("parity", idioms.EVEN, "even")
    grammar.means("parity", idioms.ODD, "odd")

    grammar.add("quantity", lambda range: range, "[a total of] {range}")
    grammar.add("quantity", lambda parity: parity, "a {parity} (number|amount) of")
    grammar.means("quantity", m.SOME, "a|some")
    grammar.means("quantity", m.NONE, "no|not a [single]|not any")
    grammar.means("quantity", m.Quantity(1, 1), "[only|just] a single")
    grammar.means("quantity", m.Quantity(least=2), "multiple")
    # Before "of", as in "none of my neighbours".
    grammar.add("share", lambda range: range, "{range} of")
    grammar.add("share", lambda parity: parity, "a {parity} (number|amount) of")
    grammar.means("share", m.NONE, "none of")


def add_amounts(grammar: Grammar) -> None:
    grammar.means(
        "my_colour",
        ALIKE,
        "my [own|current] [square's] colour",
        "the same colour as (mine|me|my [own|current] square|the (square|one) i am [standing] on)",
        "the colour (of my [own|current] square|i am [standing] on)",
    )
    grammar.add("amount", so_many, "{quantity} {squares:things}")
    grammar.add("amount", lambda some: so_many(m.SOME, some), "{some}")
    grammar.add("amount", lambda some: so_many(m.NONE, some), "not {some}")
    grammar.add(
        "amount",
        lambda first, second: so_many(m.NONE, first | second),
        "neither {first:some} nor {second:some}",
    )
    grammar.add(
        "amount",
        lambda first, second: so_many(m.NONE, first | second),
        "no {first:things} (and|nor) no {second:things}",
    )
    grammar.add(
        "amount",
        lambda number, things: so_many(m.Quantity(least=number), things),
        "{number} {things} or more",
    )
    grammar.add(
        "amount",
        lambda number, things: so_many(m.Quantity(most=number), things),
        "{number} {things} or (fewer|less)",
    )
    mine = "(square|squares) [of|with|in|that is] {my_colour}"
    grammar.add("amount", lambda quantity, my_colour: so_many(quantity, my_colour), f"{{quantity}} {mine}")
    grammar.add(
        "amount",
        lambda quantity, my_colour: Noun("some", my_colour, quantity, is_other=True),
        f"{{quantity}} other {mine}",
    )
    grammar.add("amount", lambda my_colour: Noun("some", my_colour, is_other=True), f"another {mine}")
    # After "not", as in "I do not have any red squares behind me".
    grammar.add("denied", lambda some: so_many(m.SOME, some), "{some}", "(any|a single) {some:things}")
    grammar.add("denied", so_many, "{quantity:bounded} {squares:things}")
    grammar.add("denied", lambda my_colour: so_many(m.SOME, my_colour), f"(a|any) {mine}")


def _range(low: int, high: int) -> m.Quantity | None:
    return m.Quantity(low, high) if low <= high else None


def _neighbouring_numbers(low: int, high: int) -> m.Quantity | None:
    return m.Quantity(low, high) if high == low + 1 else None


def _between(low: int, high: int) -> m.Quantity | Doubt:
    """Without its ends, "between 2 and 4" would be a strange way to say 3."""
    if 0 < high - low <= 2:
        return m.Quantity(low, high)
    inner = (f"from {low + 1} to {high - 1}",) if high > low else ()
    return Doubt("may or may not include its ends", (f"from {low} to {high}", *inner))
