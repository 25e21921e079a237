"""What lies between me and another square in line with me."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import CROSS, HERE
from roundsmith.games.gps.language.sentences.phrases import Noun
from roundsmith.games.gps.language.sentences.shapes import line_of
from roundsmith.games.gps.language.sentences.wider.predicates import THERE_IS
from roundsmith.games.gps.language.sentences.wider.words import IS, itself
from roundsmith.language.grammar import Grammar

_BETWEEN = m.Named(
    "in the line between {} and that square",
    idioms.union(m.Line(way) & m.From("t", m.Line(idioms.OPPOSITE[way])) for way in m.FACINGS),
)


def _is_straight(squares: m.Squares) -> bool:
    parts = m.overlapping(squares.extreme.squares if isinstance(squares, m.Foremost) else squares)
    return any(line_of(part) or part in (CROSS, idioms.MY_ROW, idioms.MY_COLUMN) for part in parts)


def _beyond(amount: Noun) -> m.Squares:
    """The squares in line with me that have so much between us."""
    return ~HERE & m.Such("t", amount.within(_BETWEEN))


def add_sightlines(grammar: Grammar) -> None:
    between = "(in between [us]|between (us|me and it|it and me)|in (the|my) way)"
    grammar.add("in_between", itself, f"[,] with {{it:amount}} [somewhere] {between}")
    grammar.add(
        "in_between",
        lambda colours: Noun("some", ~colours, m.NONE),
        f"[,] with (nothing but|only) {{colours}} [squares] {between}",
    )
    grammar.add(
        "in_between",
        lambda denied: Noun("some", denied.squares, m.NONE) if denied.quantity == m.SOME else None,
        f"[,] without {{denied}} {between}",
    )
    grammar.add(
        "clause",
        lambda amount, place, in_between: (
            amount.within(place & _beyond(in_between)) if _is_straight(place) else None
        ),
        f"{THERE_IS} {{amount}} {{place}} {{in_between}}",
        f"{{amount}} {IS} {{place}} {{in_between}}",
        f"{{place}} [,] ({THERE_IS}|{IS}) {{amount}} {{in_between}}",
        "i have a clear (line|view|shot|path) (to|of|at) {amount} {place} {in_between}",
    )
    grammar.add(
        "clause",
        lambda amount, noun: (
            noun.within(_beyond(amount)) if _is_straight(noun.squares) and noun.kind != "every" else None
        ),
        f"({THERE_IS} {{amount}}|{{amount}} {IS}) between me and {{noun}}",
    )
    grammar.add(
        "clause",
        _followed,
        "{definite} have {one_of} (just|right|immediately|directly) (beyond|past|after) it",
    )
    grammar.add(
        "along",
        lambda single, one_of: (
            lambda way: _followed(Noun("each", m.Foremost(idioms.nearest(single & m.Line(way)))), one_of)
        ),
        "the first {single} [[that] (i|you) (meet|reach|hit|see|come to)] have {one_of} "
        "(just|right|immediately|directly) (beyond|past|after) it",
    )
    grammar.add(
        "clause",
        lambda amount, edge_way: amount.within(m.Line(edge_way)),
        "{amount} (block|blocks) my (view of|way to|path to) {edge_way}",
    )


def _followed(definite: Noun, one_of: m.Squares) -> m.Statement | None:
    squares = definite.squares
    way = line_of(squares.extreme.squares if isinstance(squares, m.Foremost) else squares)
    return definite.within(m.Such("s", idioms.count(one_of & m.From("s", idioms.spot(way))))) if way else None
