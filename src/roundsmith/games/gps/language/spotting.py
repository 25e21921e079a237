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
            is_uniform = term == m.Fits(idioms.variety(subject), m.Quantity(most=1))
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
