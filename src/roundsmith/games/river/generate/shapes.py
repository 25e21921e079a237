"""The shapes of rule that Roundsmith writes: each one's wording, and the clause that it is read as."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from roundsmith.games.river.language.clauses import MANY, Clause, Party

Family = Literal["pair", "separation", "boat", "three"]


@dataclass(frozen=True)
class Shape:
    """Its objects are those that are `present`, and then those that are `absent`."""

    wording: str
    family: Family
    bare: Clause
    present: int
    absent: int = 0
    least_boat: int = 1  # with a smaller boat it could never fire, or would block the round
    is_strong: bool = False  # whether it often makes a solution longer

    @property
    def size(self) -> int:
        return self.present + self.absent

    @property
    def counts_rides(self) -> bool:
        return self.bare.kind in ("before", "twice", "rides more")

    def clause(self, columns: Sequence[int]) -> Clause:
        parties = tuple(Party(frozenset([column])) for column in columns)
        return replace(self.bare, parties=parties[: self.present], absent=parties[self.present : self.size])


_LEFT, _UNATTENDED, _ABOARD = Clause("left together"), Clause("unattended"), Clause("aboard")

# The keys are those of stories.toml.
SHAPES = {
    "pair": Shape("{} and {} are left together", "pair", _LEFT, 2, is_strong=True),
    "unattended-pair": Shape("{} and {} are left unattended", "pair", _UNATTENDED, 2, is_strong=True),
    "alone-pair": Shape("{} and {} are alone together", "pair", Clause("alone together"), 2),
    "guarded-pair": Shape("{} and {} are left together without {}", "three", _LEFT, 2, 1),
    "chaperoned-pair": Shape("{} is with {} without {}", "three", Clause("together"), 2, 1),
    "trio": Shape("{}, {} and {} are left together", "three", _LEFT, 3),
    "separated": Shape(
        "{} is separated from {}", "separation", Clause("separated"), 2, least_boat=2, is_strong=True
    ),
    "stranded": Shape(
        "{} is not near {} or {} on a bank", "separation", Clause("together", where="bank"), 1, 2
    ),
    "unminded": Shape("{} is left unattended without {}", "separation", _UNATTENDED, 1, 1, is_strong=True),
    "alone": Shape("{} is alone", "separation", Clause("alone"), 1),
    "boat-pair": Shape("{} and {} are in the boat", "boat", _ABOARD, 2, least_boat=2),
    "rides-alone": Shape("{} is alone in the boat", "boat", Clause("alone", where="boat"), 1, least_boat=2),
    "shares": Shape("{} shares the boat", "boat", Clause("shares"), 1, least_boat=2, is_strong=True),
    "unescorted": Shape("{} is in the boat without {}", "boat", _ABOARD, 1, 1, least_boat=2, is_strong=True),
    "empty": Shape("the boat is empty", "boat", Clause("count aboard", bounds=(0, 0)), 0, least_boat=2),
    "before": Shape("{} rides before {}", "boat", Clause("before"), 2),
    "twice": Shape("{} rides twice in a row", "boat", Clause("twice"), 1),
    "often": Shape("{} rides more than 3 times", "boat", Clause("rides more", bounds=(4, MANY)), 1),
}
