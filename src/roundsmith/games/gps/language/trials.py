"""Grids on which to try a statement. Patterns that chance would seldom make are laid on purpose."""

from collections.abc import Callable, Iterator
from itertools import product

from roundsmith.games.gps.language import idioms
from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.show.views import ColourName
from roundsmith.games.kit.chance import Chance

# There are 13 sizes and 10 patterns, so each pattern comes in each size.
_SIZES = (
    *((5, 5), (6, 4), (3, 5), (7, 7), (4, 4), (5, 6), (9, 3)),
    *((6, 6), (4, 7), (8, 8), (3, 3), (5, 4), (3, 9)),
)
# Squares to which a pattern gives the same key have the same colour.
_Pattern = Callable[[int, int, int, int], object]
_PATTERNS: tuple[_Pattern, ...] = (
    *[lambda x, y, width, height: (x, y)] * 4,
    lambda x, y, width, height: x,
    lambda x, y, width, height: y,
    lambda x, y, width, height: (x // 2, y // 2),
    lambda x, y, width, height: (min(x, width - 1 - x), min(y, height - 1 - y)),
    lambda x, y, width, height: (x + y) % 2,
    lambda x, y, width, height: 0,
)


def trial_grids(statement: m.Statement) -> Iterator[m.Grid]:
    """Each has the colours that the statement names, and just one square of any that it calls "the"."""
    kinds = [term.colours for term in statement.walk() if isinstance(term, m.Coloured)]
    named = {colour for kind in kinds for colour in min(kind, m.ANY_COLOUR - kind, key=len)}
    lone = sorted({min(term.colours) for term in idioms.assumed_squares(statement) if term.assumed == "the"})
    free = [colour for colour in m.COLOURS if colour not in lone] or [*m.COLOURS]
    wanted, others = ([colour for colour in free if (colour in named) == side] for side in (True, False))
    for seed in range(len(_SIZES) * len(_PATTERNS)):
        chance, (width, height) = Chance(seed), _SIZES[seed % len(_SIZES)]
        pool, pattern = _pool(chance, wanted, others) or free, _PATTERNS[seed % len(_PATTERNS)]
        keys = {place: pattern(*place, width, height) for place in product(range(width), range(height))}
        paints = {key: chance.pick(pool) for key in dict.fromkeys(keys.values())}
        cells = {place: paints[key] for place, key in keys.items()}
        # A few specks make near misses of each pattern.
        specks = [*lone, *wanted, *(chance.pick([*wanted, *free]) for _ in range(chance.pick([0, 1, 2, 4])))]
        cells.update(zip(chance.shuffled([*cells]), specks, strict=False))
        yield tuple(tuple(cells[x, y] for x in range(width)) for y in range(height))


def _pool(chance: Chance, wanted: list[ColourName], others: list[ColourName]) -> list[ColourName]:
    """Each colour is rare, common or in between, so that no claim is true or false on every grid."""
    shares = chance.pick([[0], [0, 1, 4, 16], [0, 1, 4, 16]])
    pool = [colour for colour in wanted for _ in range(chance.pick(shares))]
    return pool + chance.shuffled(others)[: chance.pick([1, 2, 7, 7])] * chance.pick([1, 6])
