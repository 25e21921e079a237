"""Questions that are asked about the sets that the grammar has built."""

from functools import lru_cache

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import HERE, IT, count
from roundsmith.games.gps.language.sentences.phrases import Noun, Nouns
from roundsmith.games.gps.language.wording import colour_words
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.spreads import fitting

_PLAIN = Board((("red",) * 7,) * 7)


def is_region(squares: m.Squares) -> bool:
    """Whether the set is nothing but a place in relation to me."""
    return idioms.converse(squares) is not None


def is_relative(squares: m.Squares) -> bool:
    """Whether some part of the set is such a place, so that it makes no sense to say that I am in it."""
    if isinstance(squares, m.Union | m.Overlap):
        return any(map(is_relative, squares.sets))
    return is_relative(squares.squares) if isinstance(squares, m.Outside | m.Named) else is_region(squares)


@lru_cache(maxsize=256)
def only_meet_at_me(first: m.Squares, second: m.Squares) -> bool:
    return is_region(first) and is_region(second) and not _PLAIN.truth(count(first & second & ~HERE))


def is_two_places_apart(squares: m.Squares) -> bool:
    """Whether the set is the overlap of places that share no square but mine."""
    first, *others = m.overlapping(squares)
    return bool(others) and only_meet_at_me(first, idioms.overlap(others))


@lru_cache(maxsize=256)
def leads_out_of(place: m.Squares, relation: m.Squares) -> bool:
    """Whether no two squares of a place can be so related, as one is never north of another in a row."""
    pairs = count(place & m.Such(IT, count(place & m.From(IT, relation & ~HERE))))
    return is_region(place) and is_region(relation) and not _PLAIN.truth(pairs)


def may_hold_me(squares: m.Squares) -> bool:
    parts = (part.squares if isinstance(part, m.Named) else part for part in m.overlapping(squares))
    regions = filter(is_region, (inner for part in parts for inner in m.overlapping(part)))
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


def single_squares(nouns: Nouns) -> list[m.Squares]:
    """The squares of a list such as "my square and the one ahead". Empty unless each is just one square."""
    ones = [noun.squares for noun in nouns.nouns if isinstance(noun, Noun) and noun.kind == "one"]
    return ones if nouns.needs_all and len(ones) == len(nouns.nouns) else []


def turned(direction: str, quarters: int) -> str:
    """What I now call the way that would have this name after so many quarter turns to the right."""
    return m.SIDES[(m.SIDES.index(direction) + quarters) % 4] if direction in m.SIDES else direction


def allows(quantity: m.Quantity, number: int) -> bool:
    return bool(fitting({number: 1}, quantity))


def unblocked(walls: m.Coloured) -> m.Squares:
    """Of the squares in line or on a diagonal with me, those with no wall in between."""
    rays: list[m.Squares] = [*map(m.Line, m.FACINGS)]
    rays += [
        m.Toward(one) & m.Toward(other) & idioms.SLANT for one in m.FACINGS[::2] for other in m.FACINGS[1::2]
    ]
    hidden = idioms.union(ray & m.Such("t", count(walls & ray & m.From("t", _reversed(ray)))) for ray in rays)
    return m.Named(f"not hidden from {{}} by any {colour_words(walls.colours)} square", ~hidden)


def _reversed(ray: m.Squares) -> m.Squares:
    return idioms.converse(ray) or ray


def alternatives(landmark: m.Squares) -> tuple[m.Squares, ...]:
    """The lines that "row 3 or 4" or "the north or south edge" offers. Empty if it is one place."""
    match landmark:
        case m.Union((m.Such(_, m.Fits(m.Gap())) as one, m.Such(_, m.Fits(m.Gap())) as other)):
            return one, other
        case m.Such(_, m.Fits(m.Measure(_, "row" | "column" as scale), quantity)) if quantity.listed:
            return tuple(idioms.numbered(scale, idioms.exactly(at)) for at in sorted(quantity.listed))
    return ()


def is_anchored(squares: m.Squares) -> bool:
    """Whether the set is placed by some square other than mine."""
    return any(isinstance(term, m.From) for term in squares.walk())


def quadrant(first: str, second: str) -> m.Squares | None:
    """The squares that lie both ways, if the two are at right angles."""
    return m.Toward(first) & m.Toward(second) if are_across(first, second) else None
