"""The fast side: where on a grid a statement is true, as one integer with a bit for each stance."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.search.evaluation import Evaluation, Members
from roundsmith.games.gps.search.geometry import geometry_of


class Board:
    """Bit 4 * (column * height + row) + facing stands for a stance."""

    def __init__(self, grid: m.Grid) -> None:
        self.grid = grid
        self.width, self.height = len(grid[0]), len(grid)
        self.geometry = geometry_of(self.width, self.height)
        self.squares, self.everywhere = self.geometry.places, self.geometry.everywhere
        self.size = 4 * len(self.squares)
        self.all_squares = dict.fromkeys(range(len(self.squares)), self.everywhere)
        self._colours = [grid[row][column] for column, row in self.squares]
        self._coloured: dict[m.Colours, Members] = {}
        self._kin: dict[tuple[m.Alike | m.Patch, int], frozenset[int]] = {}
        self._kinships: dict[m.Alike | m.Patch, list[int]] = {}

    def bit(self, stance: Stance) -> int:
        return 1 << (4 * (stance.column * self.height + stance.row) + stance.facing)

    def stances(self, mask: int) -> Iterator[Stance]:
        while mask:
            index = (mask & -mask).bit_length() - 1
            yield Stance(*self.squares[index // 4], index % 4)
            mask &= mask - 1

    def count(self, colours: m.Colours) -> int:
        return len(self.of_colours(colours, self.all_squares))

    def truth(self, statement: m.Statement, tick: Callable[[], object] = int) -> int:
        """`tick` is called now and then, and may raise to stop the work."""
        return Evaluation(self, tick).truth(statement)

    @cached_property
    def underfoot(self) -> Members:
        return {square: 15 << 4 * square for square in self.all_squares}

    def of_colours(self, colours: m.Colours, among: Members) -> Members:
        if among is self.all_squares and colours in self._coloured:
            return self._coloured[colours]
        found = {square: stances for square, stances in among.items() if self._colours[square] in colours}
        if among is self.all_squares:
            self._coloured[colours] = found
        return found

    def kin(self, kind: m.Alike | m.Patch, origin: int) -> frozenset[int]:
        """The squares of the origin's colour, or of its patch."""
        if (kind, origin) not in self._kin:
            colours = getattr(kind, "colours", None)
            colours = frozenset([self._colours[origin]]) if colours is None else colours
            allowed = self.of_colours(colours, self.all_squares)
            steps = getattr(kind, "most_steps", m.FAR)
            found = frozenset(allowed) if isinstance(kind, m.Alike) else self._flooded(origin, allowed, steps)
            for square in found if origin in allowed and steps == m.FAR else [origin]:
                self._kin[kind, square] = found
        return self._kin[kind, origin]

    def kinship(self, kind: m.Alike | m.Patch) -> list[int]:
        """For each square, the stances from which it is kin."""
        if kind not in self._kinships:
            origins: dict[frozenset[int], int] = {}
            for origin, stances in self.underfoot.items():
                kin = self.kin(kind, origin)
                origins[kin] = origins.get(kin, 0) | stances
            self._kinships[kind] = found = [0] * len(self.squares)
            for kin, stances in origins.items():
                for square in kin:
                    found[square] |= stances
        return self._kinships[kind]

    def _flooded(self, origin: int, allowed: Members, steps: int) -> frozenset[int]:
        found, fresh = {origin}, {origin}
        while fresh and steps:
            fresh = {s for last in fresh for s in self.geometry.within(last, 1) if s in allowed} - found
            found |= fresh
            steps -= 1
        return frozenset(found)


def tally(truths: Sequence[int], everywhere: int) -> tuple[int, int, int]:
    """The stances from which no statement is false, exactly one is, and exactly two are."""
    none, one, two = everywhere, 0, 0
    for truth in truths:
        none, one, two = none & truth, (one & truth) | (none & ~truth), (two & truth) | (one & ~truth)
    return none, one, two
