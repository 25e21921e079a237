"""My square and facing as Z3's unknowns, and where a square lies from there."""

from typing import TypeAlias, assert_never

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.proof.sums import Total, weighed
from roundsmith.proof.smt import FALSE, TRUE, all_of, any_of, declarations, literal, negated

Square: TypeAlias = tuple[int, int]


class Position:
    """`x3` says that my column is at most 3, and `y3` the same of my row.

    `u` is column plus row and `v` is column minus row, in which a distance in steps is a pair of bounds.
    """

    def __init__(self, width: int, height: int) -> None:
        self._sizes = {"x": width, "y": height}
        self._ranges = {
            "x": (0, width - 1),
            "y": (0, height - 1),
            "u": (0, width + height - 2),
            "v": (1 - height, width - 1),
        }
        self._defined: dict[str, str] = {}
        self._bounds: dict[tuple[str, int, int], str] = {}
        self.commands = [declarations(["turned", "reversed"])]
        for axis, size in self._sizes.items():
            self.commands.append(declarations(f"{axis}{at}" for at in range(size - 1)))
            self.commands += [f"(assert (=> {axis}{at} {axis}{at + 1}))" for at in range(size - 2)]

    def named(self, formula: str) -> str:
        if formula[0] != "(":
            return formula
        if formula not in self._defined:
            self._defined[formula] = name = f"d{len(self._defined)}"
            self.commands.append(f"(define-const {name} Bool {formula})")
        return self._defined[formula]

    def facing(self, facing: str) -> str:
        return all_of(
            [literal("turned", facing in ("east", "west")), literal("reversed", facing in ("south", "west"))]
        )

    def on(self, square: Square) -> str:
        return all_of([self._between("x", square[0], square[0]), self._between("y", square[1], square[1])])

    def coordinate(self, square: Square | None, axis: str) -> Total:
        """From 0. A square of None is mine."""
        if square is not None:
            return Total(square["xy".index(axis)], {})
        last = self._sizes[axis] - 1
        return Total(last, {f"{axis}{at}": -1 for at in range(last)})

    def steps_to(self, square: Square) -> Total:
        """Each line between two columns or rows is a step if it runs between me and the square."""
        lines = [
            (f"{axis}{at}", at < place)
            for axis, place in zip("xy", square, strict=True)
            for at in range(self._sizes[axis] - 1)
        ]
        return weighed(((name, 1 if before else -1) for name, before in lines), sum(not b for _, b in lines))

    def lies(self, square: Square, region: m.Region, point: str) -> str:
        """`point` is the compass point that the region's direction has become."""
        column, row = square
        match region:
            case m.Toward(_, least, most):
                axis, at = ("y", row) if point in ("north", "south") else ("x", column)
                if point in ("north", "west"):
                    return self._between(axis, at + least, at + most)
                return self._between(axis, at - most, at - least)
            case m.Line(direction):
                is_upright = point in ("north", "south")
                level = self._between("x", column, column) if is_upright else self._between("y", row, row)
                return all_of([level, self.lies(square, m.Toward(direction), point)])
            case m.Steps(least, most):
                return all_of([self._within(square, most), negated(self._within(square, least - 1))])
            case _:
                assert_never(region)

    def _within(self, square: Square, steps: int) -> str:
        u, v = square[0] + square[1], square[0] - square[1]
        if steps <= 0:
            return self.on(square) if steps == 0 else FALSE
        if steps >= self._ranges["u"][1]:
            return TRUE
        return all_of([self._between("u", u - steps, u + steps), self._between("v", v - steps, v + steps)])

    def _between(self, axis: str, low: int, high: int) -> str:
        if (formula := self._bounds.get((axis, low, high))) is None:
            formula = all_of([negated(self._at_most(axis, low - 1)), self._at_most(axis, high)])
            self._bounds[axis, low, high] = formula
        return formula

    def _at_most(self, axis: str, bound: int) -> str:
        low, high = self._ranges[axis]
        if not low <= bound < high:
            return FALSE if bound < low else TRUE
        if axis in "xy":
            return f"{axis}{bound}"
        if (name := f"{axis}_{bound}") not in self._defined:
            self._defined[name] = self.named(
                any_of(
                    all_of(
                        [
                            self._at_most("x", column),
                            self._at_most("y", bound - column)
                            if axis == "u"
                            else negated(self._at_most("y", column - bound - 1)),
                        ]
                    )
                    for column in range(self._sizes["x"])
                )
            )
        return self._defined[name]
