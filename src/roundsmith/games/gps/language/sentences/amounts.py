"""Wordings of colours and quantities."""

from dataclasses import dataclass

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.readback import colour_words
from roundsmith.language.grammar import Doubt, Grammar


@dataclass(frozen=True)
class Amount:
    """So many squares of some colours, or of my own colour if `colours` is None."""

    quantity: m.Quantity
    colours: m.Colours | None
    besides_mine: bool = False

    def within(self, region: m.Region) -> m.Statement:
        region = m.Overlap((region, m.Outside(m.HERE))) if self.besides_mine else region
        if self.colours is None:
            return m.CountMine(region, self.quantity)
        return m.Count(self.colours, region, self.quantity)


def add_colours(grammar: Grammar) -> None:
    for name in m.COLOURS:
        grammar.means("colour", frozenset([name]), name)
    grammar.add(
        "colour_list",
        lambda colour, rest=frozenset(): colour | rest,
        "{colour} [(or|/|, or) {rest:colour_list}]",
        "{colour} , {rest:colours_to_choose}",
    )
    grammar.add(
        "colours_to_choose",
        lambda colour, rest: colour | rest,
        "{colour} ([,] or {rest:colour}|, {rest:colours_to_choose})",
    )
    grammar.add("colours", lambda colour_list: colour_list, "{colour_list}")
    grammar.add("colours", lambda colour: m.ANY_COLOUR - colour, "non {colour}")
    # What follows "is", as in "my square is not red".
    grammar.add(
        "coloured", lambda colours: colours, "[either|coloured] {colours}", "a {colours} (square|one)"
    )
    grammar.add(
        "coloured",
        lambda first, second=frozenset(): m.ANY_COLOUR - first - second,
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
        grammar.means(symbol, m.ANY_COLOUR, "square|squares" if symbol == "things" else "square")
    grammar.add(
        "things", lambda first, second: first | second, "{first:colour} squares or {second:colour} squares"
    )
    grammar.add(
        "some",
        lambda first, second=frozenset(): first | second,
        "a {first:thing} [(or|nor) a {second:thing}]",
    )
    grammar.add("pick", lambda colours: m.Pick("a", colours), "(a|some|at least (one|1)) {colours:thing}")
    grammar.add(
        "things",
        lambda first, second: Doubt(
            "may mean both colours counted together, or each", (f"{colour_words(first | second)} squares",)
        ),
        "{first:colour} and {second:colour} squares",
    )
    grammar.add("pick", lambda colours: m.Pick("a", colours), "(one|some) of the {colours} squares")
    grammar.add(
        "pick",
        lambda colours: m.Pick("every", colours),
        "(every [single]|each) {colours:thing}",
        "(all [of] [the]|(each|every one) of the) {colours:things}",
    )
    grammar.add(
        "pick", lambda colours: m.Pick("the", colours), "the [only|one|single|lone] {colours} [square]"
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
    grammar.means("parity", m.Quantity(parity=0), "even")
    grammar.means("parity", m.Quantity(parity=1), "odd")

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
        "mine",
        "my [own|current] [square's] colour",
        "the same colour as (mine|me|my [own|current] square|the (square|one) i am [standing] on)",
        "the colour (of my [own|current] square|i am [standing] on)",
    )
    grammar.add("amount", Amount, "{quantity} {colours:things}")
    grammar.add("amount", lambda some: Amount(m.SOME, some), "{some}")
    grammar.add("amount", lambda some: Amount(m.NONE, some), "not {some}")
    grammar.add(
        "amount",
        lambda first, second: Amount(m.NONE, first | second),
        "neither {first:some} nor {second:some}",
    )
    grammar.add(
        "amount",
        lambda first, second: Amount(m.NONE, first | second),
        "no {first:things} (and|nor) no {second:things}",
    )
    grammar.add(
        "amount", lambda number, things: Amount(m.Quantity(least=number), things), "{number} {things} or more"
    )
    grammar.add(
        "amount",
        lambda number, things: Amount(m.Quantity(most=number), things),
        "{number} {things} or (fewer|less)",
    )
    mine = "(square|squares) [of|with|in|that is] {my_colour}"
    grammar.add("amount", lambda quantity, my_colour: Amount(quantity, None), f"{{quantity}} {mine}")
    grammar.add(
        "amount", lambda quantity, my_colour: Amount(quantity, None, True), f"{{quantity}} other {mine}"
    )
    grammar.add("amount", lambda my_colour: Amount(m.SOME, None, True), f"another {mine}")
    # After "not", as in "I do not have any red squares behind me".
    grammar.add("denied", lambda some: Amount(m.SOME, some), "{some}", "(any|a single) {some:things}")
    grammar.add("denied", Amount, "{quantity:bounded} {colours:things}")
    grammar.add("denied", lambda my_colour: Amount(m.SOME, None), f"(a|any) {mine}")


def _range(low: int, high: int) -> m.Quantity | None:
    return m.Quantity(low, high) if low <= high else None


def _neighbouring_numbers(low: int, high: int) -> m.Quantity | None:
    return m.Quantity(low, high) if high == low + 1 else None


def _between(low: int, high: int) -> Doubt:
    inner = (f"from {low + 1} to {high - 1}",) if high - low > 1 else ()
    return Doubt("may or may not include its ends", (f"from {low} to {high}", *inner))
