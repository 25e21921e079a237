"""The sets that a statement counts or picks from, other than inside a description."""

from collections.abc import Callable
from dataclasses import replace

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import rewritten


def counted_sets(statement: m.Term) -> list[m.Squares]:
    if isinstance(statement, m.Size | m.Extreme):
        return [statement.squares]
    parts = [] if isinstance(statement, m.Among) else statement.parts()
    return [squares for part in parts for squares in counted_sets(part)]


def sources(statement: m.Statement) -> list[m.Squares]:
    """The sets that `narrowed` changes. Of "the nearest red square", that is the red squares."""
    found: list[m.Squares] = []

    def note(squares: m.Squares) -> m.Squares:
        found.append(squares)
        return squares

    narrowed(statement, note)
    return found


def narrowed(statement: m.Statement, narrow: Callable[[m.Squares], m.Squares]) -> m.Statement:
    def change(term: m.Term) -> m.Term | None:
        match term:
            case m.Size(m.Overlap((m.Hued() as hued, squares))):
                return m.Size(m.Overlap((hued, narrow(squares))))
            case m.Size(squares) if not any(isinstance(part, m.Foremost) for part in m.overlapping(squares)):
                return m.Size(narrow(squares))
            case m.Extreme(squares):
                return replace(term, squares=narrow(squares))
        return term if isinstance(term, m.Such | m.Among) else None

    changed: m.Statement = rewritten(statement, change)
    return changed
