"""The sorts of value in a formula, and what it means to compare two of them."""

import ast
from dataclasses import dataclass
from typing import TypeAlias

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m


@dataclass(frozen=True)
class Square:
    """`depth` is how many loops were open when its name was bound."""

    name: str
    depth: int


@dataclass(frozen=True)
class ColourOf:
    square: Square


@dataclass(frozen=True)
class Word:
    """A colour, a compass point, or `facing`."""

    text: str


@dataclass(frozen=True)
class Options:
    """Values listed in brackets."""

    values: "tuple[Value, ...]"


Value: TypeAlias = Square | ColourOf | Word | Options | m.Squares | m.Number | m.Statement

_MIRRORED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE, ast.Eq: ast.Eq}
_GROWS = {"row": "south", "column": "east"}


def sort_of(value: Value) -> str:
    if isinstance(value, Word):
        return "a colour" if value.text in m.COLOURS else "a facing"
    sorts = (
        (Square, "a square"),
        (ColourOf, "a colour"),
        (Options, "a list"),
        (m.Squares, "a set of squares"),
    )
    known = next((sort for kind, sort in sorts if isinstance(value, kind)), None)
    return known or ("a number" if isinstance(value, m.Number) else "a truth")


def compared(left: Value, operator: type[ast.cmpop], right: Value) -> m.Statement | None:
    """None if such values cannot be compared in that way."""
    if operator in (ast.NotEq, ast.NotIn):
        opposite = compared(left, ast.Eq if operator is ast.NotEq else ast.In, right)
        return opposite and m.Not(opposite)
    if operator is ast.In:
        if isinstance(right, Options):
            cases = [case for value in right.values if (case := compared(left, ast.Eq, value))]
            return idioms.any_of(cases) if len(cases) == len(right.values) else None
        return (
            m.Among(left.name, right) if isinstance(left, Square) and isinstance(right, m.Squares) else None
        )
    if operator not in _MIRRORED or sort_of(left) != sort_of(right):
        return None
    if isinstance(left, m.Number) and isinstance(right, m.Number):
        return _numbers(left, operator, right)
    if isinstance(left, m.Squares) and isinstance(right, m.Squares):
        inner, outer = (right, left) if operator in (ast.Gt, ast.GtE) else (left, right)
        within, covering = idioms.every(inner, outer), idioms.every(outer, inner)
        return (
            within & covering
            if operator is ast.Eq
            else within
            if operator in (ast.LtE, ast.GtE)
            else within & ~covering
        )
    return _equal(left, right) if operator is ast.Eq else None


def _equal(left: Value, right: Value) -> m.Statement | None:
    match left, right:
        case Square() as first, Square() as second:
            return _related(first, idioms.HERE, second)
        case ColourOf(first), ColourOf(second):
            return _related(first, idioms.ALIKE, second)
        case (ColourOf(square), Word(colour)) | (Word(colour), ColourOf(square)):
            return m.Among(square.name, m.Coloured(frozenset(c for c in m.COLOURS if c == colour)))
        case (Word("facing"), Word(point)) | (Word(point), Word("facing")):
            return m.Facing(frozenset(m.FACINGS if point == "facing" else [point]))
        case Word(one), Word(other):
            return m.Fits(int(one == other), m.SOME)
    is_truths = isinstance(left, m.Statement) and isinstance(right, m.Statement)
    return idioms.both_or_neither(left, right) if is_truths else None  # type: ignore[arg-type]


def _related(first: Square, region: m.Squares, second: Square) -> m.Statement:
    """The first is in the region as seen from the second. The inner loop's square is made the subject."""
    if first.depth < second.depth and (flipped := idioms.converse(region)):
        first, region, second = second, flipped, first
    return m.Among(first.name, idioms.seen_from(second.name, region))


def _numbers(left: m.Number, operator: type[ast.cmpop], right: m.Number) -> m.Statement:
    if isinstance(left, int) and not isinstance(right, int):
        return _numbers(right, _MIRRORED[operator], left)
    if isinstance(right, int):
        least, most = _range(operator, right)
        if isinstance(left, m.Measure) and left.scale not in _GROWS:
            return m.Among(left.square, _region(left.scale, least, most))
        return m.Fits(left, m.Quantity(max(least, 0) if isinstance(left, m.Size) else least, most))
    if operator in (ast.LtE, ast.GtE):
        return m.Not(m.Compare(left, "more" if operator is ast.LtE else "less", right))
    return m.Compare(left, "equal" if operator is ast.Eq else "more" if operator is ast.Gt else "less", right)


def alongside(
    left: Value, operator: type[ast.cmpop], right: Value, squares: dict[str, Square]
) -> m.Statement | None:
    """To compare two squares on one scale is to say which way one lies from the other."""
    if not (isinstance(left, m.Measure) and isinstance(right, m.Measure) and operator in _MIRRORED):
        return None
    if not left.scale == right.scale != "steps":
        return None
    region = _region(_GROWS.get(left.scale, left.scale), *_range(operator, 0))
    return _related(squares[left.square], region, squares[right.square])


def _range(operator: type[ast.cmpop], bound: int) -> tuple[int, int]:
    least = {ast.Eq: bound, ast.GtE: bound, ast.Gt: bound + 1}.get(operator, -m.FAR)
    return least, {ast.Eq: bound, ast.LtE: bound, ast.Lt: bound - 1}.get(operator, m.FAR)


def _region(scale: str, least: int, most: int) -> m.Region:
    if scale == "steps":
        return m.Steps(max(least, 0), most)
    if least + most < 0 or (least == most == 0 and scale == "south"):
        return m.Toward(idioms.OPPOSITE[scale], -most, -least)
    return m.Toward(scale, least, most)
