"""Sets of mixed-radix numbers as integers with a bit for each number, and as decision diagrams."""

from collections.abc import Sequence
from math import prod
from typing import TypeAlias

from roundsmith.files.limits import too_large
from roundsmith.problems import ProblemsFound

MAX_SIZE = 2**22
# The most bits that one step of the work may hold at once.
MAX_BITS = 2**30

# For each digit, from the last to the first: its nodes, each a list of (value, node of the next level).
Diagram: TypeAlias = list[list[list[tuple[int, int]]]]


def too_many_positions() -> ProblemsFound:
    return too_large(
        "This round has too many different positions to search.",
        "Use fewer objects that rules tell apart, fewer different weights, or fewer rules about earlier "
        "rides.",
    )


class Space:
    def __init__(self, radices: tuple[int, ...]) -> None:
        self.radices = radices
        self.size = prod(radices)
        if self.size > MAX_SIZE or self.size * sum(radices) > MAX_BITS:
            raise too_many_positions()
        self.everything = (1 << self.size) - 1
        self.strides = [prod(radices[:place]) for place in range(len(radices))]
        # `having[place][value]` is the set of numbers with that digit.
        self.having = [
            self._digits(stride, radix) for stride, radix in zip(self.strides, radices, strict=True)
        ]

    def _digits(self, stride: int, radix: int) -> list[int]:
        zero, period = (1 << stride) - 1, stride * radix
        while period < self.size:
            zero |= zero << period
            period *= 2
        return [(zero & self.everything) << (value * stride) for value in range(radix)]

    def where(self, place: int, accepted: Sequence[bool]) -> int:
        return sum(
            mask for mask, is_accepted in zip(self.having[place], accepted, strict=True) if is_accepted
        )

    def reaching(self, worths: Sequence[tuple[int, Sequence[int]]], least: int) -> int:
        """The numbers worth `least` or more, given some places and what each digit there is worth."""
        lowest, highest = sum(min(worth) for _, worth in worths), sum(max(worth) for _, worth in worths)
        if least <= lowest:
            return self.everything
        reached, undecided = 0, {least: self.everything}
        for place, worth in worths:
            lowest, highest = lowest - min(worth), highest - max(worth)
            following: dict[int, int] = {}
            for needed, numbers in undecided.items():
                for having, gain in zip(self.having[place], worth, strict=True):
                    if needed - gain <= lowest:
                        reached |= numbers & having
                    elif needed - gain <= highest:
                        following[needed - gain] = following.get(needed - gain, 0) | (numbers & having)
            if len(following) * self.size > MAX_BITS // 2:
                raise too_many_positions()
            undecided = following
        return reached

    def diagram(self, numbers: int) -> Diagram:
        """The set, with equal parts shared. Each level's first node is 0, and so is the one accepting end."""
        levels: Diagram = []
        parts = {numbers: 0}
        for stride, radix in zip(reversed(self.strides), reversed(self.radices), strict=True):
            mask = (1 << stride) - 1
            below: dict[int, int] = {}
            levels.append(
                [
                    [
                        (value, below.setdefault(piece, len(below)))
                        for value in range(radix)
                        if (piece := part >> (value * stride) & mask)
                    ]
                    for part in parts
                ]
            )
            parts = below
        return levels
