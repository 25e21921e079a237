"""Pronouns that stand for the boat or a bank."""

from roundsmith.games.river.language.claims import BANKS, BOAT, Spot
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, Refusal, fused
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import Mentions
from roundsmith.language.lexicon import Features

_PLACES = {
    "boat": "boat",
    "load": "boat",
    "cargo": "boat",
    "crossing": "boat",
    "trip": "boat",
    "bank": "bank",
    "side": "bank",
}


def with_places_settled(mentions: Mentions, frame: Features) -> Features:
    if "on_it" in frame and "spots" not in frame:
        place = _place_before(mentions, frame["on_it"], is_lasting=frame.has("still"))
        frame = frame.but(spots=_spots_of(place)) if place else frame
    subject = frame.get("subject")
    if subject and _means_the_banks(mentions, subject):
        return frame.but("subject", actor="banks")
    if (
        subject
        and subject.word == "it"
        and mentions.topic_place
        and (frame.has("full", "empty") or not mentions.singles_before(subject.at))
    ):
        raise Refusal  # It is the place, and another reading has it so.
    return _with_place_for_it(mentions, frame) if frame.get("actor") == "it" else frame


def _with_place_for_it(mentions: Mentions, frame: Features) -> Features:
    pronoun = frame.get("subject") or frame.get("it") or PLAYER
    place = mentions.topic_place or _place_before(mentions, pronoun.at)
    is_no_object = frame.has(
        "carried", "empty", "full", "is_active", "measure"
    ) or not mentions.singles_before(frame["it"].at)
    is_the_topic = bool(mentions.topic_place) and frame.has("has", "tests")
    if not place or not (is_no_object or is_the_topic):
        raise Refusal
    where = Features() if frame.has("arrives") else Features(spots=_spots_of(place), there=True)
    whole = fused(frame.but("it", actor=place), where)
    if whole is None:
        raise Refusal
    return whole


def _means_the_banks(mentions: Mentions, subject: Noun) -> bool:
    are_named = any(token.word == "banks" for token in mentions.tokens[: subject.at])
    return subject.word in ("they", "both") and are_named and not mentions.nouns


def _place_before(mentions: Mentions, at: int, is_lasting: bool = False) -> str:
    words = [token.word for token in mentions.tokens[:at] if token.word in _PLACES]
    if words[-2:] == ["bank", "crossing"]:
        if is_lasting:
            return "bank"  # Nothing is "still on" a crossing.
        raise Refusal  # In "the bank floods after crossing 9: anything on it", it may be either.
    return _PLACES[words[-1]] if words else ""


def _spots_of(place: str) -> frozenset[Spot]:
    return BOAT if place == "boat" else BANKS
