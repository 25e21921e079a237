"""What the fast search says of a draft. Nothing here is a proof."""

from contextlib import suppress
from functools import cached_property

from roundsmith.games.river.language.terms import Condition, memories
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.explorer import Explorer, tables_of
from roundsmith.games.river.search.positions import Moment, fired_at_start
from roundsmith.games.river.search.space import OutOfReach
from roundsmith.proof.solver import Deadline


class Survey:
    """Interactions are numbered from 0. Only `unsafe_start` and `length` mean anything without a solution."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle = puzzle
        self._deadline = deadline
        self._explorer = Explorer(tables_of(puzzle, deadline), deadline)
        self.unsafe_start = fired_at_start(puzzle)
        self.length = 0 if self.unsafe_start else _shortest(self._explorer)  # 0 if there is no solution

    @cached_property
    def solution(self) -> Plan:
        return self._explorer.plans(self.length, 1)[0]

    @cached_property
    def solutions(self) -> int:
        return self._explorer.count_plans(self.length)

    @cached_property
    def rivals(self) -> list[Plan]:
        """Some other shortest solutions, if there are any but the reversal."""
        plans = self._explorer.plans(self.length, 3)
        return [plan for plan in plans if plan not in (plans[0], plans[0][::-1])]

    def can_fire(self, index: int, by_itself: bool = False) -> bool:
        with suppress(OutOfReach):
            return self._explorer.trial_firing(index, by_itself) is not None
        return False

    def matters(self, index: int) -> bool:
        """Whether there would be shorter solutions without the interaction, or more of them."""
        others = [other for other in range(len(self.puzzle.interactions)) if other != index]
        without = Explorer(self._explorer.tables, self._deadline, others)
        return without.shortest() != self.length or without.count_plans(self.length) > self.solutions

    def is_solvable_with(self, active: list[int]) -> bool:
        return _shortest(Explorer(self._explorer.tables, self._deadline, active)) > 0


def _shortest(explorer: Explorer) -> int:
    """A solution beyond the search's limits could not be proved, so it counts as none."""
    with suppress(OutOfReach):
        return explorer.shortest() or 0
    return 0


class Journey:
    """The crossings of a safe plan, to tell quickly whether a new rule would stop it."""

    def __init__(self, puzzle: Puzzle, plan: Plan) -> None:
        everything, far_bank = frozenset(range(len(puzzle.things))), frozenset[int]()
        self._moments = []
        for step, cargo in enumerate(plan):
            far_bank ^= cargo
            self._moments.append(Moment(cargo, far_bank, everything - far_bank, going_back=step % 2 == 1))

    def is_stopped_by(self, condition: Condition) -> bool:
        remembered = memories(condition.midstream, condition.landing)
        kept: tuple[int, ...] = ()
        for moment in self._moments:
            kept = moment.remember(remembered, kept)
            if moment.holds(condition.midstream) or moment.holds(condition.landing):
                return True
        return False
