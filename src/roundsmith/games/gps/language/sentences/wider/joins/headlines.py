"""Figures of speech. Each is accepted only beside an explanation that bears it out."""

from collections.abc import Callable

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, ALIKE, MY_COLUMN, MY_ROW, RING, count
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences.wider.colours import coloured
from roundsmith.games.gps.language.spotting import subject_of_every
from roundsmith.language.grammar import Grammar

Test = Callable[[m.Statement], bool]


def _mentions(*options: m.Term) -> Test:
    return lambda statement: not {*statement.walk()}.isdisjoint(options)


def _is_about_sides(statement: m.Statement) -> bool:
    ways = {term.direction for term in statement.walk() if isinstance(term, m.Line)}
    is_across = any(idioms.OPPOSITE[way] in ways for way in ways) or _mentions(MY_ROW, MY_COLUMN)(statement)
    return is_across and ADJACENT in statement.walk()


def _is_about_all_round(statement: m.Statement) -> bool:
    return any(subject_of_every(term) in (ADJACENT, RING) for term in statement.walk())


def counts_my_colour(is_found: bool) -> Test:
    def test(statement: m.Statement) -> bool:
        is_none = isinstance(statement, m.Not) or getattr(statement, "quantity", None) == m.NONE
        return ALIKE in statement.walk() and is_none != is_found

    return test


def _is_varied(line: m.Squares) -> Test:
    return lambda statement: _mentions(line)(statement) and _mentions(m.Hued())(statement)


_FIGURES: dict[str, Test] = {
    "i am (sandwiched|flanked|bookended|[the (filling|meat|middle) (in|"
    "of)|in [the middle of]] a sandwich)|it is a sandwich": _is_about_sides,
    "i am [completely|totally] (surrounded|(boxed|hemmed|walled|"
    "fenced) in|trapped|encircled|besieged)": _is_about_all_round,
    "i am ([on] a island|a (loner|lone wolf|hermit|outsider|stranger [here])|[all] alone|lonely|isolated|"
    "unique|one of a kind|the odd one out|the last of my kind|feeling lonely|[on] a one square island)|"
    "my square is a island|"
    "i (stand (out|alone)|have no (twin|friends|company))": counts_my_colour(False),
    "i have [got] (a (twin|friend|buddy|double|match|partner|sibling)|company|friends)|i am (not alone|in "
    "good company|among friends)|i blend in": counts_my_colour(True),
    "i am ((boxed|hemmed|walled) in|surrounded) by (one|a) [single] colour": lambda it: same(
        it, idioms.all_alike(ADJACENT)
    ),
    "i am surrounded by warmth": lambda it: same(
        it, idioms.every(ADJACENT, coloured(["red", "orange", "yellow"]))
    ),
    "i am (a long way|far) from (family|home|my kind|my friends)": counts_my_colour(False),
    "i am (part|half) of a domino|[it is] a domino": lambda it: (
        _mentions(ALIKE, idioms.PATCH)(it)
        and getattr(it, "quantity", None) in (idioms.exactly(1), idioms.exactly(2))
    ),
    "i am nowhere near (a|the) edge": _mentions(*(m.Gap("s", way) for way in m.FACINGS)),
    "i am on a [little|small|tiny] island": lambda it: (
        _mentions(idioms.PATCH)(it) or (_is_about_all_round(it) and _mentions(coloured(["blue"]))(it))
    ),
    "i have [got] a (stalker|shadow|follower|tail)|i am being followed": lambda it: (
        _mentions(m.Line("behind"))(it) and _mentions(ALIKE)(it)
    ),
    "[i (win|can win|have won) [at]|i am part of a] (tic tac toe|noughts and crosses) [win|line]|three in a "
    "row": lambda it: any("line of 3" in getattr(term, "words", "") for term in it.walk()),
    "it is christmas [next to me]": _mentions(coloured(["red", "green"])),
    "i am part of a (tetris piece|tetromino)": count(idioms.PATCH, idioms.exactly(4)).__eq__,
    "i am cornered|i am (backed|tucked|painted) into a corner": lambda it: same(
        it, idioms.i_am(idioms.CORNER)
    ),
    "i have [got] (a|the) wall (at my back|behind me)|i have my back (to|against) the wall": lambda it: same(
        it, count(m.Line("behind"), m.NONE)
    ),
    "i am living on the edge": lambda it: same(it, idioms.i_am(idioms.EDGE)),
    "i am (at|facing) a dead end|dead end|i have (hit a wall|nowhere to go)|"
    "[i am] (staring|looking) [straight] at a wall": lambda it: same(it, count(m.Line("front"), m.NONE)),
    **{
        f"my {noun} is [like] a (rainbow|sudoku [{noun}])|my {noun} is "
        f"(sudoku (legal|valid)|(legal|valid) in sudoku|colourful)": _is_varied(line)
        for noun, line in (("row", MY_ROW), ("column", MY_COLUMN))
    },
    **{
        f"the ({sun} sun|sun{event}) is in my (eyes|face)|i am "
        f"(watching|looking at) the sun{event}": m.Facing(frozenset([way])).__eq__
        for sun, event, way in (("rising", "rise", "east"), ("setting", "set", "west"))
    },
}


