"""A smallest set of interactions that makes a river unsolvable."""

from itertools import count

from roundsmith.games.river.search.explorer import Explorer
from roundsmith.proof.solver import Deadline


def smallest_blocking_set(whole: Explorer, deadline: Deadline) -> tuple[tuple[int, ...], Explorer]:
    """Of an unsolvable river: the interactions, and the finished search of the river that has only them.

    If dropping some interactions lets everything across, a set that blocks must hold one of them. So try a
    smallest set that does this for every such remedy found so far: either it blocks, or it leads to another.
    """
    every, subsets = frozenset(whole.tables.rules), _Subsets(whole, deadline)
    remedies: list[frozenset[int]] = []
    chosen: frozenset[int] = frozenset()
    while not subsets.blocks(chosen):
        remedies.append(every - _widened(subsets, chosen, sorted(every - chosen)))
        remedies.sort(key=len)
        attempts = (_hitting(remedies, frozenset(), size, deadline) for size in count(len(chosen)))
        chosen = next(attempt for attempt in attempts if attempt is not None)
    return tuple(sorted(chosen)), subsets.finished(chosen)


class _Subsets:
    """Whatever holds a set that blocks, blocks too, and needs no search."""

    def __init__(self, whole: Explorer, deadline: Deadline) -> None:
        self._tables, self._deadline = whole.tables, deadline
        self._blocking = [frozenset(whole.tables.rules)]
        self._latest = self._blocking[0], whole

    def blocks(self, active: frozenset[int]) -> bool:
        if any(map(active.issuperset, self._blocking)):
            return True
        if not active or (explorer := Explorer(self._tables, self._deadline, active)).shortest():
            return False
        self._blocking.append(active)
        self._latest = active, explorer
        return True

    def finished(self, active: frozenset[int]) -> Explorer:
        explorer = (
            self._latest[1] if active == self._latest[0] else Explorer(self._tables, self._deadline, active)
        )
        explorer.shortest()
        return explorer


def _widened(subsets: _Subsets, solvable: frozenset[int], others: list[int]) -> frozenset[int]:
    """A solvable set of interactions, with others added until any one more would block."""
    if not subsets.blocks(solvable.union(others)):
        return solvable.union(others)
    if len(others) == 1:
        return solvable
    half = len(others) // 2
    return _widened(subsets, _widened(subsets, solvable, others[:half]), others[half:])


def _hitting(
    sets: list[frozenset[int]], chosen: frozenset[int], size: int, deadline: Deadline
) -> frozenset[int] | None:
    """At most `size` interactions, `chosen` among them, with one from every set."""
    deadline.remaining()
    missed = next((options for options in sets if options.isdisjoint(chosen)), None)
    if missed is None:
        return chosen
    attempts = (
        _hitting(sets, chosen | {option}, size, deadline) for option in sorted(missed) if len(chosen) < size
    )
    return next((attempt for attempt in attempts if attempt is not None), None)
