"""A round's facts: the search finds them, and Z3 confirms them."""

from dataclasses import dataclass

from roundsmith.games.river.proof.checker import checking
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.blocking import smallest_blocking_set
from roundsmith.games.river.search.explorer import Explorer, tables_of
from roundsmith.games.river.search.positions import Position, fired_on_banks
from roundsmith.proof.solver import Deadline, disagreement


@dataclass(frozen=True)
class Solved:
    """Interactions are numbered from 0."""

    solution: Plan | None = None
    solutions: int = 0
    rival: Plan | None = None  # where the file demands `unique`: another shortest solution, not the reversal
    unsafe_start: tuple[int, ...] = ()
    blocking: tuple[int, ...] = ()
    dead: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()  # of the objects in a solution


def solve(puzzle: Puzzle, deadline: Deadline) -> Solved:
    """Raises `Unproved` unless Z3 confirms everything but the number of solutions."""
    if fired := fired_on_banks(puzzle, Position()):
        with checking(puzzle, deadline) as checker:
            checker.unsafe_start(fired)
        return Solved(unsafe_start=fired)
    explorer = Explorer(tables_of(puzzle), deadline)
    length = explorer.shortest()
    plans = explorer.plans(length, 3 if puzzle.unique else 1) if length else []
    rival = next((plan for plan in plans if plan not in (plans[0], plans[0][::-1])), None)
    solutions = explorer.count_plans(length) if length else 0
    trials = {index: explorer.trial_firing(index) for index in range(len(puzzle.interactions))}
    dead = tuple(index for index, trial in trials.items() if trial is None)

    with checking(puzzle, deadline) as checker:
        checker.plays(plans, {index: trial for index, trial in trials.items() if trial})
        if dead:
            # Finding no trial for an interaction has taken the search to its end.
            checker.never(explorer, solved=False, firing=dead)
        if length:
            if len(plans[0]) != length:
                raise disagreement("the length")
            checker.nothing_shorter(length, explorer)
            if puzzle.unique and rival is None:
                checker.no_other_solution(length, plans)
    if length:
        return Solved(
            plans[0], solutions, rival, dead=dead, labels=tuple(thing.label for thing in puzzle.things)
        )

    blocking, blocked = smallest_blocking_set(explorer.tables, deadline)
    # More interactions only forbid more, so this proves the whole round unsolvable too.
    with checking(puzzle, deadline, blocking) as checker:
        checker.never(blocked, solved=True, firing=())
    return Solved(blocking=blocking, dead=dead)
