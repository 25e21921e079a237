"""The numbers and sets of a formula, kept in the plainest core terms that say the same."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from roundsmith.games.river.language import terms as c

# For each object, when it is in the set.
Members: TypeAlias = list[c.Truth]


def constant(value: int) -> c.Number:
    return c.Sum((), value)


def as_constant(number: c.Number) -> int | None:
    return number.constant if isinstance(number, c.Sum) and not number.parts else None


def added(parts: Iterable[tuple[int, c.Number]]) -> c.Number:
    """Each number times its factor, with one `Held` for each place and no sum inside a sum."""
    held: dict[c.Place, Counter[int]] = {}
    others: Counter[c.Number] = Counter()
    waiting, rest = list(parts), 0
    for factor, number in waiting:
        if isinstance(number, c.Sum):
            waiting += [(factor * inner, part) for inner, part in number.parts]
            rest += factor * number.constant
        elif isinstance(number, c.Held):
            held.setdefault(number.place, Counter()).update({x: factor * w for x, w in number.weights})
        else:
            others[number] += factor
    tallies = (c.Held(place, tuple(sorted(p for p in held[place].items() if p[1]))) for place in held)
    kept: list[tuple[int, c.Number]] = [(1, tally) for tally in tallies if tally.weights]
    kept += [(factor, number) for number, factor in others.items() if factor]
    return kept[0][1] if len(kept) == 1 and kept[0][0] == 1 and not rest else c.Sum(tuple(kept), rest)


def reaches(number: c.Number, least: int) -> c.Truth:
    parts = number.parts if isinstance(number, c.Sum) else ((1, number),)
    least -= number.constant if isinstance(number, c.Sum) else 0
    if not parts:
        return c.TRUE if least <= 0 else c.FALSE
    if all(factor < 0 or _only_falls(part) for factor, part in parts):
        return c.negated(reaches(added((-factor, part) for factor, part in parts), 1 - least))
    return c.at_least(added(parts), least)


def _only_falls(number: c.Number) -> bool:
    return isinstance(number, c.Held) and all(weight < 0 for _, weight in number.weights)


def previous(number: c.Number) -> c.Number:
    """A sum of counts is remembered count by count, since each has its own bound."""
    if isinstance(number, c.Sum) and any(isinstance(part, c.Memory) for _, part in number.parts):
        parts = [*number.parts, (number.constant, c.OneIf(c.TRUE))]
        return added((factor, c.Memory("previous", part)) for factor, part in parts)
    return c.Memory("previous", number)


def in_place(place: c.Place, size: int) -> Members:
    return [c.AtLeast(c.count(place, [thing]), 1) for thing in range(size)]


def weighed(members: Members, weights: Sequence[int]) -> c.Number:
    return added(zip(weights, map(_one_if, members), strict=True))


def is_within(part: Members, whole: Members) -> c.Truth:
    strays = [c.all_of([inner, c.negated(outer)]) for inner, outer in zip(part, whole, strict=True)]
    counted = [_one_if(stray) for stray in strays]
    plain = added((1, number) for number in counted if not isinstance(number, c.OneIf))
    others = (c.negated(number.truth) for number in counted if isinstance(number, c.OneIf))
    return c.all_of([c.negated(reaches(plain, 1)), *others])


def _one_if(truth: c.Truth) -> c.Number:
    match truth:
        case c.All(()) | c.Either(()):
            return constant(int(truth == c.TRUE))
        case c.AtLeast(c.Held(_, ((_, 1),)) as held, 1):
            return held
        case c.Not(c.AtLeast(c.Held(_, ((_, 1),)) as held, 1)):
            return c.Sum(((-1, held),), 1)
    return c.OneIf(truth)
