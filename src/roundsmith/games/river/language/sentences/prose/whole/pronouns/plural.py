"""The group that "they", "both" or "one of them" points back to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from roundsmith.games.river.language.claims import Range
from roundsmith.games.river.language.sentences.prose.sense.frames import required
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    denied,
    is_single,
    members_of,
    opposite_past,
    together,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import (
    Group,
    Mentions,
    Taken,
    key_of,
)
from roundsmith.language.lexicon import Features


def several_meant(mentions: Mentions, pronoun: Noun, taken: Taken, is_subject: bool) -> Noun:
    wanted = 2 if pronoun.word == "both" else pronoun.size
    for group in _groups_before(mentions, pronoun.at):
        nouns = _enough_of(group, wanted)
        rest = [noun for noun in nouns if noun.kind == "and" or key_of(noun) not in taken]
        if rest and (pronoun.word != "both" or _size_of(rest) == 2):
            echoes = tuple(_echo(noun, pronoun.word != "they", is_subject) for noun in rest)
            return replace(together(echoes), is_echo=True)
    raise Refusal


def _groups_before(mentions: Mentions, at: int) -> list[Group]:
    """The likeliest first. The objects of an event that is still to come are the last resort."""
    cast = mentions.cast
    told = [cast] if cast and cast[-1].at < at else []
    own = [group for group in mentions.own if group and group[-1].at < at]
    everyone = tuple({key_of(noun): noun for group in own for noun in group}.values())
    # In "the fox remembers: once he has ridden with the hen, they...", one of the two is in the heading.
    heading = mentions.earlier[0] if mentions.earlier and [*map(len, own)] == [1] else ()
    pair = (*heading, *own[0]) if len(heading) == 1 else ()
    return [*told, *own, everyone, *mentions.earlier, cast, pair]


def _enough_of(group: Group, wanted: int) -> list[Noun]:
    """The nouns that make up so many objects, if any do. To want 1 is to want any number."""
    nouns = [
        part
        for part in _unlisted(group)
        if part.kind not in ("none", "player") and (part.kind != "named" or part.members is not None)
    ]
    if _size_of(nouns) < 2:
        return []
    if wanted < 2 or _size_of(nouns) == wanted:
        return nouns
    plural = [noun for noun in group if _size_of([noun]) == wanted]
    is_unclear = len(plural) > 1 and plural[0] is not group[0]
    return [] if is_unclear else plural[:1]


def _echo(noun: Noun, is_all: bool, is_subject: bool) -> Noun:
    """ "The vegetables get wet if they ride" may be about each."""
    is_a_pair = len(noun.members or ()) == 2
    is_whole = is_all or (is_a_pair and not is_subject)
    is_every_one = noun.size == 1 and (
        is_whole if noun.kind == "the" else noun.kind == "bare" and is_all and is_a_pair
    )
    return replace(noun, is_echo=True, kind="named" if is_every_one else noun.kind)


def _unlisted(nouns: Iterable[Noun]) -> list[Noun]:
    return [part for noun in nouns for part in (noun.parts if noun.kind == "and" else [noun])]


def _size_of(nouns: Iterable[Noun]) -> int:
    return sum(map(_size, _unlisted(nouns)))


def _size(noun: Noun) -> int:
    """How many objects it is, counting any open number as two."""
    if is_single(noun) or noun.kind == "or":
        return 1
    if noun.kind == "some" or noun.size > 1:
        return noun.size
    if noun.range and noun.range.most and noun.range.least == noun.range.most:
        return noun.range.most
    return len(noun.members) if noun.members and noun.kind not in ("counted", "bare") else 2


def of_those(mentions: Mentions, noun: Noun, taken: Taken) -> Noun:
    """ "One", "either", "none of them": of the sort or the list that was named last."""
    own = [group for group in mentions.own if group and group[0].at < noun.at]
    for group in (*reversed(own), *mentions.earlier):
        before = [
            other
            for other in group
            if other.at < noun.at - 1 or (other.at < noun.at and other.kind != "none")
        ]
        # After "the animals include no pet", two of them are animals.
        is_a_number = noun.size > 1 and any(other.kind == "the" for other in before)
        for other in reversed([other for other in before if other.kind != "none" or not is_a_number]):
            sort = other.parts[0] if other.kind == "none" else other
            if sort.kind in ("and", "or") and all(part.members for part in sort.parts):
                return _among(noun, sort.parts)
            if not sort.parts and (sort.kind != "named" or sort.name) and sort.kind != "player":
                return _of_the_sort(noun, sort)
        singles = [other for other in before if is_single(other) and key_of(other) not in taken]
        if len(singles) > 1:
            return _among(noun, singles)
    is_of_a_load = any(
        token.word in ("full", "load", "boatload", "cargo") for token in mentions.tokens[: noun.at]
    )
    is_a_headcount = noun.size > 1 or noun.kind == "counted"
    is_of_a_load |= is_a_headcount and any(token.word in ("ride", "take", "go") for token in mentions.tokens)
    if noun.word == "any at all" or (
        is_of_a_load and not any(other.at < noun.at for other in mentions.nouns)
    ):
        return replace(noun, is_of_those=False, name="objects")
    raise Refusal


def of_those_there(spoken: Features, frame: Features) -> Features:
    """In "three objects ride and none has ridden before", that is said of those aboard, and of no others."""
    subject: Noun = frame.get("subject", PLAYER)
    past = frame.but("subject", "loose")
    if subject.is_echo and subject.word == "at least" and frame.has("alike", "unlike"):
        return frame.but(subject=replace(subject, kind="counted", range=Range(subject.size)))
    if weights := _weights_asked(frame):
        one = subject.parts[0] if subject.kind == "none" else subject
        if subject.kind == "none" and one.is_there:
            such = replace(one, traits=(*one.traits, Features(weight=weights)))
            return Features(subject=denied(such), there=True, finite=True)
        is_of_each = spoken.get("subject", PLAYER).word in ("both", "all") and not frame.has(
            "summed", "together"
        )
        return frame.but(each=True) if is_of_each else frame
    is_of_the_past = past.has("have", "past", "ago", "lately", "rides")
    one = subject.parts[0] if subject.kind == "none" else subject
    is_every_one = spoken.get("subject", PLAYER).word in ("all", "they", "both") or past.has("each")
    if (
        is_of_the_past
        and is_every_one
        and subject.is_echo
        and (subject.kind == "counted" or subject.word == "at least")
    ):
        one = replace(subject, kind="some", size=1, range=None, is_echo=False, at=spoken["subject"].at)
        past = required(opposite_past(past))
    elif not (is_of_the_past and one.is_there):
        return frame
    such = replace(one, traits=(*one.traits, Features(history=past)))
    return Features(subject=such if one is subject else denied(such), there=True, finite=True)


def _weights_asked(frame: Features) -> Range | None:
    """For a clause that does no more than weigh its subject against a number."""
    test, *others = frame.get("tests", (None,))
    is_plain = test and not others and test.what == "weight" and not (test.rival or test.is_gap)
    return test.margin if is_plain and frame.keys() <= {"subject", "tests", "finite", "loose", "be"} else None


def _of_the_sort(noun: Noun, sort: Noun) -> Noun:
    return replace(
        noun,
        members=sort.members,
        name=sort.name,
        traits=sort.traits,
        is_other=sort.is_other and noun.size == 1,
        is_aboard=sort.is_aboard,
        is_of_those=False,
        is_there=sort.kind in ("some", "counted") and not is_single(sort),
        word="or" if sort.word == "or" else noun.word,
    )


def _among(noun: Noun, parts: Sequence[Noun]) -> Noun:
    members = members_of(parts)
    return replace(noun, members=members, name="those", is_of_those=False, word="or")


def with_two_groups(mentions: Mentions, frame: Features) -> Features:
    """In "the wolves eat the sheep if they outnumber them", "they" are the first and "them" the second."""
    test, *others = frame.get("tests", (None,))
    if (
        not test
        or others
        or not test.rival
        or [noun.kind in ("the", "bare") for noun in mentions.cast] != [True] * 2
    ):
        return frame
    if not frame.get("subject", PLAYER).word == test.rival.get("subject", PLAYER).word == "they":
        return frame
    first, second = mentions.cast
    return frame.but(subject=first, tests=(replace(test, rival=test.rival.but(subject=second)),))
