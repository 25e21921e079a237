"""The claims about a river that Z3 can confirm. Each method raises `Unproved` unless it does."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property

from roundsmith.games.river.proof.encoding import Encoding, Step
from roundsmith.games.river.proof.sets import SetWriter
from roundsmith.games.river.proof.twins import Twins
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.explorer import Explorer
from roundsmith.games.river.search.positions import Position, cross
from roundsmith.proof.smt import (
    FALSE,
    all_of,
    any_of,
    at_least,
    at_most,
    declarations,
    literal,
    negated,
    total,
)
from roundsmith.proof.solver import Deadline, Solver, disagreement, solver

# Unrolling wins on short, wide searches and layers on long, narrow ones.
_LONGEST_UNROLLED = 13
_UNROLLING_SECONDS = 5


@contextmanager
def checking(puzzle: Puzzle, deadline: Deadline) -> Iterator["Checker"]:
    with solver(deadline) as z3:
        yield (checker := Checker(puzzle, z3))
        checker.finish()


class Checker:
    def __init__(self, puzzle: Puzzle, z3: Solver) -> None:
        self._puzzle = puzzle
        self._z3 = z3
        self._rules = Encoding(puzzle)
        z3.tell(self._rules.definition("safe", range(len(puzzle.interactions))))
        # A question costs more than checking some known crossings does, so those go along with the next one.
        self._misplayed = FALSE

    def finish(self) -> None:
        if self._misplayed != FALSE:
            self._refute(FALSE, "")

    def unsafe_start(self, fired: Collection[int]) -> None:
        claims = (literal(fires, index in fired) for index, fires in enumerate(self._rules.fired_at_start()))
        self._refute(negated(all_of(claims)), "the start")

    def plays(self, solutions: Sequence[Plan], trials: Mapping[int, Plan]) -> None:
        """The start is safe, the solutions work, and each trial ends in its interaction."""
        rules = self._rules
        claims = [negated(any_of(rules.fired_at_start()))]
        for plan in solutions:
            steps = self._steps(plan)
            claims += [*map(rules.safe, steps), *map(steps[-1].after.across, range(len(self._puzzle.things)))]
        shown: dict[Plan, list[int]] = {}
        for index, plan in trials.items():
            shown.setdefault(plan, []).append(index)
        for plan, indexes in shown.items():
            *safe, last = self._steps(plan)
            claims += [
                *map(rules.safe, safe),
                rules.is_made(last),
                *[rules.fires([at], last) for at in indexes],
            ]
        self._misplayed = negated(all_of(dict.fromkeys(claims)))

    def nothing_shorter(self, length: int, explorer: Explorer) -> None:
        """Three proofs would each do, and they are tried from the cheapest."""
        if length == 1 or self._too_few_seats(length, *explorer.load_limits()):
            return
        if length > _LONGEST_UNROLLED or not self._no_shorter_unrolling(length, explorer):
            self._layers_lack_the_goal(length, explorer)

    def no_other_solution(self, length: int, known: Sequence[Plan]) -> None:
        steps, unknowns = self._rules.unknown_steps(length)
        other = self._rules.solves_otherwise(steps, known)
        self._refute(other, "whether the solution is the only one", unknowns)

    def never_fire(self, explorer: Explorer, dead: Collection[int]) -> None:
        self._never(explorer, "safe", self._firings(dead))

    def never_solved(self, explorer: Explorer, active: Iterable[int]) -> None:
        """With only the `active` interactions, no safe crossings get everything across."""
        arrived = all_of(self._any_crossings[0][1].before.beside)
        self._never(explorer, "unblocked", [FALSE, arrived], self._rules.definition("unblocked", active))

    def fires_nowhere(self, index: int) -> bool:
        """Whether no crossing at all makes it fire, whatever the position and the memories."""
        return not self._z3.possible(any_of(self._firings([index])), self._any_crossings[1])

    def _firings(self, indexes: Collection[int]) -> list[str]:
        rules = self._rules
        return [all_of([rules.is_made(step), rules.fires(indexes, step)]) for step in self._any_crossings[0]]

    def _never(self, explorer: Explorer, safe: str, events: Sequence[str], definition: str = "") -> None:
        """No safe crossings lead to a state with an event. There is an event for each side.

        The searched set holds the start, and no safe crossing leaves it, so it holds all that can be reached.
        """
        rules, twins, (steps, unknowns) = self._rules, self._twins(explorer), self._any_crossings
        sets = self._set_writers(explorer, steps)
        inside = [writer.formula(reached) for writer, reached in zip(sets, explorer.reached, strict=True)]
        faults = [all_of([rules.is_start(steps[0].before), negated(inside[0])])]
        for side, (step, event) in enumerate(zip(steps, events, strict=True)):
            leaves = all_of([rules.safe(step, safe), negated(inside[1 - side])])
            faults.append(
                all_of([inside[side], twins.in_order_of_memory(step.before), any_of([leaves, event])])
            )
        fault = all_of([*(twins.in_order(step.before) for step in steps), any_of(faults)])
        formula = sets[0].bound(sets[1].bound(fault))
        self._refute(formula, "which positions can be reached", definition + unknowns)

    def _too_few_seats(self, length: int, most: int, fewest: int) -> bool:
        """Proves the length by counting seats, where that is enough. Positions make a pigeonhole of it.

        The search has seen at `most` so many go across at once, and at `fewest` so many come back.
        """
        size = len(self._puzzle.things)
        if (length - 3) // 2 * max(most - fewest, 0) + most >= size:
            return False
        if fewest or most < self._puzzle.boat:
            (out, back), unknowns = self._any_crossings
            beyond = [
                all_of([at_least(out.cargo(), most + 1), self._rules.safe(out)]),
                all_of([at_most(back.cargo(), fewest - 1), self._rules.safe(back)]),
            ]
            if self._z3.possible(any_of(beyond), unknowns):
                return False
        loads = [f"load{step}" for step in range(length - 2)]
        limits = [
            f"(>= {load} {fewest})" if at % 2 else f"(<= {load} {most})" for at, load in enumerate(loads)
        ]
        gains = [f"(- {load})" if at % 2 else load for at, load in enumerate(loads)]
        arrives = any_of(f"(>= {total(gains[:end])} {size})" for end in range(1, length, 2))
        self._refute(all_of([*limits, arrives]), "the length", declarations(loads, "Int"))
        return True

    def _no_shorter_unrolling(self, length: int, explorer: Explorer) -> bool:
        twins, (steps, unknowns) = self._twins(explorer), self._rules.unknown_steps(length - 2)
        arrives, size = FALSE, len(self._puzzle.things)
        for at, step in reversed(list(enumerate(steps))):
            could_end = at % 2 == 0 and (at // 2 + 1) * self._puzzle.boat >= size
            onward = any_of([all_of(step.after.beside), arrives]) if could_end else arrives
            arrives = all_of([self._rules.safe(step), twins.in_order(step.after), onward])
        if is_proved := self._z3.rules_out_soon(
            any_of([self._misplayed, arrives]), _UNROLLING_SECONDS, unknowns
        ):
            self._misplayed = FALSE
        return is_proved

    def _layers_lack_the_goal(self, length: int, explorer: Explorer) -> None:
        """No crossing skips a layer, and no layer before the last holds the goal."""
        rules, twins, (steps, unknowns) = self._rules, self._twins(explorer), self._any_crossings
        sets, depth = self._set_writers(explorer, steps), length - 2
        names = [sets[at % 2].formula(explorer.layers[at]) for at in range(depth + 1)]
        faults = [
            all_of([rules.is_start(steps[0].before), negated(names[0])]),
            all_of([any_of(names[1::2]), *steps[1].before.beside]),
        ]
        for side, step in enumerate(steps):
            leaps = (
                all_of([names[at], negated(any_of(names[1 - side : at + 2 : 2]))])
                for at in range(side, depth, 2)
            )
            faults.append(all_of([rules.safe(step), twins.in_order_of_memory(step.before), any_of(leaps)]))
        fault = all_of([*(twins.in_order(step.before) for step in steps), any_of(faults)])
        self._refute(sets[0].bound(sets[1].bound(fault)), "the length", unknowns)

    def _twins(self, explorer: Explorer) -> Twins:
        groups = [unit.things for unit in explorer.tables.units]
        return Twins(self._puzzle, self._rules, groups, self._z3.deadline)

    def _set_writers(self, explorer: Explorer, steps: Sequence[Step]) -> list[SetWriter]:
        return [SetWriter(explorer, self._rules, step.before, self._z3.deadline) for step in steps]

    @cached_property
    def _any_crossings(self) -> tuple[list[Step], str]:
        """A crossing out and a crossing back between two unknown states, and the unknowns."""
        near, far = self._rules.unknown_state("near", 0), self._rules.unknown_state("far", 1)
        return [Step(near, far), Step(far, near)], self._rules.declared([near, far])

    def _steps(self, plan: Plan) -> list[Step]:
        """The memories are those that the referee would keep, so Z3 checks the referee too."""
        steps, before, position, far_bank = [], self._rules.start, Position(), frozenset[int]()
        for cargo in plan:
            far_bank ^= cargo
            if self._puzzle.memories:
                position = cross(self._puzzle, position, cargo).landed
            after = self._rules.known_state(1 - before.side, far_bank, position.memory)
            steps.append(Step(before, after))
            before = after
        return steps

    def _refute(self, fault: str, about: str, unknowns: str = "") -> None:
        misplayed, self._misplayed = self._misplayed, FALSE
        if self._z3.possible(any_of([misplayed, fault]), unknowns):
            raise disagreement("what happens in a crossing" if self._z3.possible(misplayed) else about)
