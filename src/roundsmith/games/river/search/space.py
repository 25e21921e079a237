"""Sets of mixed-radix numbers as integers with a bit for each number, and as decision diagrams."""

from collections.abc import Iterable
from math import prod
from typing import TypeAlias

from roundsmith.problems import Problem, ProblemsFound

MAX_SIZE = 2**24
# The most bits that one step of the work may hold at once.
MAX_BITS = 2**30

# For each digit, from the last to the first: its nodes, each a list of (value, node of the next level).
Diagram: TypeAlias = list[list[list[tuple[int, int]]]]


class OutOfReach(ProblemsFound):
    """The search has met one of its limits."""


def too_many_positions() -> OutOfReach:
    message = "This round has too many different positions to search."
    hint = (
        "Use fewer objects that rules tell apart, fewer different weights, or fewer rules about earlier "
        "crossings."
    )
    return OutOfReach(Problem("too-large", message, hint))


class Space:
    def __init__(self, radices: tuple[int, ...]) -> None:
        self.radices = radices
        self.size = prod(radices)
        if self.size > MAX_SIZE or self.size * sum(radices) > MAX_BITS:
            raise too_many_positions()
        self.everything = (1 << self.size) - 1
        self.strides = [prod(radices[:place]) for place in range(len(radices))]
        # For each place, the numbers with 0 there.
        self.zeros = [self._zero(stride, radix) for stride, radix in zip(self.strides, radices, strict=True)]

    def _zero(self, stride: int, radix: int) -> int:
        zero, period = (1 << stride) - 1, stride * radix
        while period < self.size:
            zero |= zero << period
            period *= 2
        return zero & self.everything

    def by_worth(self, place: int, worths: Iterable[int], most: int) -> list[int]:
        """Given what each digit of a place is worth: the numbers in which it is worth 0, 1, and so on."""
        sets, numbers = [0] * (most + 1), self.zeros[place]
        for worth in worths:
            sets[worth] |= numbers
            numbers <<= self.strides[place]
        return sets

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
