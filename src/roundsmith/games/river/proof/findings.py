"""A round's facts: the search finds them, and Z3 confirms them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from roundsmith.games.river.proof.checker import Checker, checking
from roundsmith.games.river.proof.reach import blamed, endless, no_solution_found
from roundsmith.games.river.proof.sides import one_sided
from roundsmith.games.river.proof.unrolling import Unrolling
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.blocking import smallest_blocking_set
from roundsmith.games.river.search.explorer import Explorer, tables_of
from roundsmith.games.river.search.positions import fired_at_start
from roundsmith.games.river.search.space import OutOfReach
from roundsmith.proof.solver import Deadline, OutOfTime, disagreement

# What part of the time limit Z3 may spend by itself on a round that is too large to search.
_SHARE_FOR_SOLVING, _SHARE_FOR_A_TRIAL = 6, 30


@dataclass(frozen=True)
class Solved:
    """Interactions are numbered from 0."""

    solution: Plan | None = None
    solutions: int | None = 0  # None if the count could not be finished
    rival: Plan | None = None  # where the file demands `unique`: another shortest solution, not the reversal
    unsafe_start: tuple[int, ...] = ()
    blocking: tuple[int, ...] = ()
    dead: tuple[int, ...] = ()
    unseen: tuple[int, ...] = ()  # neither seen to fire, nor proved dead
    one_sided: tuple[int, ...] = ()  # unless the file says that banks differ: those that tell them apart
    labels: tuple[str, ...] = ()  # of the objects in a solution


def solve(puzzle: Puzzle, deadline: Deadline) -> Solved:
    """Raises `ProblemsFound` unless Z3 confirms everything but the number of solutions."""
    sided = () if puzzle.banks_may_differ else one_sided(puzzle, deadline)
    if fired := fired_at_start(puzzle):
        with checking(puzzle, deadline) as checker:
            checker.unsafe_start(fired)
        return Solved(unsafe_start=fired, one_sided=sided)
    try:
        return _solved(puzzle, sided, deadline)
    except OutOfReach as limit:
        beyond = blamed(puzzle, limit)
    # The search's sets are let go before Z3 tries by itself.
    if solved := _solved_by_unrolling(puzzle, deadline):
        return replace(solved, one_sided=sided)
    raise beyond


def _solved(puzzle: Puzzle, sided: tuple[int, ...], deadline: Deadline) -> Solved:
    explorer = Explorer(tables_of(puzzle, deadline), deadline)
    length = _shortest(puzzle, explorer, deadline)
    plans = explorer.plans(length, 3 if puzzle.unique else 1) if length else []
    rival = next((plan for plan in plans if plan not in (plans[0], plans[0][::-1])), None)
    with checking(puzzle, deadline) as checker:
        dead, unseen = _try_interactions(puzzle, explorer, checker, plans, deadline)
        blocking: tuple[int, ...] = ()
        if not length:
            blocking, blocked = smallest_blocking_set(explorer, deadline)
            # More interactions only forbid more, so this proves the whole round unsolvable too.
            checker.never_solved(blocked, blocking)
        elif len(plans[0]) != length:
            raise disagreement("the length")
        else:
            checker.nothing_shorter(length, explorer)
            if puzzle.unique and rival is None:
                checker.no_other_solution(length, plans)
    return Solved(
        plans[0] if plans else None,
        _count(explorer, length) if length else 0,
        rival,
        blocking=blocking,
        dead=dead,
        unseen=unseen,
        one_sided=sided,
        labels=tuple([thing.label for thing in puzzle.things]) if plans else (),
    )


def _try_interactions(
    puzzle: Puzzle, explorer: Explorer, checker: Checker, plans: list[Plan], deadline: Deadline
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Has Z3 play the solutions and a trial for each interaction. Gives the dead ones, and the unseen."""
    trials: dict[int, Plan] = {}
    never_reached: list[int] = []
    dead: list[int] = []
    unseen: list[int] = []
    for index in explorer.tables.rules:
        # Shared memories can make it a long way to the end of the search.
        if explorer.tracked and checker.fires_nowhere(index):
            dead.append(index)
            continue
        try:
            if trial := explorer.trial_firing(index):
                trials[index] = trial
            elif puzzle.memories and _is_dead_among_fewer(puzzle, index, deadline):
                dead.append(index)
            else:
                never_reached.append(index)
        except OutOfReach:
            (dead if _is_dead_among_fewer(puzzle, index, deadline) else unseen).append(index)
    checker.plays(plans, trials)
    if never_reached:
        # Finding no trial for an interaction has taken the search to its end.
        checker.never_fire(explorer, never_reached)
    return tuple(sorted(dead + never_reached)), tuple(unseen)


