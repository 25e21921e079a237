"""What a rule has set up so far: its places, and which objects its indefinite nouns stand for."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.choices import MAX_CHOICES, too_many_choices
from roundsmith.games.river.language.claims import BANKS, Claim, Side, Spot
from roundsmith.games.river.language.sentences.prose.tree import Noun, Refusal
from roundsmith.language.grammar import Doubt

_Option = TypeVar("_Option")
Build = Callable[["Context"], Claim]


@dataclass
class Scene:
    """One place. A rule is tested with `home` as each place in turn, and a `fixed` one is the same for all.

    A second place that could be any of several is `closed`, since nothing could point back at it.
    """

    kind: Literal["home", "fixed", "closed", "opposite"]
    spots: frozenset[Spot]
    side: Side | None = None
    facing: "Scene | None" = None
    named: frozenset[int] = frozenset()
    chosen: tuple[Noun, ...] = ()
    measured: frozenset[int] = frozenset()
    is_used: bool = False
    address: tuple[Claim, ...] = ()

    def holds(self, *claims: Claim) -> Claim:
        if self.kind == "closed" and self.is_used:
            raise Refusal
        self.is_used = True
        if self.facing:
            return self.facing.holds(c.Opposite(c.both(*claims)))
        return c.both(*claims) if self.kind == "home" else c.Somewhere(c.both(*self.address, *claims))


@dataclass(frozen=True)
class Givens:
    """What holds for a whole rule."""

    weights: tuple[int, ...]
    boat: int
    initials: tuple[str, ...] = ()
    topic: Noun | None = None
    named: frozenset[int] = frozenset()  # the objects that its conditions name
    is_anyway: bool = False  # "even if you are there", or "anywhere"
    is_watched_too: bool = False  # the first of those
    has_a_victim: bool = False  # its event names an object besides its subject
    is_away: bool = False  # it says that the player is away
    has_occasion: bool = False  # there is a crossing for "on that crossing" to mean
    neither_is_empty: bool = False  # of the two sides of a comparison
    none_is_enough: bool = False  # of the fewer
    tie: str = ""  # whether a tie for the heaviest "passes" or "fails", if it says

    @property
    def everything(self) -> frozenset[int]:
        return frozenset(range(len(self.weights)))


class _Choice(Exception):
    def __init__(self, key: Hashable, options: Sequence[object]) -> None:
        self.key, self.options = key, options


@dataclass
class Context:
    givens: Givens
    doubts: list[Doubt]
    scenes: list[Scene] = field(default_factory=list)
    picks: dict[Hashable, Any] = field(default_factory=dict)
    # The nouns that a claim has been made about. A second claim must be about the same objects.
    claimed: set[int] = field(default_factory=set)
    latest: Scene | None = None
    # What a comparison takes for granted, such as a crossing before this one. A "not" leaves it alone.
    presumed: list[Claim] = field(default_factory=list)
    is_denied: bool = False
    may_be_elsewhere: bool = False  # as a clause after "while" may

    def choose(self, key: Hashable, options: Callable[[], Sequence[_Option]]) -> _Option:
        """The rule holds if it does for any option, so it is built again for each."""
        if key not in self.picks:
            raise _Choice(key, options())
        picked: _Option = self.picks[key]
        return picked

    def in_any_way(self, build: Build) -> Claim:
        """`build`, for each way to make the choices that arise inside it. This context is not changed."""
        found: list[Claim] = []
        waiting = [self.picks]
        while waiting:
            picks = waiting.pop()
            try:
                found.append(build(replace(self._copy(), picks=picks)))
            except _Choice as choice:
                if choice.key in self.claimed:
                    raise
                waiting += [{**picks, choice.key: option} for option in reversed(choice.options)]
            if len(found) + len(waiting) > MAX_CHOICES:
                raise too_many_choices()
        return c.either(*found)

    def denied(self, build: Build) -> Claim:
        """That `build` holds in no way, and nowhere if it brings a place of its own."""

        def closed(inner: Context) -> Claim:
            inner.is_denied = True
            claim = build(inner)
            is_new_home = inner.home is not None and self.home is None
            return c.Somewhere(claim) if is_new_home else claim

        return c.Not(self.in_any_way(closed))

    def elsewhen(self, build: Build, is_recorded: bool = True) -> Claim:
        """A claim about some other crossing, whose places have nothing to do with those of this one."""
        lasting = [
            Scene("fixed", BANKS, scene.side, address=(c.Within(BANKS), c.OnSide(scene.side)))
            for scene in self.scenes
            if scene.kind == "fixed" and scene.side
        ]
        claimed = self.claimed if is_recorded else {*self.claimed}
        return build(replace(self, scenes=lasting, latest=None, claimed=claimed))

    @property
    def home(self) -> Scene | None:
        return next((scene for scene in self.scenes if scene.kind == "home"), None)

    def opened(self, spots: frozenset[Spot], side: Side | None) -> Scene:
        if len(spots) == 1 or side:
            address = (c.Within(spots), c.OnSide(side)) if side else (c.Within(spots),)
            scene = Scene("fixed", spots, side, address=address)
        else:
            scene = Scene("closed" if self.home else "home", spots)
        self.scenes.append(scene)
        return scene

    def opposite(self, scene: Scene) -> Scene:
        if scene.facing:
            return scene.facing
        scene.spots &= BANKS
        known = next((other for other in self.scenes if other.facing is scene), None)
        if known is None:
            spots = BANKS if scene.spots == BANKS else BANKS - scene.spots
            known = Scene("opposite", spots, facing=scene)
            self.scenes.append(known)
        return known

    def _copy(self) -> "Context":
        copies = {id(scene): replace(scene) for scene in self.scenes}
        for scene in copies.values():
            scene.facing = scene.facing and copies[id(scene.facing)]
        return replace(
            self, scenes=[*copies.values()], claimed={*self.claimed}, latest=copies.get(id(self.latest))
        )
