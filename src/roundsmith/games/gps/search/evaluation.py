"""The value of a term from every stance at once."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, assert_never

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.search import spreads
from roundsmith.games.gps.search.cost import cheapest_first
from roundsmith.games.gps.search.geometry import Spread, gathered

if TYPE_CHECKING:
    from roundsmith.games.gps.search.board import Board

# A set, as the stances from which each square is in it.
Members: TypeAlias = dict[int, int]
# Each variable's square, or its colour. `ME` has None, unless I am imagined to stand somewhere.
Scope: TypeAlias = dict[str, Any]

_TURN = "the turn"
_V = TypeVar("_V")


class Evaluation:
    """`tick` is called now and then, and may raise to stop the work."""

    def __init__(self, board: "Board", tick: Callable[[], object]) -> None:
        self._board, self._geometry, self._everywhere = board, board.geometry, board.everywhere
        self._tick = tick
        self._known: dict[tuple[Any, ...], Any] = {}

    def truth(self, statement: m.Statement) -> int:
        return self._truth(statement, {m.ME: None, _TURN: 0})

    def _truth(self, statement: m.Statement, scope: Scope) -> int:
        everywhere = self._everywhere
        match statement:
            case m.Fits(m.Size() as size, m.SOME | m.NONE as quantity):
                some = self._once(self._any, size, scope)
                return some if quantity.least else everywhere ^ some
            case m.Fits(number, quantity):
                return spreads.fitting(self._number(number, scope), quantity)
            case m.Compare(number, relation, other):
                return spreads.compared(self._number(number, scope), relation, self._number(other, scope))
            case m.Among(name, squares):
                square = scope[name]
                among = self._board.underfoot if square is None else {square: everywhere}
                return reduce(or_, self._members(squares, scope, among).values(), 0)
            case m.Not(inner):
                return everywhere ^ self._truth(inner, scope)
            case m.All(parts):
                found = everywhere
                for part in parts:
                    found = found and found & self._truth(part, scope)
                return found
            case m.Either(parts):
                found = 0
                for part in parts:
                    found = found if found == everywhere else found | self._truth(part, scope)
                return found
            case m.Facing(facings):
                turned = (m.FACINGS.index(facing) - scope[_TURN] for facing in facings)
                return sum(self._geometry.facings[facing % 4] for facing in turned)
            case m.Turned(quarters, inner):
                return self._truth(inner, {**scope, _TURN: (scope[_TURN] + quarters) % 4})
            case _:
                assert_never(statement)

    def _once(self, work_out: Callable[[Any, Scope], _V], term: m.Term, scope: Scope) -> _V:
        """A term inside a loop is worked out again only when one of its own variables has changed."""
        if len(scope) == 2 or (len(term.free | {m.ME}) == len(scope) - 1 and scope[m.ME] is None):
            return work_out(term, scope)
        key = (work_out.__name__, id(term), scope[_TURN], *(scope[name] for name in term.free))
        if key not in self._known:
            self._known[key] = work_out(term, scope)
        value: _V = self._known[key]
        return value

    def _any(self, size: m.Size, scope: Scope) -> int:
        return reduce(or_, self._all_members(size.squares, scope).values(), 0)

    def _number(self, number: m.Number, scope: Scope) -> Spread:
        match number:
            case int():
                return {number: self._everywhere}
            case m.Measure(name, scale):
                return self._geometry.measure(scope[name], scale, scope[m.ME], scope[_TURN])
            case m.Gap(name, direction):
                return self._geometry.gap(scope[name], direction, scope[_TURN])
            case m.Size() | m.Hues() | m.Extreme():
                return self._once(self._surveyed, number, scope)
            case m.Truths(statements):
                return spreads.tallied((self._truth(part, scope) for part in statements), self._everywhere)
            case m.Sum(numbers, factors):
                total = {0: self._everywhere}
                for part, factor in zip(numbers, factors, strict=True):
                    self._tick()
                    total = spreads.added(total, factor, self._number(part, scope))
                return total
            case m.Product(one, other):
                return spreads.multiplied(self._number(one, scope), self._number(other, scope))
            case m.Absolute(inner):
                return gathered((abs(value), at) for value, at in self._number(inner, scope).items())
            case m.Remainder(inner, divisor):
                return gathered((value % divisor, at) for value, at in self._number(inner, scope).items())
            case _:
                assert_never(number)

    def _surveyed(self, number: m.Size | m.Hues | m.Extreme, scope: Scope) -> Spread:
        if isinstance(number, m.Hues):
            truths = (self._truth(number.statement, {**scope, m.HUE: colour}) for colour in m.COLOURS)
            return spreads.tallied(truths, self._everywhere)
        members = self._all_members(number.squares, scope)
        if isinstance(number, m.Size):
            return spreads.tallied(members.values(), self._everywhere)
        cases = gathered(
            (value, stances & there)
            for square, stances in members.items()
            for value, there in self._measure(square, number, scope).items()
        )
        return spreads.extreme(cases, number.is_greatest, self._everywhere)

    def _measure(self, square: int, extreme: m.Extreme, scope: Scope) -> Spread:
        return self._geometry.measure(square, extreme.scale, scope[m.ME], scope[_TURN])

    def _all_members(self, squares: m.Squares, scope: Scope) -> Members:
        return self._members(squares, scope, self._board.all_squares)

    def _members(self, squares: m.Squares, scope: Scope, among: Members) -> Members:
        """The part of `among` that is in the set."""
        match squares:
            case m.Overlap(parts):
                for part in cheapest_first(parts) if len(scope) > 2 or len(parts) > 2 else parts:
                    among = among and self._members(part, scope, among)
                return among
            case m.Coloured(colours):
                return self._board.of_colours(colours, among)
            case m.Toward() | m.Line() | m.Steps():
                return self._lying(squares, scope, among)
            case m.Such(name, statement):
                found = {}
                for square, stances in among.items():
                    self._tick()
                    if stances := stances & self._truth(statement, {**scope, name: square}):
                        found[square] = stances
                return found
            case m.From(name, inner):
                return self._members(inner, {**scope, m.ME: scope[name]}, among)
            case m.Named(_, inner):
                return self._members(inner, scope, among)
            case m.Outside(inner):
                inside = self._members(inner, scope, among)
                return {s: left for s, stances in among.items() if (left := stances ^ inside.get(s, 0))}
            case m.Union(parts):
                return gathered(case for part in parts for case in self._members(part, scope, among).items())
            case m.Hued():
                return self._board.of_colours(frozenset([scope[m.HUE]]), among)
            case m.Alike() | m.Patch():
                if scope[m.ME] is None:
                    return _kept(among, self._board.kinship(squares).__getitem__)
                return {s: among[s] for s in self._board.kin(squares, scope[m.ME]) if s in among}
            case m.Foremost(extreme):
                best, members = self._number(extreme, scope), self._members(extreme.squares, scope, among)
                return _kept(
                    members, lambda s: spreads.compared(self._measure(s, extreme, scope), "equal", best)
                )
            case _:
                assert_never(squares)

    def _lying(self, region: m.Region, scope: Scope, among: Members) -> Members:
        geometry, origin = self._geometry, scope[m.ME]
        if origin is None:
            return _kept(among, geometry.sightings(region, scope[_TURN]).__getitem__)
        if isinstance(region, m.Steps) and region.most < 4:
            among = {
                square: among[square] for square in geometry.within(origin, region.most) if square in among
            }
        places, seen = geometry.places, geometry.by_offset(region, scope[_TURN])
        x, y = places[origin]
        return _kept(among, lambda square: seen[places[square][0] - x, places[square][1] - y])


def _kept(among: Members, stances_of: Callable[[int], int]) -> Members:
    return {square: kept for square, stances in among.items() if (kept := stances & stances_of(square))}
