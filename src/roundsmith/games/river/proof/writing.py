"""Core terms as formulas for Z3. The parts of each are sorted, so that their order leaves no trace."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, assert_never

from roundsmith.games.river.language import terms as c
from roundsmith.proof.smt import (
    FALSE,
    TRUE,
    all_of,
    any_of,
    at_least,
    literal,
    negated,
    number,
    total,
    weighs_at_least,
)

# Z3 takes only small weights in its constraints on counts.
_HEAVIEST = 2**30


def is_truth(memory: c.Memory) -> bool:
    """Such a memory is a Boolean for Z3, and any other is an integer."""
    return memory.kind == "previous" and isinstance(memory.number, c.OneIf)


class _Addends(NamedTuple):
    truths: list[tuple[int, str]]
    integers: list[tuple[int, str]]
    constant: int


class Scene(NamedTuple):
    """Formulas for one crossing: who is aboard, who is on the bank reached, its way, and each memory."""

    cargo: Sequence[str]
    ahead: Sequence[str]
    back: str
    recalled: Callable[[c.Memory], str]
    mirrored: bool = False  # the banks have changed names

    def truth(self, truth: c.Truth) -> str:
        if isinstance(truth, c.AtLeast):
            amount = truth.number
            if isinstance(amount, c.Held) and {weight for _, weight in amount.weights} == {1}:
                return at_least(
                    sorted([self._there(amount.place, x) for x, _ in amount.weights]), truth.least
                )
            return self._reaches(self._addends(amount), truth.least)
        if isinstance(truth, c.Either):
            return any_of(sorted(map(self.truth, truth.truths)))
        if isinstance(truth, c.All):
            return all_of(sorted(map(self.truth, truth.truths)))
        if isinstance(truth, c.Not):
            return negated(self.truth(truth.truth))
        if isinstance(truth, c.GoingBack):
            return literal(self.back, not self.mirrored)
        assert_never(truth)

    def value(self, amount: c.Number) -> str:
        return _sum(self._addends(amount))

    def noted(self, memory: c.Memory) -> str:
        """What a memory takes in: for `previous` the value, and otherwise whether that is not 0."""
        if isinstance(memory.number, c.OneIf):
            return self.truth(memory.number.truth)
        value = self.value(memory.number)
        return value if memory.kind == "previous" else f"(distinct {value} 0)"

    def _there(self, place: c.Place, thing: int) -> str:
        if place == "cargo":
            return self.cargo[thing]
        if place in ("ahead", "behind"):
            return literal(self.ahead[thing], place == "ahead")
        return literal(f"(xor {self.back} {self.ahead[thing]})", (place == "far") != self.mirrored)

    def _addends(self, amount: c.Number) -> _Addends:
        match amount:
            case c.Held(place, weights):
                return _Addends([(w, self._there(place, thing)) for thing, w in weights if w], [], 0)
            case c.OneIf(truth):
                return _Addends([(1, self.truth(truth))], [], 0)
            case c.Memory():
                named = [(1, self.recalled(amount))]
                return _Addends(named, [], 0) if is_truth(amount) else _Addends([], named, 0)
            case c.Remainder(inner, divisor):
                return _Addends([], [(1, f"(mod {self.value(inner)} {divisor})")], 0)
            case c.Sum(parts, constant):
                inners = [(factor, self._addends(part)) for factor, part in parts if factor]
                return _Addends(
                    [(factor * w, term) for factor, inner in inners for w, term in inner.truths],
                    [(factor * w, term) for factor, inner in inners for w, term in inner.integers],
                    constant + sum(factor * inner.constant for factor, inner in inners),
                )
            case _:
                assert_never(amount)

    def _reaches(self, addends: _Addends, least: int) -> str:
        truths, integers, constant = addends
        if integers or sum([abs(weight) for weight, _ in truths]) > _HEAVIEST:
            return f"(>= {_sum(addends)} {number(least)})"
        least -= constant + sum([weight for weight, _ in truths if weight < 0])
        terms = sorted([(abs(weight), literal(term, weight > 0)) for weight, term in truths])
        if not 0 < least <= sum([weight for weight, _ in terms]):
            return TRUE if least <= 0 else FALSE
        return (
            at_least([term for _, term in terms], least)
            if terms[-1][0] == 1
            else weighs_at_least(terms, least)
        )


def _sum(addends: _Addends) -> str:
    terms = [f"(ite {truth} {number(weight)} 0)" for weight, truth in addends.truths]
    terms += [term if factor == 1 else f"(* {number(factor)} {term})" for factor, term in addends.integers]
    return (
        terms[0]
        if len(terms) == 1 and not addends.constant
        else total([number(addends.constant), *sorted(terms)])
    )


class Speller:
    """Spells terms out in full, memories too, so that terms with one spelling have one meaning."""

    def __init__(self, names: Sequence[int], mirrored: bool = False) -> None:
        cargo, ahead = [f"c{name}" for name in names], [f"a{name}" for name in names]
        self.scene = Scene(cargo, ahead, "back", self.memory, mirrored)
        self._spelt: dict[c.Memory, str] = {}

    def memory(self, memory: c.Memory) -> str:
        if memory not in self._spelt:
            self._spelt[memory] = f"({memory.kind} {self.scene.noted(memory)})"
        return self._spelt[memory]
