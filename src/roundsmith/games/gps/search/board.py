"""The fast side: where on a grid a statement is true, as one integer with a bit for each stance."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import and_, eq, gt, lt, or_

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.answers import Stance

_RELATIONS: dict[m.Relation, Callable[[int, int], bool]] = {"more": gt, "less": lt, "equal": eq}
_VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_BITS = bytes.maketrans(b"\0\1", b"01")


class Board:
    """Bit 4 * (column * height + row) + facing stands for a stance."""

    def __init__(self, grid: m.Grid) -> None:
        self.grid = grid
        self.width, self.height = len(grid[0]), len(grid)
        self.squares = [(column, row) for column in range(self.width) for row in range(self.height)]
        self.size = 4 * len(self.squares)
        self.everywhere = (1 << self.size) - 1
        self._cells = dict.fromkeys(m.COLOURS, 0)
        for column, row in self.squares:
            self._cells[grid[row][column]] |= 1 << (row * 2 * self.width + column)

    def bit(self, stance: Stance) -> int:
        return 1 << (4 * (stance.column * self.height + stance.row) + stance.facing)

    def stances(self, mask: int) -> Iterator[Stance]:
        while mask:
            index = (mask & -mask).bit_length() - 1
            yield Stance(*self.squares[index // 4], index % 4)
            mask &= mask - 1

    def count(self, colours: m.Colours) -> int:
        return self._of(colours).bit_count()

    def truth(self, statement: m.Statement) -> int:
        match statement:
            case m.Not(inner):
                return self.everywhere ^ self.truth(inner)
            case m.All(parts):
                return reduce(and_, map(self.truth, parts))
            case m.Either(parts):
                return reduce(or_, map(self.truth, parts))
        return int(bytes(self._truths(statement)).translate(_BITS)[::-1], 2)

    def _truths(self, statement: m.Statement) -> Iterable[bool]:
        match statement:
            case m.Count(colours, region, quantity):
                return _fitting(self._counts(colours, region), quantity)
            case m.Locate(colours, region):
                return _fitting(self._counts(colours, region), m.SOME)
            case m.CountMine(region, quantity):
                mine = (self._cells[self.grid[row][column]] for column, row in self.squares for _ in range(4))
                return _fitting(map(int.bit_count, map(and_, mine, self._views(region))), quantity)
            case m.CountColours(region, quantity):
                seen = (map(bool, map(cells.__and__, self._views(region))) for cells in self._cells.values())
                return _fitting(map(sum, zip(*seen, strict=True)), quantity)
            case m.CompareCounts(colours, region, relation, others, there):
                return map(_RELATIONS[relation], self._counts(colours, region), self._counts(others, there))
            case m.ComparePlaces():
                return self._places(statement)
            case m.Nearest(colours, steps):
                return _fitting(self._nearest(colours), m.Quantity(steps.least, steps.most))
            case m.CompareNearest(subject, relation, other):
                return map(_RELATIONS[relation], self._nearest(subject.colours), self._nearest(other.colours))
            case m.Facing(facings):
                return [facing in facings for facing in m.FACINGS] * len(self.squares)
        raise AssertionError(statement)

    def _of(self, colours: m.Colours) -> int:
        return sum(self._cells[colour] for colour in colours)

    def _views(self, region: m.Region) -> tuple[int, ...]:
        return _views(region, self.width, self.height)

    def _counts(self, colours: m.Colours, region: m.Region) -> Iterable[int]:
        return map(int.bit_count, map(self._of(colours).__and__, self._views(region)))

    def _coloured(self, colours: m.Colours) -> list[tuple[int, int]]:
        return [(column, row) for column, row in self.squares if self.grid[row][column] in colours]

    def _nearest(self, colours: m.Colours) -> list[int]:
        targets = self._coloured(colours)
        steps = (
            min((abs(x - column) + abs(y - row) for x, y in targets), default=m.FAR)
            for column, row in self.squares
        )
        return [distance for distance in steps for _ in range(4)]

    def _places(self, statement: m.ComparePlaces) -> list[bool]:
        outer, inner = (
            all if pick.which == "every" else any for pick in (statement.subject, statement.other)
        )
        relation, by_facing = _RELATIONS[statement.relation], []
        for facing in range(4):
            dx, dy = _vector(statement.direction, facing)
            subjects, others = (
                {x * dx + y * dy for x, y in self._coloured(pick.colours)}
                for pick in (statement.subject, statement.other)
            )
            mine = [x * dx + y * dy for x, y in self.squares]
            holds = {
                me: outer(inner(relation(a, b) for b in others if b > me) for a in subjects if a > me)
                for me in set(mine)
            }
            by_facing.append([holds[me] for me in mine])
        return [truth for square in zip(*by_facing, strict=True) for truth in square]


def tally(truths: Sequence[int], everywhere: int) -> tuple[int, int, int]:
    """The stances from which no statement is false, exactly one is, and exactly two are."""
    none, one, two = everywhere, 0, 0
    for truth in truths:
        none, one, two = none & truth, (one & truth) | (none & ~truth), (two & truth) | (one & ~truth)
    return none, one, two


def _fitting(counts: Iterable[int], quantity: m.Quantity) -> Iterable[bool]:
    if quantity.parity is not None:
        return [count % 2 == quantity.parity for count in counts]
    return map(range(quantity.least, quantity.most + 1).__contains__, counts)


def _vector(direction: str, facing: int) -> tuple[int, int]:
    if direction in m.SIDES:
        return _VECTORS[(facing + m.SIDES.index(direction)) % 4]
    return _VECTORS[m.FACINGS.index(direction)]


@lru_cache(maxsize=256)
def _views(region: m.Region, width: int, height: int) -> tuple[int, ...]:
    """For each stance, the region's squares: a stencil twice the grid's size, slid to where I stand."""
    stencils = [_stencil(region, facing, width, height) for facing in range(4)]
    shifts = [(height - row) * 2 * width + width - column for column in range(width) for row in range(height)]
    return tuple([stencil >> shift for shift in shifts for stencil in stencils])


@lru_cache(maxsize=1024)
def _stencil(region: m.Region, facing: int, width: int, height: int) -> int:
    offsets = ((x, y) for y in range(-height, height) for x in range(-width, width))
    match region:
        case m.Union(parts) | m.Overlap(parts):
            stencils = (_stencil(part, facing, width, height) for part in parts)
            return reduce(or_ if isinstance(region, m.Union) else and_, stencils)
        case m.Outside(inner):
            return ~_stencil(inner, facing, width, height)
        case m.Toward(direction, least, most):
            dx, dy = _vector(direction, facing)
            inside = [least <= x * dx + y * dy <= most for x, y in offsets]
        case m.Line(direction):
            dx, dy = _vector(direction, facing)
            inside = [x * dx + y * dy > 0 and x * dy == y * dx for x, y in offsets]
        case m.Steps(least, most):
            inside = [least <= abs(x) + abs(y) <= most for x, y in offsets]
    return int(bytes(inside).translate(_BITS)[::-1], 2)
