"""The shapes of rule that Roundsmith writes: each one's wording, and the claim that it is read as."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from roundsmith.games.river.language import claims as c

Family = Literal["pair", "separation", "boat", "three", "time"]
# From the objects that are present, those that are absent, and all the round's objects.
_Meaning = Callable[[c.Parties, c.Parties, frozenset[int]], c.Claim]


@dataclass(frozen=True)
class Shape:
    """Its objects are those that are `present`, and then those that are `absent`."""

    wording: str
    family: Family
    meaning: _Meaning
    present: int
    absent: int = 0
    least_boat: int = 1  # with a smaller boat it could never fire, or would block the round
    is_strong: bool = False  # whether it often makes a solution longer
    remembers: bool = False
    is_subtle: bool = False  # so that it is kept for the later rounds

    @property
    def size(self) -> int:
        return self.present + self.absent

    def claim(self, columns: Sequence[int], things: int) -> c.Claim:
        parties = tuple(map(c.one, columns))
        return self.meaning(
            parties[: self.present], parties[self.present : self.size], frozenset(range(things))
        )


def _at(spots: frozenset[c.Spot], nothing_else: bool = False) -> _Meaning:
    return lambda present, absent, _: c.both(c.Within(spots), c.Gathered(present, absent, nothing_else))


_LEFT, _UNATTENDED, _ABOARD = _at(c.UNATTENDED | c.BOAT), _at(c.UNATTENDED), _at(c.BOAT)


def _separated(pair: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    return c.just_one_of(pair[0].members | pair[1].members)


def _shares(rider: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    return _ABOARD((*rider, c.Party(everything)), (), everything)


def _empty(_: c.Parties, __: c.Parties, everything: frozenset[int]) -> c.Claim:
    return _ABOARD((), (c.Party(everything),), everything)


def _before(pair: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    return c.both(c.aboard(*pair[0].members), c.yet_to_ride(*pair[1].members))


def _rides(times: int, in_a_row: bool = False) -> _Meaning:
    return lambda rider, _, __: c.Repeated(c.aboard(*rider[0].members), times, in_a_row)


def _watching(pair: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    left, riding = _UNATTENDED(pair[:1], (), everything), c.aboard(*pair[1].members)
    return c.both(c.Somewhere(left), c.Somewhere(riding))


def _after(pair: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    return c.both(c.aboard(*pair[0].members), c.Past(c.aboard(*pair[1].members), "last"))


def _third(rider: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    return c.both(c.aboard(*rider[0].members), c.on_crossing(c.Range(divisor=3)))


def _kept_waiting(waiter: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    return c.Repeated(_UNATTENDED(waiter, (), everything), 3)


def _crowded(rider: c.Parties, _: c.Parties, everything: frozenset[int]) -> c.Claim:
    overload = ((1, c.Measure("count", everything)), (-1, c.Measure("seats")))
    return c.both(c.aboard(*rider[0].members), c.Amount(overload, c.Range(least=0)))


# The keys are those of stories.toml.
SHAPES = {
    "pair": Shape("{} and {} are left together", "pair", _LEFT, 2, is_strong=True),
    "unattended-pair": Shape("{} and {} are left unattended", "pair", _UNATTENDED, 2, is_strong=True),
    "alone-pair": Shape("{} and {} are alone together", "pair", _at(c.UNATTENDED | c.BOAT, True), 2),
    "guarded-pair": Shape("{} and {} are left together without {}", "three", _LEFT, 2, 1),
    "chaperoned-pair": Shape("{} is with {} without {}", "three", _at(c.ANYWHERE), 2, 1),
    "trio": Shape("{}, {} and {} are left together", "three", _LEFT, 3),
    "separated": Shape("{} is separated from {}", "separation", _separated, 2, least_boat=2, is_strong=True),
    "stranded": Shape("{} is not near {} or {} on a bank", "separation", _at(c.BANKS), 1, 2),
    "unminded": Shape("{} is left unattended without {}", "separation", _UNATTENDED, 1, 1, is_strong=True),
    "alone": Shape("{} is alone", "separation", _at(c.UNATTENDED, True), 1),
    "boat-pair": Shape("{} and {} are in the boat", "boat", _ABOARD, 2, least_boat=2),
    "rides-alone": Shape("{} is alone in the boat", "boat", _at(c.BOAT, True), 1, least_boat=2),
    "shares": Shape("{} shares the boat", "boat", _shares, 1, least_boat=2, is_strong=True),
    "unescorted": Shape("{} is in the boat without {}", "boat", _ABOARD, 1, 1, least_boat=2, is_strong=True),
    "empty": Shape("the boat is empty", "boat", _empty, 0, least_boat=2),
    "before": Shape("{} rides before {}", "time", _before, 2, remembers=True),
    "twice": Shape("{} rides twice in a row", "time", _rides(2, True), 1, remembers=True),
    "often": Shape("{} rides more than 3 times", "time", _rides(4), 1, remembers=True),
    "watching": Shape(
        "{} is left unattended while {} is in the boat", "separation", _watching, 2, is_subtle=True
    ),
    "after": Shape("{} rides right after {}", "time", _after, 2, remembers=True, is_subtle=True),
    "third": Shape(
        "{} is in the boat on every third crossing", "time", _third, 1, remembers=True, is_subtle=True
    ),
    "kept-waiting": Shape(
        "{} is left unattended more than 2 times", "time", _kept_waiting, 1, remembers=True, is_subtle=True
    ),
    "crowded": Shape(
        "{} is in the boat and the boat is full", "boat", _crowded, 1, least_boat=3, is_subtle=True
    ),
}
