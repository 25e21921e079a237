"""What "it", "he" or "she" stands for: the one object that it can be, or else the first subject."""

from collections.abc import Iterable
from dataclasses import replace

from roundsmith.games.river.language.claims import BANKS
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    is_single,
    leaves,
    together,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import (
    GENDERS,
    Mentions,
    Taken,
    key_of,
    keys_of,
)
from roundsmith.language.lexicon import Features


def one_meant(mentions: Mentions, pronoun: Noun, taken: Taken, is_subject: bool = False) -> Noun:
    gender = GENDERS.get(pronoun.word, "")
    known = mentions.genders.get(gender)
    if known and key_of(known) not in taken and known.at < pronoun.at:
        return replace(known, is_echo=True)
    before = mentions.singles_before(pronoun.at)
    names_the_player = mentions.topic == PLAYER or any(
        token.word in ("you", "your") for token in mentions.tokens[: pronoun.at]
    )
    if names_the_player and gender == "he" and not before:
        return PLAYER
    left = _ranked(mentions, pronoun, before, taken, is_subject)
    genders = {GENDERS.get(token.word) for token in mentions.tokens}
    has_a_rival = bool(gender) and not mentions.genders and genders >= {"he", "she"}
    rivals = keys_of((*mentions.cast, *mentions.wards))
    if is_subject and len(left) > 1 and (has_a_rival or key_of(left[1]) in rivals):
        mentions.is_torn = True
        left = left[1:] if mentions.prefers_object else left
    if gender:
        mentions.genders.setdefault(gender, left[0])
    return replace(left[0], is_echo=True)


def _ranked(
    mentions: Mentions, pronoun: Noun, before: list[Noun], taken: Taken, is_subject: bool
) -> list[Noun]:
    """What it could stand for. Raises `Refusal` unless the first is clearly the best."""
    topics = [mentions.topic] if mentions.topic and is_single(mentions.topic) else []
    later = [
        part
        for noun in mentions.nouns_in_hand
        for part in leaves(noun)
        if is_single(part) and noun.kind != "none"
    ]
    options = [*(topic for topic in topics if topic.at < pronoun.at), *before] or later
    options = [noun for noun in options if noun.word != "at least"] or options
    barred = _barred(mentions, pronoun, options, taken, is_subject)
    left = _without(options, barred) or _without(later, barred)
    if len(left) == 2 and not taken and _is_not_the_subject(mentions, pronoun):
        left = left[1:]
    listed = keys_of(noun for noun in mentions.nouns if noun.kind == "and")
    is_a_pair = len(left) > 1 and all(key_of(noun) in listed for noun in left[:2])
    if is_a_pair and key_of(left[0]) not in map(key_of, topics):
        # Neither of "A and B" is the first subject.
        left, options = _without(left, listed), []
    if not left:
        raise Refusal
    is_first = bool(options) and key_of(left[0]) == key_of(options[0])
    if len(left) > 1 and (
        pronoun.word == "other" or not (is_first or _is_nearer(mentions, left[0], left[1]))
    ):
        raise Refusal
    return left


def _without(nouns: Iterable[Noun], barred: Taken) -> list[Noun]:
    """Each of the others, once."""
    return [*{key_of(noun): noun for noun in nouns if key_of(noun) not in barred}.values()]


def _barred(mentions: Mentions, pronoun: Noun, options: list[Noun], taken: Taken, is_subject: bool) -> Taken:
    """One that has been called "he" is never "she", and is "it" only if nothing else can be."""
    if gender := GENDERS.get(pronoun.word):
        return taken | keys_of(noun for word, noun in mentions.genders.items() if word != gender)
    with_gendered = taken | keys_of(mentions.genders.values())
    is_another = pronoun.word == "it" and is_subject and _without(options, with_gendered)
    return with_gendered if is_another else taken


def _is_not_the_subject(mentions: Mentions, pronoun: Noun) -> bool:
    """Where a "she" is still to be settled, and there is no "he", "him" is the second of the two."""
    if pronoun.word not in ("him", "her"):
        return False
    rival = "she" if pronoun.word == "him" else "he"
    words = {token.word for token in mentions.tokens}
    return rival in words and GENDERS[pronoun.word] not in words and rival not in mentions.genders


def _is_nearer(mentions: Mentions, first: Noun, second: Noun) -> bool:
    own = keys_of(mentions.nouns_in_hand)
    return key_of(first) in own and key_of(second) not in own


def with_the_other(mentions: Mentions, frame: Features) -> Features:
    """In "the dog digs up the corn if it is on the same bank", the two are."""
    subject, cast = frame.get("subject", PLAYER), mentions.cast
    lacks_a_partner = frame.has("together") and not frame.has(
        "company", "source", "beside", "alone", "repeat", "absent"
    )
    is_one_of_two = (
        len(cast) == 2 and subject.is_echo and is_single(subject) and key_of(subject) in keys_of(cast)
    )
    return (
        frame.but(subject=together(cast))
        if lacks_a_partner and is_one_of_two and frame.get("spots") == BANKS
        else frame
    )


def pointed_at(mentions: Mentions, pronoun: Noun, host: Noun | None) -> Noun | None:
    """For a word that needs no search, such as "itself", "that pet" or "the other"."""
    if pronoun.word == "self":
        return pronoun
    if pronoun.word == "topic" and mentions.topic and is_single(mentions.topic):
        return mentions.topic
    if pronoun.word == "that":
        for other in mentions.singles_before(pronoun.at):
            if other.kind != "named" and other.members == pronoun.members:
                return replace(other, is_echo=True)
        raise Refusal
    one = mentions.one_of_two or host
    if pronoun.word == "other" and not pronoun.members and one is None:
        one = next((noun for noun in mentions.singles_before(pronoun.at) if noun.kind == "some"), None)
    if pronoun.word == "other" and pronoun.members:
        one = next(
            (noun for noun in mentions.singles_before(pronoun.at) if noun.members == pronoun.members), None
        )
        if one is None or one.kind != "some" or len(pronoun.members) != 2:
            raise Refusal
    if pronoun.word == "other" and one and one.kind == "some" and len(one.members or ()) == 2:
        return replace(one, at=pronoun.at, word="or", traits=(Features(but=replace(one, is_echo=True)),))
    return None
