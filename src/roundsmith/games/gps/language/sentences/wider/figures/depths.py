"""The nearest squares on one side of me, compared by how far they are that way.

Hosts who say "the nearest red square to my left" pick it by steps. Those who begin with "Of the squares to my
left" pick it by how far left it is. These are parts, since `settling` doubts a clause that does either.
"""

from dataclasses import replace

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.phrases import Comparison, Figure, Noun, further
from roundsmith.games.gps.language.sentences.wider.leanings import leaning
from roundsmith.language.grammar import Doubtful, Grammar

_ADVICE = 'Compare "a" square with "every" square to pick them by how far they are that way.'


def add_depths(grammar: Grammar) -> None:
    first, second = (f"(the|my) nearest {{{name}:colours}} [square|one]" for name in ("first", "second"))
    grammar.add("part", _by_steps, f"{first} {{side:place}} is {{placed}} {second} [{{again:place}}] [is]")
    grammar.add("part", _by_depth, f"{{side:setting}} , {first} is {{placed}} {second} [is]")
    lines = "{range} (rows or columns|columns or rows|row or column|(line|lines) of squares)"
    grammar.add("clause", _so_deep, f"{{foremost}} is {lines} (over|{{bearing}})")


def _so_deep(foremost: m.Squares, range: m.Quantity, bearing: str | None = None) -> m.Statement | None:
    if not isinstance(foremost, m.Foremost) or not range.least or range.listed:
        return None
    extreme = foremost.extreme
    if bearing and extreme.is_greatest and m.Toward(bearing) in m.overlapping(extreme.squares):
        extreme = replace(extreme, scale=bearing) if extreme.scale == "steps" else extreme
    way = bearing or extreme.scale
    return (
        None if way == "steps" else idioms.each(m.Foremost(extreme), m.Toward(way, range.least, range.most))
    )


def _by_steps(
    first: m.Squares,
    side: m.Squares,
    placed: tuple[m.Relation, str],
    second: m.Squares,
    again: m.Squares | None = None,
) -> Doubtful | None:
    if side != m.Toward(placed[1]) or again not in (None, side):
        return None
    one, other = (Noun("each", m.Foremost(idioms.nearest(kind & side))) for kind in (first, second))
    why = "may pick its squares by steps, or by how far they are that way. It is read as by steps"
    return leaning(one.within(further(*placed, other)), why, advice=_ADVICE)


def _by_depth(
    side: m.Squares, first: m.Squares, placed: tuple[m.Relation, str], second: m.Squares
) -> Doubtful | None:
    relation, way = placed
    if side != m.Toward(way):
        return None
    one, other = (
        Figure(m.Extreme(kind & side, way, False), (idioms.count(kind & side),)) for kind in (first, second)
    )
    why = "may pick its squares by how far they are that way, or by steps. It is read as by how far that way"
    return leaning(one.against(Comparison(relation), other), why, advice=_ADVICE)
