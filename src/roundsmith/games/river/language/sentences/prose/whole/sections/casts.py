"""The objects that the units of a section name."""

from dataclasses import replace

from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    frames_in,
    is_single,
    leaves,
    nouns_in,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import (
    GENDERS,
    Group,
    Mentions,
    keys_of,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.settling import tried
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit
from roundsmith.games.river.language.sentences.prose.whole.sections.contrasts import pair_in_contrast
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, logic_of


def groups_in(unit: Unit) -> list[Group]:
    """Those that a clause puts in one place, and then any others that it names."""
    nouns = _nouns(unit)
    if unit.kind in ("event", "gloss"):
        return [nouns]
    absent = {
        noun
        for noun, role in nouns_in(unit.value)
        if role in ("absent", "measured", "indifferent") or noun.kind == "none"
    }
    present = tuple(noun for noun in nouns if noun not in absent)
    others = tuple(noun for noun in nouns if noun in absent)
    return [group for group in (present, others) if group]


def _nouns(unit: Unit) -> tuple[Noun, ...]:
    nouns = unit.value.nouns if unit.kind == "event" else [noun for noun, _ in nouns_in(unit.value)]
    named = (
        noun
        for noun in nouns
        if not any(part.kind in ("pronoun", "player") or part.is_of_those for part in leaves(noun))
    )
    parts = (
        part
        for noun in nouns
        if noun.kind == "and" and any(part.kind == "pronoun" for part in noun.parts)
        for part in noun.parts
        if part.kind not in ("pronoun", "player")
    )
    return tuple(sorted({*named, *parts}, key=lambda noun: noun.at))


def find_cast(section: Section, head: Unit, mentions: Mentions) -> None:
    """Leaves the objects of its events in `mentions`, and what their pronouns stand for in `section`."""
    cast = [mentions.topic] if mentions.topic and mentions.topic != PLAYER else []
    for event in section.events:
        for noun in event.value.nouns:
            known: Noun | None = noun
            if noun.kind == "pronoun":
                is_subject = noun == event.value.subject
                known = None if is_subject else tried(mentions, noun, keys_of(cast[:1]))
                has_it_as_subject = event.value.subject is not None and event.value.subject.word == "it"
                if known and has_it_as_subject and noun.word in ("him", "her") and is_single(known):
                    mentions.genders.setdefault(GENDERS[noun.word], known)
                meant = mentions.topic if is_subject and event is head else known
                if noun.word != "that" and (meaning := _meaning(section, noun, meant, mentions)):
                    section.meant[noun.at - 1] = meaning
            if known and _is_an_object_by(known, noun.at):
                is_new = not keys_of([known]) <= keys_of(cast)
                if is_new and (known == mentions.topic or not _is_vague(known, section)):
                    cast.append(known)
    pair = pair_in_contrast(section)
    if any(len(event.value.nouns) == 2 for event in section.events) and keys_of(cast) < keys_of(pair):
        cast = [*pair]
    if len(cast) == 1 and cast[0].kind == "bare" and any(event.value.is_mutual for event in section.events):
        cast = [replace(cast[0], kind="some", size=2)]  # It takes two to fight.
        mentions.topic = mentions.topic and cast[0]
    mentions.cast = tuple(cast)


def _is_an_object_by(noun: Noun, at: int) -> bool:
    return noun != PLAYER and noun.at <= at


def _meaning(section: Section, pronoun: Noun, known: Noun | None, mentions: Mentions) -> Noun | str | None:
    """In "if a bank has no pets, rats raid it", the place is what "it" stands for."""
    logics = [
        logic_of(unit) for unit in section.units if unit.kind in ("limit", "fact") and unit.end < pronoun.at
    ]
    place: str | None = next(frames_in(logics[0])).get("actor") if logics else None
    if pronoun.word == "it" and place in ("boat", "bank") and not (known and known.kind == "named"):
        return place
    if known and known.kind == "and" and any(part.kind == "the" and part.is_other for part in known.parts):
        return known.parts[0]  # If "the pets outweigh the rest", the pets are "they".
    if known and _is_an_object_by(known, pronoun.at) and pronoun.word != "it":
        return known
    if not logics and not any(noun.at < pronoun.at for noun in mentions.nouns):
        return Noun("and")  # It stands for nothing that is hidden.
    return None


def _is_vague(noun: Noun, section: Section) -> bool:
    """ "Something", with no words to say what."""
    is_described = bool(noun.traits) or any(
        unit.kind in ("relative", "setting") and unit.start == noun.at and not unit.link
        for unit in section.units
    )
    return noun.members is None and not noun.parts and not is_described
