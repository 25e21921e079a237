"""Telling two readings apart by playing them. They may be put in quite different terms, and mean the same."""

import random
from collections.abc import Iterator
from functools import cache, lru_cache

from roundsmith.games.river.language import terms as t
from roundsmith.games.river.language.equivalence import are_equivalent
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.games.river.search.positions import Moment

_TRIALS, _CROSSINGS = 150, 20
_Trial = tuple[frozenset[int], ...]


def ever_fires(condition: t.Condition, round_: Round) -> bool:
    return any(_first_firings(condition, len(round_.weights), round_.boat))


def fire_alike(first: t.Condition, second: t.Condition, round_: Round) -> bool:
    """False is sure. True means that they first fire on the same crossing of every trial, and in some."""
    if are_equivalent(first, second):
        return True
    things, boat = len(round_.weights), round_.boat
    firings = _first_firings(first, things, boat)
    return any(firings) and firings == _first_firings(second, things, boat)


def fires_within(narrow: t.Condition, wide: t.Condition, round_: Round) -> bool:
    """Whether the first fires in some trials, and never on a crossing on which the second does not."""
    alone = t.all_of(
        [t.any_of([narrow.midstream, narrow.landing]), t.negated(t.any_of([wide.midstream, wide.landing]))]
    )
    return ever_fires(narrow, round_) and not ever_fires(t.Condition(landing=alone), round_)


@lru_cache(maxsize=64)
def _first_firings(condition: t.Condition, things: int, boat: int) -> tuple[int, ...]:
    """The crossing on which it fires in each trial, or 0."""
    truth = t.any_of([condition.midstream, condition.landing])
    memories = t.memories(truth)
    return tuple(next(_firings(truth, memories, trial, things), 0) for trial in _trials(things, boat))


def _firings(truth: t.Truth, memories: tuple[t.Memory, ...], trial: _Trial, things: int) -> Iterator[int]:
    everything, far = frozenset(range(things)), frozenset[int]()
    kept: tuple[int, ...] = ()
    for number, cargo in enumerate(trial, 1):
        far ^= cargo
        moment = Moment(cargo, far, everything - far, going_back=number % 2 == 0)
        kept = moment.remember(memories, kept)
        if moment.holds(truth):
            yield number


@cache
def _trials(things: int, boat: int) -> list[_Trial]:
    """Each favours some objects, so that they ride often. Half drift across, so that the banks vary."""
    chance, trials = random.Random(0), []
    for number in range(_TRIALS):
        bias = [chance.random() ** 2 + 0.02 for _ in range(things)]
        far: set[int] = set()
        loads = []
        for crossing in range(_CROSSINGS):
            is_back = crossing % 2 == 1
            here = sorted(
                (thing for thing in range(things) if (thing in far) == is_back),
                key=lambda thing: chance.random() / bias[thing],
            )
            sizes = [chance.randint(0, boat) for _ in range(1 + number % 2)]
            loads.append(frozenset(here[: min(sizes) if is_back else max(sizes)]))
            far ^= loads[-1]
        trials.append(tuple(loads))
    return trials
