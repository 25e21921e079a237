"""One crossing of a whole set of positions at once, and the way back from where it leads."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypeAlias

from roundsmith.games.river.search.layout import Layout
from roundsmith.games.river.search.space import MAX_BITS, too_many_positions
from roundsmith.games.river.search.units import Census
from roundsmith.proof.solver import Deadline

# Counting keeps a number for each position on the way of a shortest solution.
_MOST_COUNTED = 2_000_000

# For each digit after boarding: the node before, the change of position, who is aboard, and the ways.
_Arrivals: TypeAlias = dict[int, list[tuple[int, int, Census, int]]]


class Ferry:
    """Some loads, taken from one side. The units board one at a time, along the diagram of those loads.

    Node 0 is the empty boat, and the last node is the boat with its whole load.
    """

    def __init__(self, layout: Layout, loads: int, side: int) -> None:
        self._layout, self._loads, self._side = layout, layout.loads.diagram(loads), side
        self.size = sum(map(len, self._loads)) + 1
        if self.size * layout.positions.size > MAX_BITS:
            raise too_many_positions()
        self.moves = [
            (node, child, able, distance)
            for place, node, load, child in self._edges()
            for able, distance in layout.shifts(side, place, load)
        ]

    @cached_property
    def arrivals(self) -> dict[int, tuple[int, int, _Arrivals]]:
        """For each node but the first: the stride and radix of the unit that last boarded, and its moves."""
        arrivals: dict[int, tuple[int, int, _Arrivals]] = {}
        positions = self._layout.positions
        for place, node, load, child in self._edges():
            behaviour, stride = self._layout.behaviours[place], positions.strides[place]
            if child not in arrivals:
                arrivals[child] = stride, positions.radices[place], {}
            by_digit = arrivals[child][2]
            for before, after, ways, taken in behaviour.moves[self._side][load]:
                by_digit.setdefault(after, []).append((node, (before - after) * stride, taken, ways))
        return arrivals

    def _edges(self) -> Iterator[tuple[int, int, int, int]]:
        first = 0
        for place, nodes in zip(reversed(range(len(self._loads))), self._loads, strict=True):
            below = first + len(nodes)
            for node, edges in enumerate(nodes, first):
                for load, child in edges:
                    yield place, node, load, below + child
            first = below


class Crossing:
    """The trail holds each node's part-loaded positions, so any way back through it leads into the set."""

    def __init__(self, ferry: Ferry, positions: int) -> None:
        self._ferry = ferry
        self._trail = trail = [positions] + [0] * (ferry.size - 1)
        for node, child, able, distance in ferry.moves:
            if moved := trail[node] & able:
                trail[child] |= moved << distance if distance >= 0 else moved >> -distance
        self.landed = trail[-1]

    def ways_back(self, ways: dict[int, int], deadline: Deadline) -> dict[int, int]:
        """Given the ways to go on from some landed positions, the ways to go on from those before them."""
        counts: list[dict[int, int]] = [*({} for _ in self._trail[1:]), ways]
        length = max(map(int.bit_length, self._trail)) // 8 + 1
        # One bit of a long integer is slow to reach, and one byte of these is not.
        members = [positions.to_bytes(length, "little") for positions in self._trail]
        for child in range(len(counts) - 1, 0, -1):
            stride, radix, by_digit = self._ferry.arrivals[child]
            if not counts[child]:
                counts.pop()
                continue
            deadline.remaining()
            if len(counts[child]) > 1_000 and sum(map(len, counts)) > _MOST_COUNTED:
                raise too_many_positions()
            for position, count in counts.pop().items():
                for node, change, _, choices in by_digit.get(position // stride % radix, ()):
                    origin = position + change
                    if origin >> 3 < length and members[node][origin >> 3] >> (origin & 7) & 1:
                        here = counts[node]
                        here[origin] = here.get(origin, 0) + count * choices
        return counts[0]

    def origins(self, position: int, most: int) -> list[tuple[int, tuple[Census, ...]]]:
        """Up to `most` positions that lead to this one, each with who of each unit was aboard."""
        arrivals, trail = self._ferry.arrivals, self._trail
        found: list[tuple[int, tuple[Census, ...]]] = []
        waiting: list[tuple[int, int, tuple[Census, ...]]] = [(len(trail) - 1, position, ())]
        while waiting and len(found) < most:
            child, position, aboard = waiting.pop()
            if child == 0:
                found.append((position, aboard))
                continue
            stride, radix, by_digit = arrivals[child]
            for node, change, taken, _ in by_digit.get(position // stride % radix, ()):
                if trail[node] >> (position + change) & 1:
                    waiting.append((node, position + change, (*aboard, taken)))
        return found
