"""The walk through a clause that replaces each pronoun. Its `host` is the subject of the clause around it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from roundsmith.games.river.language.claims import UNATTENDED
from roundsmith.games.river.language.sentences.prose.sense.frames import ASKED
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Compare,
    Joined,
    Logic,
    Noun,
    Refusal,
    is_single,
    rivals_in,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import (
    GENDERS,
    Group,
    Mentions,
    Taken,
    key_of,
    keys_of,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.places import with_places_settled
from roundsmith.games.river.language.sentences.prose.whole.pronouns.plural import (
    of_those,
    of_those_there,
    several_meant,
    with_two_groups,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.singular import (
    one_meant,
    pointed_at,
    with_the_other,
)
from roundsmith.language.lexicon import Features

_ROLES = (
    "subject",
    "carried",
    "has",
    "company",
    "source",
    "absent",
    "waits",
    "including",
    "lands",
    "uninterrupted",
    "being",
)
# The features whose pronouns cannot be any object that their own frame names.
_OWN = ("either", "asks", "also", "tests", "like", "topic")


def settled(mentions: Mentions, value: Any, taken: Taken = frozenset(), host: Noun | None = None) -> Any:
    """The same, with each pronoun replaced. It is none of those `taken`, which its own clause names."""
    if isinstance(value, Noun):
        return _noun(mentions, value, taken, host)
    if isinstance(value, Features):
        return _frame(mentions, value, taken, host)
    if isinstance(value, Compare):
        return replace(value, rival=value.rival and _rival(mentions, value.rival, taken, host))
    if isinstance(value, Joined):
        return replace(value, parts=tuple(_parts(mentions, value, taken, host)))
    return tuple(settled(mentions, part, taken, host) for part in value) if type(value) is tuple else value


def _parts(mentions: Mentions, joined: Joined, taken: Taken, host: Noun | None) -> Iterator[Logic]:
    """In "she is left with the fox and he is elsewhere", he is not the fox."""
    there: Taken = frozenset()
    for part in joined.parts:
        is_away = (
            joined.word == "and"
            and isinstance(part, Features)
            and part.has("away")
            and not part.has("negated")
        )
        yield (known := settled(mentions, part, taken | there if is_away else taken, host))
        if isinstance(known, Features) and known.has("company") and not known.has("negated"):
            there |= keys_of([known.get("subject", PLAYER), *known["company"]])


def tried(mentions: Mentions, pronoun: Noun, taken: Taken = frozenset()) -> Noun | None:
    """An event's "it" may stand for nothing."""
    genders, is_torn = {**mentions.genders}, mentions.is_torn
    try:
        return _noun(mentions, pronoun, taken, None)
    except Refusal:
        return None
    finally:
        mentions.genders, mentions.is_torn = genders, is_torn


def _rival(mentions: Mentions, rival: Features, taken: Taken, host: Noun | None) -> Features:
    noun = rival.get("subject")
    if noun and noun.word == "self":
        # Nothing is compared with itself, so it is the subject of the event.
        if mentions.topic is None or (host and key_of(host) == key_of(mentions.topic)):
            raise Refusal
        return rival.but(subject=replace(mentions.topic, is_echo=True))
    return _frame(mentions, rival, taken, host)


def _frame(mentions: Mentions, frame: Features, taken: Taken, host: Noun | None) -> Features:
    frame = with_two_groups(mentions, with_places_settled(mentions, frame))
    taken |= _named_by(mentions, frame)
    done: dict[str, Any] = {}
    spoken = frame.get("subject")
    if "topic" in frame:
        its_own = keys_of(_listed(frame["topic"].get("subject", ())))
        done["topic"] = _frame(mentions, frame["topic"], taken - its_own, None)
        host = done["topic"].get("subject")
        taken |= keys_of([host] if host else [])
    for role in (role for role in _ROLES if role in frame):
        nouns = _role(mentions, frame, role, taken, host)
        taken |= keys_of([*nouns, *_same_choice(mentions, nouns)])
        done[role] = nouns[0] if isinstance(frame[role], Noun) else nouns
        if role in ("subject", "carried") and nouns[0] != PLAYER:
            host, spoken = nouns[0], _listed(frame[role])[0]
    for key, value in frame.but(*done).items():
        if key == "when":
            done[key] = tuple((relation, _cause(mentions, cause, spoken, host)) for relation, cause in value)
        elif key == "beside" and host and _is_anothers_bank(frame, spoken):
            done[key] = settled(mentions, value, keys_of([host]))  # "If she is on its bank"
        else:
            done[key] = _feature(mentions, key, value, taken, host)
    whole = Features({key: value for key, value in done.items() if value != ()})
    whole = of_those_there(frame, with_the_other(mentions, whole))
    return whole.but(there=True) if _is_in_the_same_place(frame) else whole


