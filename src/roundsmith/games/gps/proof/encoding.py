"""Statements as formulas for Z3, with my square and facing as the unknowns.

Nothing here is shared with the search, so that a slip in either shows up as a disagreement.
"""

from typing import Any, NamedTuple, assert_never

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.proof import sums
from roundsmith.games.gps.proof.landscape import Landscape, lies_from
from roundsmith.games.gps.proof.position import Position, Square
from roundsmith.games.gps.proof.sums import Total
from roundsmith.proof.smt import FALSE, TRUE, all_of, any_of, literal, negated
from roundsmith.proof.solver import Deadline

_TURNS = {
    "north": {"front": "north", "right": "east", "behind": "south", "left": "west"},
    "east": {"front": "east", "right": "south", "behind": "west", "left": "north"},
    "south": {"front": "south", "right": "west", "behind": "north", "left": "east"},
    "west": {"front": "west", "right": "north", "behind": "east", "left": "south"},
}
_SLOW_SETS = (m.Such, m.Outside, m.Foremost, m.Named)


class _Case(NamedTuple):
    """One facing, and a square or a colour for each variable. `ME` has None while it is the unknown."""

    facing: str
    values: dict[str, Any]

    def having(self, name: str, value: object) -> "_Case":
        return _Case(self.facing, {**self.values, name: value})


