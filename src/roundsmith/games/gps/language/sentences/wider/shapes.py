"""Questions that the wider grammar asks about the sets that it has built."""

from functools import lru_cache

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, count
from roundsmith.games.gps.search.board import Board

_PLAIN = Board((("red",) * 7,) * 7)


def is_region(squares: m.Squares) -> bool:
    """Whether the set is nothing but a place in relation to me."""
    return idioms.converse(squares) is not None


def is_relative(squares: m.Squares) -> bool:
    """Whether some part of the set is such a place, so that it makes no sense to say that I am in it."""
    if isinstance(squares, m.Union | m.Overlap):
        return any(map(is_relative, squares.sets))
    return is_relative(squares.squares) if isinstance(squares, m.Outside) else is_region(squares)


@lru_cache(maxsize=256)
def only_meet_at_me(first: m.Squares, second: m.Squares) -> bool:
    return is_region(first) and is_region(second) and not _PLAIN.truth(count(first & second & ~HERE))


def may_hold_me(squares: m.Squares) -> bool:
    regions = filter(is_region, m.overlapping(squares))
    return all(_PLAIN.truth(m.Among(m.ME, region)) for region in regions)


def is_one(squares: m.Squares) -> bool:
    """Whether the set cannot have two squares."""
    parts = m.overlapping(squares)
    exact = [part for part in parts if isinstance(part, m.Steps | m.Toward) and part.least == part.most]
    is_known = any(part == HERE or (isinstance(part, m.Coloured) and part.assumed == "the") for part in parts)
    return is_known or len(exact) + any(isinstance(part, m.Line) for part in parts) > 1


def line_of(squares: m.Squares) -> str | None:
    """The direction of the straight line from me that the set lies in."""
    return next((part.direction for part in m.overlapping(squares) if isinstance(part, m.Line)), None)


def denied(place: m.Squares) -> m.Squares:
    """The opposite of a place. To be "not next to the nearest red square", there must still be one."""
    match place:
        case m.Such(
            _, m.All((m.Fits(m.Size(some), _), m.Fits(m.Size(m.Overlap((_, m.Outside(are)))), _)))
        ) if place == m.Such(IT, idioms.each(some, are)):
            return m.Such(IT, idioms.each(some, ~are))
        case m.Such(name, m.Fits(m.Size(m.Overlap((*one, m.From() as there))), m.SOME)) if is_one(
            idioms.overlap(one)
        ):
            return m.Such(name, count(idioms.overlap(one) & ~there))
    return ~place


def are_across(first: str, second: str) -> bool:
    """Whether two directions are at right angles, whichever way I face."""
    return (first in m.SIDES) == (second in m.SIDES) and first not in (second, idioms.OPPOSITE[second])


def offset(*legs: tuple[str, int]) -> m.Squares | None:
    """The one square that some moves lead to."""
    first = legs[0][0]
    ways = m.SIDES if first in m.SIDES else m.FACINGS
    if any(direction not in ways for direction, _ in legs):
        return None
    net = []
    for way in ways[:2]:
        steps = sum(n * ((direction == way) - (direction == idioms.OPPOSITE[way])) for direction, n in legs)
        net += [(way if steps > 0 else idioms.OPPOSITE[way], abs(steps))] * (steps != 0)
    if len(net) < 2:
        return idioms.spot(*net[0]) if net else HERE
    return idioms.overlap(m.Toward(direction, steps, steps) for direction, steps in net)
