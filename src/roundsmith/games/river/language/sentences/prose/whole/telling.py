"""What the players are told, and the checks that no condition is hiding in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from roundsmith.games.river.language.sentences.doubts import announced, not_understood
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    frames_in,
    is_numbered,
    is_single,
    leaves,
)
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans import is_a_time, named_in
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.reading import Reading
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section
from roundsmith.games.river.language.sentences.prose.whole.text.nouns import nouns_between
from roundsmith.games.river.language.sentences.prose.whole.text.words import (
    EXCEPTIONS,
    HARMLESS,
    HINGES,
    is_a_verb,
)
from roundsmith.games.river.language.sentences.rule import Piece
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.repairs import is_slip

_PREYS = re.compile(
    r"\b(?:eats?|bites?|kills?|attacks?|chases?|fights?|catch(?:es)?|gobbles?|devours?|hunts?)(?: a| any)?$"
)
_PREPOSITIONS = word_set("on after before during from with without in at for every nor")
_PROPS = word_set("oar oars rope ropes hull sail ticket plank planks grass dock jetty")
_AT_SOME_TIME = re.compile(r"\b(?:at (?:night|dawn|dusk|noon|weekends)|by (?:day|night)|on \w+days?)$")
# With its description cut away, "whatever rides with the wolf" is just "something".
_PLAINER = {
    "whatever": "something",
    "whoever": "someone",
    "anything": "something",
    "any": "a",
    "whichever": "a",
}


def doubts_about(
    sections: Sequence[Section], reading: Reading, chart: Chart, names: Sequence[str]
) -> Iterator[Doubt]:
    """Raises `Refusal` if the free text cannot all be message."""
    nouns = named_in([logic for plan in reading.plans for logic in plan.logics])
    involved = keys_of(nouns)
    for story, section in pairwise(sections):
        _check_story(story, section)
    is_ruled = False
    for section in sections:
        for unit in section.units:
            if unit.kind == "gloss":
                yield _gloss_doubt(unit, section, sections, reading, nouns, chart)
            elif unit.kind == "event":
                _check_event(unit, section, involved, is_ruled and not section.terms and not section.demand)
                if _is_staged(section):
                    _check_cast(unit, section, chart, names)
                if section.terms and _AT_SOME_TIME.search(
                    " ".join(token.word for token in chart.tokens[unit.start : unit.end])
                ):
                    raise Refusal(not_understood(chart.tokens[unit.end - 1]))
        is_ruled = is_ruled or bool(section.terms or section.demand)
    for plan in reading.plans:
        if (
            plan.is_only_a_time
            and not plan.is_demand
            and any(noun.members is not None or noun.parts for noun in plan.cast)
        ):
            raise Refusal


def _is_staged(section: Section) -> bool:
    """Whether the event's own objects are the ones that must be in the place."""
    clauses = [
        term
        for term in section.terms
        if term.kind in ("if", "while", "provided", "relative") and not is_guard(term.logic)
    ]
    return (
        bool(section.terms)
        and not section.demand
        and not clauses
        and any(not is_a_time(term.logic) for term in section.terms)
    )


def _check_event(unit: Unit, section: Section, involved: frozenset[object], is_afterthought: bool) -> None:
    text = unit.value
    known = involved | (
        keys_of(section.cast)
        if not section.terms or not any(term.kind == "if" for term in section.terms)
        else frozenset()
    )
    if (
        any(noun.kind != "pronoun" and not keys_of([noun]) <= known for noun in text.company)
        and section.terms
    ):
        raise Refusal
    if (
        any(part.traits for noun in text.nouns for part in leaves(noun) if part.at not in involved)
        and not any(term.is_of_event for term in section.terms)
        and not keys_of(text.nouns) <= keys_of(section.cast) - involved
    ):
        raise Refusal
    if any(
        is_numbered(part) and part.at not in involved
        for noun in text.nouns
        for part in leaves(noun)
        if part.size > 1 or part.kind == "counted"
    ) and not any(
        (term.kind == "setting" and not is_a_time(term.logic)) or term.is_of_event for term in section.terms
    ):
        raise Refusal
    if text.only_at is not None and not any(
        term.at > unit.start and term.kind != "unless" for term in section.terms
    ):
        raise Refusal
    if (
        text.is_denial
        and section.terms
        and (len(section.events) == 1 or (unit is section.events[0] and text.nouns[1:]))
    ):
        raise Refusal
    named = [noun for noun in text.nouns if noun.kind == "named"]
    if is_afterthought and section.link in (":", "but") and section.breach is None:
        if (
            (section.link == "but" and (text.nouns or text.is_denial))
            or (text.is_denial and named)
            or any(not keys_of([noun]) <= involved and noun == text.subject for noun in named)
        ):
            raise Refusal