class Encoding:
    def __init__(self, grid: m.Grid, deadline: Deadline) -> None:
        self._width, self._height = len(grid[0]), len(grid)
        self._me, self._land = Position(self._width, self._height), Landscape(grid)
        self._named, self._deadline = self._me.named, deadline
        self._all = dict.fromkeys(self._land.colours, TRUE)
        self._totals: dict[tuple[object, ...], Total] = {}
        self._standing: dict[m.Alike | m.Patch, dict[object, str]] = {}
        self._lying: dict[tuple[m.Region, str], dict[Square, str]] = {}
        self._is_turning = False

    @property
    def commands(self) -> list[str]:
        """The declarations and definitions that the formulas made so far rely on."""
        return self._me.commands

    def stance(self, stance: Stance) -> str:
        return all_of([self._me.on((stance.column, stance.row)), self._me.facing(m.FACINGS[stance.facing])])

    def statement(self, statement: m.Statement) -> str:
        self._is_turning, self._totals = False, {}
        cases = (self._named(self._holds(statement, _Case(facing, {m.ME: None}))) for facing in m.FACINGS)
        north = next(cases)
        if not self._is_turning:
            return north
        east, south, west = cases
        return self._named(f"(ite turned (ite reversed {west} {east}) (ite reversed {south} {north}))")

    def _point(self, direction: str, case: _Case) -> str:
        self._is_turning |= direction in m.SIDES
        return _TURNS[case.facing].get(direction, direction)

    def _holds(self, statement: m.Statement, case: _Case) -> str:
        match statement:
            case m.Fits(m.Extreme() as extreme, m.Quantity(least, most, 1, _, None)) if least > 0:
                members = self._members(extreme.squares, case, self._all)
                reached, passed = (self._reaches(extreme, k, members, case) for k in (least, most + 1))
                return all_of([reached, negated(passed)])
            case m.Fits(number, quantity):
                return sums.fits(self._total(number, case), quantity, self._named)
            case m.Compare(number, relation, other):
                return sums.compared(self._total(number, case), relation, self._total(other, case))
            case m.Among(name, squares):
                square = case.values[name]
                among = {square: TRUE} if square else {s: self._me.on(s) for s in self._all}
                return any_of(self._members(squares, case, among).values())
            case m.Facing(facings):
                return literal(TRUE, self._point("front", case) in facings)
            case m.Turned(quarters, inner):
                return self._holds(inner, case._replace(facing=self._point(m.SIDES[quarters % 4], case)))
            case m.Not(inner):
                return negated(self._holds(inner, case))
            case m.All(parts) | m.Either(parts):
                join, decisive = (all_of, FALSE) if isinstance(statement, m.All) else (any_of, TRUE)
                found: list[str] = []
                for part in parts:
                    found += [] if decisive in found[-1:] else [self._holds(part, case)]
                return join(found)
            case _:
                assert_never(statement)

    def _total(self, number: m.Number, case: _Case) -> Total:
        self._deadline.remaining()
        match number:
            case int():
                return Total(number, {})
            case m.Measure(name, scale):
                return self._measure(case.values[name], scale, case)
            case m.Gap(name, direction):
                point = self._point(direction, case)
                last = {"east": self._width - 1, "south": self._height - 1}.get(point, 0)
                return Total(last, {}).plus(self._along(case.values[name], point), -1)
            case m.Truths(statements):
                return sums.counted(self._holds(part, case) for part in statements)
            case m.Sum(numbers, factors):
                total = sums.ZERO
                for part, factor in zip(numbers, factors, strict=True):
                    total = total.plus(self._total(part, case), factor)
                return total
            case m.Product(one, other):
                return sums.product(self._total(one, case), self._total(other, case), self._named)
            case m.Absolute(inner):
                return sums.absolute(self._total(inner, case), self._named)
            case m.Remainder(inner, divisor):
                return sums.remainder(self._total(inner, case), divisor, self._named)
            case m.Size() | m.Hues() | m.Extreme():
                if len(case.values) == 1 and not isinstance(number, m.Extreme):
                    return self._survey(number, case)
                key = (id(number), case.facing, *(case.values[name] for name in number.free))
                if key not in self._totals:
                    constant, weights = self._survey(number, case)
                    self._totals[key] = sums.weighed(
                        zip(map(self._named, weights), weights.values(), strict=True), constant
                    )
                return self._totals[key]
            case _:
                assert_never(number)

    def _along(self, square: Square | None, point: str) -> Total:
        """A number that grows by one with each step that way."""
        place = self._me.coordinate(square, "x" if point in ("east", "west") else "y")
        return place if point in ("east", "south") else sums.ZERO.plus(place, -1)

    def _measure(self, square: Square | None, scale: str, case: _Case) -> Total:
        origin = case.values[m.ME]
        if scale in ("column", "row"):
            return Total(1, {}).plus(self._me.coordinate(square, "x" if scale == "column" else "y"))
        if scale != "steps":
            point = self._point(scale, case)
            return self._along(square, point).plus(self._along(origin, point), -1)
        if square and origin:
            return Total(abs(square[0] - origin[0]) + abs(square[1] - origin[1]), {})
        return self._me.steps_to(square) if square else sums.ZERO

    def _survey(self, number: m.Size | m.Hues | m.Extreme, case: _Case) -> Total:
        if isinstance(number, m.Hues):
            return sums.counted(self._holds(number.statement, case.having(m.HUE, hue)) for hue in m.COLOURS)
        members = self._members(number.squares, case, self._all)
        if isinstance(number, m.Size):
            return sums.counted(members.values())
        high = self._width + self._height - 2 if number.scale == "steps" else max(self._width, self._height)
        low = 0 if number.scale == "steps" else -high
        members = {square: self._named(formula) for square, formula in members.items()}
        passed = [(self._named(any_of(members.values())), low)]
        for least in range(low + 1, high + 1):
            passed.append((self._reaches(number, least, members, case), 1))
        return sums.weighed(passed)

    def _reaches(self, extreme: m.Extreme, least: int, members: dict[Square, str], case: _Case) -> str:
        """There are members, and their extreme is `least` or more."""
        span = (least, m.FAR) if extreme.is_greatest else (-m.FAR, least - 1)
        region = m.Steps(*span) if extreme.scale == "steps" else m.Toward(extreme.scale, *span)
        found = any_of(self._members(region, case, members).values())
        return found if extreme.is_greatest else all_of([any_of(members.values()), negated(found)])

    def _members(self, squares: m.Squares, case: _Case, among: dict[Square, str]) -> dict[Square, str]:
        """For each square of `among` that can be in the set, the formula which says that it is in both."""
        origin = case.values[m.ME]
        match squares:
            case m.Coloured() | m.Hued():
                colours = squares.colours if isinstance(squares, m.Coloured) else [case.values[m.HUE]]
                return {s: formula for s, formula in among.items() if self._land.colours[s] in colours}
            case m.Overlap(parts):
                for part in sorted(parts, key=lambda part: isinstance(part, _SLOW_SETS)):
                    among = self._members(part, case, among)
                return among
            case m.Named(_, inner):
                return self._members(inner, case, among)
            case m.From(name, inner):
                return self._members(inner, case.having(m.ME, case.values[name]), among)
            case m.Toward() | m.Line() | m.Steps():
                point = "" if isinstance(squares, m.Steps) else self._point(squares.direction, case)
                if origin:
                    return {
                        s: formula for s, formula in among.items() if lies_from(origin, s, squares, point)
                    }
                known = self._lying.setdefault((squares, point), {})
                known.update({s: self._me.lies(s, squares, point) for s in among if s not in known})
                tests = [known[square] for square in among]
            case m.Alike() | m.Patch():
                groups = dict.fromkeys(self._land.groups_from(squares, origin), TRUE) if origin else None
                groups = groups or self._standing_in(squares)
                tests = [groups.get(self._land.group_of(squares, square), FALSE) for square in among]
            case m.Such(name, statement):
                tests = [self._named(self._holds(statement, case.having(name, square))) for square in among]
            case m.Foremost(extreme):
                best, among = self._total(extreme, case), self._members(extreme.squares, case, among)
                tests = [sums.compared(self._measure(s, extreme.scale, case), "equal", best) for s in among]
            case m.Outside(inner):
                inside = self._members(inner, case, dict.fromkeys(among, TRUE))
                tests = [negated(inside.get(square, FALSE)) for square in among]
            case m.Union(parts):
                each = [self._members(part, case, dict.fromkeys(among, TRUE)) for part in parts]
                tests = [any_of(found.get(square, FALSE) for found in each) for square in among]
            case _:
                assert_never(squares)
        self._deadline.remaining()
        return {
            square: test if formula == TRUE else all_of([formula, test])
            for (square, formula), test in zip(among.items(), tests, strict=True)
            if test != FALSE
        }

    def _standing_in(self, kind: m.Alike | m.Patch) -> dict[object, str]:
        """For each colour or patch, the formula which says that it is mine."""
        if kind not in self._standing:
            places: dict[object, list[str]] = {}
            for square in self._all:
                for group in self._land.groups_from(kind, square):
                    places.setdefault(group, []).append(self._me.on(square))
            self._standing[kind] = {group: self._named(any_of(there)) for group, there in places.items()}
        return self._standing[kind]
