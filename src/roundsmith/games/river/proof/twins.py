"""Objects that can swap places in every rule, which a proof may take in a fixed order.

Without that, Z3 would go through every way to name the same position. The search says which objects these
are, and each swap is tried again here, on the formulas that Z3 is given.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.proof.encoding import Encoding, State
from roundsmith.games.river.proof.writing import Speller, is_truth
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.proof.smt import TRUE, all_of
from roundsmith.proof.solver import Deadline, disagreement


class Twins:
    def __init__(
        self, puzzle: Puzzle, rules: Encoding, groups: Iterable[Sequence[int]], deadline: Deadline
    ) -> None:
        self._rules, self._things, self._deadline = rules, range(len(puzzle.things)), deadline
        self._halves = [half for rule in puzzle.conditions for half in (rule.midstream, rule.landing)]
        # For each two in a row, the slots of the memories that change places with them.
        self._pairs = {pair: self._swapped_slots(*pair) for group in groups for pair in pairwise(group)}

    def in_order(self, state: State) -> str:
        """Of two with no memories of their own, the later is across only if the earlier is.

        Any safe crossings can be renamed, one by one, so that all their states are like this.
        """
        plain = (pair for pair, slots in self._pairs.items() if not slots)
        return all_of([f"(=> {state.across(later)} {state.across(earlier)})" for earlier, later in plain])

    def in_order_of_memory(self, state: State) -> str:
        """The others are sorted by bank and then by memory, which only one state at a time can be."""
        orders = []
        for (earlier, later), slots in self._pairs.items():
            keys = [("=>", state.across(earlier), state.across(later))] if slots else []
            for one, other in slots:
                sign = "=>" if is_truth(self._rules.memories[one]) else "<="
                keys.append((sign, state.memory[one], state.memory[other]))
            order = TRUE
            for sign, high, low in reversed(keys):
                order = f"(ite (= {low} {high}) {order} ({sign} {low} {high}))"
            orders.append(order)
        return all_of(orders)

    @cached_property
    def _weights(self) -> list[dict[int, int]]:
        return [dict(part.weights) for part in c.walk(*self._halves) if isinstance(part, c.Held)]

    @cached_property
    def _spelt(self) -> list[str]:
        return list(map(Speller(self._things).scene.truth, self._halves))

    def _swapped_slots(self, one: int, other: int) -> list[tuple[int, int]]:
        if all(weights.get(one) == weights.get(other) for weights in self._weights):
            return []
        self._deadline.remaining()
        swapped = Speller([{one: other, other: one}.get(thing, thing) for thing in self._things])
        # Sorting by this spelling puts every twin's memories in the same order.
        anonymous = Speller([-1 for _ in self._things])
        is_sound, moved = list(map(swapped.scene.truth, self._halves)) == self._spelt, []
        for slot, memory in enumerate(self._rules.memories):
            if (image := self._rules.slots.get(swapped.memory(memory), -1)) != slot:
                is_sound &= image >= 0 and c.things_in(memory) in ({one}, {other})
                moved += [(anonymous.memory(memory), slot, image)] * (one in c.things_in(memory))
        if not is_sound:
            raise disagreement("which objects are alike")
        return [(slot, image) for _, slot, image in sorted(moved)]
