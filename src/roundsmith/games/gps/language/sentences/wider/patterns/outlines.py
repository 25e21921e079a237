"""Shapes that squares make: blocks, an L, a plus sign, and three in a line."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, HERE, IT, count, spot
from roundsmith.games.gps.language.sentences.wider.patterns import AXES, CORNERS, ONE_COLOUR
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import THAT
from roundsmith.games.gps.language.wording import colour_words, quantity_words
from roundsmith.language.grammar import Grammar
from roundsmith.text.phrasing import listed

_PART_OF = "([a] part of|[standing] (in|inside)|[on|at|in] (a|one|the) corner of|(a|one) square of)"


class Filling(NamedTuple):
    """What the squares of a shape are like. The shape is one that I am in."""

    words: str
    holds: Callable[[m.Squares], m.Statement]

    def in_any(self, name: str, size: int, shapes: Iterable[m.Squares]) -> m.Squares:
        filled = (count(shape, idioms.exactly(size)) & self.holds(shape) for shape in shapes)
        return idioms.where(f"{name} {self.words}", idioms.any_of(filled))


def _all(colours: m.Squares) -> Filling:
    words = colour_words(colours.colours) if isinstance(colours, m.Coloured) else "of one colour"
    return Filling(f"whose squares are all {words}", lambda shape: idioms.every(shape, colours))


def varied(quantity: m.Quantity) -> Filling:
    words = f"whose number of colours is {quantity_words(quantity)}"
    return Filling(words, lambda shape: m.Fits(idioms.variety(shape), quantity))


def _block(one: str, other: str) -> m.Squares:
    return m.Toward(one, 0, 1) & m.Toward(other, 0, 1)


def add_shapes(grammar: Grammar) -> None:
    one_colour = "((just one|one|the same|a single|my [own]) colour)"
    grammar.means("filling_before", _all(ALIKE), f"[solid] {ONE_COLOUR}")
    grammar.add("filling_before", _all, "[solid|all] {colours}")
    made = f"[[{THAT} is] (made [up] [entirely]|formed)]"
    are = "(whose [four|five|three] (squares|corners) is|in which (every square|all [four] squares) is)"
    grammar.means(
        "filling",
        _all(ALIKE),
        f"[,] ([{THAT} is] [all|entirely] [of|in]|{made} (of|from)|{are} [all]) {one_colour}",
        f"{made} of [four|five|three] ({ONE_COLOUR} squares|squares [that is] [all] [of] {one_colour})",
    )
    grammar.add(
        "filling",
        _all,
        f"({made} of [four|five|three]|{THAT} is (all|entirely)|{are} [all]) {{colours}} [squares]",
    )
    grammar.add(
        "filling",
        varied,
        f"(with|of|containing|showing|{THAT} (have|contains|shows|uses)|whose [four] squares is) "
        "{quantity} [different] colours [in it]",
    )
    grammar.means(
        "filling",
        Filling("whose squares all differ in colour", idioms.all_different),
        f"{are} all different [colours]",
        "(with|in which) no (repeated colour|colour (repeated|repeats))",
    )
    grammar.add(
        "two_by_two",
        lambda block_size: block_size == 2 or None,
        "{block_size} (block|square|patch|area) [of squares]",
    )
    grammar.add(
        "a_block",
        lambda it, two_by_two: it,
        "a [solid] {two_by_two} {it:filling}",
        "a {it:filling_before} {two_by_two}",
    )
    grammar.add(
        "a_block",
        lambda block_size, it: it if block_size == 2 else None,
        "a {block_size} {it:filling_before} (block|square)",
    )
    grammar.add(
        "trait",
        in_a_block,
        f"{_PART_OF} {{a_block}}",
    )
    grammar.add(
        "verb",
        in_a_block,
        "(belong|belongs) to {a_block}",
    )
    grammar.add(
        "clause",
        lambda filling, two_by_two: idioms.i_am(in_a_block(filling)),
        f"(there is a {{two_by_two}} (containing|including|{THAT} (contains|includes)) (me|my square)) "
        "{filling}",
    )
    grammar.add(
        "clause",
        _block_within,
        f"{THERE_IS} {{a_block}} [entirely|wholly] {{place}}",
        f"{{place}} [,] {THERE_IS} {{a_block}}",
    )
    bends = [HERE | spot(one) | spot(other) for one, other in CORNERS]
    middle = "[standing] (at|in) the (centre|middle|heart) of|the (centre|middle) [square|one] of"
    for opening, noun, name, size, shapes in (
        (
            middle,
            "(plus [sign|shape]|cross) [of five squares]",
            "at the centre of a plus sign of 5",
            5,
            [m.Steps(0, 1)],
        ),
        (
            middle,
            "[straight] ((line|run|row|streak) of three|three in a (row|[straight] line))",
            "the middle of 3 in a line",
            3,
            [line & m.Steps(0, 1) for line in AXES],
        ),
        (
            "[standing] [at|in|on] the (bend|corner|elbow) of",
            "l [shape] [of three]",
            "the bend of an L of 3",
            3,
            bends,
        ),
    ):
        grammar.add(
            "trait",
            lambda it, shape=(name, size, tuple(shapes)): it.in_any(*shape),
            f"({opening}) [a] ({noun} {{it:filling}}|{{it:filling_before}} {noun})",
        )
    grammar.add(
        "clause",
        lambda colours: idioms.any_of(count(colours & bend & ADJACENT, idioms.exactly(2)) for bend in bends),
        "(i|my square) and two {colours:plural} (make|form) a l [shape] [of three [touching] squares] [,] "
        "with me (at|in) the (bend|corner)",
    )
    grammar.add(
        "filling",
        lambda colours: Filling(
            f"with no {colour_words(colours.colours)} square", lambda shape: count(shape & colours, m.NONE)
        ),
        f"((with|{THAT} (have|contains)) no|without [any]) {{colours}} [squares] [in it]",
    )
    grammar.add(
        "filling",
        lambda roll: Filling(
            f"with every one of {listed(c for c in m.COLOURS if c in roll.colours)}",
            lambda shape: m.Fits(idioms.variety(shape & roll), idioms.exactly(len(roll.colours))),
        ),
        f"(with|containing|{THAT} (have|contains)) {{roll:roll_of_all}} [in it]",
    )
    grammar.add("roll_of_all", lambda colour_and: idioms.union(colour_and), "{colour_and}")
    grammar.add(
        "stance",
        lambda block_size, filling: (
            idioms.i_am(
                filling.in_any("at the centre of a 3 by 3 block", 9, [m.Steps(0, 1) | idioms.CORNERWISE])
            )
            if block_size == 3
            else None
        ),
        f"({middle}) a {{block_size}} (block|square|area) {{filling}}",
    )
    grammar.means(
        "stance",
        count(ADJACENT, idioms.exactly(4)) & m.Fits(idioms.variety(ADJACENT), idioms.exactly(1)),
        f"({middle}) a (plus [sign|shape]|cross) whose [four] arms is [all] (one|the same|a single) colour",
    )
    grammar.add(
        "deed",
        lambda filling: idioms.i_am(in_a_block(filling)),
        "can walk a loop of four (squares|steps) [, starting and ending (here|on my square) ,] {filling}",
    )
    grammar.add(
        "filling",
        lambda quantity, colours: Filling(
            f"whose number of {colour_words(colours.colours)} squares is {quantity_words(quantity)}",
            lambda shape: count(shape & colours, quantity),
        ),
        f"(with|containing|{THAT} (have|contains)) {{quantity:bounded}} {{colours}} (square|squares) [in it]",
    )
    grammar.means(
        "clause",
        count(ALIKE & ADJACENT, idioms.exactly(4)),
        f"(my [four] neighbours and (i|me|my square)|(i|my square) and my [four] neighbours) (make|form) a "
        f"(plus [sign|shape]|cross) [all] of {one_colour}",
    )
    for ways, wording in (
        (("front", "behind"), "front to back|back to front"),
        (("left", "right"), "my left to my right"),
        (("west", "east"), "east to west|west to east"),
        (("north", "south"), "north to south|south to north"),
    ):
        grammar.add(
            "trait",
            lambda it, ways=ways: it.in_any(
                f"the middle of 3 in a line from {ways[0]} to {ways[1]}",
                3,
                [HERE | spot(ways[0]) | spot(ways[1])],
            ),
            f"({middle}) [a] [straight] ((line|run|row) of three|three in a row) {{it:filling}} [,] "
            f"(running|going) [from] ({wording})",
        )


def _block_within(a_block: Filling, place: m.Squares) -> m.Statement:
    block = _block("south", "east")
    starts = a_block.in_any("at the top left of a 2 by 2 block", 4, [block])
    return count(starts & m.Such(IT, count(place & m.From(IT, block), idioms.exactly(4))))


def in_a_block(a_block: Filling) -> m.Squares:
    return a_block.in_any("in a 2 by 2 block", 4, (_block(*corner) for corner in CORNERS))
