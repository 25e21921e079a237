"""Words of place, direction or time that stand apart from any clause."""

from dataclasses import replace

from roundsmith.games.river.language import claims as c
from roundsmith.games.river.language.sentences.plain.meaning.limits import Limit
from roundsmith.games.river.language.sentences.plain.meaning.roles import PLAYER, Pronoun
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.language.lexicon import Features, word_set

_DEADLINE = word_set("deadline is_before")
# The features that such words may have. They may also stand before a clause's subject.
SETTING = _DEADLINE | word_set("""
    spots side timing trip stretch always absent loose together whether unrestricted either_way beside there
    guarding
""")


def setting(modifiers: Features) -> Limit | None:
    is_before = modifiers.keys() == _DEADLINE
    if not (is_before or modifiers.keys() <= SETTING - _DEADLINE):
        return None
    absent, beside = modifiers.get("absent", ()), modifiers.get("beside", ())
    # "On his bank" is the bank that the rule is about, but "on the dog's bank" would need the dog.
    if not all(isinstance(p, c.Party) for p in absent) or not all(isinstance(p, Pronoun) for p in beside):
        return None
    spots = modifiers.get("spots", c.ANYWHERE) & (c.UNATTENDED if PLAYER in absent else c.ANYWHERE)
    missing = tuple(party for party in absent if party != PLAYER)
    timing = (
        (c.on_crossing(c.Range(most=modifiers["deadline"])),) if is_before else modifiers.get("timing", ())
    )
    is_placed, is_anywhere = spots != c.ANYWHERE or bool(missing), modifiers.has("whether", "unrestricted")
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
    if is_before or modifiers.has("stretch"):
        return Limit("stretch", said)
    return Limit("anywhere" if is_anywhere else "setting" if timing or "side" in modifiers else "place", said)


def either_setting(modifiers: Features, settings: Limit) -> Limit | None:
    first = setting(modifiers)
    if first is None or first.kind != settings.kind or first.said.is_guard != settings.said.is_guard:
        return None
    claim, spots = c.either(first.said.claim, settings.said.claim), first.said.spots | settings.said.spots
    return replace(first, said=replace(first.said, claim=claim, spots=spots))
