"""Numbers that a sentence names, and comparisons of counts and distances."""

from functools import reduce

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import count
from roundsmith.games.gps.language.sentences.phrases import (
    Comparison,
    Figure,
    distance_to,
)
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import (
    itself,
)
from roundsmith.language.grammar import Grammar

COLOURS = "[different|distinct|unique] (colour|colours)"
THAN = "(than|as) [there is|i (have|do|see)]"
NUMBER_OF = "the [total] (number|count|amount) of"


def add_figures(grammar: Grammar) -> None:
    grammar.add("term", lambda it: Figure(m.Size(it)), f"{NUMBER_OF} {{it:described}}")
    grammar.add(
        "term",
        lambda things, link: Figure(m.Size(things & link)),
        f"{NUMBER_OF} {{things}} [that] i {{link:my_link}}",
    )
    grammar.means("my_link", idioms.ADJACENT, "touch|border|am (next to|touching|adjacent to)")
    grammar.add(
        "term",
        lambda colours: Figure(m.Size(colours & idioms.ADJACENT)),
        f"({NUMBER_OF} [my]|my number of) {{colours}} neighbours [i have]",
    )
    grammar.add("term", lambda place: Figure(idioms.variety(place)), f"{NUMBER_OF} {COLOURS} {{place}}")
    for scale in ("row", "column"):
        figure = Figure(m.Measure(m.ME, scale))
        grammar.means("term", figure, f"my ({scale}|{scale}'s) (number|index)", f"the number of my {scale}")
    grammar.means(
        "term",
        Figure(m.Measure(m.ME, "column")),
        "my (column|column's) [letter's] (position [in the alphabet]|(place|number|rank) in the alphabet)",
    )
    grammar.add(
        "term",
        itself,
        f"(my|the) distance [in steps] [from {ME}] (to|from) {{it:target}}",
        f"the number of steps [from {ME}] to {{it:target}}",
        "the number of steps (it takes [me]|i need) to (reach|get to) {it:target}",
    )
    grammar.add("figure", itself, "{it:term}", "{it:total}", "{it:difference}")
    grammar.add("unsigned", itself, "{it:term}", "{it:total}")
    grammar.add("term_or_number", itself, "{it:term}")
    grammar.add("term_or_number", lambda number: Figure(number), "{number}")
    grammar.add(
        "total",
        added,
        "{first:term} (plus|+|added to) {second:term_or_number}",
    )
    grammar.add(
        "difference",
        lambda first, second: added(first, second, -1),
        "{first:term} (minus|-) {second:term_or_number}",
    )
    grammar.add("total", lambda two: added(*two), "the (sum|total) of {two}")
    grammar.add(
        "total",
        lambda colour_and: reduce(added, map(distance_to, colour_and)),
        "the (sum|total) of (my|the) distances to the nearest {colour_and} [squares]",
    )
    grammar.add("total", lambda two: apart(*two), "the difference between {two}")
    grammar.add("two", lambda first, second: (first, second), "{first:term} and {second:term}")
    grammar.means(
        "two",
        (Figure(m.Measure(m.ME, "row")), Figure(m.Measure(m.ME, "column"))),
        "my (row [number] and [my] column|column [number] and [my] row) [number|numbers]",
        "my [two] coordinates",
    )
    grammar.add(
        "two",
        lambda first, second, place: (Figure(m.Size(first & place)), Figure(m.Size(second & place))),
        "(the (number|numbers|counts) of|the) {first:things} and [the] {second:things} {place}",
    )
    grammar.add(
        "two",
        lambda first, second: (first, second),
        "(my|the) distances (to|from) {first:target} and [to|from] {second:target}",
        "the steps to {first:target} and [to] {second:target}",
    )
    grammar.add(
        "clause",
        lambda figure, numerical: figure.fits(numerical),
        "{figure:unsigned} (is|equals|comes to|makes|gives|=) {numerical} [steps]",
        "{figure:difference} (is|equals|comes to|makes|gives|leaves|=) {numerical:signed}",
    )
    grammar.add(
        "clause",
        lambda figure, numerical: idioms.all_of([*figure.needs, ~m.Fits(figure.number, numerical)]),
        "{figure:unsigned} is not {numerical}",
        "{figure:difference} is not {numerical:signed}",
    )
    grammar.add(
        "clause",
        lambda figure, first, second: idioms.all_of(
            [*figure.needs, ~m.Fits(figure.number, m.Quantity(listed=frozenset([first, second])))]
        ),
        "{figure:unsigned} is neither {first:number} nor {second:number}",
    )
    grammar.add(
        "clause",
        lambda figure, is_more, other: figure.against(is_more, other),
        "{figure} {is_more} {other:figure}",
    )
    grammar.add(
        "clause",
        lambda figure, other: figure.against(Comparison("equal"), other),
        "{figure} is [exactly] {other:figure}",
    )
    grammar.add(
        "clause",
        lambda two, numerical, _=None: added(*two).fits(numerical),
        "{two} [together|, {_:numbering} ,|OPEN {_:numbering} CLOSE] ((add|adds) up to|(sum|sums) to|total|"
        "totals|(make|makes|come to)) {numerical} [steps]",
        "if (i|you) add [up|together] {two} [together|up] [,] ((i|you) get|the (result|total|sum) is) "
        "{numerical}",
    )
    grammar.add("clause", lambda two, range: apart(*two).fits(range), "{two} differ by {range} [step|steps]")
    grammar.add(
        "clause",
        lambda two, numerical: two[0].fits(numerical) & two[1].fits(numerical),
        "{two} is both {numerical}",
    )
    grammar.add(
        "clause",
        lambda two: two[0].against(Comparison("equal"), two[1]),
        "{two} (is (equal [in number]|the same [number]|tied)|match)",
    )
    grammar.add(
        "clause",
        lambda two: added(*two).fits(idioms.EVEN),
        "{two} (have the same parity|is [either] both (even or both odd|odd or both even))",
    )
    grammar.add(
        "clause",
        lambda things, place, is_more, other: Figure(m.Size(things & place)).against(is_more, other),
        f"{THERE_IS} {{is_more:more}} {{things}} {{place}} {THAN} {{other:figure}}",
    )
    grammar.add(
        "numbering",
        lambda one, two=2: True if (one, two) == (1, 2) else None,
        "[counting|with|taking|if|where] [column] a [as|is|=|counts as] {one:number} [, [column] b [as|is|"
        "=] {two:number}] [[,] and so on|[,] etc [.]]",
    )
    grammar.add(
        "term",
        lambda head, place: Figure(m.Size(head & place)),
        "how many {head} (is|there is|i have|lie) {place}",
        f"{NUMBER_OF} {{head}} (there is|i (have|[can] see)) {{place}}",
        "my {head:colours} count {place}",
    )
    grammar.add(
        "clause",
        lambda first, second, place, numerical: count((first | second) & place, numerical),
        "[the] {first:colour} [squares] (+|plus|and) [the] {second:colour} [squares] {place} [together] "
        "((add|adds) up to|total|(sum|come) to|=|make) {numerical}",
    )
    grammar.add(
        "clause",
        lambda kind, numerical: count(kind, numerical),
        "[the] {kind:described} (number|total|(add|adds) up to|come to) {numerical}",
    )
    grammar.add(
        "term",
        lambda _: Figure(m.Measure(m.ME, "column")),
        "my column [number] (, {_:numbering} ,|OPEN {_:numbering} CLOSE)",
    )
    grammar.add(
        "summed",
        itself,
        "(every|each) {it:kind}",
        "(all|each of|all of) {it:group}",
        "all {it:kind}",
        "{it:group}",
    )
    all_steps = (
        f"(my distances|[all] the (steps|distances) [from {ME}]|my distance|the distance [from {ME}]) (to|"
        f"from) {{summed}}"
    )
    grammar.add(
        "term",
        lambda summed: Figure(idioms.total_steps(summed)),
        f"the (sum|total) of {all_steps}",
        "(my|the) (total|combined) distance (to|from) {summed}",
    )
    grammar.add(
        "clause",
        lambda summed, numerical: m.Fits(idioms.total_steps(summed), numerical),
        f"[if (i|you)] add [up|together] {all_steps} [together|up] [,] [and] ((i|you) get|it comes to|the "
        f"(total|sum|result) is) {{numerical}} [steps]",
        f"{all_steps} ((add|adds) up to|total|sum to) {{numerical}} [steps]",
    )
    grammar.add(
        "clause",
        lambda two, numerical: added(*two).fits(numerical),
        "add [up|together] {two} [together|up] [,] and ((i|you) get|it comes to|the (total|sum|result) is) "
        "{numerical}",
    )
    grammar.add(
        "clause",
        lambda first, second, numerical: added(first, second).fits(numerical),
        "[if (i|you)] add {first:term} to {second:term} [,] [and] (i|you) get {numerical}",
    )


def added(first: Figure, second: Figure, sign: int = 1) -> Figure:
    return Figure(m.Sum((first.number, second.number), (1, sign)), first.needs + second.needs)


def apart(first: Figure, second: Figure) -> Figure:
    return Figure(m.Absolute(added(first, second, -1).number), first.needs + second.needs)
