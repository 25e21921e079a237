"""Things that are often said, built from the core terms."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from operator import and_, or_
from typing import Any, TypeVar

from roundsmith.games.gps.language import terms as m

_T = TypeVar("_T")

IT = "s"
OPPOSITE = {ways[at]: ways[at - 2] for ways in (m.FACINGS, m.SIDES) for at in range(4)}
EVEN, ODD = m.Quantity(period=2), m.Quantity(period=2, remainder=1)


def exactly(number: int) -> m.Quantity:
    return m.Quantity(number, number)


def count(squares: m.Squares, quantity: m.Quantity = m.SOME) -> m.Statement:
    return m.Fits(m.Size(squares), quantity)


def every(squares: m.Squares, are: m.Squares) -> m.Statement:
    """True of no squares."""
    return count(m.Overlap((squares, m.Outside(are))), m.NONE)


def each(squares: m.Squares, are: m.Squares) -> m.Statement:
    """False of no squares."""
    return m.All((count(squares), every(squares, are)))


def union(sets: Iterable[m.Squares]) -> m.Squares:
    return reduce(or_, sets)


def overlap(sets: Iterable[m.Squares]) -> m.Squares:
    return reduce(and_, sets, EVERYWHERE)


def all_of(statements: Iterable[m.Statement]) -> m.Statement:
    first, *others = statements
    return m.All((first, *others)) if others else first


def any_of(statements: Iterable[m.Statement]) -> m.Statement:
    first, *others = statements
    return m.Either((first, *others)) if others else first


def implies(condition: m.Statement, result: m.Statement) -> m.Statement:
    return m.Either((m.Not(condition), result))


def just_one(first: m.Statement, second: m.Statement) -> m.Statement:
    return (first & m.Not(second)) | (m.Not(first) & second)


def both_or_neither(first: m.Statement, second: m.Statement) -> m.Statement:
    return (first & second) | (m.Not(first) & m.Not(second))


def facing_instead(point: str, clause: m.Statement) -> m.Statement:
    """The clause would be true if I faced that way."""
    turns = ((facing, (m.FACINGS.index(point) - at) % 4) for at, facing in enumerate(m.FACINGS))
    return any_of(m.Facing(frozenset([facing])) & m.Turned(turn, clause) for facing, turn in turns)


def variety(squares: m.Squares) -> m.Number:
    """How many different colours the squares have."""
    return m.Hues(count(m.Overlap((m.Hued(), squares))))


def all_alike(squares: m.Squares) -> m.Statement:
    return m.Fits(variety(squares), m.Quantity(most=1))


def all_different(squares: m.Squares) -> m.Statement:
    return m.Fits(m.Hues(count(m.Overlap((m.Hued(), squares)), m.Quantity(least=2))), m.NONE)


def nearest(squares: m.Squares) -> m.Extreme:
    return m.Extreme(squares, "steps", False)


def total_steps(squares: m.Squares) -> m.Number:
    """A square is counted once for each step that it lies away, and no grid has more than 50."""
    return m.Sum(tuple(m.Size(squares & m.Steps(least, m.FAR)) for least in range(1, 51)), (1,) * 50)


def spot(direction: str, steps: int = 1) -> m.Squares:
    return m.Line(direction) & m.Steps(steps, steps)


def margin(direction: str, least: int = 0, most: int = 0) -> m.Squares:
    """The squares with so many others between them and the edge in that direction."""
    return m.Such(IT, m.Fits(m.Gap(IT, direction), m.Quantity(least, most)))


def at_edge(direction: str) -> m.Statement:
    return m.Among(m.ME, margin(direction))


def far_end(way: str) -> m.Squares:
    """Where a walk to the edge ends. If I am there already, I stay."""
    return (m.Line(way) | HERE) & margin(way)


def numbered(scale: str, quantity: m.Quantity) -> m.Squares:
    """The squares whose row, or column, has such a number."""
    return m.Such(IT, m.Fits(m.Measure(IT, scale), quantity))


def half(direction: str) -> m.Squares:
    return m.Such(IT, m.Compare(m.Gap(IT, direction), "less", m.Gap(IT, OPPOSITE[direction])))


def starts_a_run(
    squares: m.Squares, length: int, square: str = IT, ways: Iterable[str] = ("east", "south")
) -> m.Statement:
    """The squares that follow that one in a straight line, up to the length, are all among these."""
    rest = (m.From(square, m.Line(way) & m.Steps(1, length - 1)) for way in ways)
    return any_of(count(squares & line, exactly(length - 1)) for line in rest)


def where(words: str, statement: m.Statement) -> m.Squares:
    """The squares from which the statement would be true, under a plain name."""
    return m.Named(words, m.Such(m.ME, statement))


def i_am_so(words: str, statement: m.Statement) -> m.Statement:
    """The statement, to be read back as "I am" and these words."""
    return m.Among(m.ME, m.Named(words, m.Such("any square", statement)))


def seen_from(square: str, squares: m.Squares) -> m.Squares:
    return squares if square == m.ME else m.From(square, squares)


def such(square: str, statement: m.Statement) -> m.Squares:
    """`Such`, with as much as can be said without the variable moved out of it."""
    match statement:
        case m.Among(subject, squares) if subject == square and square not in squares.free:
            return squares
        case m.Not(inner):
            return ~such(square, inner)
        case m.All(parts):
            return overlap(such(square, part) for part in parts)
        case m.Either(parts) if not any(type(such(square, part)) is m.Such for part in parts):
            return union(such(square, part) for part in parts)
    return m.Such(square, statement)


def i_am(squares: m.Squares) -> m.Statement:
    """`Among`, said directly of me where that is plainer."""
    match squares:
        case _ if squares in PLACES:
            pass
        case m.Such(square, statement) if not any(_moves_me(term, square) for term in statement.walk()):
            return statement if square == m.ME else _as_me(statement, square)
        case m.Outside(inner):
            return ~i_am(inner)
        case m.Overlap(parts):
            return all_of(map(i_am, parts))
    return m.Among(m.ME, squares)


def _moves_me(term: m.Term, square: str) -> bool:
    """Whether the variable is used where `ME` means another square."""
    if isinstance(term, m.From):
        return square in term.squares.free - {m.ME}
    return isinstance(term, m.Such) and term.square == m.ME and square in term.free


def rewritten(term: Any, change: Callable[[m.Term], Any]) -> Any:
    """The term with each outermost part for which `change` has something replaced by that.

    A named set is never entered, since its words would no longer fit.
    """
    if isinstance(term, tuple):
        return tuple(rewritten(part, change) for part in term)
    if not isinstance(term, m.Term):
        return term
    node: Any = term
    if (changed := change(term)) or isinstance(term, m.Named):
        return changed or term
    return replace(node, **{name: rewritten(getattr(node, name), change) for name in node.__match_args__})


def _as_me(term: _T, square: str) -> _T:
    if isinstance(term, tuple):
        return tuple(_as_me(part, square) for part in term)  # type: ignore[return-value]
    if not isinstance(term, m.Term) or square not in term.free:
        return term
    if isinstance(term, m.From):
        return term.squares  # type: ignore[return-value]
    node: Any = term
    fields = {name: _as_me(getattr(node, name), square) for name in node.__match_args__}
    changed: _T = replace(node, **fields | ({"square": m.ME} if fields.get("square") == square else {}))
    return changed


def converse(region: m.Squares) -> m.Squares | None:
    """Where I am, as seen from the squares of a region. None if that is no simple region."""
    match region:
        case m.Toward(_, least, most) if least == -most:
            return region
        case m.Toward(direction) | m.Line(direction):
            return replace(region, direction=OPPOSITE[direction])
        case m.Steps() | m.Alike() | m.Patch(None):
            return region
        case m.Outside(inner):
            return (flipped := converse(inner)) and m.Outside(flipped)
        case m.Union(parts) | m.Overlap(parts):
            flipped_parts = tuple(filter(None, map(converse, parts)))
            return type(region)(flipped_parts) if len(flipped_parts) == len(parts) else None
    return region if region == SLANT else None


EVERYWHERE = m.Coloured(m.ANY_COLOUR)
HERE, ADJACENT = m.Steps(0, 0), m.Steps(1, 1)
MY_ROW, MY_COLUMN = m.Toward("north", 0, 0), m.Toward("east", 0, 0)
ALIKE, PATCH = m.Alike(), m.Patch()
CROSS = MY_ROW | MY_COLUMN
CORNERWISE, KNIGHT = m.Steps(2, 2) & ~CROSS, m.Steps(3, 3) & ~CROSS
RING = ADJACENT | CORNERWISE
SLANT = m.Such(IT, m.Compare(m.Absolute(m.Measure(IT, "north")), "equal", m.Absolute(m.Measure(IT, "east"))))
SLANTS = [
    m.Such(IT, m.Compare(m.Measure(IT, "north"), "equal", m.Measure(IT, way))) for way in ("east", "west")
]
DIAGONALS = ~HERE & SLANT
EDGE = union(map(margin, m.FACINGS))
CORNER = (margin("north") | margin("south")) & (margin("east") | margin("west"))
PLACES = (EDGE, CORNER, *map(half, m.FACINGS))


def assumed_squares(statement: m.Statement) -> list[m.Coloured]:
    """What a statement takes for granted about the grid."""
    return [*dict.fromkeys(term for term in statement.walk() if type(term) is m.Coloured and term.assumed)]
