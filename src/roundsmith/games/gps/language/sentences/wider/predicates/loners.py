"""Neighbours of neighbours, and squares that have no neighbour of their own colour."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    ADJACENT,
    ALIKE,
    CORNER,
    CORNERWISE,
    EVERYWHERE,
    IT,
    count,
    exactly,
)
from roundsmith.games.gps.language.sentences.phrases import Noun, further, related
from roundsmith.games.gps.language.sentences.regions import ME
from roundsmith.games.gps.language.sentences.shapes import is_anchored
from roundsmith.games.gps.language.sentences.wider.joins.pronouns import Mention
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import HAS, IS
from roundsmith.language.grammar import Doubtful, Grammar

_LONELY = "(lonely|lone|isolated|solitary|friendless)"
_NEIGHBOURS = "[next door] (neighbour|neighbours)"
_OF_ITS_OWN = "[of (its|their) own]"


def _alone(colour: m.Coloured, again: m.Coloured | None = None) -> m.Squares | None:
    return (
        colour & m.Such(IT, count(colour & m.From(IT, ADJACENT), m.NONE)) if again in (None, colour) else None
    )


def add_loners(grammar: Grammar) -> None:
    beside = "(next to|beside|touching|adjacent to|sharing a side with) (it|any of its sides)"
    why = (
        f"[meaning] [one] ((with|that have) no [other] ({{again:colour}} {_NEIGHBOURS} {_OF_ITS_OWN}|"
        f"{{again:colour}} [square|squares] {beside}|"
        f"{_NEIGHBOURS} of (its [own]|the same) colour)|(that touches|touching) no other {{again:colour}} "
        "[square|squares])"
    )
    gloss = f"((,|:|-|–) {why} [,|-|–]|OPEN {why} CLOSE|{why})"
    for symbol, noun in (("single", "[square]"), ("plural", "squares")):
        grammar.add(symbol, _alone, f"{_LONELY} {{colour}} {noun} {gloss}")
    grammar.add(
        "clause",
        lambda place, **parts: (alone := _alone(**parts)) and count(alone & place),
        f"({THERE_IS} a {_LONELY} {{colour}} [square] {{place}}|{{place:holder}} {HAS} a {_LONELY} "
        f"{{colour}} [square]|a {_LONELY} {{colour}} [square] {IS} {{place}}) {gloss}",
    )
    grammar.add(
        "neighbours",
        lambda quantity, colours: m.Such(IT, count(colours & m.From(IT, ADJACENT), quantity)),
        "{quantity} {colours} next door (neighbour|neighbours)",
    )
    grammar.add(
        "clause",
        lambda group, predicate: count(group & predicate),
        "one of {group} {predicate:plain_predicate} [,] at [the very] least",
        "one or more of {group} {predicate:plain_predicate}",
    )
    grammar.add("clause", _one_of, "one of {group} {predicate:plain_predicate}")
    grammar.means(
        "area",
        CORNERWISE,
        f"(touching|that (touch|touches)) ({ME}|mine) (corner to corner|only at (a|the) corner|diagonally)",
    )
    grammar.add(
        "verb",
        lambda object: related(CORNERWISE, object),
        "(touch|touches|meet|meets) {object} (only|just) (at|by) (a|the|one) corner",
    )
    grammar.add(
        "clause",
        lambda group, relative: count(group & relative),
        "{group} (include|includes) (one|a square|at least one) {relative}",
    )
    grammar.add(
        "clause",
        lambda group, predicate: count(group & predicate, exactly(1)),
        "one of {group} {predicate:plain_predicate} [,] (and|but) (only|just) one",
        "one (, and only one ,|and only one) of {group} {predicate:plain_predicate}",
    )
    grammar.add(
        "mention",
        lambda share, group, place: (
            Mention(group, place, share) if share.least and not is_anchored(place) else None
        ),
        f"{{share}} {{group}} {IS} {{place}}",
    )
    grammar.add("open_group", lambda: CORNER, "the (board's|map's) [four] corners")
    grammar.add(
        "clause",
        lambda definite, again: (
            definite.within(alone) if (alone := _alone(again)) and again in definite.squares.walk() else None
        ),
        f"{{definite}} is (a loner|{_LONELY}|[all] alone|on its own) (:|,|-|–) no other {{again:colour}} "
        "[square] (touches|is next to|borders) it",
    )
    grammar.add(
        "clause",
        lambda group, placed, other: _some_one(
            Noun("some", group).within(further(placed[0], placed[1], Noun("some", other)))
        ),
        "one of {group} is {placed} one of {other:group}",
    )


def _one_of(group: m.Squares, predicate: m.Squares) -> Doubtful | None:
    """ "One of my neighbours is red" is a count, so what is just as plain is left to be refused."""
    is_plain = predicate == ALIKE or isinstance(predicate, m.Coloured)
    if is_plain and {*m.overlapping(group)} - {EVERYWHERE} == {ADJACENT}:
        return None
    return _some_one(count(group & predicate))


def _some_one(statement: m.Statement) -> Doubtful:
    why = "may mean at least one, or just one. It is read as at least one"
    return leaning(statement, why, advice='Type "at least one of" or "exactly one of".')
