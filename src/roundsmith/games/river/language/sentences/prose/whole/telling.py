"""What the players are told, and the checks that no condition is hiding in it."""

from collections.abc import Iterator, Sequence

from roundsmith.games.river.language.sentences.doubts import announced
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
from roundsmith.games.river.language.sentences.prose.whole import free_text
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans import is_a_time, named_in
from roundsmith.games.river.language.sentences.prose.whole.pronouns import keys_of
from roundsmith.games.river.language.sentences.prose.whole.reading import Reading
from roundsmith.games.river.language.sentences.prose.whole.sections import Section
from roundsmith.games.river.language.sentences.prose.whole.units import Unit
from roundsmith.games.river.language.sentences.rule import Piece
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features
from roundsmith.language.repairs import is_slip


def doubts_about(
    sections: Sequence[Section], reading: Reading, chart: Chart, names: Sequence[str]
) -> Iterator[Doubt]:
    """Raises `Refusal` if the free text cannot all be message."""
    nouns = named_in([logic for plan in reading.plans for logic in plan.logics])
    involved = keys_of(nouns)
    is_staged = [
        not any(term.kind != "setting" or term.is_of_event for term in plan.so)
        or not involved & keys_of(plan.cast)
        for plan in reading.plans
    ]
    is_ruled = False
    for section in sections:
        for unit in section.units:
            if unit.kind == "gloss":
                yield _gloss_doubt(unit, section, sections, reading, nouns, chart)
            elif unit.kind == "event":
                _check_event(unit, section, involved, is_ruled and not section.terms and not section.demand)
                _check_names(unit, chart, names) if any(is_staged) else None
        is_ruled = is_ruled or bool(section.terms or section.demand)
    for plan in reading.plans:
        if (
            plan.is_only_a_time
            and not plan.is_demand
            and any(noun.members is not None or noun.parts for noun in plan.cast)
        ):
            raise Refusal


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


def _check_names(unit: Unit, chart: Chart, names: Sequence[str]) -> None:
    """Where the event says who is there, a misspelt name would be missed."""
    for token in chart.tokens[unit.start : unit.end]:
        meant = [name for name in names if is_slip(token.word, name.casefold())]
        if meant and token.value == DEFINITE and token.word != "boat":
            raise Refusal(
                Doubt(
                    "is not one of the round's names",
                    tuple(meant),
                    code="unknown-name",
                    span=(token.start, token.end),
                )
            )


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
        or words & free_text.EXCEPTIONS
        or (words & free_text.HARMLESS and not (is_heading and sections[1].link in (":", "but")))
        or words
        & (
            free_text.HINGES | {"once", "until"}
            if sections[1:2] and sections[1].units[0].kind != "limit"
            else free_text.HINGES
        )
    ):
        raise Refusal
    if any(
        part.kind == "named" and is_single(part) and not (part.members or known) <= known
        for noun in unit.value
        for part in leaves(noun)
    ):
        raise Refusal
    plan = reading.plans[0]
    if is_heading:
        if tokens[0].word in (
            "on",
            "after",
            "before",
            "during",
            "from",
            "with",
            "without",
            "in",
            "at",
            "for",
            "every",
        ):
            raise Refusal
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
                told = _stretches(unit, chart)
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


def _stretches(unit: Unit, chart: Chart) -> list[Piece]:
    """In "the wolf only eats the goat if...", the "only" belongs with the "if"."""
    only = unit.value.only_at if unit.kind == "event" else None
    spans = [(unit.start, unit.end)] if only is None else [(unit.start, only), (only + 1, unit.end)]
    return [_piece(chart, start, end) for start, end in spans if start < end]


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
        words = tokens[unit.start : subject.at]
        head = next(
            (
                token
                for token in words
                if token.kind in NAMES or token.word.startswith(("object", "passenger"))
            ),
            None,
        )
        if head and not subject.parts and (subject.traits or any(token.kind == "number" for token in words)):
            return [Piece(0, 0, words="the"), Piece(head.start, head.end)]
        return [_piece(chart, unit.start, subject.at)]
    if subject == PLAYER and not frame.has("is_act"):
        return [Piece(0, 0, words="you")]
    is_the_boat = any(token.word == "boat" for token in tokens[unit.start : unit.start + 3])
    if frame.get("actor") == "bank" or (frame.get("actor") == "boat" and is_the_boat):
        return [Piece(0, 0, words=f"the {frame['actor']}")]
    is_plural = unit.end < len(tokens) and not free_text.is_a_verb(tokens[unit.end]) and frame.has("repeat")
    return [Piece(0, 0, words="they" if is_plural else "that")]
