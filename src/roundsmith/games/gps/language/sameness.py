"""Whether two readings of one sentence say the same."""

from functools import lru_cache

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.cost import work
from roundsmith.games.gps.show.views import ColourName
from roundsmith.games.kit.chance import Chance

_SIZES = ((5, 5), (6, 4), (3, 5), (7, 7), (4, 4), (5, 6), (9, 3), (6, 6), (4, 7), (8, 8), (3, 3), (5, 4))
_GRIDS = 48
_MOST_WORK = 30_000


def same(first: m.Statement, second: m.Statement) -> bool:
    """They agree from every stance of some grids that are made to tell them apart.

    A claim that is nearly always true, or false, would agree by chance, so it must also read back alike.
    """
    both = first & second
    colours = [term for term in both.walk() if isinstance(term, m.Coloured)]
    named = {c for term in colours for c in min(term.colours, m.ANY_COLOUR - term.colours, key=len)}
    lone = {min(term.colours) for term in idioms.assumed_squares(both) if term.assumed == "the"}
    telling = 0
    for seed in range(_GRIDS):
        board = _board(seed, frozenset(named), frozenset(lone))
        if work(both, board.grid) <= _MOST_WORK:
            truth = board.truth(first)
            if truth != board.truth(second):
                return False
            telling += truth not in (0, board.everywhere)
    return telling >= 4 or reading(first) == reading(second)


@lru_cache(maxsize=256)
def _board(seed: int, named: frozenset[ColourName], lone: frozenset[ColourName]) -> Board:
    """Each colour is rare, common or in between, so that no claim is true or false on every grid."""
    chance, (width, height) = Chance(seed), _SIZES[seed % len(_SIZES)]
    free = [colour for colour in m.COLOURS if colour not in lone] or [*m.COLOURS]
    wanted = [colour for colour in free if colour in named]
    pool = [colour for colour in wanted for _ in range(chance.pick([0, 1, 4, 16]))]
    pool += [colour for colour in free if colour not in named][: chance.pick([1, 2, 7])] * chance.pick(
        [1, 6]
    ) or free
    cells = [*sorted(lone), *wanted, *(chance.pick(pool) for _ in range(width * height))][: width * height]
    filling = iter(chance.shuffled(cells))
    return Board(tuple(tuple(next(filling) for _ in range(width)) for _ in range(height)))
