"""What the pictures and captions of Crossy River are given.

The public views have no field for a rule or a solution, so what is drawn from them cannot leak one.
An object is referred to by its column: 0 is A, 1 is B, and so on.
"""

from dataclasses import dataclass
from typing import Literal

BoatPlace = Literal["start", "midstream", "far"]


@dataclass(frozen=True)
class ObjectView:
    """One thing to ferry. It has at least a name or an emoji; `image` holds a picture file's bytes."""

    name: str = ""
    emoji: str = ""
    image: bytes | None = None


@dataclass(frozen=True)
class RoundView:
    """Public: all that players know as a round begins."""

    title: str
    number: int
    round_count: int
    objects: tuple[ObjectView, ...]
    boat_size: int
    interaction_count: int
    buzz_threshold: int


@dataclass(frozen=True)
class AnnouncementView:
    """Public: the match's settings. Objects stay hidden until their round, so only sizes are here."""

    title: str
    round_sizes: tuple[tuple[int, int], ...]  # objects and boat size, for each round
    first_to: int
    turn_seconds: int
    guess_seconds: int
    skips: int
    duellists: tuple[str, ...] = ()
    dmo: str | None = None
    banks_may_differ: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrialView:
    """Public: one player's river after a turn.

    After an interaction it shows the moment of the failure, not the reset that follows.
    """

    round: RoundView
    player: str
    action: str  # in plain words, such as "Took the goat across"
    far_bank: frozenset[int]  # whatever is neither here nor aboard is on the start bank
    boat: BoatPlace
    aboard: frozenset[int] = frozenset()  # only in midstream; landed cargo is on its bank
    messages: tuple[str, ...] = ()  # of the interactions that fired
    interactions_seen: int = 0
    next_player: str | None = None

    @property
    def start_bank(self) -> frozenset[int]:
        return frozenset(range(len(self.round.objects))) - self.far_bank - self.aboard

    @property
    def buzz_shortfall(self) -> int:
        """How many more interactions must be seen before anyone may buzz."""
        return max(0, self.round.buzz_threshold - self.interactions_seen)


@dataclass(frozen=True)
class InteractionView:
    """Secret: one hidden rule."""

    reading: str
    message: str


@dataclass(frozen=True)
class KeyView:
    """Secret: the host's key to a round."""

    round: RoundView
    interactions: tuple[InteractionView, ...]
    solution: tuple[tuple[int, ...], ...]  # the cargo of each crossing
    solution_count: int | None
    grade: str = ""
    measures: tuple[tuple[str, str], ...] = ()  # label and value


@dataclass(frozen=True)
class SceneView:
    """Secret: the last of a list of crossings. `ahead` is waiting on the bank that the boat makes for."""

    fires: bool
    going_back: bool
    behind: frozenset[int]
    aboard: frozenset[int]
    ahead: frozenset[int]
    earlier: tuple[frozenset[int], ...]  # the cargo of each crossing before it
    point: str  # what sets it apart from its partner
    history: str  # empty unless the rule remembers


@dataclass(frozen=True)
class PairView:
    """Secret: a scene that fires, and one that differs from it by `change`, if there is such a one."""

    change: str
    moved: int | None
    scenes: tuple[SceneView, ...]


@dataclass(frozen=True)
class ScenesView:
    """Secret: what one hidden rule means, by example."""

    shown: tuple[int, ...]  # the objects that it looks at, and one bystander
    pairs: tuple[PairView, ...]
    remark: str


@dataclass(frozen=True)
class ScenesPage:
    """Secret: one picture's share of a round's scenes. Each rule comes with its number."""

    round: RoundView
    number: int
    page_count: int
    rules: tuple[tuple[int, InteractionView, ScenesView], ...]
