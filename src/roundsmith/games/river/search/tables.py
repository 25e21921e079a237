"""A river's rules as sets: the loads in which each fires, and the crossings in which it fires on landing."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeAlias

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.crossing import Ferry
from roundsmith.games.river.search.holding import BothSpaces, OneSpace
from roundsmith.games.river.search.layout import Layout, layout_of
from roundsmith.games.river.search.likeness import alike, renamed
from roundsmith.games.river.search.recall import Reads, Recall
from roundsmith.games.river.search.relations import Relation
from roundsmith.games.river.search.space import MAX_BITS, too_many_positions
from roundsmith.games.river.search.units import units_of
from roundsmith.proof.solver import Deadline

# What some shared memories have kept.
Kept: TypeAlias = Mapping[c.Memory, int]
# Two-way landed positions, whatever the load; or else a relation.
Landings: TypeAlias = int | Relation
# Crossings from one side: some loads, and the positions in which they are to land.
Passage: TypeAlias = tuple[int, int]


class Tables:
    def __init__(self, size: int, boat: int, conditions: Sequence[c.Condition], deadline: Deadline) -> None:
        self.rules, self._deadline = range(len(conditions)), deadline
        # Each rule's midstream, and then its landing.
        halves = [half for rule in conditions for half in (rule.midstream, rule.landing)]
        tallies, intricate = _surveyed(halves)
        for at in intricate:
            deadline.remaining()
            halves[at] = _standard(halves[at])
        self.recall = recall = Recall([halves[at] for at in intricate], deadline) if intricate else None
        shared = recall.shared if recall else []
        groups = alike(size, [*halves, *shared], tallies + _surveyed(shared)[0], deadline)
        if recall:
            plain = [held for at in range(1, len(halves), 2) if at not in intricate for held in tallies[at]]
            groups = recall.split(groups, plain)
        self.units = units_of(groups, boat, recall, deadline)
        self.layout = layout = layout_of(tuple([unit.behaviour for unit in self.units]), boat)
        self._bits = 2 * (layout.positions.size + layout.loads.size)
        if len(conditions) * self._bits > 4 * MAX_BITS:
            raise too_many_positions()
        self._banks = OneSpace(False, self.units, layout, None, deadline)
        self._halves, self._intricate = halves, intricate
        self._fixed = [0 if half is c.FALSE else self._one_space(at) for at, half in enumerate(halves)]
        self._related: dict[tuple[object, ...], dict[int, Relation]] = {}
        self._ferries: dict[tuple[int, int], Ferry] = {}
        self._shared_in: dict[c.Term, tuple[c.Memory, ...]] = {}

    def shared_by(self, rules: Collection[int]) -> tuple[c.Memory, ...]:
        if not self.recall or not self.recall.shared:
            return ()
        halves = (self._halves[at] for at in self._intricate if at // 2 in rules)
        return tuple(dict.fromkeys(memory for half in halves for memory in self._shared(half)))

    def in_boat(self, rules: Iterable[int], kept: Kept) -> int:
        """The two-way loads in which one of the rules fires."""
        loads = 0
        for rule in rules:
            fixed = self._fixed[2 * rule]
            loads |= self._relation(2 * rule, kept).loads() if fixed is None else fixed
        return loads

    def on_banks(self, rules: Collection[int], kept: Kept) -> Landings:
        positions, related = 0, None
        for rule in rules:
            if (fixed := self._fixed[2 * rule + 1]) is not None:
                positions |= fixed
            else:
                relation = self._relation(2 * rule + 1, kept)
                related = relation if related is None else related | relation
        return positions if related is None else related | self._as_relation(positions)

    def without(self, landings: Landings | None, others: Landings) -> Landings:
        """None stands for all landings."""
        landings = self._banks.everything if landings is None else landings
        if isinstance(landings, int) and isinstance(others, int):
            return landings & ~others
        landings = self._as_relation(landings)
        return landings ^ (landings & self._as_relation(others))

    def passages(self, loads: int, landings: Landings, side: int) -> list[Passage]:
        """The crossings from one side that have these two-way loads and landings."""
        layout, found = self.layout, []
        for positions, able in [(landings, -1)] if isinstance(landings, int) else landings.cases.items():
            able = (able & loads) >> side * layout.loads.size & layout.fitting
            positions = positions >> side * layout.positions.size & layout.positions.everything
            if able and positions:
                found.append((able, positions))
        return found

    def outcomes(self, loads: int, landings: Landings, kept: Kept) -> dict[tuple[int, ...], Landings]:
        """Those crossings, sorted by what the memories in `kept` will keep from them."""
        if not kept:
            return {(): landings}
        assert self.recall
        outcomes: dict[tuple[int, ...], Relation] = {(): self._as_relation(landings).with_loads(loads)}
        for memory in kept:
            fold, earlier, outcomes = self.recall.fold(memory), outcomes, {}
            number = memory.number if memory.kind == "previous" else memory
            for value, having in self._values(number, kept).items():
                for values, among in earlier.items():
                    if both := among & having:
                        after = (*values, fold(value))
                        outcomes[after] = outcomes[after] | both if after in outcomes else both
                if len(outcomes) * self._bits > MAX_BITS:
                    raise too_many_positions()
        return dict(outcomes)

    def ferry(self, loads: int, side: int) -> Ferry:
        """Searches with different rules often allow the same loads, so the latest are kept."""
        if loads == self.layout.fitting and self.layout.is_small:
            return _unhindered_ferry(self.layout, side)
        if (ferry := self._ferries.get((loads, side))) is None:
            if len(self._ferries) * (self._bits + 2**17) > MAX_BITS // 4:
                self._ferries.clear()
            ferry = self._ferries[loads, side] = Ferry(self.layout, loads, side)
        return ferry

    def _one_space(self, index: int) -> int | None:
        """Where a half holds, if that needs no relation."""
        half = self._halves[index]
        if index not in self._intricate:
            return (self._banks if index % 2 else self._loads).truth(half)
        assert self.recall
        is_loads = index % 2 == 0 and self.recall.reads(half) <= Reads.LOADS
        return self._marked_loads.truth(half) if is_loads else None

    @cached_property
    def _loads(self) -> OneSpace:
        return OneSpace(True, self.units, self.layout, None, self._deadline)

    @cached_property
    def _marked_loads(self) -> OneSpace:
        return OneSpace(True, self.units, self.layout, self.recall, self._deadline)

    @cached_property
    def _both(self) -> BothSpaces:
        assert self.recall
        return BothSpaces(self._marked_loads, self._banks, self.recall, self._deadline)

    def _as_relation(self, landings: Landings) -> Relation:
        return self._both.everything.with_positions(landings) if isinstance(landings, int) else landings

    def _relation(self, index: int, kept: Kept) -> Relation:
        return self._values(self._halves[index], kept)[1]

    def _values(self, term: c.Term, kept: Kept) -> dict[int, Relation]:
        key = term, *(kept[memory] for memory in self._shared(term))
        if key not in self._related:
            if len(self._related) * 4 * self._bits > MAX_BITS:
                self._related.clear()
            both = self._both
            both.kept = kept
            self._related[key] = {1: both.truth(term)} if isinstance(term, c.Truth) else both.values(term)
        return self._related[key]

    def _shared(self, term: c.Term) -> tuple[c.Memory, ...]:
        if term not in self._shared_in:
            assert self.recall
            owner = self.recall.owner
            self._shared_in[term] = tuple(memory for memory in c.memories(term) if owner(memory) is None)
        return self._shared_in[term]


def _surveyed(halves: Sequence[c.Term]) -> tuple[list[list[c.Held]], list[int]]:
    """The tallies in each half, and which halves have a memory or look at the cargo on landing."""
    tallies: list[list[c.Held]] = []
    intricate = []
    for index, half in enumerate(halves):
        own, is_intricate = [], False
        for part in c.walk(half):
            if isinstance(part, c.Held):
                own.append(part)
                is_intricate = is_intricate or (index % 2 == 1 and part.place == "cargo")
            elif isinstance(part, c.Memory):
                is_intricate = True
        tallies.append(own)
        if is_intricate:
            intricate.append(index)
    return tallies, intricate


@lru_cache(maxsize=64)
def _standard(half: c.Truth) -> c.Truth:
    return renamed(half, {})


@lru_cache(maxsize=256)
def _unhindered_ferry(layout: Layout, side: int) -> Ferry:
    return Ferry(layout, layout.fitting, side)
