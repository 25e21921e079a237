"""The pieces of the sentence that make up the event's message."""

from collections.abc import Sequence

from roundsmith.games.river.language.sentences.prose.phrases.trips import CARGO
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Noun, frames_in, is_single
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit, is_a_plural_deed
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section
from roundsmith.games.river.language.sentences.prose.whole.text.nouns import nouns_between
from roundsmith.games.river.language.sentences.prose.whole.text.words import is_a_verb
from roundsmith.games.river.language.sentences.rule import Piece
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.lexicon import Features
from roundsmith.language.tokens import Token

# With its description cut away, "whatever rides with the wolf" is just "something".
_PLAINER = {
    "whatever": "something",
    "whoever": "someone",
    "anything": "something",
    "everything": "something",
    "everyone": "someone",
    "any": "a",
    "whichever": "a",
}


def pieces_of(sections: Sequence[Section], chart: Chart) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    subject: list[Piece] = []  # of the last demand or aside, for an event that has none
    for section in sections:
        link, note = section.units[0], None
        for before, unit in zip([None, *section.units], section.units, strict=False):
            if unit.kind in ("fact", "act"):
                note = unit
            elif frame := _topic_of(unit):
                subject = _subject_of(unit, frame, chart)
            elif unit.kind == "target":
                pieces.append(
                    _supplied(
                        "the load" if unit.value.get("is_load") == CARGO else f"the {unit.value['actor']}"
                    )
                )
            elif unit.kind == "event" and _is_a_subject(unit, section):
                subject = [_piece(chart, unit.start, unit.end)]
            elif unit.kind in ("event", "gloss"):
                told = _stretches(unit, section, chart)
                is_after_an_event = before is not None and before.kind == "event"
                if _lacks_a_subject(unit, before):
                    if note and unit.link in ("", ",") and not is_after_an_event:
                        told = [*_subject_of(note, next(frames_in(note.value)), chart), *told]
                    elif before and before.kind == "breach" and before.value.times:
                        told = told if unit.link else [_supplied("that"), *told]  # "The second one sinks it."
                    elif not pieces:
                        told = [*subject, *told]
                has_its_joint = is_after_an_event or (
                    link.kind == "event" and unit.link == "and" and link is not unit
                )
                joint = _joint(unit if has_its_joint else link, chart)
                pieces += [told[0]._replace(joint=joint), *told[1:]]
                link = unit
    return tuple(pieces)


def _topic_of(unit: Unit) -> Features | None:
    if unit.kind not in ("demand", "aside"):
        return None
    frame: Features | None = unit.value.get("topic") or unit.value.get("exempt")
    return frame


def _is_a_subject(unit: Unit, section: Section) -> bool:
    """ "The troll", before "wants a vegetable on board"."""
    return any(other.kind == "demand" and other.start == unit.end for other in section.units)


def _lacks_a_subject(unit: Unit, before: Unit | None) -> bool:
    if unit.kind != "event" or unit.value.subject:
        return False
    is_its_verb = before and ((before.kind == "fact" and not unit.link) or is_a_plural_deed(unit, before))
    return bool(unit.value.starts_with_verb or is_its_verb)


def _stretches(unit: Unit, section: Section, chart: Chart) -> list[Piece]:
    """The event without what belongs to the condition: the "only" of "only if", and what narrows a noun."""
    pieces, start = [], unit.start
    for first, end, instead in _edits(unit, section, chart) if unit.kind == "event" else ():
        if start < first:
            pieces.append(_piece(chart, start, first))
        pieces += instead
        start = end
    if start < unit.end:
        pieces.append(_piece(chart, start, unit.end))
    return pieces


def _edits(event: Unit, section: Section, chart: Chart) -> list[tuple[int, int, list[Piece]]]:
    """In order, each stretch that is not told as it stands, and what is told instead."""
    is_described = any(
        other.start == event.end and other.kind in ("relative", "setting") for other in section.units
    )
    edits = [
        (first, end, _noun(noun, first, chart))
        for first, end, noun in nouns_between(chart, event.start, event.end)
        if noun.traits or (is_described and end == event.end and chart.tokens[first].word in _PLAINER)
    ]
    if (only := event.value.only_at) is not None:
        edits.append((only, only + 1, []))
    if (place := event.value.unattended_at) is not None:
        edits.append((place, place + 1, [_supplied("the")] * (chart.tokens[place].value == DEFINITE)))
    return sorted(edits, key=lambda edit: edit[0])


