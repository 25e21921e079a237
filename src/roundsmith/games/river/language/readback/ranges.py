"""A comparison in one form: a sum, and the values that it may have."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf
from typing import TypeAlias, assert_never

from roundsmith.games.river.language import terms as c

Atom: TypeAlias = c.Held | c.OneIf | c.Remainder | c.Memory
# Factor and atom. Each place has one `Held`, whose factor is 1.
Parts: TypeAlias = tuple[tuple[int, Atom], ...]


@dataclass(frozen=True)
class Range:
    """The sum is from `low` to `high`, or else `outside` them. An open end is the sum's own extreme."""

    parts: Parts
    low: float
    high: float
    outside: bool = False

    @property
    def has_floor(self) -> bool:
        return self.low > span(self.parts)[0]

    @property
    def has_ceiling(self) -> bool:
        return self.high < span(self.parts)[1]

    @property
    def atom(self) -> Atom | None:
        """The sum's one part, if that is all there is to it."""
        return self.parts[0][1] if len(self.parts) == 1 and self.parts[0][0] == 1 else None

    @property
    def counted(self) -> frozenset[int]:
        """The objects, if this just counts some in a place."""
        held = self.atom
        if self.outside or not isinstance(held, c.Held) or any(weight != 1 for _, weight in held.weights):
            return frozenset()
        return frozenset(dict(held.weights))

    def opposite(self) -> "Range":
        if self.outside or (self.has_floor and self.has_ceiling):
            return replace(self, outside=not self.outside)
        least, most = span(self.parts)
        if self.has_floor:
            return Range(self.parts, least, self.low - 1)
        return Range(self.parts, self.high + 1, most)

    def mirrored(self) -> "Range":
        """The same comparison, with its sides changed over."""
        return Range(summed((-k, atom) for k, atom in self.parts)[0], -self.high, -self.low, self.outside)


def range_of(test: c.AtLeast) -> Range | bool:
    parts, constant = summed([(1, test.number)])
    least, most = span(parts)
    if not least < test.least - constant <= most:
        return test.least - constant <= least
    found = Range(parts, test.least - constant, most)
    found = found if sides(parts)[0] else found.mirrored()
    match found.atom:
        # However much one object weighs, the test is only of whether it is there.
        case c.Held(place, [(thing, _)]):
            return Range(((1, c.count(place, [thing])),), int(found.has_floor), int(found.has_floor))
    return found


def summed(numbers: Iterable[tuple[int, c.Number]]) -> tuple[Parts, int]:
    """Each number times its factor, as parts and a constant."""
    held: dict[c.Place, Counter[int]] = {}
    others: Counter[Atom] = Counter()
    waiting, constant = list(numbers), 0
    for factor, number in waiting:
        if isinstance(number, c.Sum):
            waiting += [(factor * inner, part) for inner, part in number.parts]
            constant += factor * number.constant
        elif isinstance(number, c.Held):
            held.setdefault(number.place, Counter()).update({x: factor * w for x, w in number.weights})
        else:
            others[number] += factor
    tallies = (c.Held(place, tuple(sorted(p for p in held[place].items() if p[1]))) for place in held)
    parts: list[tuple[int, Atom]] = [(1, tally) for tally in tallies if tally.weights]
    return (*parts, *((factor, atom) for atom, factor in others.items() if factor)), constant


def sides(parts: Parts) -> tuple[Parts, Parts]:
    """What is added and what is taken away, both without a minus sign."""

    def side(sign: int) -> Iterable[tuple[int, Atom]]:
        for factor, atom in parts:
            if not isinstance(atom, c.Held):
                yield from [(sign * factor, atom)] if sign * factor > 0 else []
            elif weights := tuple((thing, sign * w) for thing, w in atom.weights if sign * w > 0):
                yield 1, c.Held(atom.place, weights)

    return tuple(side(1)), tuple(side(-1))


def span(parts: Iterable[tuple[int, c.Number]]) -> tuple[float, float]:
    """Bounds that the sum never passes."""
    ends = [sorted(factor * end for end in _span(number)) for factor, number in parts if factor]
    return sum(low for low, _ in ends), sum(high for _, high in ends)


def _span(number: c.Number) -> tuple[float, float]:
    match number:
        case c.Held(_, weights):
            return sum(min(w, 0) for _, w in weights), sum(max(w, 0) for _, w in weights)
        case c.OneIf():
            return 0, 1
        case c.Remainder(_, divisor):
            return 0, divisor - 1
        case c.Sum(parts, constant):
            low, high = span(parts)
            return low + constant, high + constant
        case c.Memory("previous", inner):
            low, high = _span(inner)
            return min(low, 0), max(high, 0)
        case c.Memory():
            return int(number == c.CROSSING), inf
        case _:
            assert_never(number)
