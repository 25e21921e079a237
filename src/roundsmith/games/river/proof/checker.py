"""The claims about a river that Z3 can confirm. Each method raises `Unproved` unless it does."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from roundsmith.games.river.proof.encoding import Encoding, State, Step, same
from roundsmith.games.river.proof.sets import set_formula
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.explorer import Explorer
from roundsmith.proof.smt import FALSE, all_of, any_of, declarations, literal, negated, total
from roundsmith.proof.solver import Deadline, Solver, disagreement, solver

# Unrolling wins on short, wide searches and layers on long, narrow ones.
_LONGEST_UNROLLED = 13
_UNROLLING_SECONDS = 5
# Too few to need a time limit of their own, which takes as long to set as they take to solve.
_FEW_UNKNOWNS = 160


@contextmanager
def checking(puzzle: Puzzle, deadline: Deadline, active: Iterable[int] | None = None) -> Iterator["Checker"]:
    """A checker for the river. With only some `active` interactions, it takes no claim about a single one."""
    every = range(len(puzzle.interactions))
    with solver(deadline) as z3:
        yield Checker(puzzle, z3, every, every) if active is None else Checker(puzzle, z3, active, ())


class Checker:
    def __init__(self, puzzle: Puzzle, z3: Solver, active: Iterable[int], singles: Iterable[int]) -> None:
        self._puzzle = puzzle
        self._z3 = z3
        self._rules = rules = Encoding(puzzle)
        z3.tell(
            "".join(
                [rules.definition("rules", active), *(rules.definition(f"rule{at}", [at]) for at in singles)]
            )
        )

    def unsafe_start(self, fired: Collection[int]) -> None:
        claims = (
            literal(self._rules.on_banks(f"rule{index}", self._rules.start, False), index in fired)
            for index in range(len(self._puzzle.interactions))
        )
        self._refute(negated(all_of(claims)), "the start")

    def plays(self, solutions: Sequence[Plan], trials: Mapping[int, Plan]) -> None:
        """The start is safe, the solutions work, and each trial ends in its interaction."""
        rules = self._rules
        claims = [negated(rules.on_banks("rules", rules.start, False))]
        for plan in solutions:
            steps = self._steps(plan)
            claims += [*map(rules.safe, steps), *steps[-1].after.across]
        for index, plan in trials.items():
            *safe, last = self._steps(plan)
            claims += [*map(rules.safe, safe), rules.fires(f"rule{index}", last)]
        self._refute(negated(all_of(dict.fromkeys(claims))), "what happens in a crossing")

    def nothing_shorter(self, length: int, explorer: Explorer) -> None:
        """Three proofs would each do, and they are tried from the cheapest."""
        if length == 1 or self._too_few_seats(length, explorer):
            return
        if length > _LONGEST_UNROLLED or not self._no_shorter_unrolling(length):
            self._layers_lack_the_goal(length, explorer)

    def no_other_solution(self, length: int, known: Sequence[Plan]) -> None:
        rules, (steps, unknowns) = self._rules, self._unknown_steps(length)
        is_known = (
            all_of(
                literal(aboard, thing in cargo)
                for step, cargo in zip(steps, plan, strict=True)
                for thing, aboard in enumerate(step.cargo)
            )
            for plan in known
        )
        other = all_of([*map(rules.safe, steps), *steps[-1].after.across, negated(any_of(is_known))])
        self._refute(other, "whether the solution is the only one", unknowns)

    def never(self, explorer: Explorer, solved: bool, firing: Collection[int]) -> None:
        """No safe crossings lead to a solution (if `solved`), or to any of these interactions.

        The searched set holds the start, and no safe crossing leaves it, so it holds all that can be reached.
        """
        rules, (steps, unknowns, ordered) = self._rules, self._any_crossings()
        inside = [
            set_formula(explorer.tables, positions, step.before)
            for positions, step in zip(explorer.reached, steps, strict=True)
        ]
        faults = [all_of([same(steps[0].before, rules.start), "(not in0)"])]
        for side, step in enumerate(steps):
            leaves = all_of([rules.safe(step), f"(not in{1 - side})"])
            events = [leaves, *(rules.fires(f"rule{index}", step) for index in firing)]
            faults.append(all_of([f"in{side}", any_of(events)]))
        if solved:
            faults.append(all_of(["in1", *steps[1].before.across]))
        formula = f"(let ((in0 {inside[0]}) (in1 {inside[1]})) {all_of([ordered, any_of(faults)])})"
        self._refute(formula, "which positions can be reached", unknowns)

    def _too_few_seats(self, length: int, explorer: Explorer) -> bool:
        """Proves the length by counting seats, where that is enough. Positions make a pigeonhole of it."""
        rules, size, boat = self._rules, len(self._puzzle.things), self._puzzle.boat
        fewest = 0 if explorer.safe_loads & 1 else 1
        if (length - 3) // 2 * (boat - fewest) + boat >= size:
            return False
        if fewest:
            anywhere = rules.unknown_state("a")
            empty = rules.step(anywhere, rules.known_cargo(frozenset()), True)
            with self._z3.scope():
                self._z3.tell(declarations(anywhere.terms()))
                if self._z3.possible(negated(rules.in_boat("rules", empty))):
                    return False
        loads = [f"load{step}" for step in range(length - 2)]
        gains = [load if step % 2 == 0 else f"(- {load})" for step, load in enumerate(loads)]
        arrives = any_of(f"(>= {total(gains[:end])} {size})" for end in range(1, length, 2))
        self._refute(
            all_of([*(f"(<= {fewest} {load} {boat})" for load in loads), arrives]), "the length", loads, "Int"
        )
        return True

    def _no_shorter_unrolling(self, length: int) -> bool:
        rules, (steps, unknowns) = self._rules, self._unknown_steps(length - 2)
        arrives = FALSE
        for step in reversed(steps):
            onward = any_of([all_of(step.after.across), arrives])
            arrives = all_of([rules.safe(step), rules.in_order(step.after), onward])
        with self._z3.scope():
            self._z3.tell(declarations(unknowns))
            if len(unknowns) <= _FEW_UNKNOWNS:
                return not self._z3.possible(arrives)
            return self._z3.rules_out_soon(arrives, _UNROLLING_SECONDS)

    def _layers_lack_the_goal(self, length: int, explorer: Explorer) -> None:
        """No crossing skips a layer, and no layer before the last holds the goal."""
        rules, (steps, unknowns, ordered) = self._rules, self._any_crossings()
        depth = length - 2
        names = [f"layer{index}" for index in range(depth + 1)]
        layers = "".join(
            f"({name} {set_formula(explorer.tables, explorer.layers[index], steps[index % 2].before)})"
            for index, name in enumerate(names)
        )
        faults = [
            all_of([same(steps[0].before, rules.start), "(not layer0)"]),
            all_of([any_of(names[1::2]), *steps[1].before.across]),
        ]
        for side, step in enumerate(steps):
            leaps = (
                all_of([names[at], negated(any_of(names[1 - side : at + 2 : 2]))])
                for at in range(side, depth, 2)
            )
            faults.append(all_of([rules.safe(step), any_of(leaps)]))
        self._refute(f"(let ({layers}) {all_of([ordered, any_of(faults)])})", "the length", unknowns)

    def _any_crossings(self) -> tuple[list[Step], list[str], str]:
        """A crossing out and a crossing back between two unknown states, the unknowns, and their order."""
        rules = self._rules
        near, far, cargo = rules.unknown_state("a"), rules.unknown_state("b"), rules.unknown_cargo("a")
        steps = [rules.step(near, cargo, True, far), rules.step(far, cargo, False, near)]
        return steps, [*near.terms(), *far.terms(), *cargo], all_of(map(rules.in_order, (near, far)))

    def _unknown_steps(self, length: int) -> tuple[list[Step], list[str]]:
        """So many crossings from the start, and the unknowns."""
        rules = self._rules
        states = [rules.start, *(rules.unknown_state(f"t{step}") for step in range(length))]
        steps = [
            rules.step(states[step], rules.unknown_cargo(f"t{step}"), step % 2 == 0, states[step + 1])
            for step in range(length)
        ]
        return steps, [term for step in steps for term in (*step.cargo, *step.after.terms())]

    def _steps(self, plan: Plan) -> list[Step]:
        steps: list[Step] = []
        state: State = self._rules.start
        for index, cargo in enumerate(plan):
            steps.append(self._rules.step(state, self._rules.known_cargo(cargo), index % 2 == 0))
            state = steps[-1].after
        return steps

    def _refute(self, fault: str, about: str, unknowns: Iterable[str] = (), sort: str = "Bool") -> None:
        with self._z3.scope():
            self._z3.tell(declarations(unknowns, sort))
            if self._z3.possible(fault):
                raise disagreement(about)
