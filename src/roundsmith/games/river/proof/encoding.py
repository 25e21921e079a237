"""A river's rules and crossings as formulas for Z3. Only the core terms are shared with the search."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.proof.writing import Scene, Speller, is_truth
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.proof.smt import FALSE, TRUE, all_of, any_of, at_most, literal, negated, number


class State(NamedTuple):
    """Formulas for whether each object is on the boat's bank, and for what each memory keeps, with no cap."""

    side: int  # where the boat is: 0 at the start bank, and 1 across
    beside: Sequence[str]
    memory: Sequence[str]

    def across(self, thing: int) -> str:
        return literal(self.beside[thing], self.side == 1)


class Step(NamedTuple):
    """A crossing. Whatever is with the boat both before and after is its cargo."""

    before: State
    after: State

    def cargo(self) -> list[str]:
        return [f"(and {was} {now})" for was, now in zip(self.before.beside, self.after.beside, strict=True)]

    def arguments(self) -> list[str]:
        (side, beside, memory), (_, ahead, kept) = self
        return [TRUE if side else FALSE, *beside, *memory, *ahead, *kept]


class Encoding:
    """Each test of a crossing is written once, as a template that takes a step's `arguments`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._things = things = range(len(puzzle.things))
        self._speller = Speller(things if puzzle.memories else ())
        # Memories with one spelling are one memory.
        spelt = {self._speller.memory(memory): memory for memory in puzzle.memories}
        self.memories = list(spelt.values())
        self.slots = {spelling: slot for slot, spelling in enumerate(spelt)}
        self._sorts = ["Bool"] * len(things) + ["Bool" if is_truth(m) else "Int" for m in self.memories]
        self.start = State(0, [TRUE] * len(things), [FALSE if is_truth(m) else "0" for m in self.memories])
        gaps = [f"{{{at + 1}}}" for at in range(2 * len(self._sorts))]
        self._formal = Step(
            self._state(0, gaps[: len(self._sorts)]), self._state(1, gaps[len(self._sorts) :])
        )
        self._scene = scene = Scene(self._formal.cargo(), self._formal.after.beside, "{0}", self._recalled)
        self._afloat = [scene.truth(rule.midstream) for rule in puzzle.conditions]
        self._landing = [scene.truth(rule.landing) for rule in puzzle.conditions]
        self._made = self._crossing()
        self._any_afloat = any_of(self._afloat)

    def definition(self, name: str, active: Iterable[int]) -> str:
        """Defines a test that a crossing is made, and that none of the `active` interactions fires."""
        fired = any_of([half for index in active for half in (self._afloat[index], self._landing[index])])
        names = [f"x{at}" for at in range(1 + 2 * len(self._sorts))]
        sorts = ["Bool", *self._sorts, *self._sorts]
        parameters = "".join([f"({name} {sort})" for name, sort in zip(names, sorts, strict=True)])
        return (
            f"(define-fun {name} ({parameters}) Bool {all_of([self._made, negated(fired)]).format(*names)})"
        )

    def safe(self, step: Step, name: str = "safe") -> str:
        return f"({name} {' '.join(step.arguments())})"

    def is_made(self, step: Step) -> str:
        return self._made.format(*step.arguments())

    def fires(self, indexes: Iterable[int], step: Step) -> str:
        """If the step is made, one of these is announced: in the boat, or after a calm passage."""
        halves = [(self._afloat[index], self._landing[index]) for index in indexes]
        on_landing = all_of([negated(self._any_afloat), any_of([landing for _, landing in halves])])
        return any_of([*[afloat for afloat, _ in halves], on_landing]).format(*step.arguments())

    def solves_otherwise(self, steps: Sequence[Step], known: Iterable[Plan]) -> str:
        """The steps are a solution, and none of those that are known."""
        is_known = (
            all_of(
                literal(aboard, thing in cargo)
                for step, cargo in zip(steps, plan, strict=True)
                for thing, aboard in enumerate(step.cargo())
            )
            for plan in known
        )
        return all_of([*map(self.safe, steps), *steps[-1].after.beside, negated(any_of(is_known))])

    def fired_at_start(self) -> list[str]:
        """A formula for each interaction. The boat is taken to have come back empty."""
        arguments = Step(State(1, [FALSE] * len(self._things), self.start.memory), self.start).arguments()
        return [
            (landing if rule.at_start is rule.landing else self._at_start(rule)).format(*arguments)
            for rule, landing in zip(self._puzzle.conditions, self._landing, strict=True)
        ]

    def slot(self, memory: c.Memory) -> int:
        return self.slots[self._speller.memory(memory)]

    def unknown_state(self, prefix: str, side: int) -> State:
        return self._state(side, [f"{prefix}_{at}" for at in range(len(self._sorts))])

    def unknown_steps(self, length: int) -> tuple[list[Step], str]:
        """So many crossings from the start, and the unknowns."""
        states = [self.unknown_state(f"t{step}", step % 2) for step in range(1, length + 1)]
        return [Step(*pair) for pair in pairwise([self.start, *states])], self.declared(states)

    def known_state(self, side: int, far_bank: frozenset[int], kept: Sequence[int]) -> State:
        """`kept` has a value for each of the puzzle's memories."""
        memory = [""] * len(self.memories)
        for term, value in zip(self._puzzle.memories, kept, strict=True):
            memory[self.slot(term)] = literal(TRUE, value != 0) if is_truth(term) else number(value)
        return State(side, [TRUE if (thing in far_bank) == side else FALSE for thing in self._things], memory)

    def declared(self, states: Iterable[State]) -> str:
        pairs = (zip([*state.beside, *state.memory], self._sorts, strict=True) for state in states)
        return "".join([f"(declare-const {name} {sort})" for own in pairs for name, sort in own])

    def is_start(self, state: State) -> str:
        return all_of([*state.beside, *map("(= {} {})".format, state.memory, self.start.memory)])

    def _state(self, side: int, terms: Sequence[str]) -> State:
        return State(side, terms[: len(self._things)], terms[len(self._things) :])

    def _recalled(self, memory: c.Memory) -> str:
        state = self._formal.before if memory.kind == "previous" else self._formal.after
        return state.memory[self.slot(memory)]

    def _at_start(self, rule: c.Condition) -> str:
        scene = self._scene._replace(recalled=lambda memory: FALSE if is_truth(memory) else "0")
        return scene.truth(rule.at_start)

    def _crossing(self) -> str:
        """Nothing leaves the other bank, the cargo fits, and the memories move on."""
        before, after = self._formal
        truths = [*map("(or {} {})".format, before.beside, after.beside)]
        truths.append(at_most(self._scene.cargo, self._puzzle.boat))
        for memory, old, new in zip(self.memories, before.memory, after.memory, strict=True):
            kept = self._scene.noted(memory)
            if memory.kind != "previous":
                kept = f"(ite {kept} (+ {old} 1) {old if memory.kind == 'times' else 0})"
            truths.append(f"(= {new} {kept})")
        return all_of(truths)
