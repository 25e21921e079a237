"""What "and" and "or" make of two clauses."""

from dataclasses import replace
from typing import TypeVar

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.doubts import ONE_TIME
from roundsmith.games.river.language.sentences.plain.meaning.limits import (
    Limit,
    in_turn,
    limited_rule,
    same_place,
    two_places,
)
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.games.river.language.sentences.plain.meaning.statements import statement
from roundsmith.language.grammar import Doubt, Doubtful
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import merged

_Found = TypeVar("_Found", bound=Said | Doubt | Doubtful | None)
_ONE_PLACE = Doubt(
    "may be about one place, or about two at the same time. It is read as one place",
    ("{first} and, in the same place, {rest}", "{first} while {rest}"),
)
_LAST_PART = Doubt(
    "has an ending that may be meant for every part, or only for the last. It is read for the last",
    advice="Put brackets round the parts that the ending is for, or round the last part and its ending.",
)


def looser(found: _Found) -> _Found:
    """The same, as a reading that takes one more liberty."""
    if isinstance(found, Doubtful):
        return replace(found, meaning=looser(found.meaning))
    return replace(found, loose=found.loose + 1) if isinstance(found, Said) else found


def bracketed(conditions: Said, trail: tuple[Limit, ...] = ()) -> Said | None:
    whole = limited_rule(conditions, (), trail)
    return whole and replace(whole, is_set_off=False, is_bracketed=True)


def joined_by_and(first: Said, rest: Said) -> Said | Doubtful | None:
    if first.follows or rest.follows:
        return in_turn(first, rest) if rest.follows else None
    joined = same_place(first, rest)
    if first.is_guard or rest.is_guard:
        return looser(joined)
    if joined is None or first.is_moment or rest.is_moment:
        return joined
    halves = (first.spots, rest.spots)
    is_shared = not first.mentioned.isdisjoint(rest.mentioned)
    is_one_place = len(first.spots | rest.spots) == 1
    # What is aboard is not on the bank left behind, so both halves can only hold in the boat.
    is_one_place |= (
        BOAT in halves and first.spots | rest.spots <= BOAT | UNATTENDED and bool(first.named & rest.named)
    )
    return joined if is_one_place or (is_shared and BOAT not in halves) else _ONE_PLACE.despite(joined)


def joined_by_or(first: Said, rest: Said) -> Said | Doubt | Doubtful | None:
    if (
        first.follows
        or rest.follows
        or first.borrowed & rest.choices
        or rest.borrowed & first.choices
        or first.is_guard != rest.is_guard
    ):
        return None
    is_lopsided = any(
        one.says_when and not (other.is_timed or other.says_when)
        for one, other in ((first, rest), (rest, first))
    )
    if is_lopsided and not any(part.is_moment or part.is_bracketed for part in (first, rest)):
        return ONE_TIME
    joined = Said(
        c.either(first.claim, rest.claim),
        first.spots | rest.spots,
        tuple(party for party in first.parties if party in rest.parties),
        (*first.parties, *first.absent, *rest.parties, *rest.absent),
        is_guard=first.is_guard,
        is_moment=first.is_moment and rest.is_moment,
        is_timed=first.is_timed or rest.is_timed,
        on_landing=first.on_landing or rest.on_landing,
        borrowed=first.borrowed | rest.borrowed,
        alone=first.alone or rest.alone,
        loose=first.loose + rest.loose,
    )
    return _LAST_PART.despite(joined) if rest.is_set_off else joined


def coordinated(subject: F, predicate: F, joiner: str, other: F, cast: int, front: F | None = None) -> object:
    """ "You take the cat and leave the dog behind": one subject, two verbs."""
    frames = [merged(front=front or F(), subject=subject, predicate=each) for each in (predicate, other)]
    first, second = (frame and statement(frame, cast) for frame in frames)
    if (
        not isinstance(first, Said)
        or not isinstance(second, Said)
        or ("subject" in subject and first.choices & second.choices)
    ):
        return None
    if "subject" in subject and any(getattr(party, "counted", None) for party in subject["subject"]):
        return None
    if joiner == "then":
        return looser(in_turn(first, replace(second, follows="last"))) if second.follows == "last" else None
    if second.follows and joiner == "and":
        return looser(in_turn(first, second))
    if joiner == "or":
        return looser(joined_by_or(first, second))
    if first.is_guard or second.is_guard or (first.named & second.named and first.spots & second.spots):
        return looser(same_place(first, second))
    # "Take the cat and leave the dog" is about two places, as a ride and a bank always are.
    return (
        looser(two_places(first, second))
        if BOAT in (first.spots, second.spots)
        else looser(joined_by_and(first, second))
    )