def _noun(noun: Noun, start: int, chart: Chart) -> list[Piece]:
    """The noun without its number, and without the words that narrow it."""
    words = chart.tokens[start : noun.at]
    sorts_from = next((at + 2 for at, token in enumerate(words) if token.word == "non"), 0)
    head = next(
        (
            token
            for token in words[sorts_from:]
            if token.kind in NAMES or token.word.startswith(("object", "passenger"))
        ),
        None,
    )
    opener = _PLAINER.get(words[0].word, "")
    is_a_pronoun = opener.startswith("some") and len(words) > 1 and head is not words[1]
    if opener and (head is None or is_a_pronoun):
        return [_supplied("something" if opener == "a" else opener)]
    is_narrowed = opener or noun.traits or any(token.kind == "number" for token in words)
    if noun.kind == "none":
        # After "no pet may...", it is a pet that the event is about.
        return (
            [_supplied(_article(head, noun.parts[0])), Piece(head.start, head.end)]
            if head
            else [_supplied("something")]
        )
    if noun.name == "those" and _is_several(noun):
        return [_supplied("they")]
    if noun.name == "those" and noun.kind == "counted":
        return [_supplied("that")]  # "Exactly one of the cat and the fox aboard is bad luck."
    if head is None or noun.parts or noun.word == "or" or not is_narrowed:
        return [_piece(chart, start, noun.at)]
    return [_supplied(_article(head, noun)), Piece(head.start, head.end)]


def _article(head: Token, noun: Noun) -> str:
    if head.kind == "singular" or head.word in ("object", "passenger"):
        return "an" if head.word.startswith(tuple("aeiou")) else "a"
    return "one of the" if is_single(noun) else "the"


def _subject_of(unit: Unit, frame: Features, chart: Chart) -> list[Piece]:
    """The noun with which a rule such as "Any pet left alone runs off" begins, without its number."""
    subject, tokens = frame.get("subject"), chart.tokens
    is_spoken = subject and subject != PLAYER and unit.start < subject.at <= unit.end
    is_an_owner = subject is not None and any(
        token.word in ("'s", "of") for token in tokens[max(subject.at - 2, 0) : subject.at + 1]
    )
    is_about_a_ride = frame.has("rides") and (is_an_owner or not subject or subject.kind == "pronoun")
    if is_spoken and not is_about_a_ride and not frame.has("measure"):
        if unit.kind == "fact" and _is_several(frame["subject"]) and _has_a_singular_verb(tokens[unit.end :]):
            return [_supplied("that")]  # "Six animals on a bank is a crowd."
        return _noun(frame["subject"], unit.start, chart)
    if subject == PLAYER and not frame.has("is_act"):
        return [_supplied("you")]
    is_the_boat = any(token.word == "boat" for token in tokens[unit.start : unit.start + 3])
    if frame.get("actor") == "bank" or (frame.get("actor") == "boat" and is_the_boat):
        return [_supplied(f"the {frame['actor']}")]
    is_plural = (
        unit.end < len(tokens)
        and not any(map(is_a_verb, tokens[unit.end : unit.end + 1 + (tokens[unit.end].word == ",")]))
        and frame.has("repeat")
    )
    return [_supplied("they" if is_plural or _starts_with_are(tokens[unit.end :]) else "that")]


def _is_several(noun: Noun) -> bool:
    return noun.kind in ("some", "counted") and not is_single(noun)


def _has_a_singular_verb(rest: Sequence[Token]) -> bool:
    word = rest[0].word if rest else ""
    return word.endswith("s") and not word.endswith(("ss", "was")) and not _starts_with_are(rest)


def _starts_with_are(rest: Sequence[Token]) -> bool:
    """A token has "is" for "are" too, so its length tells."""
    return bool(rest) and rest[0].word == "is" and rest[0].end - rest[0].start > 2


def _supplied(words: str) -> Piece:
    return Piece(0, 0, words=words)


def _joint(unit: Unit, chart: Chart) -> str:
    words = [
        token.word for token in chart.tokens[unit.link_start : unit.start] if token.word not in ("(", ")", "")
    ] or [","]
    return "".join(f" {word}" if word.isalpha() or word in ("=", "-") else word for word in words) + " "


def _piece(chart: Chart, start: int, end: int) -> Piece:
    """It starts at the end of the token before, so that it has its "the"."""
    tokens = chart.tokens
    return Piece(tokens[start - 1].end if start else 0, tokens[end - 1].end)
