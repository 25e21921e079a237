"""Counts of rides, and who rides before whom. These are about each chosen object by itself."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.choices import choices, fixed_members
from roundsmith.games.river.language.claims import ANYWHERE, BOAT, Claim, Parties, Party
from roundsmith.games.river.language.sentences.plain.meaning.roles import Repeat
from roundsmith.games.river.language.sentences.plain.meaning.said import Reading, Said
from roundsmith.games.river.language.sentences.plain.meaning.states import state
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

ORDERS = ("before", "right_after")


def of_each(frame: Unspent, things: int, timing: tuple[Claim, ...]) -> Reading:
    """`timing` says which crossings count."""
    repeat: Repeat | None = frame.pop("repeat", None)
    orders: dict[str, Party] = {order: frame.pop(order)[0] for order in ORDERS if order in frame}
    subject = frame.get("subject", ())
    is_a_ride = frame.get("spots", ANYWHERE) <= BOAT and not frame.has("company", "left")
    missing = _missing_now(frame, is_a_ride, is_repeated=repeat is not None)
    is_counted = any(party.counted for party in subject)
    # "No pet rides twice in a row" may be about each pet, or about two crossings without any.
    if is_counted and (orders or (frame.has("moves") and not frame.has("carried"))):
        return None
    if frame.has("negated") or (orders and (not subject or not frame.get("spots", ANYWHERE) <= BOAT)):
        return None
    is_joint = not orders and (not is_a_ride or frame.has("together", "apart", "source", "alone"))
    unspent = Unspent(frame)
    whole = state(frame, things)
    if not isinstance(whole, Said) or whole.is_guard:
        return whole if isinstance(whole, Doubt) else None

    unread: list[frozenset[int]] = []  # One of a pair cannot be "apart" by itself.

    def claim_of(riders: frozenset[int], rivals: Sequence[frozenset[int]]) -> Claim:
        claims: list[Claim] = []
        groups = [riders] if is_joint else [frozenset([rider]) for rider in sorted(riders)]
        for group in groups:
            part = state(Unspent(unspent, subject=tuple(map(c.one, sorted(group)))), things)
            if isinstance(part, Said):
                claims.append(_repeated(c.both(part.claim, *timing), repeat))
            else:
                unread.append(group)
        for order, others in zip(orders, rivals, strict=True):
            claims += [_in_order(order, other) for other in sorted(others)]
        return c.both(*claims, *_without(missing, riders.union(*rivals)))

    if is_counted or not subject:
        claim = c.both(_repeated(c.both(whole.claim, *timing), repeat), *_without(missing, frozenset()))
    else:
        named = fixed_members(unspent.get("company", ()))
        is_one_choice = len(subject) == 1 and not subject[0].is_fixed and not is_joint
        if is_one_choice and subject[0].size > 1 and all(p.is_fixed for p in (*orders.values(), *missing)):
            each = choices([replace(subject[0], size=1, name="those"), *orders.values()], named)
            claim = c.Several(tuple(claim_of(picks[0], picks[1:]) for picks in each), subject[0].size)
        else:
            every = choices([*subject, *orders.values()], named)
            size = len(subject)
            claim = c.either(*(claim_of(frozenset().union(*picks[:size]), picks[size:]) for picks in every))
    if unread:
        return None
    return replace(whole, claim=claim, absent=(*whole.absent, *orders.values()), is_timed=True)


def _missing_now(frame: Unspent, is_a_ride: bool, is_repeated: bool) -> Parties:
    """In "rides twice in a row without the dog", the dog is missing this time, and not both times."""
    missing: Parties = frame.pop("absent_now", ()) + (() if is_repeated else frame.pop("absent", ()))
    if is_a_ride:
        return missing + tuple(frame.pop("unless", ()))
    if missing:
        frame["absent"] = frame.get("absent", ()) + missing
    return ()


def _without(missing: Parties, named: frozenset[int]) -> list[Claim]:
    if any(not party.members for party in missing):
        return [c.Within(frozenset())]  # No ride is without the player.
    return [c.Gathered(absent=missing, besides=named)] if missing else []


def _repeated(claim: Claim, repeat: Repeat | None) -> Claim:
    return c.Repeated(claim, repeat.times, repeat.in_a_row) if repeat else claim


def _in_order(order: str, other: int) -> Claim:
    return c.Past(c.aboard(other), "last") if order == "right_after" else c.yet_to_ride(other)
