"""Who is where, with whom and without whom: a clause apart from its time."""

from dataclasses import replace
from itertools import product

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.choices import choices
from roundsmith.games.river.language.claims import ANYWHERE, ATTENDED, BANKS, BOAT, UNATTENDED, Claim, Parties
from roundsmith.games.river.language.sentences.plain.meaning.gatherings import gathering
from roundsmith.games.river.language.sentences.plain.meaning.roles import NONE, PLAYER
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Unspent

_WHO = ("company", "absent", "alone", "apart", "left", "full", "weighs", "tests", "unless", "beside")


def state(frame: Unspent, things: int) -> Said | Doubt | None:
    if frame.get("actor") == "you" and frame.has("is") and not frame.has("moves"):
        return _where_the_player_is(frame)
    if frame.get("actor") == "boat" and frame.has("is") and frame.has("there") and not frame.has("spots"):
        return _where_the_player_is(frame)
    if frame.has("subject") and frame.has("is", "existence") and _is_guard(frame):
        return _guard(frame)
    if frame.any_of("negated"):
        return _denied(frame, things)
    if frame.has("apart"):
        return _apart(frame)
    return gathering(frame, things)


def _where_the_player_is(frame: Unspent) -> Said | None:
    is_away = frame.any_of("away") != frame.any_of("negated")
    if not frame.any_of("there", "spots") and not is_away:
        return None
    frame.any_of("actor", "too", "together", "with_it")
    spots = UNATTENDED if is_away else ATTENDED
    return Said(c.Within(spots), spots, is_guard=True)


def _is_guard(frame: Unspent) -> bool:
    is_single = sum(party.size for party in frame["subject"]) <= 1
    if frame.has(*_WHO) or (frame.has("together") and not is_single):
        return False
    is_ashore = (
        frame.get("spots") == BANKS
        and is_single
        and not frame.has("side")
        and not frame["subject"][0].counted
    )
    return frame.has("there") or (is_ashore and not frame.has("existence"))


def _guard(frame: Unspent) -> Said | None:
    parties: Parties = frame.pop("subject")
    is_missing = frame.any_of("away") != frame.any_of("negated")
    spots = frame.pop("spots", ANYWHERE)
    frame.any_of("in_it", "there", "too", "with_it", "together" if spots != ANYWHERE else "")
    if not is_missing and parties[0].counted == NONE and len(parties) == 1:
        parties, is_missing = (replace(parties[0], size=1, counted=None),), True
    elif is_missing and any(not party.is_fixed for party in parties):
        return None
    if not is_missing:
        claim = c.Gathered(parties)
        return Said(c.both(c.Within(spots), claim), spots, parties, is_guard=True)
    return Said(c.both(c.Within(spots), c.Gathered(absent=parties)), spots, absent=parties, is_guard=True)


def _denied(frame: Unspent, things: int) -> Said | Doubt | None:
    """A "not" is read only where it is plain which part it denies."""
    subject: Parties = frame.get("subject", ())
    spots, size = frame.get("spots"), sum(party.size for party in subject)
    if frame.has("left") or any(party.counted for party in subject):
        return None
    if frame.has("alone") and spots == BOAT and len(subject) == 1 and not frame.has("company"):
        # Each of them shares the boat.
        del frame["alone"]
        frame["shares"] = True
        return gathering(frame, things)
    if (
        frame.has("together")
        and not frame.has("alone", "moves")
        and (spots in (None, BANKS) or (size == 2 and frame.has("absent", "unless", "is")))
    ):
        if size == 2 and not frame.has("company"):
            frame["apart"] = True
            del frame["together"]
            return _apart(frame)
        if size == 1 and len(frame.get("company", ())) == 1:
            frame["absent"] = frame.pop("company")
            return gathering(frame, things)
    if frame.has("absent"):
        return None
    if size == 1 and spots == BOAT and not frame.has("company"):
        frame.any_of("together")
    if frame.has("company", "alone", "together", "apart") or size > 1:
        return None
    unless = frame.pop("unless", ())
    if subject and not subject[0].is_fixed:
        return None
    said = gathering(frame, things)
    if not isinstance(said, Said):
        return said
    claim = c.both(c.Within(said.spots), c.Not(said.claim), *_without(unless))
    return replace(said, claim=claim, parties=(), absent=subject) if said.spots <= BOAT else None


def _without(absent: Parties) -> list[Claim]:
    objects = tuple(party for party in absent if party != PLAYER)
    return [
        *([c.Within(UNATTENDED)] if PLAYER in absent else []),
        *([c.Gathered(absent=objects)] if objects else []),
    ]


def _apart(frame: Unspent) -> Said | None:
    del frame["apart"]
    first, second = frame.pop("subject", ()), frame.pop("source", ())
    absent = frame.pop("absent", ()) + frame.pop("unless", ())
    if second == (PLAYER,):
        frame.update(subject=first, absent=(*absent, PLAYER))
        return gathering(frame, 0)  # type: ignore[return-value]
    if not second and len(first) == 1 and first[0].size == 2:
        pairs = [[frozenset([a]), frozenset([b])] for (pick,) in choices(first) for a, b in [sorted(pick)]]
    elif (
        len(parties := (*first, *second)) == 2
        and PLAYER not in parties
        and not any(p.counted for p in parties)
    ):
        pairs = choices(parties)
    else:
        return None
    spots, side = frame.pop("spots", ANYWHERE), frame.pop("side", None)
    frame.any_of(
        "unrestricted",
        "together" if spots != ANYWHERE else "",
        *(("there", "with_it") if absent else ()),
    )
    if frame.any_of("left"):
        spots &= BANKS
    spots &= UNATTENDED if PLAYER in absent else ANYWHERE
    missing = tuple(party for party in absent if party != PLAYER)
    options = [
        c.both(
            *(c.just_one_of(frozenset(pair)) for pair in product(sorted(ones), sorted(others))),
            *([c.Gathered(absent=missing, besides=ones | others)] if missing else []),
        )
        for ones, others in pairs
    ]
    return Said(
        c.both(c.Within(spots), *([c.OnSide(side)] if side else []), c.either(*options)),
        spots,
        absent=(*first, *second, *missing),
    )
