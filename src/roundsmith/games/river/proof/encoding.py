"""A river's rules and crossings as formulas for Z3. Nothing here is shared with the search."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.puzzle import Cargo, Puzzle
from roundsmith.proof.smt import (
    FALSE,
    TRUE,
    all_of,
    any_of,
    at_least,
    at_most,
    literal,
    negated,
    weighs_at_least,
)

Memory = c.RodeLast | c.HasRidden


class State(NamedTuple):
    """Formulas for whether each object is across, and for each fact about earlier rides."""

    across: tuple[str, ...]
    memory: dict[Memory, str]

    def terms(self) -> list[str]:
        return [*self.across, *self.memory.values()]


class Step(NamedTuple):
    """A crossing: when it can be made at all, what is aboard, and the states on either side of it."""

    allowed: str
    cargo: Sequence[str]
    before: State
    after: State
    outward: bool


class Encoding:
    def __init__(self, puzzle: Puzzle) -> None:
        self._boat = puzzle.boat
        self._conditions = [interaction.condition for interaction in puzzle.interactions]
        self._things = range(len(puzzle.things))
        remembered: dict[Memory, None] = {}
        for atom in (atom for condition in self._conditions for atom in c.atoms(condition)):
            if isinstance(atom, c.HasRidden):
                remembered |= dict.fromkeys(c.HasRidden(atom.thing, times + 1) for times in range(atom.times))
            elif isinstance(atom, c.RodeLast):
                remembered[atom] = None
        self._formal = State(
            tuple(f"p{thing}" for thing in self._things),
            {fact: f"m{index}" for index, fact in enumerate(remembered)},
        )
        self.start = State((FALSE,) * len(self._things), dict.fromkeys(remembered, FALSE))

    def definition(self, name: str, interactions: Iterable[int]) -> str:
        """Defines `name` as a test of one place: at least one of these interactions holds there."""
        parameters = "".join(f"({term} Bool)" for term in ["afloat", "attended", *self._formal.terms()])
        body = any_of(self._holds(self._conditions[index]) for index in interactions)
        return f"(define-fun {name} ({parameters}) Bool {body})"

    def unknown_state(self, prefix: str) -> State:
        memory = {fact: prefix + name for fact, name in self._formal.memory.items()}
        return State(tuple(prefix + name for name in self._formal.across), memory)

    def in_order(self, state: State) -> str:
        """Of two objects that can swap places in every rule, the later is across only if the earlier is.

        Sorting such objects turns any safe crossings into safe crossings, so a proof that something cannot
        be reached may assume this. Without it, Z3 would go through every way to name the same position.
        """
        return all_of(f"(=> {state.across[later]} {state.across[earlier]})" for earlier, later in self._twins)

    @cached_property
    def _twins(self) -> list[tuple[int, int]]:
        atoms = {atom for condition in self._conditions for atom in c.atoms(condition)}
        tallies = [dict(atom.weights) for atom in atoms if isinstance(atom, c.Tally)]
        remembered = {fact.thing for fact in self.start.memory}
        alike: dict[tuple[int, ...], list[int]] = {}
        for thing in self._things:
            if thing not in remembered:
                alike.setdefault(tuple([tally.get(thing, 0) for tally in tallies]), []).append(thing)
        return [pair for things in alike.values() for pair in pairwise(things)]

    def unknown_cargo(self, prefix: str) -> list[str]:
        return [f"{prefix}c{thing}" for thing in self._things]

    def known_cargo(self, cargo: Cargo) -> list[str]:
        return [TRUE if thing in cargo else FALSE for thing in self._things]

    def step(self, before: State, cargo: Sequence[str], outward: bool, after: State | None = None) -> Step:
        """With `after`, the step is allowed only if it leads there."""
        pairs = list(zip(before.across, cargo, strict=True))
        at_hand = [any_of([negated(aboard), literal(across, not outward)]) for across, aboard in pairs]
        moved = (any_of(pair) if outward else all_of([pair[0], negated(pair[1])]) for pair in pairs)
        led_to = State(tuple(moved), {fact: self._remembered(fact, before, cargo) for fact in before.memory})
        allowed = [*at_hand, at_most(cargo, self._boat), same(led_to, after) if after else TRUE]
        return Step(all_of(allowed), cargo, before, after or led_to, outward)

    def in_boat(self, name: str, step: Step) -> str:
        return f"({name} true true {' '.join([*step.cargo, *step.before.memory.values()])})"

    def on_banks(self, name: str, state: State, boat_across: bool) -> str:
        forgotten = " false" * len(state.memory)
        far = f"({name} false {literal(TRUE, boat_across)} {' '.join(state.across)}{forgotten})"
        waiting = " ".join(map(negated, state.across))
        near = f"({name} false {literal(TRUE, not boat_across)} {waiting}{forgotten})"
        return f"(or {near} {far})"

    def safe(self, step: Step) -> str:
        """The step is made, and nothing fires. The caller has defined `rules`."""
        fired = f"(or {self.in_boat('rules', step)} {self.on_banks('rules', step.after, step.outward)})"
        return all_of([step.allowed, negated(fired)])

    def fires(self, name: str, step: Step) -> str:
        """The step is made, and `name` is announced: in the boat, or on a bank after a calm passage."""
        on_landing = all_of(
            [negated(self.in_boat("rules", step)), self.on_banks(name, step.after, step.outward)]
        )
        return all_of([step.allowed, any_of([self.in_boat(name, step), on_landing])])

    def _remembered(self, fact: Memory, before: State, cargo: Sequence[str]) -> str:
        if isinstance(fact, c.RodeLast):
            return cargo[fact.thing]
        one_fewer = before.memory[c.HasRidden(fact.thing, fact.times - 1)] if fact.times > 1 else TRUE
        return any_of([before.memory[fact], all_of([one_fewer, cargo[fact.thing]])])

    def _holds(self, condition: c.Condition) -> str:
        match condition:
            case c.Tally(weights, least) if all(weight == 1 for _, weight in weights):
                return at_least((f"p{thing}" for thing, _ in weights), least)
            case c.Tally(weights, least):
                terms = [
                    (abs(weight), literal(f"p{thing}", weight > 0)) for thing, weight in weights if weight
                ]
                return weighs_at_least(terms, least - sum(weight for _, weight in weights if weight < 0))
            case c.Midstream():
                return "afloat"
            case c.Attended():
                return "attended"
            case c.Not(inner):
                return negated(self._holds(inner))
            case c.All(parts):
                return all_of(map(self._holds, parts))
            case c.Either(parts):
                return any_of(map(self._holds, parts))
        return self._formal.memory[condition]


def same(first: State, second: State) -> str:
    return all_of(f"(= {one} {other})" for one, other in zip(first.terms(), second.terms(), strict=True))
