"""Recognises idioms once they have become core terms."""

from collections.abc import Sequence

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m


def one_square(overlapping: Sequence[m.Term]) -> m.Overlap | None:
    """The sets that together name one square, as "2 steps directly north" or "2 ahead and 1 left" do."""
    lines = [part for part in overlapping if isinstance(part, m.Line)]
    exact = [part for part in overlapping if isinstance(part, m.Steps | m.Toward) and part.least == part.most]
    is_offset = len(exact) == 2 and all(isinstance(part, m.Toward) for part in exact)
    return m.Overlap((*lines, *exact)) if is_offset or (lines and exact) else None


def subject_of_every(term: m.Term) -> m.Squares | None:
    """The squares of which the term says "every", "all the same" or "all different"."""
    match term:
        case m.Fits(m.Size(m.Overlap((subject, m.Outside()))), m.NONE):
            return subject
        case m.Fits(m.Hues(m.Fits(m.Size(m.Overlap((m.Hued(), subject)))))):
            is_uniform = term == idioms.all_alike(subject)
            return subject if is_uniform or term == idioms.all_different(subject) else None
    return None


def presupposition(term: m.Term) -> tuple[m.Squares, m.Quantity] | None:
    """What "the red square north of me is ..." first says is there, and how many."""
    match term:
        case m.All((m.Fits(m.Size(squares), quantity) as first, *others)) if quantity.least:
            about_it = (other for other in others if other != first and not isinstance(other, m.Turned))
            spoken_of = {part for other in about_it for part in other.walk()}
            return (squares, quantity) if spoken_of.issuperset(m.overlapping(squares)) else None
    return None


def whole_lines(squares: m.Squares) -> tuple[str, m.Squares, m.Such] | None:
    """Rows are spoken of through their squares in my column. This is "row", which rows, and their test."""
    *which, test = (inner for part in m.overlapping(squares) for inner in m.overlapping(part))
    if isinstance(test, m.Outside) and isinstance(test.squares, m.Such):
        test = m.Such(test.squares.square, ~test.squares.statement)
    if not isinstance(test, m.Such) or test.square == m.ME or not which:
        return None
    uses = {term for term in test.walk() if getattr(term, "square", "") == test.square} - {test}
    for noun, line, across, ways in (
        ("row", idioms.MY_ROW, idioms.MY_COLUMN, ("north", "south")),
        ("column", idioms.MY_COLUMN, idioms.MY_ROW, ("east", "west")),
    ):
        is_across = which in ([across], [across, ~idioms.HERE], *([m.Line(way)] for way in ways))
        if is_across and uses == {m.From(test.square, line)}:
            return noun, which[-1], test
    return None


def named_square(overlapping: Sequence[m.Term]) -> tuple[str, list[m.Term]] | None:
    """A name such as B2, and the two sets that it stands for."""
    found: dict[str, tuple[int, m.Term]] = {}
    for part in overlapping:
        match part:
            case m.Such(name, m.Fits(m.Measure(square, scale), number)) if (
                name == square and number == idioms.exactly(number.least)
            ):
                found[scale] = number.least, part
    if "row" not in found or "column" not in found or not 0 < found["column"][0] <= 26:
        return None
    (column, first), (row, second) = found["column"], found["row"]
    return f"{chr(ord('A') + column - 1)}{row}", [first, second]
