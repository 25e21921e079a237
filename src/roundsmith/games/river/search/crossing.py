"""One crossing of a whole set of positions at once, and the way back from where it leads."""

from collections.abc import Iterator

from roundsmith.games.river.search.space import MAX_BITS, Diagram, too_many_positions
from roundsmith.games.river.search.tables import Tables


class Crossing:
    """Every load that a diagram allows, taken from every position of a set.

    The units board one at a time. `trail` holds the part-loaded positions at each node of the diagram,
    so that any way back through it leads to a position of the set.
    """

    def __init__(self, tables: Tables, loads: Diagram, side: int, positions: int) -> None:
        self._tables = tables
        self._loads = loads
        self._side = side
        if sum(map(len, loads)) * tables.positions.size > MAX_BITS:
            raise too_many_positions()
        self._trail = []
        current = [positions]
        for nodes, shifts, width in zip(loads, tables.shifts[side], [*map(len, loads[1:]), 1], strict=True):
            self._trail.append(current)
            following = [0] * width
            for edges, here in zip(nodes, current, strict=True):
                if here:
                    for load, child in edges:
                        for able, distance in shifts[load]:
                            moved = here & able
                            following[child] |= moved << distance if distance >= 0 else moved >> -distance
            current = following
        self.landed = current[0]

    def ways_back(self, ways: dict[int, int]) -> dict[int, int]:
        """Given the ways to go on from some landed positions, the ways to go on from those before them."""
        counts = {0: ways}
        for level in reversed(range(len(self._loads))):
            earlier: dict[int, dict[int, int]] = {}
            for node, _, child, stride, radix, (before, after, choices) in self._steps(level):
                if child in counts and (known := self._trail[level][node]):
                    members, here = (
                        known.to_bytes(self._tables.positions.size // 8 + 1, "little"),
                        earlier.setdefault(node, {}),
                    )
                    for position, count in counts[child].items():
                        if position // stride % radix == after:
                            origin = position + (before - after) * stride
                            if members[origin >> 3] >> (origin & 7) & 1:
                                here[origin] = here.get(origin, 0) + count * choices
            counts = earlier
        return counts[0]

    def origins(self, position: int) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The positions that lead to this one, each with how many of each unit were aboard."""
        return self._origins(len(self._loads) - 1, 0, position)

    def _origins(self, level: int, target: int, position: int) -> Iterator[tuple[int, tuple[int, ...]]]:
        if level < 0:
            yield position, ()
            return
        for node, taken, child, stride, radix, (before, after, _) in self._steps(level):
            if child == target and position // stride % radix == after:
                earlier = position + (before - after) * stride
                if self._trail[level][node] >> earlier & 1:
                    for origin, others in self._origins(level - 1, node, earlier):
                        yield origin, (taken, *others)

    def _steps(self, level: int) -> Iterator[tuple[int, int, int, int, int, tuple[int, int, int]]]:
        place = len(self._loads) - 1 - level
        behaviour = self._tables.units[place].behaviour
        stride, radix = self._tables.positions.strides[place], self._tables.positions.radices[place]
        for node, edges in enumerate(self._loads[level]):
            for load, child in edges:
                for move in behaviour.moves[self._side][load]:
                    yield node, behaviour.loads[load].number, child, stride, radix, move
