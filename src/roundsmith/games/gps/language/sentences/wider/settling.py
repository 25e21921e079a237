"""Last checks on every place and clause, whichever wording made it."""

from dataclasses import replace
from itertools import pairwise

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.shapes import is_region
from roundsmith.language.grammar import Doubt, Doubtful, Grammar

_FURTHEST = Doubt(
    "may pick the furthest square by how far it is that way, or by steps. It is read as by how far that way",
    advice='Type "the square that is furthest" and the direction for this reading.',
)


def finished(grammar: Grammar) -> Grammar:
    """A copy that is ready to match. The grammar itself can still be added to."""
    checked = copied(grammar)
    for symbol, settled in (("area", _not_needed), ("clause", _settled)):
        checked.rules[f"unsettled_{symbol}"] = checked.rules.pop(symbol)
        checked.add(symbol, settled, f"{{it:unsettled_{symbol}}}")
    checked.openers("sentence")
    return checked


def copied(grammar: Grammar) -> Grammar:
    copy = Grammar()
    copy.rules.update({symbol: [*rules] for symbol, rules in grammar.rules.items()})
    return copy


def _not_needed(it: m.Squares) -> m.Squares:
    """ "The row above has no red" is false at the top, but "there is no red in the row above" is true."""
    return it.squares if isinstance(it, m.Named) and it.is_needed else it


def _settled(it: m.Statement) -> m.Statement | Doubt | Doubtful:
    terms = it.walk()
    # A comparison of colours' names goes through each colour, and finds none before the first.
    named = [term for term in terms if isinstance(term, m.Coloured)]
    if len(named) < len(m.COLOURS) - 1 and not all(term.colours for term in named):
        advice = 'Type "or" between the colours, or add "respectively" or "in either order".'
        return Doubt("gives one square two colours", advice=advice, gives_way=True)
    picked = {term.extreme for term in terms if isinstance(term, m.Foremost)}
    if along := _furthest_along(picked, terms):
        turned = _settled(idioms.rewritten(it, along.get))
        return _FURTHEST.despite(turned) if isinstance(turned, m.Statement) else turned
    placed = [
        one
        for one in picked
        if any(
            is_region(part) and part != ~idioms.HERE and part != idioms.ALIKE
            for part in m.overlapping(one.squares)
        )
    ]
    plain = [other for other in picked if isinstance(other.squares, m.Coloured) and other.scale == "steps"]
    if any(one.is_greatest == other.is_greatest for one in placed for other in plain):
        advice = "Give each its place, or use a formula."
        return Doubt("may or may not pick both squares from the same place", advice=advice, gives_way=True)
    ways = {
        part.squares.direction
        for part in terms
        if isinstance(part, m.From) and isinstance(part.squares, m.Toward)
    }
    if len(picked) > 1 and any(one.scale == "steps" and _lies_along(one.squares, ways) for one in placed):
        advice = 'For the second, compare "a" square with "every" square.'
        return Doubt(
            "may pick its squares by steps, or by how far they are that way", advice=advice, gives_way=True
        )
    needed = dict.fromkeys(term for term in terms if isinstance(term, m.Named) and term.is_needed)
    return idioms.all_of([*map(idioms.count, needed), *_yardsticks(it), it])


def _yardsticks(it: m.Statement) -> list[m.Statement]:
    """ "No red is further north than the nearest blue" needs that blue, and needs it north of me."""
    match it:
        case m.Not(m.Fits(m.Size(squares), m.SOME)) | m.Fits(m.Size(squares), m.NONE):
            parts = m.overlapping(squares)
        case _:
            return []
    for part in parts:
        match part:
            case m.Such(
                _,
                m.All(
                    (
                        m.Fits(m.Size(m.Foremost() as picked), m.SOME),
                        m.Fits(m.Size(m.Overlap((_, m.Outside(m.Overlap((m.Toward() as way, m.From()))))))),
                    )
                ),
            ) if way in parts:
                return [idioms.each(picked, way)]
    return []


def _furthest_along(picked: set[m.Extreme], terms: list[m.Term]) -> dict[m.Term, m.Extreme]:
    """Where squares are compared by how far they are in a direction, "furthest" is in that direction too."""
    ways = {
        part.direction
        for term in terms
        if isinstance(term, m.Overlap)
        for part, there in pairwise(term.sets)
        if isinstance(part, m.Toward) and isinstance(there, m.From) and isinstance(there.squares, m.Toward)
        if there.squares.direction in (part.direction, idioms.OPPOSITE[part.direction])
    }
    if len(ways) != 1 or not all(one.is_greatest for one in picked):
        return {}
    [way] = ways
    return {
        one: replace(one, scale=way)
        for one in picked
        if one.scale == "steps" and {*filter(is_region, m.overlapping(one.squares))} <= {m.Toward(way)}
    }


def _lies_along(squares: m.Squares, ways: set[str]) -> bool:
    return any(
        m.Toward(side) in m.overlapping(squares) for way in ways for side in (way, idioms.OPPOSITE[way])
    )
