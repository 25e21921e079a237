"""Which objects can swap places without changing any rule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, assert_never, cast

from roundsmith.games.river.language import terms as c
from roundsmith.proof.solver import Deadline

TermT = TypeVar("TermT", bound=c.Term)


def renamed(term: TermT, names: Mapping[int, int]) -> TermT:
    """The term about other objects, with its parts in a standard order."""
    return cast(TermT, _renamed(term, names))


def _renamed(term: c.Term, names: Mapping[int, int]) -> c.Term:
    match term:
        case c.Held(place, weights):
            return c.Held(place, tuple(sorted([(names.get(thing, thing), w) for thing, w in weights])))
        case c.AtLeast(number, least):
            return c.AtLeast(renamed(number, names), least)
        case c.All(truths) | c.Either(truths):
            return type(term)(tuple(sorted([renamed(truth, names) for truth in truths], key=hash)))
        case c.Not(truth) | c.OneIf(truth):
            return type(term)(renamed(truth, names))
        case c.Sum(parts, constant):
            return c.Sum(tuple(sorted([(f, renamed(part, names)) for f, part in parts], key=hash)), constant)
        case c.Memory(kind, number):
            return c.Memory(kind, renamed(number, names))
        case c.Remainder(number, divisor):
            return c.Remainder(renamed(number, names), divisor)
        case c.GoingBack():
            return term
        case _:
            assert_never(term)


def alike(
    size: int, terms: Sequence[c.Term], tallies: Sequence[Iterable[c.Held]], deadline: Deadline
) -> list[list[int]]:
    """The objects, in groups within which a swap changes no term. `tallies` has each term's `Held`s."""
    roles: list[list[tuple[int, int]]] = [[] for _ in range(size)]
    # The same for objects that can swap, and seldom for others.
    outlines = [0] * size
    number = 0
    for index, helds in enumerate(tallies):
        for held in helds:
            number += 1
            outline = hash((index, held.place, len(held.weights)))
            for thing, weight in held.weights:
                roles[thing].append((number, weight))
                outlines[thing] += outline * weight
    standard: dict[int, c.Term] = {}

    def can_swap(one: int, other: int) -> bool:
        for index, (term, helds) in enumerate(zip(terms, tallies, strict=True)):
            weights = (dict(held.weights) for held in helds)
            if any(weight.get(one) != weight.get(other) for weight in weights):
                deadline.remaining()
                if index not in standard:
                    standard[index] = renamed(term, {})
                if renamed(term, {one: other, other: one}) != standard[index]:
                    return False
        return True

    groups: list[list[int]] = []
    by_outline: dict[int, list[list[int]]] = {}
    for thing, outline in enumerate(outlines):
        for group in by_outline.setdefault(outline, []):
            if roles[group[0]] == roles[thing] or can_swap(group[0], thing):
                group.append(thing)
                break
        else:
            groups.append([thing])
            by_outline[outline].append(groups[-1])
    return groups