def _check_cast(unit: Unit, section: Section, chart: Chart, names: Sequence[str]) -> None:
    """Where the event says who is there, a victim that is misspelt, unknown or described would be missed."""
    tokens = chart.tokens[unit.start : unit.end]
    spellings = [
        spelling for name in names for spelling in {name.casefold(), name.casefold().removesuffix("s")}
    ]
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if token.kind or token.word in ("boat", "bank", "you"):
            continue
        is_a_noun = token.value == DEFINITE or (before is not None and before.word in ("a", "any"))
        meant = [name for name in spellings if is_slip(token.word, name)] if is_a_noun else []
        is_a_victim = (
            is_a_noun
            and len(section.cast) == 1
            and _PREYS.search(" ".join(each.word for each in tokens if each.end <= token.start))
        )
        if after and after.kind in NAMES and is_a_noun and token.word not in ("other", "same"):
            raise Refusal(not_understood(token))
        if meant or (is_a_victim and after is None and token.word not in _PROPS):
            why = "is not one of the round's names"
            raise Refusal(Doubt(why, tuple(meant), code="unknown-name", span=(token.start, token.end)))
    if any(
        noun.members is None and noun.kind in ("some", "named") and noun not in section.cast
        for noun in unit.value.nouns
    ):
        raise Refusal


def _check_story(story: Section, section: Section) -> None:
    """In "the wolf eats the goat, and the fox eats the hen, unless...", the limit may be for both."""
    is_a_twin = not story.terms and not story.demand and len(story.cast) > 1 and len(section.cast) > 1
    is_trailing = section.units[0].kind == "event" and section.link in ("and", ",") and bool(section.terms)
    if is_a_twin and is_trailing and not keys_of(section.cast) & keys_of(story.cast):
        raise Refusal


def _gloss_doubt(
    unit: Unit,
    section: Section,
    sections: Sequence[Section],
    reading: Reading,
    nouns: Sequence[Noun],
    chart: Chart,
) -> Doubt:
    """Words about the game that are not understood may only be a heading for a rule that is whole by itself."""
    tokens = chart.tokens[unit.start : unit.end]
    words = {token.word for token in tokens}
    known = frozenset().union(
        *(
            noun.members or ()
            for noun in (
                *nouns,
                *(part for plan in reading.plans for noun in plan.cast for part in leaves(noun)),
            )
        )
    )
    is_heading = section is sections[0] and len(sections) > 1
    if (
        len(section.units) > 1
        or words & EXCEPTIONS
        or (words & HARMLESS and not (is_heading and sections[1].link in (":", "but")))
        or words
        & (HINGES | {"once", "until"} if sections[1:2] and sections[1].units[0].kind != "limit" else HINGES)
    ):
        raise Refusal
    if any(
        part.kind == "named" and is_single(part) and not (part.members or known) <= known
        for noun in unit.value
        for part in leaves(noun)
    ):
        raise Refusal
    plan = reading.plans[0]
    if tokens[0].word in _PREPOSITIONS:
        raise Refusal
    if is_heading:
        if all(is_guard(term.logic) for term in plan.so) and not plan.causes:
            raise Refusal
        has_a_time = any(
            isinstance(mark, Features) and mark.has("timing", "during", "deadline")
            for at in range(unit.start, unit.end)
            for symbol in ("mark", "which")
            for _, mark in chart.spans(symbol, at)
        )
        has_a_place = any(
            isinstance(mark, Features) and mark.has("spots") and not mark.has("form", "passive")
            for at in range(unit.start, unit.end)
            for _, mark in chart.spans("mark", at)
        )
        if has_a_place and not plan.says("spots", "left", "alone"):
            raise Refusal
        if (
            has_a_time
            and not plan.says("timing", "during", "deadline", "repeat", "ago", "rides", "when")
            and not plan.causes
        ):
            raise Refusal
        if sections[1].link in ("and", "but") and not (
            sections[1].events
            and any(other.kind == "limit" and other.value[0] == "if" for other in sections[1].units)
            and (not sections[1].topic or keys_of([sections[1].topic]) <= keys_of(nouns))
        ):
            raise Refusal
    elif (
        not plan.is_demand or section is not sections[-1] or words & {"but", "only", "also", "too", "either"}
    ):
        raise Refusal
    return announced(tokens)


