"""A smallest set of interactions that makes a river unsolvable."""

from itertools import count

from roundsmith.games.river.search.explorer import Explorer
from roundsmith.games.river.search.tables import Tables
from roundsmith.proof.solver import Deadline, disagreement


def smallest_blocking_set(tables: Tables, deadline: Deadline) -> tuple[tuple[int, ...], Explorer]:
    """The interactions, and the finished search of the river that has only them.

    If dropping some interactions lets everything across, a set that blocks must hold one of them. So try a
    smallest set that does this for every such remedy found so far: either it blocks, or it leads to another.
    """
    remedies: list[frozenset[int]] = []
    chosen: frozenset[int] = frozenset()
    while (explorer := Explorer(tables, deadline, chosen)).shortest() is not None:
        others = [index for index in tables.rules if index not in chosen]
        if not others:
            raise disagreement("whether the round can be solved")
        remedies.append(frozenset(others) - _widened(tables, deadline, chosen, others))
        remedies.sort(key=len)
        attempts = (_hitting(remedies, frozenset(), size, deadline) for size in count(len(chosen)))
        chosen = next(attempt for attempt in attempts if attempt is not None)
    return tuple(sorted(chosen)), explorer


def _widened(
    tables: Tables, deadline: Deadline, solvable: frozenset[int], others: list[int]
) -> frozenset[int]:
    """A solvable set of interactions, with others added until any one more would block."""
    if Explorer(tables, deadline, solvable.union(others)).shortest() is not None:
        return solvable.union(others)
    if len(others) == 1:
        return solvable
    half = len(others) // 2
    return _widened(tables, deadline, _widened(tables, deadline, solvable, others[:half]), others[half:])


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
