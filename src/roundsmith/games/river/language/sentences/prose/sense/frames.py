"""Kinds of features, and small steps in spending a frame."""

from collections.abc import Callable, Iterable

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import ANYWHERE, Claim
from roundsmith.games.river.language.sentences.prose.sense.context import Context
from roundsmith.games.river.language.sentences.prose.tree import Logic, Refusal
from roundsmith.language.lexicon import Features, Unspent, word_set

# What a "not" can deny, other than being there at all.
ASKED = word_set("""
    either company alone together apart shares tests has full empty rank alike unlike all_are none_is absent
    including laden constant source so_many is_sole is_as is_just weights_differ with_its_owner is_strict
    among tie_at_top summed like beside purpose of_place
""")
# They only record how the frame was put, and carry no meaning of their own.
MARKS = word_set("""
    is_occasion is_repeated moves each is_carried is_stated is_given to_ride with_nothing_else trip is_place
    is_just are_distinct
""")
# Features that say no more than that there is a crossing.
ANY_CROSSING = word_set("""
    is_recalled subject actor spots moves arrives departs form finite is_trip is_load is_vague loose repeat
    always
""")

# What a whole clause states. The parts that read a clause inside a clause are handed this.
ReadClause = Callable[[Logic, Context], Claim]


def narrow(frame: Unspent, spots: frozenset[c.Spot]) -> None:
    frame["spots"] = frame.get("spots", ANYWHERE) & spots
    if not frame["spots"]:
        raise Refusal


def extend(frame: Unspent, key: str, *more: object) -> None:
    frame[key] = (*frame.get(key, ()), *more)


def required(frame: Features | None) -> Features:
    if frame is None:
        raise Refusal
    return frame


def part_of(frame: Features | Unspent, keys: Iterable[str]) -> Features:
    return Features({key: frame[key] for key in keys if key in frame})


def refuse_unspent(frame: Unspent) -> None:
    if frame.keys() - MARKS:
        raise Refusal


def is_on_one_crossing(frame: Features) -> bool:
    ranges = [claim.range for claim in frame.get("timing", ()) if isinstance(claim, c.Amount)]
    return any(numbers.most and numbers.least == numbers.most for numbers in ranges)
