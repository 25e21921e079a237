"""Whether two readings of one sentence say the same."""

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.language.trials import trial_grids
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.cost import work

_MOST_WORK = 30_000


def same(first: m.Statement, second: m.Statement) -> bool:
    """They differ only in their order, or agree from every stance of grids that are made to tell them apart.

    The grids cannot vouch for a claim that is nearly always true or false, or for a part that never varies.
    """
    if _unordered(first) == _unordered(second):
        return True
    both = first & second
    untried = _parts(first) ^ _parts(second)
    telling = 0
    for grid in trial_grids(both):
        if work(both, grid) <= _MOST_WORK:
            board = Board(grid)
            truth, settled = board.truth(first), (0, board.everywhere)
            if truth != board.truth(second):
                return False
            telling += truth not in settled
            untried = {part for part in untried if board.truth(part) in settled}
    return (telling >= 8 and not untried) or reading(first) == reading(second)


def _parts(statement: m.Statement) -> set[m.Statement]:
    """Its parts that depend both on where I am and on the colours."""
    match statement:
        case m.Not(denied):
            return _parts(denied)
        case m.Fits(m.Size(m.Foremost()), m.SOME):
            return set()
    inner = statement.statements if isinstance(statement, m.All | m.Either) else ()
    has_colours = any(isinstance(term, m.Coloured | m.Alike | m.Patch) for term in statement.walk())
    return {statement}.union(*map(_parts, inner)) if has_colours and statement.free else set()


def _unordered(term: object) -> object:
    """A form in which the order and the grouping of joined parts do not show."""
    match term:
        case m.Not(m.Fits(m.Size(squares), m.SOME)):
            return _unordered(idioms.count(squares, m.NONE))
        case m.Overlap() | m.Union() | m.All() | m.Either():
            parts = frozenset(map(_unordered, _joined(term)))
            return (type(term), parts) if len(parts) > 1 else next(iter(parts))
        case m.Term():
            return (type(term), *(_unordered(value) for name, value in vars(term).items() if name != "free"))
        case tuple():
            return tuple(map(_unordered, term))
    return term


def _joined(term: m.Term) -> list[m.Term]:
    return [one for part in term.parts() for one in (_joined(part) if type(part) is type(term) else [part])]
