"""The subject of a section's event or demand, which may be an object or a place."""

from collections.abc import Sequence
from typing import NamedTuple

from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Logic,
    Noun,
    Refusal,
    frames_in,
    is_anyone,
    is_single,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import (
    GENDERS,
    Mentions,
    key_of,
    keys_of,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.settling import settled, tried
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit, is_a_plural_deed
from roundsmith.games.river.language.sentences.prose.whole.sections.section import logic_of
from roundsmith.language.lexicon import Features
from roundsmith.language.tokens import Token

_PLACES = {"boat": "boat", "ferry": "boat", "bank": "bank"}


class Topic(NamedTuple):
    noun: Noun | None
    place: str = ""


def find_topic(units: Sequence[Unit], at: int, inherited: Topic, is_first: bool, mentions: Mentions) -> None:
    """Leaves it in `mentions`. The head is the unit `at`."""
    subject, place = _as_spoken(units, at, inherited, is_first, mentions.tokens)
    mentions.topic_place = place if place in ("boat", "bank") else ""
    if subject and subject.kind == "pronoun":
        pronoun, mentions.topic = subject, inherited.noun
        subject = _subject_meant(units[:at], pronoun, mentions)
        named = keys_of(units[at].value.nouns) if units[at].kind == "event" else frozenset()
        if subject and is_single(subject) and key_of(subject) in named:
            subject = tried(mentions, pronoun, named) or subject  # "He barks at the goat" is not the goat.
        if subject is None:
            mentions.topic_place = inherited.place
        elif pronoun.word in ("he", "she") and subject != PLAYER and at == 0:
            mentions.genders.setdefault(pronoun.word, subject)
    mentions.topic = subject.parts[0] if subject and subject.kind == "none" else subject


def _as_spoken(
    units: Sequence[Unit], at: int, inherited: Topic, is_first: bool, tokens: Sequence[Token]
) -> Topic:
    head = units[at]
    if head.kind == "gloss":
        return Topic(head.value[0] if head.value and head.value[0].at <= head.start + 2 else None)
    if head.kind == "demand":
        return _of_demand(head.value) if "topic" in head.value else inherited
    if note := _note_before(units, at):
        return _of_frame(next(frames_in(note.value)))
    is_after_an_exemption = units[0].kind == "aside" and "exempt" in units[0].value
    if (
        is_after_an_exemption
        and not head.value.subject
        and (head.value.starts_with_verb or is_a_plural_deed(head, units[at - 1]))
    ):
        return Topic(units[0].value["exempt"].get("subject"))
    if head.value.starts_with_verb and not head.value.subject and not is_first:
        return inherited
    if (
        head.value.subject
        and head.value.subject.kind == "none"
        and head.value.subject.parts[0].members is None
    ):
        return Topic(None)  # "Nobody bails" is about no object.
    is_after_a_crowd = at > 0 and units[0].kind == "setting" and units[0].value.has("company")
    if (
        is_after_a_crowd
        and head.value.subject
        and is_anyone(head.value.subject)
        and head.value.subject.kind == "some"
    ):
        return Topic(None)  # In "with three aboard, somebody falls in", it is one of the three.
    return Topic(head.value.subject, _PLACES.get(tokens[head.start].word, ""))


def _of_frame(frame: Features) -> Topic:
    return Topic(frame.get("subject"), frame.get("actor", ""))


def _of_demand(demand: Features) -> Topic:
    """ "You must carry the goat" is about the goat."""
    topic, carried = _of_frame(demand["topic"]), demand["asks"].get("carried")
    company = demand["asks"].get("company", ())
    if (
        "is_implied" in demand
        and topic.noun
        and topic.noun.kind == "none"
        and len(company) == 1
        and is_single(company[0])
        and company[0].kind == "named"
    ):
        return Topic(company[0])  # "No pets with the wolf, he bites."
    return Topic(carried[0], topic.place) if topic.noun == PLAYER and carried else topic


def _note_before(units: Sequence[Unit], at: int) -> Unit | None:
    """The note that is the subject of the event `at`, as in "any pet left alone runs off"."""
    if at == 0:
        return None
    event, before = units[at], units[at - 1]
    if before.kind == "limit" and at > 1 and not event.link and event.value.starts_with_verb:
        before = units[at - 2]
    is_a_fragment = event.link == "," and not event.value.subject and not event.value.is_a_clause
    return before if before.kind == "fact" and (not event.link or is_a_fragment) else None


def _subject_meant(units: Sequence[Unit], pronoun: Noun, mentions: Mentions) -> Noun | None:
    """After "The dog is jealous:", it is the dog, unless the conditions name it after another."""
    story = mentions.topic
    told = tried(mentions, pronoun) if story and is_single(story) and pronoun.word != "they" else None
    leading = _leading_subject(units, pronoun, mentions) or tried(mentions, pronoun)
    is_another = any(
        GENDERS.get(pronoun.word, gender) != gender and told and key_of(noun) == key_of(told)
        for gender, noun in mentions.genders.items()
    )  # One that the conditions call "he" is not "she".
    if (
        is_another
        or not (story and told and leading)
        or key_of(told) != key_of(story)
        or key_of(leading) == key_of(story)
    ):
        return leading
    frames = [frame for logic in _conditions(units) for frame in frames_in(logic)]
    has_a_subject = any(key_of(frame.get("subject", PLAYER)) == key_of(leading) for frame in frames)
    is_named = key_of(story) in keys_of(noun for group in mentions.own for noun in group)
    mentions.is_torn |= has_a_subject
    return leading if has_a_subject and is_named != mentions.prefers_object else told


def _conditions(units: Sequence[Unit]) -> list[Logic]:
    logics = [logic_of(unit) for unit in units if unit.kind in ("limit", "fact", "act")]
    return logics + [
        cause for unit in units if unit.kind == "setting" for _, cause in unit.value.get("when", ())
    ]


def _leading_subject(units: Sequence[Unit], pronoun: Noun, mentions: Mentions) -> Noun | None:
    """In "once she has ridden with the cat, she screams", both are the same."""
    for frame in (frame for logic in _conditions(units) for frame in frames_in(logic)):
        try:
            known = settled(mentions, frame)
        except Refusal:
            return None
        subject = known["carried"][0] if "carried" in known else known.get("subject")
        if pronoun.word in ("it", "he", "she") and subject and is_single(subject):
            mentions.topic = subject
            return tried(mentions, pronoun)
    if any(group and group[0].at < pronoun.at for group in mentions.own):
        mentions.topic = None
    return None
