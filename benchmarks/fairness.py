"""A test of whether choices were made evenly, when each had its own options."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from roundsmith.games.kit.chance import Chance


class Choice(NamedTuple):
    """A label may stand for several of the options."""

    chosen: Hashable
    options: Sequence[Hashable]


def p_value(choices: Sequence[Choice], simulations: int = 1999) -> float:
    """How often even choices among the same options stray as far from the expected counts as these do.

    The distance is Pearson's chi-squared. Its usual table needs one set of options and large counts, so
    its spread is simulated instead.
    """
    expected: dict[Hashable, float] = {}
    for _, options in choices:
        for label in options:
            expected[label] = expected.get(label, 0) + 1 / len(options)

    def distance(labels: Iterable[Hashable]) -> float:
        counts = Counter(labels)
        return sum((counts[label] - mean) ** 2 / mean for label, mean in expected.items())

    observed, chance = distance(chosen for chosen, _ in choices), Chance("fairness")
    as_far = sum(
        distance(chance.pick(options) for _, options in choices) >= observed - 1e-9
        for _ in range(simulations)
    )
    return (as_far + 1) / (simulations + 1)
