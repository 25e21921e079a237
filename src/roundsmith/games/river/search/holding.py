"""The sets of loads, of positions, or of both at once, in which a term holds."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Generic, TypeAlias, TypeVar, assert_never

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.search.layout import Layout
from roundsmith.games.river.search.likeness import renamed
from roundsmith.games.river.search.recall import Reads, Recall
from roundsmith.games.river.search.relations import Relation
from roundsmith.games.river.search.space import MAX_BITS, too_many_positions
from roundsmith.games.river.search.units import Unit
from roundsmith.proof.solver import Deadline

SetT = TypeVar("SetT", int, Relation)
# One part of a sum: what it is worth in each of some sets, which do not overlap and leave nothing out.
Addend: TypeAlias = list[tuple[int, SetT]]
_MOST_SUMS = 50_000
_FIXED_BANKS = ("far", "start")


class _Sets(ABC, Generic[SetT]):
    def __init__(self, everything: SetT, bits: int, recall: Recall | None, deadline: Deadline) -> None:
        self.everything: SetT = everything
        self._nothing: SetT = everything ^ everything
        self._most_sets = min(MAX_BITS // bits, _MOST_SUMS)
        self._recall, self._deadline = recall, deadline

    @abstractmethod
    def _known(self, term: c.Term) -> "list[Addend[SetT]] | None":
        """The addends of a term that is not to be taken apart here. A truth has one: false, and then true."""

    def truth(self, truth: c.Truth) -> SetT:
        if (self._recall or isinstance(truth, c.GoingBack)) and (known := self._known(truth)):
            return known[0][1][1]
        if isinstance(truth, c.AtLeast):
            return self._at_least(truth.number, truth.least)
        if isinstance(truth, c.Not):
            return self.everything ^ self.truth(truth.truth)
        assert not isinstance(truth, c.GoingBack)
        is_all = isinstance(truth, c.All)
        holding = self.everything if is_all else self._nothing
        for part in self._recall.parts(truth) if self._recall else truth.truths:
            holding = holding & self.truth(part) if is_all else holding | self.truth(part)
        return holding

    def values(self, number: c.Number, divisor: int = 0) -> dict[int, SetT]:
        """Where the number, or its remainder, has each value."""
        sums = {0: self.everything}
        for addend in self._addends(number):
            self._deadline.remaining()
            earlier, sums = sums, {}
            for total, among in earlier.items():
                for worth, having in addend:
                    if both := among & having:
                        value = (total + worth) % divisor if divisor else total + worth
                        sums[value] = sums[value] | both if value in sums else both
                if len(sums) > self._most_sets:
                    raise too_many_positions()
        return sums

    def _at_least(self, number: c.Number, least: int) -> SetT:
        return self._reaching(self._addends(number), least)

    def _addends(self, number: c.Number) -> "list[Addend[SetT]]":
        if (known := self._known(number)) is not None:
            return known
        match number:
            case c.OneIf(truth):
                return self._one_if(self.truth(truth))
            case c.Sum(parts, constant):
                addends: list[Addend[SetT]] = [[(constant, self.everything)]]
                for factor, part in parts:
                    addends += [[(factor * worth, s) for worth, s in own] for own in self._addends(part)]
                return addends
            case c.Remainder(inner, divisor):
                return [list(self.values(inner, divisor).items())]
            case c.Held() | c.Memory():
                raise AssertionError(number)
            case _:
                assert_never(number)

    def _one_if(self, holding: SetT) -> "list[Addend[SetT]]":
        return [[(0, self.everything ^ holding), (1, holding)]]

    def _reaching(self, addends: "list[Addend[SetT]]", least: int) -> SetT:
        worths = [[worth for worth, _ in addend] for addend in addends]
        lowest, highest = sum(map(min, worths)), sum(map(max, worths))
        if least <= lowest:
            return self.everything
        reached, undecided = self._nothing, {least: self.everything}
        for addend, worth in zip(addends, worths, strict=True):
            self._deadline.remaining()
            lowest, highest = lowest - min(worth), highest - max(worth)
            earlier, undecided = undecided, {}
            for needed, among in earlier.items():
                for gain, having in addend:
                    if (left := needed - gain) <= lowest:
                        reached |= among & having
                    elif left <= highest and (both := among & having):
                        undecided[left] = undecided[left] | both if left in undecided else both
                if len(undecided) > self._most_sets:
                    raise too_many_positions()
        return reached


class OneSpace(_Sets[int]):
    """Two-way sets of loads, or else of landed positions, for terms that read nothing else.

    No rule cares which of a unit's objects are where, so the first are taken to be those aboard, and the
    first to be those on the bank reached.
    """

    def __init__(
        self, aboard: bool, units: Sequence[Unit], layout: Layout, recall: Recall | None, deadline: Deadline
    ) -> None:
        self._aboard, self._units, self._layout = aboard, units, layout
        size = layout.loads.size if aboard else layout.positions.size
        self.outward = layout.fitting if aboard else layout.positions.everything
        self.back = self.outward << size
        super().__init__(self.outward | self.back, 2 * size, recall, deadline)
        self._places = {thing: place for place, unit in enumerate(units) for thing in unit.things}

    def _at_least(self, number: c.Number, least: int) -> int:
        """Most rules only ask whether all of some units are there, or any of them, which needs no sums."""
        if (
            isinstance(number, c.Held)
            and least in (1, len(number.weights))
            and number.place not in _FIXED_BANKS
        ):
            places = {self._places[thing] if weight == 1 else -1 for thing, weight in number.weights}
            if (
                -1 not in places
                and sum([len(self._units[at].things) for at in places]) == len(number.weights) > 0
            ):
                holding, end = self.everything, 0 if (least == 1) != (number.place == "behind") else -1
                for place in places:
                    if not self._layout.is_small:
                        self._deadline.remaining()
                    holding &= self._layout.counts(place, self._aboard)[end]
                return self.everything ^ holding if least == 1 else holding
        return super()._at_least(number, least)

    def _known(self, term: c.Term) -> list[Addend[int]] | None:
        if isinstance(term, c.Held):
            weights = dict(term.weights)
            places = {self._places[thing]: None for thing in weights}
            return [self._held(term.place, place, weights) for place in places]
        if isinstance(term, c.GoingBack):
            return self._one_if(self.back)
        if self._recall and (owner := self._recall.owner(term)) is not None:
            return [self._mark(term, owner)]
        return None

    def _held(self, where: c.Place, place: int, weights: Mapping[int, int]) -> Addend[int]:
        sets = self._layout.counts(place, self._aboard)
        worths = [0, *accumulate([weights.get(thing, 0) for thing in self._units[place].things])]
        if where in ("cargo", "ahead"):
            return [pair for pair in zip(worths, sets, strict=True) if pair[1]]
        behind = [(worths[-1] - worth, having) for worth, having in zip(worths, sets, strict=True)]
        if where == "behind":
            return behind
        reached, left = (self.outward, self.back) if where == "far" else (self.back, self.outward)
        ahead = [(worth, having & reached) for worth, having in zip(worths, sets, strict=True)]
        return ahead + [(worth, having & left) for worth, having in behind]

    def _mark(self, mark: c.Term, owner: int) -> Addend[int]:
        unit, loads = self._units[place := self._places[owner]], self._layout.loads
        member, index = unit.things.index(owner), unit.marks.index(renamed(mark, {owner: 0}))
        said = [load[member][1][index] for load in unit.behaviour.loads]
        values = list(dict.fromkeys([0, 1, *said]))
        sets = [
            having & self.outward
            for having in loads.by_worth(place, map(values.index, said), len(values) - 1)
        ]
        return [(value, having | having << loads.size) for value, having in zip(values, sets, strict=True)]


class BothSpaces(_Sets[Relation]):
    """Relations, for any term. `kept` holds what the shared memories have kept from the crossing before."""

    def __init__(self, loads: OneSpace, banks: OneSpace, recall: Recall, deadline: Deadline) -> None:
        everything = Relation([(banks.outward, loads.outward), (banks.back, loads.back)], deadline)
        super().__init__(everything, banks.everything.bit_length(), recall, deadline)
        self._loads, self._banks, self._reads = loads, banks, recall.reads
        self._settled: dict[c.Term, list[Addend[Relation]]] = {}
        self.kept: Mapping[c.Memory, int] = {}

    def _known(self, term: c.Term) -> list[Addend[Relation]] | None:
        if (reads := self._reads(term)) <= Reads.BANKS:
            if (known := self._settled.get(term)) is None:
                if len(self._settled) * 8 > self._most_sets:
                    self._settled.clear()
                known = self._settled[term] = self._lifted(term, reads == Reads.BANKS)
            return known
        if not isinstance(term, c.Memory):
            return None
        old = self.kept[term]
        if term.kind == "previous":
            return [[(old, self.everything)]]
        idle = self.values(term.number).get(0, self._nothing)
        return [[(old if term.kind == "times" else 0, idle), (old + 1, self.everything ^ idle)]]

    def _lifted(self, term: c.Term, on_banks: bool) -> list[Addend[Relation]]:
        space = self._banks if on_banks else self._loads
        lift = self.everything.with_positions if on_banks else self.everything.with_loads
        if isinstance(term, c.Truth):
            return self._one_if(lift(space.truth(term)))
        return [[(value, lift(having)) for value, having in space.values(term).items()]]