def _same_choice(mentions: Mentions, nouns: Group) -> list[Noun]:
    """In "the hen or the mouse eats the corn if either is with it", that is neither of the two."""
    topic = mentions.topic
    is_named_again = topic and topic.word == "or" and any(noun.members == topic.members for noun in nouns)
    return [topic] if topic and is_named_again else []


def _named_by(mentions: Mentions, frame: Features) -> Taken:
    frames = (frame, frame.get("topic", {}), frame.get("asks", {}))
    nouns = [noun for each in frames for role in _ROLES for noun in _listed(each.get(role, ()))]
    nouns += [rival["subject"] for rival in rivals_in(frame) if "subject" in rival]
    if frame.get("subject", PLAYER).word == "it":
        # In "if it is on his bank", the two are not the same.
        nouns += [
            one_meant(mentions, owner, frozenset())
            for owner in frame.get("beside", ())
            if owner.word in GENDERS
        ]
    return keys_of(nouns)


def _is_in_the_same_place(frame: Features) -> bool:
    """ "One is heavy" and "they weigh 5" are about those in the place that was just named."""
    if frame.get("spots") == UNATTENDED and any(noun.is_of_those for noun in frame.get("carried", ())):
        return True  # "Any time you have left one of them behind"
    subject = frame.get("subject", PLAYER)
    is_none_so = subject.kind == "none" and subject.parts[0].is_of_those and frame.has("tests")
    is_one_of_those = (
        subject.is_of_those or is_none_so or (frame.has("measure") and subject.kind == "pronoun")
    )
    return is_one_of_those and not frame.has("spots", "have", "ago", "left")


def _role(mentions: Mentions, frame: Features, role: str, taken: Taken, host: Noun | None) -> Group:
    is_of_the_topic = not frame.has("subject", "finite") and host == mentions.topic
    may_be_host = role == "company" and (frame.has("has") or len(frame["company"]) > 1 or is_of_the_topic)
    nouns: list[Noun] = []
    for noun in _listed(frame[role]):
        known = _noun(
            mentions, noun, taken | keys_of(nouns), host, may_be_host, role in ("subject", "carried")
        )
        if (
            role == "company"
            and noun.is_of_those
            and noun.size > 1
            and (known.members is None or (host and host.members == known.members))
        ):
            raise Refusal  # "With at least two aboard" may count the subject.
        nouns.append(known)
    return tuple(nouns)


def _feature(mentions: Mentions, key: str, value: Any, taken: Taken, host: Noun | None) -> Any:
    if key in ("rides", "beside"):
        return _owned(mentions, value, host)
    if key == "also" and host:
        return settled(mentions, value, keys_of([host]), host)
    return settled(mentions, value, taken if key in _OWN else frozenset(), host)


def _owned(mentions: Mentions, value: tuple[Any, ...], host: Noun | None) -> tuple[Any, ...]:
    """ "On its third ride" is its own clause's subject's. "On its bank" is the first subject's."""
    if isinstance(value[0], Features) and host and _may_own(host, value):
        echo = replace(host, is_echo=True)
        return tuple(ride.but(subject=echo) if ride["subject"].kind == "pronoun" else ride for ride in value)
    is_its_own = isinstance(value[0], Noun) and value[0].word in ("it", "him", "her")
    if is_its_own and host and host.word == "each":
        return ()
    return tuple(settled(mentions, each, frozenset(), host) for each in value)


