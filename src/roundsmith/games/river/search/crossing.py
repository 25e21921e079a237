"""One crossing of a whole set of positions at once, and the way back from where it leads."""

from functools import cached_property
from typing import TypeAlias

from roundsmith.games.river.search.layout import Layout
from roundsmith.games.river.search.space import MAX_BITS, too_many_positions
from roundsmith.games.river.search.units import Census
from roundsmith.proof.solver import Deadline

# Counting keeps a number for each position on the way of a shortest solution.
_MOST_COUNTED = 2_000_000

# A unit's stride and radix. Then, for each digit after boarding: the node before, the change of position,
# who is aboard, and the ways.
_Arrivals: TypeAlias = tuple[int, int, list[list[tuple[int, int, Census, int]]]]


class Ferry:
    """Some loads, taken from one side. The units board one at a time, along the diagram of those loads.

    Node 0 is the empty boat, and the last node is the boat with its whole load.
    """

    def __init__(self, layout: Layout, loads: int, side: int) -> None:
        self._layout, self._side = layout, side
        # Each unit's place, and its edges: from a node, by a load digit, to a node.
        self._edges: list[tuple[int, list[tuple[int, int, int]]]] = []
        self.moves: list[tuple[int, int, int, int]] = []
        first, place = 0, len(layout.behaviours)
        for nodes in layout.loads.diagram(loads):
            place, below = place - 1, first + len(nodes)
            edges = [(node, load, below + to) for node, own in enumerate(nodes, first) for load, to in own]
            shifts, first = layout.shifts(side, place), below
            self._edges.append((place, edges))
            self.moves += [(node, to, able, by) for node, load, to in edges for by, able in shifts[load]]
        self.size, self.bytes = first + 1, layout.positions.size // 8 + 1
        if self.size * layout.positions.size > MAX_BITS:
            raise too_many_positions()

    @cached_property
    def arrivals(self) -> dict[int, _Arrivals]:
        """For each node but the first, how the unit that last boarded may have done so."""
        arrivals: dict[int, _Arrivals] = {}
        positions, side = self._layout.positions, self._side
        for place, edges in self._edges:
            unit, stride, radix = (
                self._layout.behaviours[place],
                positions.strides[place],
                positions.radices[place],
            )
            moves = [(node, child, move) for node, load, child in edges for move in unit.moves[side][load]]
            if unit.loads:
                # The order decides which solution is found first, and so what `generate` makes of a seed.
                ages = [unit.age(side, digit) for digit in range(len(unit.across[side]))]
                moves.sort(key=lambda edge: (edge[0], ages[edge[2][0]], sum(edge[2][3])))
            for node, child, (before, after, ways, taken) in moves:
                if child not in arrivals:
                    arrivals[child] = stride, radix, [[] for _ in range(radix)]
                arrivals[child][2][after].append((node, (before - after) * stride, taken, ways))
        return arrivals


class Crossing:
    """The trail holds each node's part-loaded positions, so any way back through it leads into the set."""

    def __init__(self, ferry: Ferry, positions: int) -> None:
        self._ferry = ferry
        self._trail = trail = [positions] + [0] * (ferry.size - 1)
        for node, child, able, distance in ferry.moves:
            if not able:
                trail[child] |= trail[node]
            elif moved := trail[node] & able:
                trail[child] |= moved << distance if distance >= 0 else moved >> -distance
        self.landed = trail[-1]

    def ways_back(self, ways: dict[int, int], deadline: Deadline) -> dict[int, int]:
        """Given the ways to go on from some landed positions, the ways to go on from those before them."""
        counts: list[dict[int, int]] = [*({} for _ in self._trail[1:]), ways]
        length = self._ferry.bytes
        # One bit of a long integer is slow to reach, and one byte of these is not.
        members = [positions.to_bytes(length, "little") for positions in self._trail]
        for child in range(len(counts) - 1, 0, -1):
            if not counts[child]:
                counts.pop()
                continue
            deadline.remaining()
            if len(counts[child]) * len(counts) > _MOST_COUNTED and sum(map(len, counts)) > _MOST_COUNTED:
                raise too_many_positions()
            stride, radix, by_digit = self._ferry.arrivals[child]
            for position, count in counts.pop().items():
                for node, change, _, choices in by_digit[position // stride % radix]:
                    origin = position + change
                    if members[node][origin >> 3] >> (origin & 7) & 1:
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
            for node, change, taken, _ in by_digit[position // stride % radix]:
                if trail[node] >> (position + change) & 1:
                    waiting.append((node, position + change, (*aboard, taken)))
        return found
