"""How much work a statement is, known before any is done, so that every command refuses the same rounds."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import prod

from roundsmith.games.gps.language import terms as m

# For a whole round. A unit is roughly one test of one square, and takes the search about a microsecond.
MAX_WORK = 10_000_000
_TERM = 3


def cheapest_first(parts: Iterable[m.Squares]) -> list[m.Squares]:
    """The order in which to narrow down an overlap."""
    return sorted(parts, key=_rank)


def _rank(squares: m.Squares) -> int:
    match squares:
        case m.From(_, m.Steps() | m.Patch()):
            return 0
        case m.Coloured() | m.Hued():
            return 1
        case m.Outside(inner) | m.Named(_, inner):
            return max(_rank(inner), 2)
        case m.Union(parts) | m.Overlap(parts):
            return max(map(_rank, parts))
    return 3 if isinstance(squares, m.Such | m.Foremost) else 2


def work(statement: m.Statement, grid: m.Grid) -> int:
    estimate = _Estimate(grid)
    estimate.term(statement, 1, {})
    return estimate.total


@lru_cache(maxsize=2)
def _census(grid: m.Grid) -> Counter[str]:
    return Counter(colour for row in grid for colour in row)


class _Estimate:
    """`runs` is how often a term is come to, and `bound` has how many values each variable takes."""

    def __init__(self, grid: m.Grid) -> None:
        self.total = 0
        self._colours = _census(grid)
        self._area, self._side = len(grid) * len(grid[0]), max(len(grid), len(grid[0]))

    def term(self, term: m.Term, runs: int, bound: dict[str, int]) -> None:
        self.total += _TERM * runs
        if runs > 1 and isinstance(term, m.Size | m.Hues | m.Extreme):
            runs = min(runs, prod(bound.get(name, 1) for name in term.free))
        match term:
            case m.Size(squares):
                self._set(squares, runs, bound, self._area)
            case m.Extreme(squares):
                found = self._set(squares, runs, bound, self._area)
                self.total += runs * found * (_TERM if m.ME in bound else self._side)
            case m.Among(name, squares):
                self._set(squares, runs, bound, 1 if name in bound else self._area)
            case m.Hues(statement):
                self.term(statement, runs * len(m.COLOURS), {**bound, m.HUE: len(m.COLOURS)})
            case _:
                if isinstance(term, m.Number) and m.ME not in bound and m.ME in term.free:
                    is_sum = isinstance(term, m.Sum | m.Product)
                    self.total += runs * (sum(map(self._spread, term.parts())) if is_sum else self._side)
                for part in term.parts():
                    self.term(part, runs, bound)

    def _spread(self, part: m.Term) -> int:
        """What it costs to add a number to another that also differs from stance to stance."""
        if m.ME not in part.free:
            return self._side
        is_count = any(isinstance(term, m.Size) for term in part.walk())
        return self._area * (self._side if is_count else 1) // 3

    def _set(self, squares: m.Squares, runs: int, bound: dict[str, int], among: int) -> int:
        """The most squares that can be left of so many."""
        match squares:
            case m.Overlap(parts):
                for part in cheapest_first(parts):
                    among = self._set(part, runs, bound, among)
                return among
            case m.Union(parts):
                return min(among, sum(self._set(part, runs, bound, among) for part in parts))
            case m.Outside(inner):
                self._set(inner, runs, bound, among)
            case m.Named(_, inner):
                return self._set(inner, runs, bound, among)
            case m.From(name, inner):
                return self._set(inner, runs, {**bound, m.ME: bound.get(name, 1)}, among)
            case m.Such(name, statement):
                values = among if runs == 1 else self._area
                self.term(statement, runs * among, {**bound, name: values})
            case m.Foremost(extreme):
                self.term(extreme, runs, bound)
                self.total += runs * among * self._side
                return self._set(extreme.squares, runs, bound, among)
        left = min(among, self._most(squares, m.ME in bound))
        self.total += runs * (
            _TERM + (left if isinstance(squares, m.Steps | m.Patch | m.Alike) else among // 3)
        )
        return left

    def _most(self, squares: m.Squares, is_placed: bool) -> int:
        match squares:
            case m.Coloured(colours):
                return sum(self._colours[colour] for colour in colours)
            case m.Hued():
                return max(self._colours.values())
            case m.Alike() | m.Patch(None) if is_placed:
                return max(self._colours.values())
            case m.Steps(_, most) if is_placed and most < 4:
                return 2 * most * (most + 1) + 1
        return self._area
