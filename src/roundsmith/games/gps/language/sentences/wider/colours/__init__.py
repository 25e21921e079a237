"""Statements about colours as such: which appear, how often, and which squares match."""

from collections.abc import Container

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ALIKE,
    EVERYWHERE,
    count,
)
from roundsmith.games.gps.language.sentences.wider.words import (
    itself,
)
from roundsmith.language.grammar import Grammar

ALL_COLOURS = len(m.COLOURS)


def hued_in(squares: m.Squares, quantity: m.Quantity = m.SOME) -> m.Statement:
    return count(m.Overlap((m.Hued(), squares)), quantity)


def add_colours(grammar: Grammar) -> None:
    grammar.add("hue", itself, "{it:colour}", "the colour {it:colour}", "{it:my_colour}")
    grammar.add(
        "hue", lambda definite: m.Such("s", definite.within(m.From("s", ALIKE))), "the colour of {definite}"
    )
    grammar.add("where", itself, "{it:place}", "(of|from) ({it:group}|{it:line})")


def is_commonest(hue: m.Squares, place: m.Squares = EVERYWHERE) -> m.Statement:
    beaten = m.Compare(m.Size(m.Overlap((m.Hued(), place))), "less", m.Size(hue & place))
    return m.Fits(m.Hues(beaten), idioms.exactly(ALL_COLOURS - 1))


def unbeaten(hue: m.Squares, relation: m.Relation, place: m.Squares) -> m.Statement:
    """No colour that is there at all has more squares, or fewer."""
    rival = m.Size(m.Overlap((m.Hued(), place)))
    return m.Fits(m.Hues(hued_in(place) & m.Compare(rival, relation, m.Size(hue & place))), m.NONE)


def all_again(first: m.Squares, second: m.Squares) -> m.Statement:
    """Every colour in the first place is in the second."""
    return m.Fits(m.Hues(hued_in(first) & hued_in(second, m.NONE)), m.NONE)


def not_all_again(first: m.Squares, second: m.Squares) -> m.Statement:
    return m.Fits(m.Hues(hued_in(first) & hued_in(second, m.NONE)), m.SOME)


def is_only_absentee(hue: m.Squares, place: m.Squares) -> m.Statement:
    return count(hue & place, m.NONE) & m.Fits(idioms.variety(place), idioms.exactly(ALL_COLOURS - 1))


def with_letters(number: int) -> m.Coloured:
    return coloured([name for name in m.COLOURS if len(name) == number])


def coloured(names: Container[str]) -> m.Coloured:
    return m.Coloured(frozenset(colour for colour in m.COLOURS if colour in names))


def starting_with(some_letters: str) -> m.Coloured:
    return coloured([colour for colour in m.COLOURS if colour[0] in some_letters])


# Of the colours that are on the grid, only mine has as few squares as mine.
RAREST = m.Fits(
    m.Hues(hued_in(EVERYWHERE) & ~m.Compare(m.Size(m.Hued()), "more", m.Size(ALIKE))), idioms.exactly(1)
)
