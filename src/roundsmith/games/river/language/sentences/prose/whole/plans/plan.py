"""What a plan holds, and the questions that are asked of its clauses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from roundsmith.games.river.language.claims import Range
from roundsmith.games.river.language.sentences.prose.sense.occasions import TIMES
from roundsmith.games.river.language.sentences.prose.sense.totals import RUNNING_TOTALS
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Joined,
    Logic,
    Noun,
    frames_in,
    leaves,
    nouns_in,
)
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Term
from roundsmith.language.lexicon import Features, word_set

_TIME_ONLY = TIMES | word_set(
    "actor spots finite is_load is_trip moves form is_act be onward is_ordinal is_after"
)


@dataclass
class Plan:
    """`so` must hold and `not_so` must not. Each cause held earlier, by so many crossings."""

    so: list[Term] = field(default_factory=list)
    not_so: list[Term] = field(default_factory=list)
    causes: list[tuple[Logic, Range]] = field(default_factory=list)
    no_causes: list[Logic] = field(default_factory=list)
    asides: list[Features] = field(default_factory=list)
    cast: tuple[Noun, ...] = ()
    topic: Noun | None = None
    is_demand: bool = False
    is_anyway: bool = False
    is_watched_too: bool = False
    is_landed: bool = False
    is_afloat: bool = False  # its event happens in the boat
    is_of_the_boat: bool = False  # its event happens in the boat or to it
    has_a_victim: bool = False
    has_occasion: bool = False
    is_led_by_its_time: bool = False
    is_until_then: bool = False
    later_trip: Range | None = None  # its event is on a trip so long after its cause
    wants_cause: Features | None = None  # "from then on", with nothing in its own section to say when

    def __bool__(self) -> bool:
        return bool(self.so or self.not_so or self.causes or self.no_causes or self.wants_cause)

    @property
    def logics(self) -> list[Logic]:
        return [
            *(term.logic for term in (*self.so, *self.not_so)),
            *(cause for cause, _ in self.causes),
            *self.no_causes,
        ]

    @property
    def is_only_a_time(self) -> bool:
        return not (self.not_so or self.causes or self.no_causes) and all(
            is_a_time(term.logic) for term in self.so
        )

    @property
    def is_only_an_until(self) -> bool:
        """As in "the fox sleeps until he has ridden", which needs a second part to say what he then does."""
        return bool(self.no_causes) and not (self.so or self.not_so or self.causes)

    @property
    def names_its_trip(self) -> bool:
        """As "any return trip that she is on" does, which says by itself that she is aboard."""
        return any(frame.has("is_current") for term in self.so for frame in frames_within(term.logic))

    def note_reach(self, frame: Features) -> None:
        """Takes in an "even if you are there" or an "anywhere", which is said of the whole rule."""
        self.is_anyway |= frame.has("whether", "anywhere")
        self.is_watched_too |= frame.has("whether")

    def says(self, *keys: str) -> bool:
        return any(frame.has(*keys) for logic in self.logics for frame in frames_in(logic))


def is_a_time(logic: Logic) -> bool:
    return all(map(_only_says_when, frames_in(logic)))


def _only_says_when(frame: Features) -> bool:
    others = frame.keys() - _TIME_ONLY - {"subject"}
    says_no_more = not others or (others == {"repeat"} and "during" in frame)
    says_where = "spots" in frame and not frame.has("actor", "subject")
    return (
        frame.has("timing", "during", "when", "deadline", "follows", "that_time")
        and says_no_more
        and not says_where
        and frame.get("subject", PLAYER) == PLAYER
    )


def is_of_this_crossing(logic: Logic) -> bool:
    """Unlike a time, the past or a running total, it names a place on this crossing."""
    is_placeless = all(
        frame.has("have", "ago", "lately") or frame.get("measure") in RUNNING_TOTALS
        for frame in frames_in(logic)
    )
    return not is_placeless and not is_a_time(logic)


def is_a_place(term: Term) -> bool:
    return term.kind == "setting" and not is_a_time(term.logic)


def frames_of(terms: Iterable[Term]) -> list[Features]:
    return [frame for term in terms for frame in frames_in(term.logic)]


def all_of(logics: Sequence[Logic]) -> Logic:
    return logics[0] if len(logics) == 1 else Joined("and", tuple(logics))


def named_in(logics: Sequence[Logic]) -> list[Noun]:
    return [part for noun, _ in nouns_in(tuple(logics)) for part in leaves(noun)]


def named_by(terms: Iterable[Term]) -> list[Noun]:
    return named_in([term.logic for term in terms])


def is_an_earlier_ride(term: Term) -> bool:
    """What "must cross before" asks for."""
    return (
        term.kind == "unmet" and isinstance(term.logic, Features) and term.logic.keys() >= {"have", "earlier"}
    )


def frames_within(logic: Logic) -> Iterator[Features]:
    for frame in frames_in(logic):
        yield frame
        for inner in (inner for key in ("also", "about", "during") for inner in frame.get(key, ())):
            yield from frames_within(inner)
