"""What "and" and "or" make of two clauses."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import BOAT, UNATTENDED
from roundsmith.games.river.language.sentences.doubts import ONE_TIME
from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit, limited_rule, same_place
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.language.grammar import Doubt, Doubtful

_ONE_PLACE = Doubt(
    "may be about one place, or about two at the same time. It is read as one place",
    ("{first} and, in the same place, {rest}", "{first} while {rest}"),
)
_LAST_PART = Doubt(
    "has an ending that may be meant for every part, or only for the last. It is read for the last",
    advice="Put brackets round the parts that the ending is for, or round the last part and its ending.",
)


def bracketed(conditions: Said, trail: tuple[Limit, ...] = ()) -> Said | None:
    whole = limited_rule(conditions, (), trail)
    return whole and replace(whole, is_set_off=False, is_bracketed=True)


def joined_by_and(first: Said, rest: Said) -> Said | Doubtful | None:
    joined = same_place(first, rest)
    if first.is_guard or rest.is_guard:
        return joined and replace(joined, loose=joined.loose + 1)
    if joined is None:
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
    if first.is_guard != rest.is_guard:
        return None
    is_lopsided = any(
        one.says_when and not (other.is_timed or other.says_when)
        for one, other in ((first, rest), (rest, first))
    )
    if is_lopsided and not (first.is_bracketed or rest.is_bracketed):
        return ONE_TIME
    joined = Said(
        c.either(first.claim, rest.claim),
        first.spots | rest.spots,
        tuple(party for party in first.parties if party in rest.parties),
        (*first.parties, *first.absent, *rest.parties, *rest.absent),
        is_guard=first.is_guard,
        is_timed=first.is_timed or rest.is_timed,
        on_landing=first.on_landing or rest.on_landing,
        alone=first.alone or rest.alone,
        loose=first.loose + rest.loose,
    )
    return _LAST_PART.despite(joined) if rest.is_set_off else joined
