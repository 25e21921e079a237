"""Words of place, direction or time that stand apart from any clause."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit
from roundsmith.games.river.language.sentences.plain.meaning.roles import PLAYER
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.language.lexicon import Features, word_set

# The features that such words may have. They may also stand before a clause's subject.
SETTING = word_set("spots side timing stretch absent loose together unrestricted either_way there")


def setting(modifiers: Features) -> Limit | None:
    if not modifiers.keys() <= SETTING:
        return None
    absent, timing = modifiers.get("absent", ()), modifiers.get("timing", ())
    spots = modifiers.get("spots", c.ANYWHERE) & (c.UNATTENDED if PLAYER in absent else c.ANYWHERE)
    missing = tuple(party for party in absent if party != PLAYER)
    is_placed, is_anywhere = spots != c.ANYWHERE or bool(missing), modifiers.has("unrestricted")
    if not is_placed and (
        modifiers.has("there") or not (timing or is_anywhere or modifiers.has("either_way"))
    ):
        return None
    claims: list[c.Claim] = [c.Within(spots)] if is_placed else []
    claims += [c.OnSide(modifiers["side"])] if "side" in modifiers else []
    claims += [c.Gathered(absent=missing)] if missing else []
    said = Said(
        c.both(*claims, *timing),
        spots,
        absent=missing,
        is_guard=is_placed,
        is_moment=not is_placed,
        is_timed=bool(timing),
        loose=len(modifiers.get("loose", ())),
    )
    if modifiers.has("stretch"):
        return Limit("stretch", said)
    return Limit("anywhere" if is_anywhere else "setting" if timing or "side" in modifiers else "place", said)


def either_setting(modifiers: Features, settings: Limit) -> Limit | None:
    first = setting(modifiers)
    if first is None or first.kind != settings.kind or first.said.is_guard != settings.said.is_guard:
        return None
    claim, spots = c.either(first.said.claim, settings.said.claim), first.said.spots | settings.said.spots
    return replace(first, said=replace(first.said, claim=claim, spots=spots))
