"""How much of each count the rules can tell apart, so that a search need keep no more."""

from collections.abc import Iterable
from math import lcm
from typing import NamedTuple, assert_never

from roundsmith.games.river.language import terms as c


class Fold(NamedTuple):
    """From `cap` upwards, counts that differ by `period` are as good as each other. None is no bound."""

    cap: int | None = 0
    period: int = 1

    def __call__(self, value: int) -> int:
        return value if self.cap is None or value < self.cap else self.cap + (value - self.cap) % self.period


AS_IT_IS = Fold(None)


def folds_of(terms: Iterable[c.Term]) -> dict[c.Memory, Fold]:
    """A fold for each `times` and `streak`."""
    folds: dict[c.Memory, Fold] = {}

    def demand(count: c.Memory, cap: int | None, period: int = 1) -> None:
        old = folds.get(count, Fold())
        cap = None if cap is None or old.cap is None else max(cap, old.cap)
        folds[count] = Fold(cap, lcm(period, old.period))

    def compare(number: c.Number, least: int) -> None:
        counts, lowest, highest = _linear(number)
        is_tug_of_war = len({factor > 0 for factor, _ in counts}) == 2
        for factor, count in counts:
            gap = least - lowest if factor > 0 else highest - least + 1
            demand(count, None if is_tug_of_war else -(-gap // abs(factor)))

    for term in set(c.walk(*terms)):
        if isinstance(term, c.AtLeast):
            compare(term.number, term.least)
        elif isinstance(term, c.Remainder):
            for _, count in _linear(term.number)[0]:
                demand(count, 0, term.divisor)
        elif isinstance(term, c.Memory) and term.kind != "previous":
            demand(term, 0)
            compare(term.number, 0)
            compare(term.number, 1)
    return folds


def has_no_bound(condition: c.Condition) -> bool:
    return any(fold.cap is None for fold in folds_of((condition.midstream, condition.landing)).values())


def _linear(number: c.Number) -> tuple[list[tuple[int, c.Memory]], int, int]:
    """The counts that are added up in a number, with their factors, and the least and most of the rest."""
    match number:
        case c.Held(_, weights):
            return [], sum(min(w, 0) for _, w in weights), sum(max(w, 0) for _, w in weights)
        case c.OneIf():
            return [], 0, 1
        case c.Remainder(_, divisor):
            return [], 0, divisor - 1
        case c.Memory(kind, inner):
            if kind != "previous":
                return [(1, number)], 0, 0
            counts, lowest, highest = _linear(inner)
            return counts, min(lowest, 0), max(highest, 0)
        case c.Sum(parts, constant):
            counts, lowest, highest = [], constant, constant
            for factor, part in parts:
                inner_counts, *ends = _linear(part)
                counts += [(factor * times, count) for times, count in inner_counts if factor]
                lowest += min(factor * end for end in ends)
                highest += max(factor * end for end in ends)
            return counts, lowest, highest
        case _:
            assert_never(number)