def pieces_of(sections: Sequence[Section], chart: Chart) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    subject: list[Piece] = []  # of the last demand or aside, for an event that has none
    for section in sections:
        link, note = section.units[0], None
        for before, unit in zip([None, *section.units], section.units, strict=False):
            if unit.kind in ("fact", "act"):
                note = unit
            elif unit.kind in ("demand", "aside") and (
                frame := unit.value.get("topic") or unit.value.get("exempt")
            ):
                subject = _subject_of(unit, frame, chart)
            elif unit.kind == "event" and _is_a_subject(unit, section):
                subject = [_piece(chart, unit.start, unit.end)]
            elif unit.kind in ("event", "gloss"):
                told = _stretches(
                    unit,
                    chart,
                    any(
                        other.start == unit.end and other.kind in ("relative", "setting")
                        for other in section.units
                    ),
                )
                if _lacks_a_subject(unit, before):
                    is_its_note = (
                        note is not None
                        and unit.link in ("", ",")
                        and before is not None
                        and before.kind != "event"
                    )
                    told = [
                        *(
                            _subject_of(note, next(frames_in(note.value)), chart)
                            if note and is_its_note
                            else []
                            if pieces
                            else subject
                        ),
                        *told,
                    ]
                joint = _joint(unit if before and before.kind == "event" else link, chart)
                pieces += [told[0]._replace(joint=joint), *told[1:]]
                link = unit
    return tuple(pieces)


def _lacks_a_subject(unit: Unit, before: Unit | None) -> bool:
    if unit.kind != "event" or unit.value.subject:
        return False
    return bool(unit.value.starts_with_verb or (before and before.kind == "fact" and not unit.link))


def _stretches(unit: Unit, chart: Chart, is_described: bool) -> list[Piece]:
    """The event without what belongs to the condition: the "only" of "only if", and what narrows a noun."""
    if unit.kind != "event":
        return [_piece(chart, unit.start, unit.end)]
    pieces, start = [], unit.start
    only = [] if unit.value.only_at is None else [(unit.value.only_at, unit.value.only_at + 1, None)]
    for first, end, noun in sorted(
        [*nouns_between(chart, unit.start, unit.end), *only], key=lambda span: span[0]
    ):
        if (
            noun is None
            or noun.traits
            or (is_described and end == unit.end and chart.tokens[first].word in _PLAINER)
        ):
            pieces += [_piece(chart, start, first)] * (start < first) + (
                _noun(noun, first, chart) if noun else []
            )
            start = end
    return pieces + [_piece(chart, start, unit.end)] * (start < unit.end)


def _noun(noun: Noun, start: int, chart: Chart) -> list[Piece]:
    """The noun without its number, and without the words that narrow it."""
    words = chart.tokens[start : noun.at]
    head = next(
        (token for token in words if token.kind in NAMES or token.word.startswith(("object", "passenger"))),
        None,
    )
    opener = _PLAINER.get(words[0].word, "")
    if opener and (head is None or (opener.startswith("some") and len(words) > 1 and head is not words[1])):
        return [Piece(0, 0, words=opener if opener != "a" else "something")]
    if (
        head is None
        or noun.parts
        or noun.word == "or"
        or not (opener or noun.traits or any(token.kind == "number" for token in words))
    ):
        return [_piece(chart, start, noun.at)]
    is_vowel = head.word[:1] in tuple("aeiou")
    return [
        Piece(
            0,
            0,
            words="a" + "n" * is_vowel
            if head.kind == "singular" or head.word in ("object", "passenger")
            else "one of the"
            if is_single(noun)
            else "the",
        ),
        Piece(head.start, head.end),
    ]


def _is_a_subject(unit: Unit, section: Section) -> bool:
    """ "The troll", before "wants a vegetable on board"."""
    return any(other.kind == "demand" and other.start == unit.end for other in section.units)


def _joint(unit: Unit, chart: Chart) -> str:
    words = [
        token.word for token in chart.tokens[unit.link_start : unit.start] if token.word not in "()"
    ] or [","]
    return "".join(f" {word}" if word.isalpha() or word in "=-" else word for word in words) + " "


def _piece(chart: Chart, start: int, end: int) -> Piece:
    """It starts at the end of the token before, so that it has its "the"."""
    tokens = chart.tokens
    return Piece(tokens[start - 1].end if start else 0, tokens[end - 1].end)


def _subject_of(unit: Unit, frame: Features, chart: Chart) -> list[Piece]:
    """The noun with which a rule such as "Any pet left alone runs off" begins, without its number."""
    subject, tokens = frame.get("subject"), chart.tokens
    if (
        subject
        and subject != PLAYER
        and unit.start < subject.at <= unit.end
        and not frame.has("rides", "measure")
    ):
        return _noun(subject, unit.start, chart)
    if subject == PLAYER and not frame.has("is_act"):
        return [Piece(0, 0, words="you")]
    is_the_boat = any(token.word == "boat" for token in tokens[unit.start : unit.start + 3])
    if frame.get("actor") == "bank" or (frame.get("actor") == "boat" and is_the_boat):
        return [Piece(0, 0, words=f"the {frame['actor']}")]
    is_plural = unit.end < len(tokens) and not is_a_verb(tokens[unit.end]) and frame.has("repeat")
    return [Piece(0, 0, words="they" if is_plural else "that")]
