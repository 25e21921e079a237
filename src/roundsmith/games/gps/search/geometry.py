"""Where a square lies as seen from every stance at once, on a grid of some size.

Square `column * height + row` has the bits from four times its number, one for each facing.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from operator import or_
from typing import Generic, TypeAlias, TypeVar, assert_never

from roundsmith.games.gps.language import terms as m

# A number, as the stances from which it has each value.
Spread: TypeAlias = dict[int, int]

_VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_K = TypeVar("_K")
_V = TypeVar("_V")


class Lazy(dict[_K, _V], Generic[_K, _V]):
    def __init__(self, work_out: Callable[[_K], _V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: _K) -> _V:
        self[key] = value = self._work_out(key)
        return value


def gathered(cases: Iterable[tuple[int, int]]) -> Spread:
    spread: Spread = {}
    for value, stances in cases:
        if stances:
            spread[value] = spread.get(value, 0) | stances
    return spread


class Geometry:
    """I may be imagined to have made a `turn` of some quarters, or to stand at an `origin`."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.places = [(column, row) for column in range(width) for row in range(height)]
        self.everywhere = (1 << 4 * width * height) - 1
        self.facings = [self.everywhere // 15 << facing for facing in range(4)]
        one_column = (1 << 4 * height) - 1
        self.columns = [one_column << 4 * height * column for column in range(width)]
        self.rows = [self.everywhere // one_column * 15 << 4 * row for row in range(height)]
        self._before = [[0, *accumulate(lines, or_)] for lines in (self.columns, self.rows)]
        self._rings = Lazy(self._steps_to)
        self.sightings = lru_cache(maxsize=256)(self._sightings)
        self.by_offset = lru_cache(maxsize=256)(self._by_offset)

    def within(self, square: int, steps: int) -> list[int]:
        x, y = self.places[square]
        return [
            column * self.height + row
            for column in range(max(x - steps, 0), min(x + steps + 1, self.width))
            for row in range(
                max(y - steps + abs(column - x), 0), min(y + steps - abs(column - x) + 1, self.height)
            )
        ]

    def measure(self, square: int | None, scale: str, origin: int | None, turn: int) -> Spread:
        """A square of None is the one that I really stand on."""
        if scale in ("column", "row"):
            gaps = self.gap(square, "west" if scale == "column" else "north", 0)
            return {gap + 1: stances for gap, stances in gaps.items()}
        if square is None:
            return {0: self.everywhere}
        x, y = self.places[square]
        if origin is not None:
            x, y = x - self.places[origin][0], y - self.places[origin][1]
            if scale == "steps":
                return {abs(x) + abs(y): self.everywhere}
            return gathered((x * dx + y * dy, facing) for dx, dy, facing in self._headings(scale, turn))
        if scale == "steps":
            return self._rings[square]
        return gathered(
            ((x - line) * dx + (y - line) * dy, stances & facing)
            for dx, dy, facing in self._headings(scale, turn)
            for line, stances in enumerate(self.columns if dx else self.rows)
        )

    def gap(self, square: int | None, direction: str, turn: int) -> Spread:
        cases = []
        for dx, dy, facing in self._headings(direction, turn):
            lines = self.columns if dx else self.rows
            known = enumerate(lines) if square is None else [(self.places[square][dx == 0], facing)]
            cases += [(len(lines) - 1 - at if dx + dy > 0 else at, stances & facing) for at, stances in known]
        return gathered(cases)

    def _headings(self, direction: str, turn: int) -> list[tuple[int, int, int]]:
        """Each way that a direction can point, with the stances from which it does."""
        if direction not in m.SIDES:
            return [(*_VECTORS[m.FACINGS.index(direction)], self.everywhere)]
        first = m.SIDES.index(direction) + turn
        return [(*_VECTORS[(first + at) % 4], facing) for at, facing in enumerate(self.facings)]

    def _band(self, axis: int, low: int, high: int) -> int:
        """The stances in these columns (axis 0) or rows."""
        before = self._before[axis]
        low, high = max(low, 0), min(high + 1, len(before) - 1)
        return before[high] ^ before[low] if low < high else 0

    def _near(self, x: int, y: int, steps: int) -> int:
        if steps >= self.width + self.height:
            return self.everywhere
        return sum(
            self.columns[column] & self._band(1, y - steps + abs(column - x), y + steps - abs(column - x))
            for column in range(max(x - steps, 0), min(x + steps + 1, self.width))
        )

    def _steps_to(self, square: int) -> Spread:
        x, y = self.places[square]
        across = gathered((abs(x - at), stances) for at, stances in enumerate(self.columns))
        down = gathered((abs(y - at), stances) for at, stances in enumerate(self.rows))
        return gathered((a + b, first & second) for a, first in across.items() for b, second in down.items())

    def _sightings(self, region: m.Region, turn: int) -> Lazy[int, int]:
        """For each square, the stances from which it is in the region."""

        def seen_from(square: int) -> int:
            place = self.places[square]
            if isinstance(region, m.Steps):
                return self._near(*place, region.most) & ~self._near(*place, region.least - 1)
            least, most = (region.least, region.most) if isinstance(region, m.Toward) else (1, m.FAR)
            found = 0
            for dx, dy, stances in self._headings(region.direction, turn):
                axis = int(dx == 0)
                low, high = (-most, -least) if dx + dy > 0 else (least, most)
                if isinstance(region, m.Line):
                    stances &= self.rows[place[1]] if dx else self.columns[place[0]]
                found |= stances & self._band(axis, place[axis] + low, place[axis] + high)
            return found

        return Lazy(seen_from)

    def _by_offset(self, region: m.Region, turn: int) -> Lazy[tuple[int, int], int]:
        """For a square so far east and south of an origin, the stances from which it is in the region."""

        def seen_from(offset: tuple[int, int]) -> int:
            x, y = offset
            match region:
                case m.Steps(least, most):
                    return self.everywhere * (least <= abs(x) + abs(y) <= most)
                case m.Toward(direction, least, most):
                    ways = self._headings(direction, turn)
                    return sum(facing for dx, dy, facing in ways if least <= x * dx + y * dy <= most)
                case m.Line(direction):
                    ways = self._headings(direction, turn)
                    return sum(facing for dx, dy, facing in ways if x * dx + y * dy > 0 and x * dy == y * dx)
                case _:
                    assert_never(region)

        return Lazy(seen_from)


geometry_of = lru_cache(maxsize=8)(Geometry)
