"""For a river with too many positions to search: Z3 finds lists of crossings, and the referee plays them."""

from collections.abc import Callable, Collection

from roundsmith.games.river.proof.encoding import Encoding, Step
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.positions import Position, cross
from roundsmith.proof.smt import FALSE, all_of, any_of
from roundsmith.proof.solver import Deadline, disagreement, solver

_LONGEST = 61


class Unrolling:
    """None always stands for Z3's `unsat`. Anything less raises `Unproved`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._rules = puzzle, Encoding(puzzle)
        self._definition = self._rules.definition("safe", range(len(puzzle.interactions)))

    def shortest(self, deadline: Deadline) -> Plan | None:
        """None if no solution is short enough to be found in this way."""
        fewest_trips = -(-len(self._puzzle.things) // self._puzzle.boat)
        plans = (
            self.solution(length, (), deadline) for length in range(2 * fewest_trips - 1, _LONGEST + 1, 2)
        )
        return next(filter(None, plans), None)

    def solution(self, length: int, known: Collection[Plan], deadline: Deadline) -> Plan | None:
        """One of that length, other than those that are known."""
        plan = self._found(length, lambda steps: self._rules.solves_otherwise(steps, known), deadline)
        if plan and (plan in known or self._played(plan) != (plan, (), len(self._puzzle.things))):
            raise disagreement("what happens in a crossing")
        return plan

    def trial(self, index: int, longest: int, deadline: Deadline) -> Plan | None:
        """Safe crossings, and then one that makes the interaction fire."""
        rules = self._rules

        def fires(steps: list[Step]) -> str:
            later = FALSE
            for step in reversed(steps):
                now = all_of([rules.is_made(step), rules.fires([index], step)])
                later = any_of([now, all_of([rules.safe(step), later])])
            return later

        if (plan := self._found(longest, fires, deadline)) is None:
            return None
        trial, fired, _ = self._played(plan)
        if index not in fired:
            raise disagreement("what happens in a crossing")
        return trial

    def _found(self, length: int, wanted: Callable[[list[Step]], str], deadline: Deadline) -> Plan | None:
        steps, unknowns = self._rules.unknown_steps(length)
        with solver(deadline) as z3:
            names = [name for step in steps for name in step.after.beside]
            values = z3.example(wanted(steps), names, self._definition + unknowns)
        if values is None:
            return None
        pairs = (enumerate(zip(step.before.beside, step.after.beside, strict=True)) for step in steps)
        return tuple(
            frozenset(x for x, (was, now) in own if values.get(was, 1) and values[now]) for own in pairs
        )

    def _played(self, plan: Plan) -> tuple[Plan, tuple[int, ...], int]:
        """As far as the plan goes before anything fires, what fires, and how many are then across."""
        position = Position()
        for made, cargo in enumerate(plan, 1):
            if len(cargo) > self._puzzle.boat or not cargo <= position.beside_boat(self._puzzle):
                raise disagreement("what happens in a crossing")
            outcome = cross(self._puzzle, position, cargo)
            if outcome.fired:
                return plan[:made], outcome.fired, 0
            position = outcome.landed
        return plan, (), len(position.far_bank)