def _may_own(host: Noun, rides: tuple[Features, ...]) -> bool:
    """Not in "their second ride together", nor in "anything else is aboard on its first ride"."""
    is_of_both = any(ride["subject"].word == "they" and ride.has("together") for ride in rides)
    is_anything_else = host.is_other and host.members is None
    return (is_single(host) or host.kind == "some") and not is_of_both and not is_anything_else


def _cause(mentions: Mentions, cause: Any, spoken: Noun | None, host: Noun | None) -> Any:
    """In "rides before he has ridden alone" it is the same one, and in "the fox rides before he has" not."""
    subject = cause.get("subject") if isinstance(cause, Features) else None
    if subject and subject.kind == "pronoun" and host:
        if subject.word == "unsaid" or (_is_the_same_pronoun(spoken, subject) and not cause.has("is_rider")):
            return settled(mentions, cause.but(subject=replace(host, is_echo=True)))
        if spoken is None and not cause.has("is_rider"):
            return settled(mentions, cause)  # It has no clause of its own for the pronoun to differ from.
        try:
            return settled(mentions, cause, keys_of([host]))
        except Refusal:
            if cause.has("is_rider"):
                raise
    if host and isinstance(cause, Features) and "about" in cause:
        with suppress(Refusal):  # "A crossing that he was on" is another's, if there is another.
            return cause.but(about=settled(mentions, cause["about"], keys_of([host])))
    return settled(mentions, cause)


def _is_the_same_pronoun(noun: Noun | None, pronoun: Noun) -> bool:
    if noun is None or noun.kind != "pronoun":
        return False
    return GENDERS.get(noun.word, noun.word) == GENDERS.get(pronoun.word, pronoun.word)


def _noun(
    mentions: Mentions,
    noun: Noun,
    taken: Taken,
    host: Noun | None,
    may_be_host: bool = False,
    is_subject: bool = False,
) -> Noun:
    if noun.parts:
        parts: list[Noun] = []
        for part in noun.parts:
            parts.append(_noun(mentions, part, taken | keys_of(parts), host))
        return replace(noun, parts=tuple(parts))
    if noun.is_of_those:
        known = of_those(mentions, noun, taken)
        if len(known.members or ()) == 2 and is_single(known):
            mentions.one_of_two = known
        return known
    if noun.kind != "pronoun":
        return replace(noun, traits=tuple(_trait(mentions, trait, noun, host) for trait in noun.traits))
    if pointed := pointed_at(mentions, noun, host):
        return pointed
    try:
        if noun.word in ("they", "both", "all"):
            return several_meant(
                mentions, noun, frozenset() if is_subject and host is None else taken, is_subject
            )
        return one_meant(mentions, noun, taken, is_subject)
    except Refusal:
        if may_be_host and host:
            return replace(host, is_echo=True)
        raise


def _trait(mentions: Mentions, trait: Features, holder: Noun, host: Noun | None) -> Features:
    than = trait.get("than")
    if than and than.kind == "pronoun" and than.word != "self":
        if host and host.at != holder.at and is_single(host):
            return trait.but(than=host)
        return trait.but(than=one_meant(mentions, than, keys_of([holder])))
    if "but" in trait and trait["but"].word == "self":
        owner = host if host and host.at != holder.at else mentions.topic
        if owner is None or not is_single(owner):
            raise Refusal
        return trait.but(but=replace(owner, is_echo=True))
    for key in trait.keys() & {"history", "history_of_none"}:
        plain = replace(holder, traits=tuple(other for other in holder.traits if key not in other))
        return trait.but(**{key: _frame(mentions, trait[key], keys_of([holder]), plain)})
    return trait.but(but=settled(mentions, trait["but"])) if "but" in trait else trait


def _listed(value: Noun | tuple[Noun, ...]) -> tuple[Noun, ...]:
    return (value,) if isinstance(value, Noun) else value


def _is_anothers_bank(frame: Features, subject: Noun | None) -> bool:
    """Nobody asks that something be on its own bank."""
    owner = frame["beside"][0]
    is_all_it_asks = frame.has("modal") and owner.kind == "pronoun" and not frame.has(*ASKED - {"beside"})
    return is_all_it_asks or (subject is not None and subject.word in GENDERS and owner.word == "it")
