"""Products, remainders and coordinates."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure
from roundsmith.games.gps.language.sentences.wider.figures import COLOURS, NUMBER_OF, added
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import HAS, ROW_AND_COLUMN
from roundsmith.language.grammar import Grammar

_ROW, _COLUMN = (m.Measure(m.ME, scale) for scale in ("row", "column"))


def add_arithmetic(grammar: Grammar) -> None:
    grammar.add(
        "total",
        lambda first, second: _product(first, second),
        "{first:term} (times|multiplied by|x|×) {second:term_or_number}",
    )
    grammar.add("total", lambda two: _product(*two), "the product of {two}")
    grammar.means(
        "total",
        Figure(m.Product(_ROW, _COLUMN)),
        "my (row (times|x|×) [my] column|column (times|x|×) [my] row) [number]",
    )
    grammar.add(
        "clause",
        lambda two, numerical: added(*two).fits(numerical),
        "adding [up|together] {two} [together|up] (gives|makes|comes to) {numerical}",
    )
    grammar.add(
        "clause",
        lambda two, numerical: _product(*two).fits(numerical),
        "{two} (multiply|multiplied) [together] (to [make|give]|make|give|is) {numerical}",
        "[if (i|you)] multiply {two} [together] [,] [and] ((i|you) get|the (result|product|answer) is) "
        "{numerical}",
    )
    grammar.add(
        "clause",
        lambda first, second, numerical: _product(first, second).fits(numerical),
        "[if (i|you)] multiply {first:term} by {second:term} [,] [and] ((i|you) get|the (result|answer) is) "
        "{numerical}",
    )
    grammar.add(
        "clause",
        lambda term, number, rest: (
            m.Fits(m.Remainder(term.number, number), idioms.exactly(rest))
            if number > rest and not term.needs
            else None
        ),
        "{term} (leaves|have|gives) [a] remainder [of] {rest:number} when divided by {number}",
    )
    grammar.add(
        "clause",
        lambda two, is_more, other: added(*two).against(is_more, other),
        "{two} {is_more:add_up} {other:term}",
    )
    grammar.means("add_up", Comparison("equal"), "(add up|sum) to [exactly]")
    grammar.means("add_up", Comparison("more"), "(add up|sum) to more than")
    grammar.means("add_up", Comparison("less"), "(add up|sum) to less than")
    for differ, wording in (
        (idioms.EVEN, "have the same parity as"),
        (idioms.ODD, "have (a different|the opposite) parity (from|to)"),
    ):
        grammar.add(
            "clause",
            lambda term, other, differ=differ: added(term, other).fits(differ),
            f"{{term}} {wording} {{other:term}}",
        )
    grammar.add(
        "clause",
        lambda two: added(*two).fits(idioms.ODD),
        "{two} have (different|opposite) (parity|parities)",
        "[of] {two} (,|:|is) one [is] (odd (and|,) (one|the other) [is] even|even (and|,) (one|the other) "
        "[is] odd)",
    )
    grammar.add(
        "clause",
        lambda two: two[0].against(Comparison("equal", False), two[1]),
        "{two} (is (different|unequal|not equal|not the same)|differ)",
    )
    _add_counts(grammar)
    _add_coordinates(grammar)
    grammar.add(
        "clause",
        _divides,
        "{whole:term} is (a [whole|exact] multiple of|[exactly|evenly] divisible by) {part:term}",
        "{part:term} (divides [evenly|exactly] [into]|is a (factor|divisor) of|goes [evenly|exactly] into) "
        "{whole:term_or_number}",
    )
    width = m.Sum((m.Gap(m.ME, "west"), m.Gap(m.ME, "east"), 1), (1, 1, 1))
    grammar.add(
        "clause",
        lambda numerical: m.Fits(m.Sum((m.Product(m.Gap(m.ME, "north"), width), _COLUMN), (1, 1)), numerical),
        "(numbering|if (i|you) (number|numbered)) the squares [from one] (in reading order|like a book|row "
        "by row) [from one] , (mine|my number|my square's number) is {numerical}",
    )
    grammar.add(
        "clause",
        lambda first, second, signed: added(first, second, -1).fits(signed),
        "[if (i|you)] (take|subtract) {second:term} [away] from {first:term} [,] [and] (i|you) get {signed}",
    )
    grammar.add(
        "total",
        lambda first, second: Figure(m.Sum((m.Size(first), m.Size(second)), (1, 1))),
        "the (total|sum) of [the] {first:described} and [the] {second:described}",
    )


def _add_counts(grammar: Grammar) -> None:
    grammar.add(
        "two",
        lambda things, first, second: (Figure(m.Size(things & first)), Figure(m.Size(things & second))),
        "the (number|numbers|counts|count) of {things} {first:place} and [the number|that|those] "
        "{second:place}",
        "the {things} {first:place} and (those|the ones) {second:place}",
    )
    grammar.add(
        "total",
        lambda things, first, second: Figure(
            m.Sum((m.Size(things & first), m.Size(things & second)), (1, 1))
        ),
        f"{NUMBER_OF} {{things}} {{first:place}} plus (the number|those) {{second:place}}",
    )
    grammar.add(
        "term",
        lambda things, holder: Figure(m.Size(things & holder)),
        f"{NUMBER_OF} {{things}} {{holder}} {HAS}",
    )
    grammar.add(
        "term", lambda holder: Figure(idioms.variety(holder)), f"{NUMBER_OF} {COLOURS} {{holder}} {HAS}"
    )
    grammar.means("term", Figure(m.Size(idioms.ADJACENT)), f"{NUMBER_OF} (my neighbours|neighbours i have)")
    grammar.add(
        "clause",
        lambda line, more, things, other: Figure(m.Size(things & line)).against(more, other),
        f"{{line:holder}} {HAS} {{more}} {{things}} [in it] (than|as) {{other:term}}",
        f"{{line:place}} [,] {THERE_IS} {{more}} {{things}} (than|as) {{other:term}}",
    )
    grammar.add(
        "clause",
        lambda term, things, place: term.against(Comparison("equal"), Figure(m.Size(things & place))),
        "{term} (tells you|gives|says|counts) how many {things} (there is|is|lie) {place}",
    )
    grammar.add(
        "term",
        lambda things: Figure(m.Size(things & idioms.CROSS)),
        f"the total number of {{things}} in {ROW_AND_COLUMN}",
    )
    for opening in ("north and south|above and below", "east and west"):
        ways = ("north", "south") if "north" in opening else ("east", "west")
        grammar.add(
            "clause",
            lambda more, things, ways=ways: more.of(*(m.Size(things & m.Toward(way)) for way in ways)),
            f"{THERE_IS} {{more:same_number}} {{things}} ({opening}) [of] me",
        )
    grammar.add(
        "clause",
        lambda more, things: more.of(*(m.Size(things & m.Toward(way)) for way in ("left", "right"))),
        f"{THERE_IS} {{more:same_number}} {{things}} ((on|to) (either|each) side of me|on both sides of me|"
        f"(to|on) my left and [my] right)",
    )


def _add_coordinates(grammar: Grammar) -> None:
    grammar.add("clause", lambda numerical: m.Fits(_ROW, numerical), "my row is [row|number] {numerical}")
    grammar.add(
        "clause",
        lambda parity: m.Fits(_COLUMN, parity),
        "my column is ({parity} [numbered]|a {parity} [numbered] (one|column))",
    )
    grammar.add(
        "clause",
        lambda parity: m.Fits(_ROW, parity),
        "my row is ({parity} numbered|a {parity} [numbered] (one|row))",
    )
    for noun, figure in (("row", _ROW), ("column", _COLUMN)):
        grammar.add(
            "clause",
            lambda parity, figure=figure: m.Fits(figure, parity),
            f"my {noun} have a {{parity}} number",
        )
    for denial, holds in (("", True), ("not", False)):
        grammar.add(
            "clause",
            lambda letters, holds=holds: (
                (it := m.Fits(_COLUMN, m.Quantity(listed=frozenset(letters)))) and (it if holds else ~it)
            ),
            f"(my column [letter]|my column's letter|the letter of my column) is {denial} [either|one of] "
            f"[column] {{letters}}",
        )
    grammar.add(
        "clause",
        lambda number: m.Fits(_COLUMN, m.Quantity(1, number)),
        "my (column|column's) letter is (one of|among|in) the first {number} letters of the alphabet",
    )
    grammar.add(
        "clause",
        lambda quoted: (
            m.Fits(_COLUMN, m.Quantity(listed=frozenset(ord(c) - ord("a") + 1 for c in quoted.lower())))
            if quoted.isalpha() and quoted.isascii()
            else None
        ),
        "(my (column|column's) letter|the letter of my column) (is|appears) in [the word] {quoted}",
    )


def _product(first: Figure, second: Figure) -> Figure:
    return Figure(m.Product(first.number, second.number), first.needs + second.needs)


def _divides(part: Figure, whole: Figure) -> m.Statement | None:
    """Only a row or column number divides, since it is never 0 and is at most 26."""
    names: dict[m.Number, str] = {_ROW: "row number", _COLUMN: "column number"}
    if part.number not in names or not (whole.number in names or isinstance(whole.number, int)):
        return None
    cases = (
        m.Fits(part.number, idioms.exactly(n)) & m.Fits(m.Remainder(whole.number, n), m.NONE)
        for n in range(1, 27)
    )
    divided = f"its {names[whole.number]}" if whole.number in names else whole.number
    return idioms.i_am_so(f"on a square whose {names[part.number]} divides {divided}", idioms.any_of(cases))
