"""Last checks on every place and clause, whichever wording made it."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.shapes import is_region
from roundsmith.language.grammar import Doubt, Grammar


def add_checks(grammar: Grammar) -> None:
    """It wraps the wordings that there are so far, and so must come last."""
    for symbol, settled in (("area", _not_needed), ("clause", _settled)):
        grammar.rules[f"unsettled_{symbol}"] = grammar.rules.pop(symbol)
        grammar.add(symbol, settled, f"{{it:unsettled_{symbol}}}")


def _not_needed(it: m.Squares) -> m.Squares:
    """ "The row above has no red" is false at the top, but "there is no red in the row above" is true."""
    return it.squares if isinstance(it, m.Named) and it.is_needed else it


def _settled(it: m.Statement) -> m.Statement | Doubt:
    terms = it.walk()
    picked = {term.extreme for term in terms if isinstance(term, m.Foremost)}
    placed = [
        one
        for one in picked
        if any(
            is_region(part) and part != ~idioms.HERE and part != idioms.ALIKE
            for part in m.overlapping(one.squares)
        )
    ]
    plain = [other for other in picked if isinstance(other.squares, m.Coloured)]
    if any(
        (one.scale, one.is_greatest) == (other.scale, other.is_greatest) for one in placed for other in plain
    ):
        advice = "Give each its place, or use a formula."
        return Doubt("may or may not pick both squares from the same place", advice=advice, gives_way=True)
    needed = dict.fromkeys(term for term in terms if isinstance(term, m.Named) and term.is_needed)
    return idioms.all_of([*map(idioms.count, needed), it])
