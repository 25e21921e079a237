"""Who is in one place, and which places those can be."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.claims import (
    ANYWHERE,
    ATTENDED,
    BOAT,
    REACHED,
    UNATTENDED,
    Claim,
    Range,
    Spot,
)
from roundsmith.games.river.language.sentences.doubts import SEVERAL_ALONE
from roundsmith.games.river.language.sentences.plain.meaning.roles import (
    NONE,
    PLAYER,
    anything,
    everything,
    is_of_anything,
)
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent


def gathering(frame: Unspent, things: int) -> Said | Doubt | None:
    actor, subject = frame.pop("actor", None), frame.pop("subject", ())
    company, absent = frame.pop("company", ()), frame.pop("absent", ()) + frame.pop("unless", ())
    present = tuple(party for party in (*subject, *company) if party != PLAYER)
    size = sum(
        max(party.size, 1) if not party.counted else (party.counted.most if party.counted.most == 1 else 2)
        for party in present
    )
    is_just = frame.any_of("just")
    is_alone = frame.any_of("alone") or is_just
    is_together = frame.any_of("together") or bool(company) or is_just
    tests: list[Claim] = [*frame.pop("tests", ()), *_measured(frame, things)]
    if frame.any_of("shares") and size == 1:
        present, size = (*present, anything(things)), 2
    # "With something else" is with one of those that may be there.
    barred = frozenset().union(*(party.members for party in absent if not party.is_fixed))
    present = (
        *present[:1],
        *(
            replace(p, members=p.members - barred) if is_of_anything(p) and not p.counted else p
            for p in present[1:]
        ),
    )
    if actor and not subject:
        if not frame.has("moves", "empty") and not (tests or absent):
            return None
        if actor == "boat" or (actor == "you" and frame.has("moves")):
            frame["spots"] = frame.get("spots", BOAT) & BOAT
        elif not tests:
            return None
        if frame.any_of("empty") | is_alone and not company:
            present, is_alone = (replace(everything(things), size=0, counted=NONE),), False
    elif not subject and not tests:
        return None
    is_placed = frame.has("spots")
    spots = _spots(frame, size, is_alone, is_together)
    if isinstance(spots, Doubt):
        return spots
    if PLAYER in company:
        if spots <= UNATTENDED and not is_placed:
            return None
        spots &= ATTENDED
    if PLAYER in absent:
        spots &= UNATTENDED
    missing = tuple(party for party in absent if party != PLAYER)
    if spots == ANYWHERE and not (missing or tests or is_alone or (size > 1 and is_together)):
        return None
    claims: list[Claim] = [c.Within(spots), *([c.OnSide(side)] if (side := frame.pop("side", None)) else [])]
    # The fox is one of the objects that are counted "on the fox's bank".
    beside = frame.pop("beside", ()) if any(party.counted for party in present) else ()
    if present or missing:
        claims.append(c.Gathered(present, missing, is_alone))
    if beside:
        claims.append(c.Gathered(beside))
    frame.any_of("there", "too", "with_it" if frame.has("existence") and not company else "")
    alone = present if is_alone and size > 1 and spots != BOAT else ()
    return Said(c.both(*claims, *tests), spots, (*present, *beside), missing, alone=alone)


def _spots(frame: Unspent, size: int, is_alone: bool, is_together: bool) -> frozenset[Spot] | Doubt:
    """ "Left" and "alone" are without the player on a bank. Two or more count as together in the boat too."""
    spots: frozenset[Spot] = frame.pop("spots", ANYWHERE)
    is_left, is_unrestricted = frame.any_of("left"), frame.any_of("unrestricted")
    # "The only object on the far bank" is so with the player there too.
    is_unrestricted |= frame.any_of("sole") and frame.has("side")
    if is_alone and size > 1 and not is_together and spots != BOAT:
        return SEVERAL_ALONE
    if spots in (BOAT, REACHED) or not (is_left or is_alone) or (is_unrestricted and not is_left):
        return spots
    return spots & (UNATTENDED | BOAT if size > 1 and is_together else UNATTENDED)


def _measured(frame: Unspent, things: int) -> list[Claim]:
    tests: list[Claim] = []
    if "weighs" in frame:
        tests.append(c.Amount(((1, c.Measure("weight", frozenset(range(things)))),), frame.pop("weighs")))
    if frame.any_of("full"):
        cargo = c.Measure("count", frozenset(range(things)))
        tests.append(c.Amount(((1, cargo), (-1, c.Measure("seats"))), Range(0)))
    return tests
