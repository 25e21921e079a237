"""Seeded choices that are the same on every system and in every version of Python."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

# Any number below this can be found by trying them all against a public round.
SHORT_SEEDS = 2**64


def secret_seed() -> int:
    """Whoever finds a match's seed has its answers, so this one has 80 secure bits."""
    return SHORT_SEEDS + secrets.randbits(80)


class Chance:
    """Python promises only that `random()` keeps its sequence, so everything here is made from that."""

    def __init__(self, seed: object) -> None:
        self.fraction = Random(str(seed)).random

    def below(self, bound: int) -> int:
        return int(self.fraction() * bound)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, options: Sequence[Item]) -> Item:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())
