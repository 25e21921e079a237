"""Recognising "the same objects as on the crossing before", which the core spells out object by object."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from roundsmith.games.river.language import terms as c

_NOT_THE_FIRST = (c.AtLeast(c.CROSSING, 2), c.previously(c.TRUE))


@dataclass(frozen=True)
class Unchanged:
    """Each of the objects is in the place just if it was on the crossing before.

    With `or_first`, it also holds on the first crossing if none of them is there.
    """

    place: c.Place
    things: frozenset[int]
    or_first: bool


def unchanged_in(truths: Sequence[c.Truth]) -> tuple[list[Unchanged], list[c.Truth]]:
    """Those of the truths that together say so, and the others."""
    about: dict[c.Held, list[c.Truth]] = {}
    for truth in truths:
        if isinstance(truth, c.Not | c.Either):
            named = {part for part in c.walk(truth) if isinstance(part, c.Held)}
            if len(named) == 1 and [weight for _, weight in next(iter(named)).weights] == [1]:
                about.setdefault(named.pop(), []).append(truth)
    same = [held for held, tests in about.items() if _is_equivalence(c.All(tuple(tests)), held)]
    if len(same) < 2:
        return [], list(truths)
    or_first = not any(guard in truths for guard in _NOT_THE_FIRST)
    used = {*_NOT_THE_FIRST, *(truth for held in same for truth in about[held])}
    return [
        Unchanged(place, frozenset(held.weights[0][0] for held in same if held.place == place), or_first)
        for place in dict.fromkeys(held.place for held in same)
    ], [truth for truth in truths if truth not in used]


def _is_equivalence(truth: c.Truth, held: c.Held) -> bool:
    there = c.AtLeast(held, 1)
    return all(
        _value(truth, {there: now, c.previously(there): before}) is (now == before)
        for now, before in product((False, True), repeat=2)
    )


def _value(truth: c.Truth, known: dict[c.Truth, bool]) -> bool | None:
    """None if it depends on anything else."""
    if isinstance(truth, c.AtLeast | c.GoingBack):
        return known.get(truth)
    values = [_value(part, known) for part in ([truth.truth] if isinstance(truth, c.Not) else truth.truths)]
    if None in values:
        return None
    return all(values) if isinstance(truth, c.All) else any(values) != isinstance(truth, c.Not)
