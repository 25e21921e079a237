"""What the phrases of a rule are parsed into. A clause is a frame: the sum of the features of its words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from roundsmith.games.river.language.claims import BOAT, Range
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, Unspent, merged

NounKind = Literal[
    "named",  # the goat, all of the pets
    "some",  # a pet, two of the pets: at least `size` of them
    "counted",  # exactly two pets
    "bare",  # pets
    "the",  # the pets
    "none",  # no pet, neither the cat nor you: none of the `parts`
    "and",
    "or",
    "pronoun",
    "player",
]


@dataclass(frozen=True)
class Noun:
    """`at` is where it ends in the sentence, which tells two mentions of "a pet" apart."""

    kind: NounKind
    at: int = 0
    members: frozenset[int] | None = None  # None is every object
    name: str = ""
    size: int = 1
    range: Range | None = None
    parts: "tuple[Noun, ...]" = ()
    word: str = ""  # the pronoun, or the determiner where that matters
    is_other: bool = False
    is_aboard: bool = False  # as a "passenger" is
    is_of_those: bool = False  # "one", "none of them": its sort was named earlier
    is_there: bool = False  # it is one of those that an earlier clause put in a place
    is_echo: bool = False  # it was a pronoun
    traits: tuple[Features, ...] = ()


PLAYER = Noun("player")


@dataclass(frozen=True)
class Compare:
    """The subject's measure, less the rival's if there is one, is within the margin."""

    what: str  # "weight", "count" or "rides". It is empty where the subject says which
    margin: Range
    rival: Features | None = None
    sort: Noun | None = None  # what is measured, if not the subject
    is_gap: bool = False  # either may be the greater
    factor: int = 1  # of the rival
    needs_some: bool = False  # of the fewer, as format 1 read "there are more A than B"
    is_of_half: bool = False  # it is compared with half of the rival, which includes it


@dataclass(frozen=True)
class Repeat:
    times: int
    in_a_row: bool = False
    is_exact: bool = False  # "on its third ride"
    is_of_trips: bool = False  # "two return trips running" are two apart
    is_plain: bool = False  # a bare number, which after "only" is the most that is allowed


ONE_MORE = Repeat(-1)  # than a limit allows


@dataclass(frozen=True)
class Joined:
    word: str
    parts: "tuple[Logic, ...]"


Logic: TypeAlias = Features | Joined

# How long ago a cause was, in crossings.
NEXT, LATER = Range(1, 1), Range(1)


class Refusal(Exception):
    """The words have no meaning in this reading. With a doubt, no other reading may stand in for it."""

    def __init__(self, doubt: Doubt | None = None) -> None:
        self.doubt = doubt


class Clash(Refusal):
    """Each part has a meaning, and they do not go together. A more strained reading would only hide that."""


def fused(*frames: Features | None, **parts: Features | None) -> Features | None:
    """The features of all the parts, unless one has none or they contradict each other."""
    every = [*frames, *parts.values()]
    known = {str(at): frame for at, frame in enumerate(every) if frame is not None}
    if len(known) < len(every) or (whole := merged(**known)) is None:
        return None
    is_nowhere = whole.get("spots") == frozenset()
    return None if is_nowhere else whole


def frames_in(logic: Logic) -> Iterator[Features]:
    if isinstance(logic, Joined):
        for part in logic.parts:
            yield from frames_in(part)
    else:
        yield logic


def nouns_in(value: object, role: str = "") -> Iterator[tuple[Noun, str]]:
    """Each noun that is not inside another, with the feature that holds it."""
    if isinstance(value, Noun):
        yield value, role
    elif isinstance(value, Features):
        for key, inner in value.items():
            yield from nouns_in(inner, key)
    elif isinstance(value, Compare):
        yield from nouns_in((value.sort, value.rival), "measured")
    elif isinstance(value, Joined):
        yield from nouns_in(value.parts, role)
    elif isinstance(value, tuple):
        for inner in value:
            yield from nouns_in(inner, role)


def with_nouns(value: Any, change: Callable[[Noun], Noun]) -> Any:
    """The same, with each noun that has no parts changed."""
    if isinstance(value, Joined) or (isinstance(value, Noun) and value.parts):
        return replace(value, parts=with_nouns(value.parts, change))
    if isinstance(value, Noun):
        return change(value)
    if isinstance(value, Features):
        return Features({key: with_nouns(inner, change) for key, inner in value.items()})
    if isinstance(value, Compare):
        return replace(value, sort=with_nouns(value.sort, change), rival=with_nouns(value.rival, change))
    return tuple(with_nouns(inner, change) for inner in value) if type(value) is tuple else value


def leaves(noun: Noun) -> Iterator[Noun]:
    if noun.kind in ("and", "or", "none"):
        for part in noun.parts:
            yield from leaves(part)
    else:
        yield noun


def members_of(nouns: Iterable[Noun]) -> frozenset[int]:
    """The objects that they name. One that could be any object adds none."""
    return frozenset[int]().union(*(noun.members or () for noun in nouns))


def rivals_in(frame: Features | Unspent) -> list[Features]:
    return [test.rival for test in frame.get("tests", ()) if test.rival]


def is_right_after(frame: Features) -> bool:
    return any(relation == "right after" for relation, _ in frame.get("when", ()))


def is_only_before(frame: Features) -> bool:
    return [relation for relation, _ in frame.get("when", ())] == ["before"]


FINAL_CROSSING = Features(actor="boat", last=True)


def has_crossed(subject: Noun) -> Features:
    return Features(subject=subject, spots=BOAT, have=True, be=True)


def is_in_the_present(frame: Features) -> bool:
    return not frame.has("past", "have") and frame.get("form") != "past"


def is_a_range(noun: Noun) -> bool:
    """As "exactly two pets" and "at least two pets" are."""
    return noun.kind == "counted" or noun.word == "at least"


def is_numbered(noun: Noun) -> bool:
    return noun.kind == "counted" or noun.word == "number"


def exactly(noun: Noun) -> Noun:
    """ "Two pets" as just two."""
    if noun.kind == "some" and noun.word == "number":
        return replace(noun, kind="counted", range=Range(noun.size, noun.size))
    return noun


def is_single(noun: Noun) -> bool:
    """Whether "it" can stand for it."""
    if noun.kind == "counted":
        return noun.range is not None and noun.range.least == noun.range.most == 1
    is_one_named = noun.kind == "named" and not noun.name and len(noun.members or ()) == 1
    return is_one_named or (noun.kind == "some" and noun.size == 1)


def is_a_pair(nouns: "tuple[Noun, ...]") -> bool:
    return len(nouns) == 2 and all(noun.kind == "named" and is_single(noun) for noun in nouns)


def denied(noun: Noun) -> Noun:
    return Noun("none", noun.at, parts=(noun,))


def opposite_past(predicate: Features) -> Features | None:
    """What is so of an object's rides whenever the predicate is not."""
    rides = predicate.get("rides", ())
    if len(rides) == 1 and predicate.keys() <= {"rides", "be", "each", "finite"}:
        is_the_first = rides[0].but("subject", "spots") == {"repeat": Repeat(1, is_exact=True)}
        return Features(have=True, be=True, spots=rides[0]["spots"], earlier=True) if is_the_first else None
    is_dated = predicate.has("ago", "lately") and (predicate.has("past") or predicate.get("form") == "past")
    if not (predicate.has("have") or is_dated):
        return None
    return (
        predicate.but("each", "negated", "never")
        if "negated" in predicate
        else predicate.but("each", negated=True)
    )


