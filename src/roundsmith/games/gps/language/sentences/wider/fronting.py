"""A place that opens a statement, and holds for all that the statement counts or picks from."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.counted import narrowed, sources
from roundsmith.games.gps.language.sentences.wider.words import itself
from roundsmith.language.grammar import Grammar


def add_fronting(grammar: Grammar) -> None:
    grammar.add("setting", itself, "{it:place}", "(of|among|out of) [all] {it:group}")


def within_place(clause: m.Statement, place: m.Squares) -> m.Statement | None:
    """None if the clause has a place of its own, since it is then unclear what the first one covers."""
    kinds = sources(clause)
    if not kinds or not all(map(_is_a_kind, kinds)) or clause.free - {m.ME}:
        return None
    if any(isinstance(term, m.From | m.Among | m.Facing | m.Gap | m.Measure) for term in clause.walk()):
        return None
    needed = [m.Coloured(kind.colours) for kind in idioms.assumed_squares(clause)]
    inside = narrowed(clause, lambda kind: _unassumed(kind) & place)
    return idioms.all_of([*(idioms.count(kind & place) for kind in needed), inside])


def _is_a_kind(squares: m.Squares) -> bool:
    return all(
        isinstance(term, m.Coloured | m.Alike | m.Hued | m.Overlap | m.Outside)
        and getattr(term, "assumed", "") != "the"
        for term in squares.walk()
    )


def _unassumed(kind: m.Squares) -> m.Squares:
    return m.Coloured(kind.colours) if isinstance(kind, m.Coloured) else kind
