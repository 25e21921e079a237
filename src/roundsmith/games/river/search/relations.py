"""Sets of crossings, for rules that look at the boat and a bank at once."""

from collections.abc import Callable, Iterable
from operator import and_, or_, xor

from roundsmith.games.river.search.space import MAX_BITS, too_many_positions
from roundsmith.proof.solver import Deadline


class Relation:
    """Pairs of a load and a landed position. `cases` gives the loads that go with each set of positions.

    Every load is in one case, and all the sets are two-way.
    """

    def __init__(self, cases: Iterable[tuple[int, int]], deadline: Deadline) -> None:
        self._deadline = deadline
        self.cases: dict[int, int] = {}
        bits = 0
        for positions, loads in cases:
            if not loads:
                continue
            if (known := self.cases.get(positions)) is None:
                bits += positions.bit_length() + loads.bit_length()
                if bits > MAX_BITS // 4:
                    raise too_many_positions()
            self.cases[positions] = loads | known if known else loads

    def _joined(self, other: "Relation", join: Callable[[int, int], int]) -> "Relation":
        cases = (
            (join(positions, others), both)
            for positions, loads in self.cases.items()
            if self._deadline.remaining()
            for others, other_loads in other.cases.items()
            if (both := loads & other_loads)
        )
        return Relation(cases, self._deadline)

    def __and__(self, other: "Relation") -> "Relation":
        return self._joined(other, and_)

    def __or__(self, other: "Relation") -> "Relation":
        return self._joined(other, or_)

    def __xor__(self, other: "Relation") -> "Relation":
        return self._joined(other, xor)

    def __bool__(self) -> bool:
        return any(self.cases)

    def with_loads(self, wanted: int) -> "Relation":
        kept = [(positions, loads & wanted) for positions, loads in self.cases.items()]
        return Relation([*kept, *((0, loads & ~wanted) for loads in self.cases.values())], self._deadline)

    def with_positions(self, wanted: int) -> "Relation":
        cases = ((positions & wanted, loads) for positions, loads in self.cases.items())
        return Relation(cases, self._deadline)

    def loads(self) -> int:
        return sum(loads for positions, loads in self.cases.items() if positions)
