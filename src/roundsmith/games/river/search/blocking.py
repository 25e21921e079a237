"""A smallest set of interactions that makes a river unsolvable."""

from collections.abc import Callable
from itertools import count

from roundsmith.games.river.search.explorer import MAX_CROSSINGS, Explorer
from roundsmith.proof.solver import Deadline

_EARLY = 3


def smallest_blocking_set(whole: Explorer, deadline: Deadline) -> tuple[tuple[int, ...], Explorer]:
    """Of an unsolvable river: the interactions, and the finished search of the river that has only them.

    If dropping some interactions lets everything across, a set that blocks must hold one of them. So try a
    smallest set that does this for every such remedy found so far: either it blocks, or it leads to another.
    """
    every, subsets = frozenset(whole.tables.rules), _Subsets(whole, deadline)
    remedies: list[frozenset[int]] = []
    chosen: frozenset[int] = frozenset()
    while (solvable := subsets.widest_solvable(chosen)) is not None:
        remedies.append(every - solvable)
        remedies.sort(key=len)
        attempts = (_hitting(remedies, frozenset(), size, deadline) for size in count(len(chosen)))
        chosen = next(attempt for attempt in attempts if attempt is not None)
    return tuple(sorted(chosen)), subsets.finished(chosen)


class _Subsets:
    def __init__(self, whole: Explorer, deadline: Deadline) -> None:
        self._tables, self._deadline = whole.tables, deadline
        self._every = frozenset(whole.tables.rules)
        self._dead_end = len(whole.layers) - 1
        # Whatever holds a set that blocks, blocks too, and needs no search.
        self._blocking = [self._every]
        self._latest = self._every, whole

    def widest_solvable(self, chosen: frozenset[int]) -> frozenset[int] | None:
        """The interactions, with others added until any one more would block. None if they block already.

        Finding a solution takes longer than finding an early dead end, so the first try looks only for those.
        """
        others = sorted(self._every - chosen)
        if self._dead_end <= _EARLY and not self._is_soon_stuck(chosen):
            hoped = _widened(self._is_soon_stuck, chosen, others)
            if not self._blocks(hoped):
                return hoped
        return None if self._blocks(chosen) else _widened(self._blocks, chosen, others)

    def finished(self, active: frozenset[int]) -> Explorer:
        known, explorer = self._latest
        if active != known:
            (explorer := Explorer(self._tables, self._deadline, active)).shortest()
        return explorer

    def _is_soon_stuck(self, active: frozenset[int]) -> bool:
        return self._blocks(active, self._dead_end)

    def _blocks(self, active: frozenset[int], within: int = MAX_CROSSINGS + 1) -> bool:
        if any(map(active.issuperset, self._blocking)):
            return True
        if not active:
            return False
        explorer = Explorer(self._tables, self._deadline, active)
        if explorer.shortest(within) or explorer.layers[-1]:
            return False
        self._blocking.append(active)
        self._latest = active, explorer
        return True


def _widened(
    blocks: Callable[[frozenset[int]], bool], solvable: frozenset[int], others: list[int]
) -> frozenset[int]:
    if not blocks(solvable.union(others)):
        return solvable.union(others)
    if len(others) == 1:
        return solvable
    half = len(others) // 2
    return _widened(blocks, _widened(blocks, solvable, others[:half]), others[half:])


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
