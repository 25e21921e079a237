"""Seeded choices that are the same on every system and in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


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
