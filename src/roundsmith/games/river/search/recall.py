"""Sorting a river's memories into those that one object can carry about with it, and those that are shared.

A *mark* is a largest term that is about one object alone and uses its memories. The search never looks
inside a mark: the object's machine tells its value on each crossing.
"""

from collections.abc import Iterator, Sequence
from enum import IntFlag
from functools import cache
from typing import NamedTuple

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.folding import AS_IT_IS, Fold, folds_of
from roundsmith.proof.solver import Deadline

# A longer count is shared, since shared memory costs only the values that are reached.
_LONGEST_CARRIED = 101


class Reads(IntFlag):
    NOTHING = 0
    LOADS = 1  # the cargo, or a mark
    BANKS = 2
    SHARED = 4


class _Traits(NamedTuple):
    things: frozenset[int]
    carried: bool
    shared: bool


class Recall:
    def __init__(self, terms: Sequence[c.Truth], deadline: Deadline) -> None:
        self._deadline = deadline
        self._folds = folds_of(terms)
        self._traits = cache(self._find_traits)
        self.parts = cache(self._parts)
        self.reads = cache(self._reads)
        self.shared = [memory for memory in c.memories(*terms) if self._traits(memory).shared]
        self.marks: dict[int, list[c.Term]] = {}
        self._bank_tallies: list[c.Held] = []  # outside the marks
        for term in dict.fromkeys(self._outside_marks(terms)):
            if (owner := self.owner(term)) is not None:
                self.marks.setdefault(owner, []).append(term)
            elif isinstance(term, c.Held) and term.place != "cargo":
                self._bank_tallies.append(term)

    def split(self, groups: list[list[int]], other_bank_tallies: list[c.Held]) -> list[list[int]]:
        """A load does not say which marks are on which bank, so a rule that asks must have them singly."""
        tallies, parts = [*self._bank_tallies, *other_bank_tallies], []
        for group in groups:
            weights = (dict(tally.weights) for tally in tallies if group[1:] and group[0] in self.marks)
            is_counted = all(len({weight.get(thing) for thing in group}) == 1 for weight in weights)
            parts += [group] if is_counted else [[thing] for thing in group]
        return parts

    def fold(self, memory: c.Memory) -> Fold:
        if memory.kind == "previous" and isinstance(memory.number, c.Memory):
            return self.fold(memory.number)
        return self._folds.get(memory, AS_IT_IS)

    def has_no_bound(self, memory: c.Memory) -> bool:
        return self._folds.get(memory, Fold()).cap is None

    def owner(self, term: c.Term) -> int | None:
        """The object, if the term is about it alone and uses memories that it carries."""
        things, carried, shared = self._traits(term)
        return min(things) if carried and not shared and len(things) == 1 else None

    def _find_traits(self, term: c.Term) -> _Traits:
        if isinstance(term, c.Held):
            return _Traits(frozenset(thing for thing, _ in term.weights), False, False)
        self._deadline.remaining()
        inner = [self._traits(part) for part in c.inside(term)]
        things = frozenset[int]().union(*(part.things for part in inner))
        carried, shared = any(part.carried for part in inner), any(part.shared for part in inner)
        if isinstance(term, c.Memory):
            cap, period = self._folds.get(term, Fold())
            carried = not shared and len(things) == 1 and cap is not None and cap + period <= _LONGEST_CARRIED
            shared = not carried
        return _Traits(things, carried, shared)

    def _parts(self, term: c.All | c.Either) -> list[c.Truth]:
        """Its truths, with those that can share a mark put together, which makes for a smaller machine."""
        owners = {self.owner(truth) for truth in term.truths}
        rest: list[c.Truth] = []
        together: dict[int, list[c.Truth]] = {}
        for truth in term.truths:
            things, _, shared = self._traits(truth)
            is_owned = len(things) == 1 and not shared and min(things) in owners
            (together.setdefault(min(things), []) if is_owned else rest).append(truth)
        return rest + [type(term)(tuple(own)) if len(own) > 1 else own[0] for own in together.values()]

    def _inside(self, term: c.Term) -> Sequence[c.Term]:
        return self.parts(term) if isinstance(term, c.All | c.Either) else c.inside(term)

    def _outside_marks(self, terms: Sequence[c.Term]) -> Iterator[c.Term]:
        for term in terms:
            yield term
            if self.owner(term) is None:
                yield from self._outside_marks(self._inside(term))

    def _reads(self, term: c.Term) -> Reads:
        if self.owner(term) is not None:
            return Reads.LOADS
        if isinstance(term, c.Held):
            return Reads.LOADS if term.place == "cargo" else Reads.BANKS
        reads = Reads.SHARED if isinstance(term, c.Memory) else Reads.NOTHING
        for part in self._inside(term):
            reads |= self.reads(part)
        return reads
