"""What Z3's side knows of the grid before I am placed on it: colours, patches and fixed offsets."""

from typing import assert_never

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.proof.position import Square


class Landscape:
    def __init__(self, grid: m.Grid) -> None:
        self.colours = {(x, y): colour for y, row in enumerate(grid) for x, colour in enumerate(row)}
        self._labels: dict[m.Colours | None, dict[Square, Square]] = {}

    def groups_from(self, kind: m.Alike | m.Patch, origin: Square) -> set[object]:
        """The groups whose squares are in the set, if I stand at the origin."""
        groups = {self.group_of(kind, origin)}
        if isinstance(kind, m.Patch) and kind.most_steps < m.FAR:
            return {*self._walked(kind, origin)}
        if isinstance(kind, m.Patch) and kind.colours is not None:
            x, y = origin
            beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            groups |= {
                self.group_of(kind, square) for square in beside if self.colours.get(square) in kind.colours
            }
        return groups

    def group_of(self, kind: m.Alike | m.Patch, square: Square) -> object:
        if isinstance(kind, m.Alike):
            return self.colours[square]
        if kind.most_steps < m.FAR:
            return square
        if kind.colours not in self._labels:
            self._labels[kind.colours] = self._labelled(kind.colours)
        return self._labels[kind.colours][square]

    def _walked(self, kind: m.Patch, origin: Square) -> set[Square]:
        """A short walk does not reach a whole patch, so each square is a group of its own."""
        colours, reached = kind.colours or [self.colours[origin]], {origin}
        for _ in range(min(kind.most_steps, len(self.colours))):
            beside = {s for x, y in reached for s in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))}
            reached |= {square for square in beside if self.colours.get(square) in colours}
        return reached

    def _labelled(self, colours: m.Colours | None) -> dict[Square, Square]:
        """Each square's patch, named by one of its squares. Joined patches are merged, the smaller first."""
        patches = {square: [square] for square in self.colours}
        for (x, y), colour in self.colours.items():
            for other in ((x + 1, y), (x, y + 1)):
                pair = {colour, self.colours.get(other)}
                if (len(pair) == 1 if colours is None else pair <= colours) and patches[x, y] is not patches[
                    other
                ]:
                    smaller, larger = sorted((patches[x, y], patches[other]), key=len)
                    larger += smaller
                    patches.update(dict.fromkeys(smaller, larger))
        return {square: patch[0] for square, patch in patches.items()}


def lies_from(origin: Square, square: Square, region: m.Region, point: str) -> bool:
    east, north = square[0] - origin[0], origin[1] - square[1]
    along = north if point == "north" else -north if point == "south" else east if point == "east" else -east
    match region:
        case m.Toward(_, least, most):
            return least <= along <= most
        case m.Line():
            return along == abs(east) + abs(north) > 0
        case m.Steps(least, most):
            return least <= abs(east) + abs(north) <= most
        case _:
            assert_never(region)
