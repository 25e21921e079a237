"""One rule on a river of its own, where no other rule can stop a crossing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from roundsmith.games.river.language import terms as c
from roundsmith.games.river.puzzle import Cargo
from roundsmith.games.river.search.folding import AS_IT_IS, folds_of
from roundsmith.games.river.search.positions import Moment

Spot: TypeAlias = Literal["behind", "cargo", "ahead"]
Test: TypeAlias = c.AtLeast | c.GoingBack
SPOTS: tuple[Spot, ...] = ("behind", "cargo", "ahead")


class Shore(NamedTuple):
    """The river before a crossing."""

    far: frozenset[int] = frozenset()
    going_back: bool = False
    memory: tuple[int, ...] = ()


class Rule:
    def __init__(self, condition: c.Condition, size: int) -> None:
        self.condition = condition
        self.everything = frozenset(range(size))
        halves = (condition.midstream, condition.landing)
        self.terms = list(c.walk(*halves))
        self.tallies = [*dict.fromkeys(term for term in self.terms if isinstance(term, c.Held))]
        self.memories = c.memories(*halves)
        folds = folds_of(halves)
        self.folds = [folds.get(memory, AS_IT_IS) for memory in self.memories]
        roles: dict[int, list[tuple[int, int]]] = {thing: [] for thing in range(size)}
        for at, tally in enumerate(self.tallies):
            for thing, weight in tally.weights:
                roles[thing] += [(at, weight)] if weight else []
        kinds: dict[object, list[int]] = {}
        for thing, role in roles.items():
            kinds.setdefault(tuple(role), []).append(thing)
        # Objects that the rule never looks at stay on the starting bank, but for one.
        self.bystanders = kinds.pop((), [])[:1]
        # Sets of objects that the rule cannot tell apart.
        self.kinds = [*kinds.values(), *([self.bystanders] if self.bystanders else [])]
        self.shown = frozenset(thing for kind in self.kinds for thing in kind)
        self.names_the_way = c.GoingBack() in self.terms

    def outline(self, shore: Shore) -> tuple[object, ...]:
        """All that the rule can tell of a river."""
        counts = [len(shore.far.intersection(kind)) for kind in self.kinds]
        return (*counts, shore.going_back, shore.memory or (0,) * len(self.memories))


@dataclass(frozen=True, eq=False)
class Trip:
    """One crossing under the rule."""

    rule: Rule
    shore: Shore
    cargo: Cargo
    moment: Moment
    kept: tuple[int, ...]
    cause: c.Truth | None  # the half of the condition that fires

    @classmethod
    def made(cls, rule: Rule, shore: Shore, cargo: Cargo) -> "Trip":
        far = shore.far ^ cargo
        moment = Moment(cargo, far, rule.everything - far, shore.going_back)
        kept = moment.remember(rule.memories, shore.memory)
        halves = (rule.condition.midstream, rule.condition.landing)
        return cls(rule, shore, cargo, moment, kept, next(filter(moment.holds, halves), None))

    @property
    def fires(self) -> bool:
        return self.cause is not None

    def landed(self) -> Shore:
        """With counts cut down to what the rule can tell apart."""
        memory = tuple([fold(value) for fold, value in zip(self.rule.folds, self.kept, strict=True)])
        return Shore(self.shore.far ^ self.cargo, not self.shore.going_back, memory)

    def spot(self, thing: int) -> Spot:
        if thing in self.cargo:
            return "cargo"
        return "behind" if (thing in self.shore.far) == self.shore.going_back else "ahead"

    @cached_property
    def reasons(self) -> tuple[Test, ...]:
        """The tests that make it fire."""
        return () if self.cause is None else tuple(dict.fromkeys(self._settling(self.cause, True)))

    @cached_property
    def where_it_fires(self) -> frozenset[Spot]:
        """The spots that those tests look at."""
        places = {term.place for term in c.walk(*self.reasons) if isinstance(term, c.Held)}
        far, start = ("behind", "ahead") if self.shore.going_back else ("ahead", "behind")
        spots = {{"far": far, "start": start}.get(place, place) for place in places}
        return frozenset(spot for spot in SPOTS if spot in spots)

    def _settling(self, truth: c.Truth, value: bool) -> Iterator[Test]:
        if isinstance(truth, c.Not):
            yield from self._settling(truth.truth, not value)
        elif isinstance(truth, c.All | c.Either):
            for part in truth.truths:
                if self.moment.holds(part) == value:
                    yield from self._settling(part, value)
        else:
            yield truth

    def distance(self) -> float:
        """Roughly how far it is from firing. It only steers the search."""
        halves = (self.rule.condition.midstream, self.rule.condition.landing)
        return self._distance(c.Either(halves), True)

    def _distance(self, truth: c.Truth, wanted: bool) -> float:
        if isinstance(truth, c.Not):
            return self._distance(truth.truth, not wanted)
        if isinstance(truth, c.All | c.Either):
            parts = [self._distance(part, wanted) for part in truth.truths]
            return sum(parts) if isinstance(truth, c.All) == wanted else min(parts, default=10**18)
        if isinstance(truth, c.GoingBack):
            return (self.shore.going_back != wanted) / 2
        gap = truth.least - self.moment.value(truth.number)
        gap = max(0, gap if wanted else 1 - gap)
        match truth.number:
            # A count only grows on a crossing where its own test holds.
            case c.Memory(_, c.OneIf(counted)) if gap and wanted:
                return gap + 1 - 1 / (1 + self._distance(counted, True))
        return gap
