"""Demands on what a place holds: "there must be a pet aboard", "there can't be two foxes on a bank"."""

from roundsmith.games.river.language.claims import BANKS, BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import in_role
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, fused, is_single, says_must
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F


def add_phrases(grammar: Grammar) -> None:
    grammar.add("demand", _there_must_be, "there {helpers} {goods} [{marks}]")


def _there_must_be(helpers: F, goods: F, marks: F | None = None) -> F | None:
    asks = fused(helpers, in_role("has", goods), marks or F())
    if not asks or "modal" not in helpers or "be" not in helpers:
        return None
    if guard := _as_a_guard(asks):
        return guard
    if asks.get("spots") == BOAT and asks.get("company") == (PLAYER,):
        asks = asks.but("company")
    if asks.has("spots") and [noun.kind for noun in asks.get("company", ())] == ["pronoun"]:
        # "There must be a pet aboard with him"
        return F(topic=F(subject=asks["company"][0]), asks=asks.but("be", "company", finite=True))
    if not asks.has("spots", "company"):
        # "There must be a pet too" is of the place that the rule has named.
        asks = asks.but(spots=BOAT) if asks.has("trip", "during") else asks.but("is_also", there=True)
        if "spots" not in asks:
            return F(topic=F(actor="there", there=True), asks=asks.but("be", finite=True))
    if "spots" not in asks or ("company" in asks and asks["modal"] != "can"):
        return None
    if asks.has("together") and asks["spots"] == BANKS:
        asks = asks.but(is_new=True)  # "On the same bank" is on any one.
    return F(topic=F(actor="boat" if asks["spots"] == BOAT else "there"), asks=asks.but("be", finite=True))


def _as_a_guard(asks: F) -> F | None:
    """ "There must be a pet with the hen", or "on any bank where she is", asks nothing of other places."""
    guard, wards = asks.get("has", (PLAYER,))[0], asks.get("company", ())
    if not says_must(asks) or guard == PLAYER or asks.has("negated", "only"):
        return None
    if [ward.kind == "named" and is_single(ward) for ward in wards] == [True] and is_single(guard):
        return F(topic=F(subject=wards[0]), asks=asks.but("has", company=(guard,), finite=True))
    if wards or not asks.has("where", "about", "beside") or not asks.get("spots", BOAT) <= BANKS:
        return None
    return F(topic=F(subject=guard), asks=asks.but("has", is_new=True, finite=True))
