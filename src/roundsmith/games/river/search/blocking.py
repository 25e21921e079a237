"""A smallest set of interactions that makes a river unsolvable."""

from dataclasses import replace
from itertools import count

from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.rules import Position, cross
from roundsmith.games.river.search.explorer import Explorer
from roundsmith.games.river.search.tables import Tables
from roundsmith.proof.solver import Deadline


def smallest_blocking_set(
    puzzle: Puzzle, tables: Tables, deadline: Deadline
) -> tuple[tuple[int, ...], Explorer]:
    """The interactions, and the finished search of the river that has only them.

    A set that blocks must hold a rule broken by each plan that gets across. So try a smallest set that does
    this for the plans seen so far: either it blocks, or it lets through one more plan.
    """
    broken: list[frozenset[int]] = []
    chosen: frozenset[int] = frozenset()
    while True:
        explorer = Explorer(tables, deadline, chosen)
        if (length := explorer.shortest()) is None:
            return tuple(sorted(chosen)), explorer
        broken.append(_broken_by(explorer.plans(length, 1)[0], puzzle))
        broken.sort(key=len)
        attempts = (_hitting(broken, frozenset(), size, deadline) for size in count(len(chosen)))
        chosen = next(attempt for attempt in attempts if attempt is not None)


def _broken_by(plan: Plan, puzzle: Puzzle) -> frozenset[int]:
    def breaks(alone: Puzzle) -> bool:
        position = Position()
        for cargo in plan:
            outcome = cross(alone, position, cargo)
            if outcome.fired:
                return True
            position = outcome.landed
        return False

    rules = enumerate(puzzle.interactions)
    return frozenset(index for index, rule in rules if breaks(replace(puzzle, interactions=(rule,))))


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
