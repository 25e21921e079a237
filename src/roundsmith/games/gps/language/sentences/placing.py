"""Wordings of statements about one square, about myself, and of the ways to join statements."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    HERE,
    count,
    every,
)
from roundsmith.games.gps.language.sentences.counting import IS
from roundsmith.games.gps.language.sentences.phrases import (
    the,
)
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.language.grammar import Doubt, Grammar

_ON = "[currently] [standing|located] [somewhere] (on|in|at)"
_OF_GRID = "[of the (grid|board|map)]"


def add_squares(grammar: Grammar) -> None:
    the_one = "the [only|one|single|lone] {colours} [square]"
    grammar.add(
        "clause",
        lambda colours, region: count(the(colours) & region),
        f"{the_one} {IS} {{region}}",
        f"{{region}} [,] {IS} {the_one}",
    )
    grammar.add(
        "clause", lambda colours, region: m.Not(count(the(colours) & region)), f"{the_one} is not {{region}}"
    )
    grammar.add(
        "clause",
        lambda colours, region: every(colours, region),
        f"((every [single]|each) {{colours}} square|(all [of] [the]|each of the) {{colours}} [squares]) "
        f"{IS} {{region}}",
        "the {colours} squares is all {region}",
    )
    grammar.add(
        "clause",
        lambda colours, region: count(colours & ~region),
        f"not (every {{colours}} square|all [of] [the] {{colours}} squares) {IS} {{region}}",
    )
    grammar.add(
        "clause",
        lambda steps, way, colours: (
            count(colours & m.Line(way[0]) & steps) if len(way) == 1 and steps.least == steps.most else None
        ),
        "if i (take|move|walk|go) {steps} [directly|straight] {way} [,] [then] i (will|would) [be|land] "
        "[standing] on {colours:some}",
    )
    grammar.add("one_square", _first_step, "the square ({way:directions}|{way:lines})")
    grammar.add(
        "one_square",
        _one_square,
        "the square [that is] ({steps} [away] ({way:lines}|{way})|{way:lines} [,] {steps:distance})",
    )
    grammar.add(
        "one_square", lambda spot: None if isinstance(spot, m.Union) else spot, "the square [that is] {spot}"
    )
    grammar.means(
        "one_square",
        HERE,
        f"the square [that is] ((on|at|in) {MY_SQUARE}|(under|beneath|underneath) (me|my feet))",
    )
    grammar.means("one_square", HERE, MY_SQUARE, "this square", "my [own|current] square's colour")
    grammar.means("one_square", HERE, f"the colour of {MY_SQUARE}")
    grammar.add(
        "clause",
        lambda one_square, coloured: count(coloured & one_square),
        "{one_square} is {coloured}",
    )
    grammar.add(
        "clause",
        lambda one_square, my_colour: count(ALIKE & one_square),
        "{one_square} (is|have|shares|matches) {my_colour}",
    )
    grammar.add(
        "clause",
        lambda my_colour_is, one_square: count(ALIKE & one_square),
        "{my_colour_is} the same colour as {one_square}",
    )
    grammar.means("my_colour_is", "mine", f"{MY_SQUARE} (is|have)")


def _first_step(way: tuple[str, ...]) -> m.Squares | None:
    return idioms.spot(way[0]) if len(way) == 1 else None


def _one_square(steps: m.Steps, way: tuple[str, ...]) -> m.Squares | None:
    return m.Line(way[0]) & steps if len(way) == 1 and steps.least == steps.most else None


def add_myself(grammar: Grammar) -> None:
    grammar.add(
        "state",
        lambda colours: count(colours & HERE),
        f"{_ON} [either] ({{colours:some}}|{{colours}})",
    )
    grammar.add("state", lambda colours: count(the(colours) & HERE), f"{_ON} the [only] {{colours}} square")
    grammar.add(
        "points", lambda point, rest=frozenset(): rest | {point}, "{point} [(or|nor|, [or]) {rest:points}]"
    )
    grammar.add("facing", m.Facing, "[either] [to|towards|toward] [the] {facings:points}")
    grammar.add("state", lambda facing: facing, "[currently] (facing|looking|pointing|heading) {facing}")
    grammar.means(
        "state",
        idioms.i_am(idioms.EDGE),
        f"({_ON}|along) (a|the|any) [outer] (edge|border|perimeter) [square] {_OF_GRID}",
    )
    grammar.means(
        "state",
        idioms.i_am(idioms.CORNER),
        f"{_ON} ((a|the|any) corner [square]|one of the [four] corners) {_OF_GRID}",
    )
    for point, side in zip(m.FACINGS, ("top", "right|rightmost", "bottom", "left|leftmost"), strict=True):
        line = "row" if point in ("north", "south") else "column"
        # A bare "left edge" might turn with the facing, so only a column can be called that.
        edge = f"{point}|{point}ern" + (f"|{side}" if line == "row" else "")
        grammar.means(
            "state",
            idioms.at_edge(point),
            f"{_ON} the (({edge}) (edge|border)|({side}|{point}ernmost) {line}) {_OF_GRID}",
        )
    grammar.add("state", lambda number: _in_line("row", number), f"{_ON} row {{number}}")
    grammar.add("state", lambda letter: _in_line("column", letter), f"{_ON} column {{letter}}")

    grammar.add("state_or_near", lambda state: state, "{state}")
    grammar.add("state_or_near", lambda near, some: count(some & near), "{near} {some}")
    grammar.add(
        "clause",
        lambda first, second: m.Not(m.Either((first, second))),
        "i am (neither|not) {first:state_or_near} [,] nor {second:state_or_near}",
    )
    grammar.add(
        "clause",
        lambda colours, near: count(colours & (HERE | near), m.NONE),
        f"i am neither {_ON} {{colours:some}} [,] nor {{near}} one",
    )

    me = f"(i am|{MY_SQUARE} is)"
    grammar.add("clause", lambda state: state, f"{me} {{state}}", "i face {state:facing}")
    grammar.add("clause", lambda colours: count(colours & HERE), "i stand on {colours:some}")
    grammar.add("clause", lambda state: m.Not(state), f"{me} not {{state}}", "i do not face {state:facing}")
    grammar.add(
        "clause",
        lambda first, second: m.Not(m.Facing(frozenset([first, second]))),
        "(i am facing|i face) neither {first:point} nor {second:point}",
    )
    grammar.add(
        "clause",
        lambda first, second: m.Not(count((first | second) & HERE)),
        f"i am {_ON} neither ({{first:some}}|{{first:colour}}|a {{first:colour}}) nor ({{second:some}}|"
        f"{{second:colour}})",
    )
    grammar.add(
        "clause",
        lambda first, second: m.All((first, second)),
        "i am {first:state} [,] [and|but|while] {second:state}",
    )
    grammar.add(
        "clause",
        lambda first, second: m.All((first, m.Not(second))),
        "i am {first:state} [,] (and|but) not {second:state}",
    )
    grammar.add(
        "clause",
        lambda first, second: m.Either((first, second)),
        "i am [either] {first:state} [,] or {second:state}",
    )


def _in_line(scale: str, number: int) -> m.Statement:
    return m.Fits(m.Measure(m.ME, scale), idioms.exactly(number))


def add_joins(grammar: Grammar) -> None:
    grammar.add("part", lambda clause: clause, "{clause}", "OPEN {clause:sentence} CLOSE")
    for symbol, joiner, join in (("all", "and|but", m.All), ("either", "or", m.Either)):
        grammar.add(
            symbol,
            lambda first, last=None, rest=None, join=join: join(
                (first, *(rest.statements if rest else [last]))
            ),
            f"{{first:part}} [,] ({joiner}) ({{last:part}}|{{rest:{symbol}}})",
        )
    grammar.add(
        "joined",
        lambda part: part,
        "{part}",
        "[both] {part:all}",
        "[either] {part:either} [[,] or both|OPEN or both CLOSE]",
    )
    grammar.add(
        "joined",
        lambda **_: Doubt(
            'mixes "and" with "or"', advice="Put brackets round the two parts that belong together."
        ),
        "[either] {part} [,] ((and|but) [either] {either}|or {all})",
    )
    grammar.add("sentence", lambda joined: joined, "{joined}")
    grammar.add(
        "sentence",
        lambda condition, result: idioms.implies(condition, result),
        "if {condition:joined} [,] [then] {result:joined}",
        "{result:part} [,] if {condition:part}",
    )
    grammar.add(
        "sentence",
        lambda **_: Doubt(
            'may or may not have its last part under the "if"',
            advice='If so, drop the last comma. If not, put brackets round "if ..., then ...".',
        ),
        "if {joined} [,] [then] {part} , (and|but|or) {rest:joined}",
    )
    grammar.add("sentence", lambda part: m.Not(part), "it is (not true|false|not the case) that {part}")
    grammar.add(
        "sentence",
        lambda first, second: idioms.just_one(first, second),
        "[either] {first:part} [,] or {second:part} [,] but not both",
    )
    grammar.add(
        "sentence",
        lambda first, second: idioms.both_or_neither(first, second),
        "{first:part} if and only if {second:part}",
    )
