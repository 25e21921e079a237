"""Remarks that settle what a statement counts."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import ADJACENT, HERE, rewritten
from roundsmith.games.gps.language.sentences.counted import narrowed, sources
from roundsmith.games.gps.language.sentences.regions import MY_SQUARE
from roundsmith.games.gps.language.sentences.shapes import is_one, may_hold_me
from roundsmith.language.grammar import Grammar

_SELF = f"(me|myself|mine|my own|{MY_SQUARE}|the (square|one) (under|beneath) (me|my feet))"


def without_me(statement: m.Statement) -> m.Statement | None:
    counted = sources(statement)
    if not counted or any(HERE in m.overlapping(squares) for squares in counted):
        return None
    return narrowed(statement, lambda squares: squares & ~HERE)


def _with_me(statement: m.Statement) -> m.Statement | None:
    counted = sources(statement)
    # My own square never stops a route, unless the statement counts it.
    routes = [term.colours for term in statement.walk() if isinstance(term, m.Patch) and term.colours]
    if routes:
        match statement:
            case m.Fits(m.Size(goal), m.SOME) if len(routes) == 1:
                return idioms.count(m.Coloured(routes[0]) & HERE) & idioms.count(goal)
            case m.Not():
                return (way := _with_me(~statement)) and ~way
    return statement if counted and all(map(may_hold_me, counted)) else None


def _with_contact(statement: m.Statement, contact: m.Squares) -> m.Statement | None:
    """Neighbours and patches are joined by sides unless a remark says otherwise."""
    terms = statement.walk()
    is_plain = not any(
        isinstance(term, m.Patch | m.Line | m.Named) or term == m.Steps(2, 2) for term in terms
    )
    if contact == ADJACENT:
        return (
            statement
            if any(isinstance(term, m.Steps | m.Patch | m.Extreme) for term in terms)
            and ~idioms.CROSS not in terms
            else None
        )
    if contact != idioms.RING or not is_plain or terms.count(ADJACENT) == 0:
        return None
    changed: m.Statement = rewritten(statement, lambda term: contact if term == ADJACENT else None)
    return changed


def _not_zero(statement: m.Statement) -> m.Statement | None:
    match statement:
        case m.Compare(m.Size(some), "equal", _) | m.Fits(m.Size(m.Overlap((some, m.Outside()))), m.NONE):
            return statement & idioms.count(some)
        case m.Fits(m.Size(some), quantity) if quantity.least == 0 < quantity.most:
            return statement & idioms.count(some)
    return None


def _if_there_is_one(statement: m.Statement) -> m.Statement | None:
    match statement:
        case m.All(
            (m.Fits(m.Size(some), m.SOME), m.Fits(m.Size(m.Overlap((again, m.Outside()))), m.NONE) as every)
        ):
            return every if some == again else None
        case m.Fits(m.Size(m.Overlap((m.Coloured() as colours, *place))), m.SOME) if is_one(
            idioms.overlap(place)
        ):
            return idioms.every(idioms.overlap(place), colours)
    return None


def add_remarks(grammar: Grammar) -> None:
    grammar.means(
        "remark",
        without_me,
        f"(not (counting|including)|excluding|other than|besides|apart from|aside from|ignoring|leaving out|"
        f"except [for]) {_SELF} [itself]",
        f"{_SELF} (excluded|aside|not (included|counted)|do not count)",
    )
    grammar.means(
        "remark",
        _with_me,
        f"(counting|including) {_SELF} [itself|too]",
        f"{_SELF} (included|counts [too]|counted)",
    )
    grammar.add("remark", lambda contact: lambda statement: _with_contact(statement, contact), "{contact}")
    grammar.means(
        "remark",
        _not_zero,
        "[and|but] [it is|that is|that number is] not zero",
        "[and|but] [there is] at least one [of each|on each side|of them|[such] square [there]]",
        "[and|but] zero do not count",
        "and there is some",
    )
    grammar.means(
        "remark",
        _if_there_is_one,
        "if (there is (one|such a square)|it exists) [at all]",
        "or (there is (none|not one|no such square)|it do not exist)",
    )
