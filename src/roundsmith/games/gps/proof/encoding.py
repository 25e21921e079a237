"""Statements as formulas for Z3, with my square and facing as the unknowns.

Nothing here is shared with `board`, so that a slip in either shows up as a disagreement.
"""

from collections import Counter
from collections.abc import Iterable

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.answers import Stance
from roundsmith.proof.smt import FALSE, TRUE, all_of, any_of, declarations, literal, negated, weighs_at_least

Square = tuple[int, int]

_TURNS = {
    "north": {"front": "north", "right": "east", "behind": "south", "left": "west"},
    "east": {"front": "east", "right": "south", "behind": "west", "left": "north"},
    "south": {"front": "south", "right": "west", "behind": "north", "left": "east"},
    "west": {"front": "west", "right": "north", "behind": "east", "left": "south"},
}


class Encoding:
    """`x3` says that my column is at most 3, and `y3` the same of my row.

    `u` is column plus row and `v` is column minus row, in which a distance in steps is a pair of bounds.
    """

    def __init__(self, grid: m.Grid) -> None:
        self._grid = grid
        width, height = len(grid[0]), len(grid)
        self._ranges = {
            "x": (0, width - 1),
            "y": (0, height - 1),
            "u": (0, width + height - 2),
            "v": (1 - height, width - 1),
        }
        self._defined: dict[str, str] = {}
        self._bounds: dict[tuple[str, int, int], str] = {}
        self._is_turning = False
        self._pending = [declarations(["turned", "reversed"])]
        for axis, size in (("x", width), ("y", height)):
            self._pending.append(declarations(f"{axis}{at}" for at in range(size - 1)))
            self._pending += [f"(assert (=> {axis}{at} {axis}{at + 1}))" for at in range(size - 2)]

    def take_commands(self) -> str:
        """The declarations and definitions that the formulas made so far rely on."""
        commands, self._pending = "".join(self._pending), []
        return commands

    def stance(self, stance: Stance) -> str:
        return all_of([self._on((stance.column, stance.row)), self._facing(m.FACINGS[stance.facing])])

    def statement(self, statement: m.Statement) -> str:
        self._is_turning = False
        north = self._named(self._statement(statement, "north"))
        if not self._is_turning:
            return north
        east, south, west = (self._named(self._statement(statement, facing)) for facing in m.FACINGS[1:])
        return self._named(f"(ite turned (ite reversed {west} {east}) (ite reversed {south} {north}))")

    def _named(self, formula: str) -> str:
        if formula[0] != "(":
            return formula
        if formula not in self._defined:
            self._defined[formula] = name = f"d{len(self._defined)}"
            self._pending.append(f"(define-const {name} Bool {formula})")
        return self._defined[formula]

    def _facing(self, facing: str) -> str:
        return all_of(
            [literal("turned", facing in ("east", "west")), literal("reversed", facing in ("south", "west"))]
        )

    def _at_most(self, axis: str, bound: int) -> str:
        low, high = self._ranges[axis]
        if not low <= bound < high:
            return FALSE if bound < low else TRUE
        if axis in "xy":
            return f"{axis}{bound}"
        if (name := f"{axis}_{bound}") not in self._defined:
            self._defined[name] = self._named(
                any_of(
                    all_of(
                        [
                            self._at_most("x", column),
                            self._at_most("y", bound - column)
                            if axis == "u"
                            else negated(self._at_most("y", column - bound - 1)),
                        ]
                    )
                    for column in range(len(self._grid[0]))
                )
            )
        return self._defined[name]

    def _between(self, axis: str, low: int, high: int) -> str:
        if (formula := self._bounds.get((axis, low, high))) is None:
            formula = all_of([negated(self._at_most(axis, low - 1)), self._at_most(axis, high)])
            self._bounds[axis, low, high] = formula
        return formula

    def _point(self, direction: str, facing: str) -> str:
        self._is_turning |= direction in m.SIDES
        return _TURNS[facing].get(direction, direction)

    def _on(self, square: Square) -> str:
        return all_of([self._between("x", square[0], square[0]), self._between("y", square[1], square[1])])

    def _within(self, square: Square, steps: int) -> str:
        u, v = square[0] + square[1], square[0] - square[1]
        if steps <= 0:
            return self._on(square) if steps == 0 else FALSE
        return all_of([self._between("u", u - steps, u + steps), self._between("v", v - steps, v + steps)])

    def _lies(self, square: Square, region: m.Region, facing: str) -> str:
        column, row = square
        match region:
            case m.Toward(direction, least, most):
                point = self._point(direction, facing)
                axis, at = ("y", row) if point in ("north", "south") else ("x", column)
                if point in ("north", "west"):
                    return self._between(axis, at + least, at + most)
                return self._between(axis, at - most, at - least)
            case m.Line(direction):
                is_upright = self._point(direction, facing) in ("north", "south")
                level = self._between("x", column, column) if is_upright else self._between("y", row, row)
                return all_of([level, self._lies(square, m.Toward(direction), facing)])
            case m.Steps(least, most):
                return all_of([self._within(square, most), negated(self._within(square, least - 1))])
            case m.Union(parts):
                return any_of(self._lies(square, part, facing) for part in parts)
            case m.Overlap(parts):
                return all_of(self._lies(square, part, facing) for part in parts)
            case m.Outside(inner):
                return negated(self._lies(square, inner, facing))

    def _squares(self, colours: Iterable[str]) -> list[Square]:
        return [
            (x, y) for y, row in enumerate(self._grid) for x, colour in enumerate(row) if colour in colours
        ]

    def _members(self, colours: Iterable[str], region: m.Region, facing: str) -> list[str]:
        return [self._lies(square, region, facing) for square in self._squares(colours)]

    def _statement(self, statement: m.Statement, facing: str) -> str:
        match statement:
            case m.Count(colours, region, quantity):
                return _how_many(self._members(colours, region, facing), quantity)
            case m.Locate(colours, region):
                return any_of(self._members(colours, region, facing))
            case m.CountMine(region, quantity):
                return any_of(
                    all_of(
                        [
                            any_of(map(self._on, self._squares([colour]))),
                            _how_many(self._members([colour], region, facing), quantity),
                        ]
                    )
                    for colour in m.COLOURS
                )
            case m.CountColours(region, quantity):
                return _how_many(
                    [any_of(self._members([colour], region, facing)) for colour in m.COLOURS], quantity
                )
            case m.CompareCounts(colours, region, relation, others, there):
                first, second = self._members(colours, region, facing), self._members(others, there, facing)
                return _compared(relation, _outnumber(first, second), _outnumber(second, first))
            case m.ComparePlaces():
                return self._places(statement, facing)
            case m.Nearest(colours, steps):
                return all_of(
                    [self._near(colours, steps.most), negated(self._near(colours, steps.least - 1))]
                )
            case m.CompareNearest(subject, relation, other):
                return _compared(
                    relation,
                    self._closer(other.colours, subject.colours),
                    self._closer(subject.colours, other.colours),
                )
            case m.Facing(facings):
                self._is_turning = True
                return TRUE if facing in facings else FALSE
            case m.Not(inner):
                return negated(self._statement(inner, facing))
            case m.All(parts):
                return all_of(self._statement(part, facing) for part in parts)
            case m.Either(parts):
                return any_of(self._statement(part, facing) for part in parts)

    def _near(self, colours: m.Colours, steps: int) -> str:
        if (key := f"near {sorted(colours)} {steps}") not in self._defined:
            self._defined[key] = self._named(
                any_of(self._within(square, steps) for square in self._squares(colours))
            )
        return self._defined[key]

    def _closer(self, colours: m.Colours, others: m.Colours) -> str:
        distances = range(self._ranges["u"][1] + 1)
        return any_of(
            all_of([self._near(colours, steps), negated(self._near(others, steps))]) for steps in distances
        )

    def _places(self, statement: m.ComparePlaces, facing: str) -> str:
        point = self._point(statement.direction, facing)

        def lines(pick: m.Pick) -> dict[int, str]:
            """Each row or column with such a square: how far along it is, and "it lies that way"."""
            return {
                {"north": -y, "south": y, "east": x, "west": -x}[point]: self._lies(
                    (x, y), m.Toward(point), facing
                )
                for x, y in self._squares(pick.colours)
            }

        def quantified(pick: m.Pick, cases: Iterable[tuple[str, str]]) -> str:
            if pick.which == "every":
                return all_of(any_of([negated(counts), holds]) for counts, holds in cases)
            return any_of(all_of(case) for case in cases)

        def against(depth: int) -> str:
            cases = (
                (
                    counts,
                    _compared(statement.relation, literal(TRUE, depth > other), literal(TRUE, depth < other)),
                )
                for other, counts in others.items()
            )
            return quantified(statement.other, cases)

        others = lines(statement.other)
        return quantified(
            statement.subject,
            ((counts, against(depth)) for depth, counts in lines(statement.subject).items()),
        )


def _compared(relation: m.Relation, more: str, less: str) -> str:
    return {"more": more, "less": less, "equal": all_of([negated(more), negated(less)])}[relation]


def _at_least(members: list[str], least: int) -> str:
    weights = Counter(members)
    least -= weights.pop(TRUE, 0)
    weights.pop(FALSE, None)
    return (
        any_of(weights) if least == 1 else weighs_at_least(((n, term) for term, n in weights.items()), least)
    )


def _outnumber(first: list[str], second: list[str]) -> str:
    return _at_least([*first, *map(negated, second)], len(second) + 1)


def _how_many(members: list[str], quantity: m.Quantity) -> str:
    if quantity.parity is not None:
        odd_ones = [term for term, times in Counter(members).items() if times % 2]
        return literal(f"(xor false false {' '.join(odd_ones)})", quantity.parity == 1)
    return all_of([_at_least(members, quantity.least), negated(_at_least(members, quantity.most + 1))])
