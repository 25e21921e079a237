"""Whole numbers for Z3, as weighted sums of truths."""

from collections.abc import Callable, Iterable
from math import gcd
from typing import NamedTuple

from roundsmith.games.gps.language import terms as m
from roundsmith.proof import smt

# A number with more values than this is worked out in binary.
_MOST_THRESHOLDS = 60


class Total(NamedTuple):
    """A constant, plus the weight of each formula that holds."""

    constant: int
    weights: dict[str, int]

    @property
    def bounds(self) -> tuple[int, int]:
        span = sum(map(abs, self.weights.values()))
        low = self.constant + (sum(self.weights.values()) - span) // 2
        return low, low + span

    def plus(self, other: "Total", factor: int = 1) -> "Total":
        weights = dict(self.weights)
        for formula, weight in other.weights.items():
            weights[formula] = weights.get(formula, 0) + factor * weight
        return Total(self.constant + factor * other.constant, {f: w for f, w in weights.items() if w})

    def at_least(self, least: int) -> str:
        return self._at_least(least, *self.bounds)

    def _at_least(self, least: int, low: int, high: int) -> str:
        if not low < least <= high:
            return smt.TRUE if least <= low else smt.FALSE
        terms = [(abs(weight), smt.literal(formula, weight > 0)) for formula, weight in self.weights.items()]
        if least == low + 1:
            return smt.any_of(formula for _, formula in terms)
        if high - low < 2**30:  # Z3 keeps weights in machine words
            return smt.weighs_at_least(terms, least - low)
        width = (high - low).bit_length()
        return f"(bvuge {self.plus(Total(-low, {})).bits(width)} (_ bv{least - low} {width}))"

    def between(self, least: int, most: int) -> str:
        bounds = self.bounds
        return smt.all_of([self._at_least(least, *bounds), smt.negated(self._at_least(most + 1, *bounds))])

    def bits(self, width: int) -> str:
        """As a bit vector, which wraps round."""
        zero, wrap = f"(_ bv0 {width})", 1 << width
        cases = (f"(ite {formula} (_ bv{n % wrap} {width}) {zero})" for formula, n in self.weights.items())
        return f"(bvadd {zero} (_ bv{self.constant % wrap} {width}) {' '.join(cases)})"


ZERO = Total(0, {})


def weighed(weighted: Iterable[tuple[str, int]], constant: int = 0) -> Total:
    weights: dict[str, int] = {}
    for formula, weight in weighted:
        weights[formula] = weights.get(formula, 0) + weight
    weights.pop(smt.FALSE, None)
    constant += weights.pop(smt.TRUE, 0)
    return Total(constant, {formula: weight for formula, weight in weights.items() if weight})


def counted(formulas: Iterable[str]) -> Total:
    return weighed((formula, 1) for formula in formulas)


def fits(total: Total, quantity: m.Quantity, named: Callable[[str], str]) -> str:
    demands = [total.between(quantity.least, quantity.most)]
    if quantity.period > 1:
        demands.append(
            remainder(total, quantity.period, named).between(quantity.remainder, quantity.remainder)
        )
    if quantity.listed is not None:
        demands.append(smt.any_of(total.between(value, value) for value in sorted(quantity.listed)))
    return smt.all_of(demands)


def compared(total: Total, relation: m.Relation, other: Total) -> str:
    if relation == "equal":
        return total.plus(other, -1).between(0, 0)
    return (total.plus(other, -1) if relation == "more" else other.plus(total, -1)).at_least(1)


def product(total: Total, other: Total, named: Callable[[str], str]) -> Total:
    first, second = ([(smt.TRUE, side.constant), *side.weights.items()] for side in (total, other))
    return weighed((named(smt.all_of([f, g])), a * b) for f, a in first for g, b in second)


def absolute(total: Total, named: Callable[[str], str]) -> Total:
    low, high = total.bounds
    if low >= 0 or high <= 0:
        return ZERO.plus(total, 1 if low >= 0 else -1)
    if mapped := _mapped(total, abs, named):
        return mapped
    most = max(high, -low)
    bits = total.bits(most.bit_length())
    return _binary(f"(ite {named(total.at_least(0))} {bits} (bvneg {bits}))", most, named)


def remainder(total: Total, divisor: int, named: Callable[[str], str]) -> Total:
    total = weighed(((f, weight % divisor) for f, weight in total.weights.items()), total.constant % divisor)
    if divisor == 2 and total.weights:
        return counted(
            [named(f"(xor false {smt.literal(smt.TRUE, total.constant == 1)} {' '.join(total.weights)})")]
        )
    if mapped := _mapped(total, lambda value: value % divisor, named):
        return mapped
    width = max(total.bounds[1], divisor).bit_length()
    return _binary(f"(bvurem {total.bits(width)} (_ bv{divisor} {width}))", divisor - 1, named)


def _mapped(total: Total, function: Callable[[int], int], named: Callable[[str], str]) -> Total | None:
    """A function of a number with few values: each threshold that is passed adds the change there."""
    (low, high), stride = total.bounds, gcd(*total.weights.values()) or 1
    if high - low > stride * _MOST_THRESHOLDS:
        return None
    thresholds = range(low + stride, high + 1, stride)
    changes = ((named(total.at_least(at)), function(at) - function(at - stride)) for at in thresholds)
    return weighed(changes, function(low))


def _binary(bits: str, most: int, named: Callable[[str], str]) -> Total:
    places = range(most.bit_length())
    return weighed((named(f"(= ((_ extract {at} {at}) {bits}) #b1)"), 1 << at) for at in places)
