"""Hands sets of positions from the search to Z3, as shared diagrams over Z3's own unknowns.

Z3 checks what it relies on about such a set, so a slip here can spoil a proof but not fake one. The one thing
taken on trust is that twins with memories are only counted, so that renaming them changes nothing.
"""

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.proof.encoding import Encoding, State
from roundsmith.games.river.proof.writing import is_truth
from roundsmith.games.river.search.explorer import Explorer, Layer
from roundsmith.games.river.search.likeness import renamed
from roundsmith.games.river.search.space import too_many_positions
from roundsmith.games.river.search.units import Unit
from roundsmith.proof.smt import TRUE, all_of, any_of, at_least, literal, negated, number
from roundsmith.proof.solver import Deadline

# Z3 cannot be stopped while it reads a formula.
_LONGEST_TEXT = 16_000_000


class SetWriter:
    """Sets for one side, among the states that are `in_order`. Its formulas go inside `bound`."""

    def __init__(self, explorer: Explorer, rules: Encoding, state: State, deadline: Deadline) -> None:
        self._tables, self._tracked = explorer.tables, explorer.tracked
        self._rules, self._state, self._side, self._deadline = rules, state, state.side, deadline
        # Formulas and their names: of states, of counts, of digits, of each unit's nodes, and of whole sets.
        self._levels: list[dict[str, str]] = [{} for _ in range(4 + len(self._tables.units))]
        self._digits: dict[tuple[int, int], str] = {}
        self._states: dict[tuple[int, int], str] = {}
        self._length = 0

    def formula(self, layer: Layer) -> str:
        by_positions: dict[int, list[str]] = {}
        for values, positions in layer.items():
            by_positions.setdefault(positions, []).append(all_of(map(self._keeps, self._tracked, values)))
        parts = [all_of([any_of(kept), self._diagram(at)]) for at, kept in by_positions.items()]
        return self._named(len(self._levels) - 1, any_of(parts))

    def bound(self, formula: str) -> str:
        lets = [
            "".join([f"({name} {text})" for text, name in level.items()]) for level in self._levels if level
        ]
        return "".join([f"(let ({bindings}) " for bindings in lets]) + formula + ")" * len(lets)

    def _named(self, level: int, formula: str) -> str:
        if formula[0] != "(":
            return formula
        if formula not in (names := self._levels[level]):
            names[formula] = f"s{self._side}_{level}_{len(names)}"
            self._length += len(formula)
            if self._length > _LONGEST_TEXT:
                raise too_many_positions()
        return names[formula]

    def _diagram(self, positions: int) -> str:
        below = [TRUE]
        for place, nodes in enumerate(reversed(self._tables.layout.positions.diagram(positions))):
            self._deadline.remaining()
            below = [self._named(3 + place, self._node(place, edges, below)) for edges in nodes]
        return below[0]

    def _node(self, place: int, edges: list[tuple[int, int]], below: list[str]) -> str:
        unit = self._tables.units[place]
        # With a memory, some states are no digit at all: across, say, without ever having ridden.
        if not unit.marks and len(edges) == len(unit.things) + 1 and len({child for _, child in edges}) == 1:
            return below[edges[0][1]]
        return any_of([all_of([self._digit(place, digit), below[child]]) for digit, child in edges])

    def _digit(self, place: int, digit: int) -> str:
        if (place, digit) not in self._digits:
            unit = self._tables.units[place]
            if unit.marks:
                truths = [
                    self._named(1, at_least([self._is_in(unit, thing, state) for thing in unit.things], many))
                    for state, many in enumerate(unit.behaviour.positions[self._side][digit])
                    if many
                ]
            else:
                many = unit.behaviour.across[self._side][digit]
                truths = [self._state.across(thing) for thing in unit.things[:many][-1:]]
                truths += [negated(self._state.across(thing)) for thing in unit.things[many:][:1]]
            self._digits[place, digit] = self._named(2, all_of(truths))
        return self._digits[place, digit]

    def _is_in(self, unit: Unit, thing: int, state: int) -> str:
        if (thing, state) not in self._states:
            assert unit.histories
            own = [renamed(memory, {0: thing}) for memory in unit.memories]
            kept = any_of(
                all_of(map(self._keeps, own, values)) for values in unit.histories[self._side][state]
            )
            bank = literal(self._state.across(thing), unit.behaviour.machine[self._side][state].across)
            self._states[thing, state] = self._named(0, all_of([bank, kept]))
        return self._states[thing, state]

    def _keeps(self, memory: c.Memory, value: int) -> str:
        assert self._tables.recall
        unknown, (cap, period) = (
            self._state.memory[self._rules.slot(memory)],
            self._tables.recall.fold(memory),
        )
        if is_truth(memory):
            return literal(unknown, value != 0)
        if cap is None or value < cap:
            return f"(= {unknown} {number(value)})"
        return all_of(
            [
                f"(>= {unknown} {cap})",
                f"(= (mod {unknown} {period}) {value % period})" if period > 1 else TRUE,
            ]
        )
