"""The kinds of rule that a player who has read the announcement would think of.

A test is made for every casting of objects at once. Each role is an integer with a bit for each casting,
set where the object in that role is present, so `a & ~b` is "the first is there, and the second is not".
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from roundsmith.games.river.search.learner.trails import Trail

Spot: TypeAlias = Literal["cargo", "behind", "ahead"]
# From a trail and the objects of a rule, what that rule needs to remember.
Recall: TypeAlias = Callable[[Trail, int], Hashable]


@dataclass(frozen=True, eq=False)
class Family:
    """With no `recall`, the test is given the number of objects in a spot and of seats, and then the roles.

    With one, it is given the trail and the seats, and each role is a function of a set of objects.
    """

    wording: str
    roles: str  # a letter for each object; those with the same letter may change places
    share: float  # how often such a rule is expected, against the others
    spots: tuple[Spot, ...]
    test: Callable[..., int]
    recall: Recall | None = None

    @property
    def remembers(self) -> bool:
        return self.recall not in (None, _nothing)


_BOAT: tuple[Spot, ...] = ("cargo",)
_UNATTENDED: tuple[Spot, ...] = ("behind",)
_LEFT: tuple[Spot, ...] = ("cargo", "behind")
_BANKS: tuple[Spot, ...] = ("behind", "ahead")
_ANYWHERE: tuple[Spot, ...] = ("cargo", "behind", "ahead")


def _if(holds: object) -> int:
    """Every casting, or none."""
    return -1 if holds else 0


def _nothing(trail: Trail, things: int) -> Hashable:
    return None


def _cargo(trail: Trail, things: int) -> Hashable:
    return trail.cargo & things


def _load(trail: Trail, things: int) -> Hashable:
    return trail.cargo.bit_count() if trail.cargoes else None


def _ridden(trail: Trail, things: int) -> Hashable:
    return trail.rides[0] & things


def _rides(trail: Trail, things: int) -> Hashable:
    return sum([level & things for level in trail.rides])


def _waits(trail: Trail, things: int) -> Hashable:
    return sum([level & things for level in trail.waits])


def _third(trail: Trail, things: int) -> Hashable:
    return len(trail.cargoes) % 3


def _often(times: int) -> tuple[Family, Family]:
    return (
        Family(
            f"{{}} rides more than {times} times", "a", 1, _BOAT,
            lambda t, _, a: a(t.cargo & t.rides[times]), _rides,
        ),
        Family(
            f"{{}} is left unattended more than {times} times", "a", 1, _UNATTENDED,
            lambda t, _, a: a(t.behind & t.waits[times]), _waits,
        ),
    )  # fmt: skip


# fmt: off
FAMILIES = (
    Family("{} and {} are left together", "aa", 12, _LEFT, lambda n, _, a, b: a & b),
    Family("{} and {} are left unattended", "aa", 6, _UNATTENDED, lambda n, _, a, b: a & b),
    Family("{} and {} are alone together", "aa", 4, _LEFT, lambda n, _, a, b: a & b & _if(n == 2)),
    Family("{} and {} are left together without {}", "aab", 5, _LEFT, lambda n, _, a, b, c: a & b & ~c),
    Family("{} is with {} without {}", "aab", 4, _ANYWHERE, lambda n, _, a, b, c: a & b & ~c),
    Family("{}, {} and {} are left together", "aaa", 3, _LEFT, lambda n, _, a, b, c: a & b & c),
    Family("{} is separated from {}", "aa", 3, _ANYWHERE, lambda n, _, a, b: a ^ b),
    Family("{} is not near {} or {}", "abb", 2, _ANYWHERE, lambda n, _, a, b, c: a & ~b & ~c),
    Family("{} is not near {} or {} on a bank", "abb", 2, _BANKS, lambda n, _, a, b, c: a & ~b & ~c),
    Family("{} is left unattended without {}", "ab", 4, _UNATTENDED, lambda n, _, a, b: a & ~b),
    Family("{} is left unattended", "a", 1, _UNATTENDED, lambda n, _, a: a),
    Family("{} is alone", "a", 3, _UNATTENDED, lambda n, _, a: a & _if(n == 1)),
    Family("{} and {} are in the boat", "aa", 5, _BOAT, lambda n, _, a, b: a & b),
    Family("{}, {} and {} are in the boat", "aaa", 0.5, _BOAT, lambda n, _, a, b, c: a & b & c),
    Family("{} is alone in the boat", "a", 3, _BOAT, lambda n, _, a: a & _if(n == 1)),
    Family("{} shares the boat", "a", 3, _BOAT, lambda n, _, a: a & _if(n > 1)),
    Family("{} is in the boat without {}", "ab", 3, _BOAT, lambda n, _, a, b: a & ~b),
    Family("{} is in the boat without {} or {}", "abb", 1, _BOAT, lambda n, _, a, b, c: a & ~b & ~c),
    Family("{} is in the boat and the boat is full", "a", 1, _BOAT, lambda n, seats, a: a & _if(n == seats)),
    Family("the boat is empty", "", 1, _BOAT, lambda n, _: _if(n == 0)),
    Family("the boat is full", "", 0.3, _BOAT, lambda n, seats: _if(n == seats)),
    Family("{} is not in the boat", "a", 0.3, _BOAT, lambda n, _, a: ~a),
    Family("neither {} nor {} is in the boat", "aa", 1, _BOAT, lambda n, _, a, b: ~a & ~b),
    Family("neither {} nor {} nor {} is in the boat", "aaa", 1, _BOAT, lambda n, _, a, b, c: ~a & ~b & ~c),
    Family("{} is left unattended while {} is in the boat", "ab", 2, _UNATTENDED,
           lambda t, _, a, b: a(t.behind) & b(t.cargo), _nothing),
    Family("{} rides before {}", "ab", 3, _BOAT, lambda t, _, a, b: a(t.cargo) & ~b(t.rides[0]), _ridden),
    Family("{} rides right after {}", "ab", 2, _BOAT, lambda t, _, a, b: a(t.cargo) & b(t.last), _cargo),
    Family("{} rides twice in a row", "a", 2, _BOAT, lambda t, _, a: a(t.cargo & t.last), _cargo),
    Family("{} rides more than once", "a", 0.5, _BOAT, lambda t, _, a: a(t.cargo & t.rides[1]), _rides),
    *_often(2),
    *_often(3),
    Family("{} is in the boat on every third crossing", "a", 1, _BOAT,
           lambda t, _, a: a(t.cargo) & _if(len(t.cargoes) % 3 == 0), _third),
    Family("the boat is empty twice in a row", "", 0.3, _BOAT,
           lambda t, _: _if(len(t.cargoes) > 1 and not t.cargo | t.last), _load),
    Family("the boat is full twice in a row", "", 0.3, _BOAT,
           lambda t, seats: _if(t.cargo.bit_count() == t.last.bit_count() == seats), _load),
    Family("{} is taken back", "a", 0.3, _BOAT, lambda t, _, a: a(t.cargo) & _if(not t.is_across), _nothing),
    Family("the boat goes back empty", "", 0.1, _BOAT,
           lambda t, _: _if(not (t.is_across or t.cargo)), _nothing),
)
# fmt: on
