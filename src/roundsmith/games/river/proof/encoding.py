"""A river's rules and crossings as formulas for Z3. Only the core terms are shared with the search."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.proof.writing import Scene, Speller, is_truth
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.proof.smt import FALSE, TRUE, all_of, any_of, at_most, declarations, literal, negated, number

_PARAMETER = re.compile(r"\b(?:back|[cam]\d+)\b")


class State(NamedTuple):
    """Formulas for whether each object is across, and for what each memory keeps. Counts have no cap."""

    across: Sequence[str]
    memory: Sequence[str]


class Step(NamedTuple):
    """A crossing: what is aboard, the states on either side, and the same as arguments for the rules."""

    cargo: Sequence[str]
    before: State
    after: State
    outward: bool
    arguments: Sequence[str]


class Encoding:
    """Z3 must be told the `definitions`. Only the `active` interactions stop a crossing."""

    def __init__(self, puzzle: Puzzle, active: Iterable[int]) -> None:
        self._puzzle = puzzle
        self._things = things = range(len(puzzle.things))
        self._speller = Speller(things)
        # Memories with one spelling are one memory.
        spelt = {self._speller.memory(memory): memory for memory in puzzle.memories}
        self.memories = list(spelt.values())
        self.slots = {spelling: slot for slot, spelling in enumerate(spelt)}
        self._sorts = ["Bool" if is_truth(memory) else "Int" for memory in self.memories]
        self.start = State([FALSE] * len(things), [FALSE if sort == "Bool" else "0" for sort in self._sorts])
        names = ["back", *self._speller.scene.cargo, *self._speller.scene.ahead]
        names += [f"m{slot}" for slot in self.slots.values()]
        self._parameters = {name: at for at, name in enumerate(names)}
        self._functions: dict[str, tuple[str, list[int]]] = {}
        self.definitions = ""
        formal, rules = self._scene(names), [puzzle.conditions[index] for index in active]
        self._define("afloat", any_of([formal.truth(rule.midstream) for rule in rules]))
        self._define("landing", any_of([formal.truth(rule.landing) for rule in rules]))
        for slot, memory in enumerate(self.memories):
            sort = self._sorts[slot] if memory.kind == "previous" else "Bool"
            self._define(f"noted{slot}", formal.noted(memory), sort)

    def slot(self, memory: c.Memory) -> int:
        return self.slots[self._speller.memory(memory)]

    def unknown_state(self, prefix: str) -> State:
        return State(
            [f"{prefix}p{at}" for at in self._things], [f"{prefix}m{at}" for at in self.slots.values()]
        )

    def known_state(self, far_bank: frozenset[int], kept: Sequence[int]) -> State:
        """`kept` has a value for each of the puzzle's memories."""
        memory = [""] * len(self.memories)
        for term, value in zip(self._puzzle.memories, kept, strict=True):
            memory[self.slot(term)] = literal(TRUE, value != 0) if is_truth(term) else number(value)
        return State(self.known_things(far_bank), memory)

    def unknown_cargo(self, prefix: str) -> list[str]:
        return [f"{prefix}c{thing}" for thing in self._things]

    def known_things(self, things: frozenset[int]) -> list[str]:
        return [TRUE if thing in things else FALSE for thing in self._things]

    def declared(self, states: Iterable[State], cargoes: Iterable[Sequence[str]]) -> str:
        texts = list(map(declarations, cargoes))
        for state in states:
            texts.append(declarations(state.across))
            texts += [
                declarations([name], sort) for name, sort in zip(state.memory, self._sorts, strict=True)
            ]
        return "".join(texts)

    def step(self, before: State, cargo: Sequence[str], outward: bool, after: State) -> Step:
        ahead = after.across if outward else map(negated, after.across)
        recalled = (
            (before if memory.kind == "previous" else after).memory[slot]
            for slot, memory in enumerate(self.memories)
        )
        return Step(cargo, before, after, outward, [literal(FALSE, outward), *cargo, *ahead, *recalled])

    def is_made(self, step: Step) -> str:
        """The cargo is at hand and fits, and the crossing leads from the one state to the other."""
        truths = [at_most(step.cargo, self._puzzle.boat)]
        less, more = (step.before, step.after) if step.outward else (step.after, step.before)
        for was, aboard, now in zip(less.across, step.cargo, more.across, strict=True):
            truths += [negated(all_of([was, aboard])), equal(now, any_of([was, aboard]))]
        for slot, (old, new) in enumerate(zip(step.before.memory, step.after.memory, strict=True)):
            kept, kind = self._call(f"noted{slot}", step), self.memories[slot].kind
            if kind != "previous":
                kept = f"(ite {kept} (+ {old} 1) {old if kind == 'times' else 0})"
            truths.append(equal(new, kept))
        return all_of(truths)

    def safe(self, step: Step) -> str:
        """The step is made, and nothing fires."""
        fired = any_of([self._call("afloat", step), self._call("landing", step)])
        return all_of([self.is_made(step), negated(fired)])

    def fires(self, index: int, step: Step) -> str:
        """If the step is made, the interaction is announced: in the boat, or after a calm passage."""
        scene, rule = self._scene(step.arguments), self._puzzle.conditions[index]
        on_landing = all_of([negated(self._call("afloat", step)), scene.truth(rule.landing)])
        return any_of([scene.truth(rule.midstream), on_landing])

    def fires_at_start(self, index: int) -> str:
        nobody, everybody = self.start.across, [TRUE] * len(self._things)
        scene = Scene(nobody, everybody, TRUE, lambda memory: FALSE if is_truth(memory) else "0")
        return scene.truth(self._puzzle.conditions[index].at_start)

    def _scene(self, arguments: Sequence[str]) -> Scene:
        ahead, recalled = 1 + len(self._things), 1 + 2 * len(self._things)
        return Scene(
            arguments[1:ahead],
            arguments[ahead:recalled],
            arguments[0],
            lambda memory: arguments[recalled + self.slot(memory)],
        )

    def _define(self, name: str, body: str, sort: str = "Bool") -> None:
        """A function takes only the parameters that it uses."""
        used = {word: self._parameters[word] for word in _PARAMETER.findall(body)}
        self._functions[name] = (name if used else body), list(used.values())
        if used:
            sorts = (self._sorts[int(word[1:])] if word[0] == "m" else "Bool" for word in used)
            parameters = "".join(f"({word} {of})" for word, of in zip(used, sorts, strict=True))
            self.definitions += f"(define-fun {name} ({parameters}) {sort} {body})"

    def _call(self, name: str, step: Step) -> str:
        head, used = self._functions[name]
        return f"({head} {' '.join([step.arguments[at] for at in used])})" if used else head


def equal(one: str, other: str) -> str:
    return TRUE if one == other else f"(= {one} {other})"


def same(first: State, second: State) -> str:
    return all_of(map(equal, [*first.across, *first.memory], [*second.across, *second.memory]))
