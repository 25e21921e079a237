"""Demands with no word such as "must": "no pet rides twice", "the boat holds at most two"."""

from roundsmith.games.river.language.claims import BOAT
from roundsmith.games.river.language.sentences.prose.phrases.words import BANS
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    amounts_in,
    has_a_ceiling,
    is_numbered,
    is_single,
)
from roundsmith.language.grammar import Grammar
from roundsmith.language.lexicon import Features as F
from roundsmith.language.lexicon import word_set

_OF_AN_ORDER = word_set("spots moves form finite is_vague first last")


def add_phrases(grammar: Grammar) -> None:
    """One that `may_be_a_condition` is no demand before "and", as in "it goes first and the goat cries"."""
    for action in (_ban, _room, _what_fits, _turn, _grounding):
        grammar.add("demand", action, "{topic} {predicate}")
    grammar.add("demand", _its_room, "{predicate}")


def _its_room(predicate: F) -> F | None:
    """As in "the boat leaks, and holds only two things"."""
    cap = _room(F(actor="boat"), predicate) if predicate.has("has", "carried") else None
    return cap and cap.but("topic")


def _ban(topic: F, predicate: F) -> F | None:
    is_denied = predicate.has("negated") or topic.get("subject", PLAYER).kind == "none"
    if not is_denied or predicate.has("have", "past", "modal", "only") or "finite" not in predicate:
        return None
    return F(topic=topic, asks=predicate.but(modal="can"), is_implied=True, loose=(1, 1))


def _is_plainly_stated(predicate: F) -> bool:
    return predicate.get("form") == "finite" and not predicate.has("negated", "modal")


def _room(topic: F, predicate: F) -> F | None:
    if topic.but("it") not in ({"actor": "boat"}, {"actor": "it"}) or not _is_plainly_stated(predicate):
        return None
    cap = F(topic=topic, asks=predicate.but(modal="can"), may_be_a_condition=True)
    if has_a_ceiling(predicate):
        return cap
    return cap.but(loose=(1, 1)) if any(numbers.is_only for numbers in amounts_in(predicate)) else None


def _what_fits(topic: F, predicate: F) -> F | None:
    is_an_amount = is_numbered(topic.get("subject", PLAYER)) or topic.has("tests")
    if not (is_an_amount and predicate.has("fits") and _is_plainly_stated(predicate)):
        return None
    return F(topic=topic, asks=predicate.but(modal="can", only=True))


def _turn(topic: F, predicate: F) -> F | None:
    """ "The wolf goes first"."""
    is_in_turn = predicate.has("first", "last") and predicate.keys() <= _OF_AN_ORDER
    if not (is_in_turn and is_single(topic.get("subject", PLAYER))):
        return None
    return F(topic=topic, asks=predicate.but(modal="must"), may_be_a_condition=True, loose=(1, 1))


def _grounding(topic: F, predicate: F) -> F | None:
    """ "The wolf stays off the boat for the first four crossings"."""
    is_off_the_boat = predicate.has("stays") and predicate.has("away") and predicate.get("spots") == BOAT
    if not (is_off_the_boat and _is_plainly_stated(predicate)):
        return None
    asks = BANS.but(**predicate.but("stays", "away", "is_faint"), moves=True)
    return F(topic=topic, asks=asks, may_be_a_condition=True, loose=(1, 1))