def together(nouns: "tuple[Noun, ...]") -> Noun:
    return nouns[0] if len(nouns) == 1 else Noun("and", nouns[-1].at, parts=nouns)


def liberties(value: object) -> int:
    """How loose a reading is. Only the readings with the fewest liberties count."""
    if isinstance(value, Features):
        return sum(len(inner) if key == "loose" else liberties(inner) for key, inner in value.items())
    if isinstance(value, Compare):
        return liberties(value.rival)
    if isinstance(value, Joined):
        return liberties(value.parts)
    if isinstance(value, Noun):
        return liberties(value.parts) + liberties(value.traits)
    return sum(map(liberties, value)) if isinstance(value, tuple) else 0


def amounts_in(frame: Features) -> list[Range]:
    """How much it holds or carries."""
    nouns = (*frame.get("has", ()), *frame.get("carried", ()))
    weights = [test.margin for test in frame.get("tests", ()) if not test.rival]
    return [*(noun.range for noun in nouns if noun.range), *weights]


def has_a_ceiling(frame: Features) -> bool:
    return any(numbers.least == 0 and numbers.most for numbers in amounts_in(frame))


def says_must(asks: Features) -> bool:
    return asks.get("modal") in ("must", "need")


def is_all_but(noun: Noun) -> bool:
    """As "everything except the corn" is, which is meant of each."""
    return noun.kind == "named" and noun.members is None and any("but" in trait for trait in noun.traits)


def is_anyone(noun: Noun) -> bool:
    return noun.members is None and not (noun.is_other or noun.traits or noun.is_of_those or noun.parts)