def _solved_by_unrolling(puzzle: Puzzle, deadline: Deadline) -> Solved | None:
    """None unless a solution is soon found and proved shortest. This way cannot count the solutions."""

    def soon(share: int) -> Deadline:
        return Deadline(min(deadline.seconds / share, deadline.remaining()))

    unrolling, plan = Unrolling(puzzle), None
    with suppress(OutOfTime):
        plan = unrolling.shortest(soon(_SHARE_FOR_SOLVING))
    if plan is None:
        return None
    rival = unrolling.solution(len(plan), [plan, plan[::-1]], deadline) if puzzle.unique else None
    trials: dict[int, Plan] = {}
    dead: list[int] = []
    with checking(puzzle, deadline) as checker:
        for index in (every := range(len(puzzle.interactions))):
            if checker.fires_nowhere(index):
                dead.append(index)
                continue
            with suppress(OutOfTime):
                lengths = (len(plan), 2 * len(plan) + 10)
                if trial := next(
                    filter(None, (unrolling.trial(index, n, soon(_SHARE_FOR_A_TRIAL)) for n in lengths)), None
                ):
                    trials[index] = trial
            if index not in trials and _is_dead_among_fewer(puzzle, index, deadline):
                dead.append(index)
        checker.plays([plan], trials)
    unseen = tuple(index for index in every if index not in trials and index not in dead)
    labels = tuple(thing.label for thing in puzzle.things)
    return Solved(plan, None, rival, dead=tuple(dead), unseen=unseen, labels=labels)


def _shortest(puzzle: Puzzle, explorer: Explorer, deadline: Deadline) -> int | None:
    if not (unbounded := endless(puzzle)):
        return explorer.shortest()
    with suppress(OutOfReach):
        others = _only(puzzle, [index for index in explorer.tables.rules if index not in unbounded])
        if Explorer(tables_of(others, deadline), deadline).shortest() is None:
            raise no_solution_found(puzzle, unbounded, None)
    with suppress(OutOfReach):
        if length := explorer.shortest():
            return length
    raise no_solution_found(puzzle, unbounded, len(explorer.layers) - 1)


def _count(explorer: Explorer, length: int) -> int | None:
    """It comes last, with the time that the proofs have left."""
    with suppress(OutOfTime, OutOfReach):
        return explorer.count_plans(length)
    return None


def _is_dead_among_fewer(puzzle: Puzzle, index: int, deadline: Deadline) -> bool:
    """Without the memories of other interactions, the proof is smaller, and this one can only fire more."""
    every, unbounded = range(len(puzzle.interactions)), endless(puzzle)
    forgetful = [other for other in every if not _only(puzzle, [other]).memories]
    for others in [] if index in unbounded else (forgetful, [at for at in every if at not in unbounded]):
        fewer = _only(puzzle, [index, *(other for other in others if other != index)])
        if len(fewer.interactions) == len(every):
            continue
        with suppress(OutOfReach):
            explorer = Explorer(tables_of(fewer, deadline), deadline)
            if explorer.trial_firing(0) is None:
                with checking(fewer, deadline) as checker:
                    checker.never_fire(explorer, [0])
                return True
    return False


def _only(puzzle: Puzzle, indexes: list[int]) -> Puzzle:
    return replace(puzzle, interactions=tuple(puzzle.interactions[index] for index in indexes))