_THINGS = {
    "a (bumblebee|bee|wasp)": "yellow black",
    "a (ladybird|ladybug)": "red black",
    "a tiger": "orange black",
    "(a [[full|complete] set of] traffic (light|lights))": "red yellow green",
    "the (flag of (ukraine|sweden)|(ukrainian|swedish) flag)": "blue yellow",
    "the (flag of (germany|belgium)|(german|belgian) flag)": "black red yellow",
    "the (flag of (spain|china)|(spanish|chinese) flag)": "red yellow",
}


def _names_each(colours: str) -> Test:
    return lambda statement: all(_mentions(coloured([colour]))(statement) for colour in colours.split())


def add_headlines(grammar: Grammar) -> None:
    for thing, colours in _THINGS.items():
        grammar.means("likeness_of", _names_each(colours), thing)
    grammar.means("likeness_of", _mentions(m.Hued()), "bookends")
    grammar.means("likeness_of", count(idioms.PATCH, idioms.exactly(4)).__eq__, "a (tetris piece|tetromino)")
    grammar.means("likeness_of", count(idioms.PATCH, idioms.exactly(2)).__eq__, "a domino")
    grammar.add(
        "whole",
        lambda part, likeness_of: part if likeness_of(part) is True else None,
        "{part} [,] [just] like {likeness_of}",
    )
    # The place that the figure names must be the explanation's too.
    grammar.add(
        "whole",
        lambda likeness_of, place, amounts: it if likeness_of(it := amounts.within(place)) else None,
        "{place:holder} [can] (make|form|paint|colour in|show) {likeness_of} (:|,|-|–) [there is] {amounts}",
        "(i {place:my_link}|{place:holder} (have|contains|holds)) {likeness_of} (:|,|-|–) {amounts}",
    )
    for wording, test in _FIGURES.items():
        grammar.means("headline", test, wording)
    grammar.add(
        "headline",
        lambda it: (
            lambda statement: any(same(statement, idioms.every(ring, it)) for ring in (ADJACENT, RING))
        ),
        "i am surrounded by ({it:colours} [squares]|{it:families})",
    )
    grammar.add(
        "whole",
        lambda headline, part: part if headline(part) is True else None,
        "{headline} (!|:|,|;|-|–|.|[,] (since|because|as|in that|meaning [that])) {part}",
        "{headline} OPEN {part} CLOSE",
        "{part} (, so|:|-|–) {headline}",
    )
    grammar.add(
        "headline",
        lambda colour: lambda statement: _is_about_sides(statement) and _mentions(colour)(statement),
        "i am (the (filling|meat|middle) (in|of)|in [the middle of]) a {colour} sandwich",
    )
