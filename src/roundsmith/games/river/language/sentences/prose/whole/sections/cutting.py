"""Where a row is cut into sections."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import PLAYER, Refusal, frames_in
from roundsmith.games.river.language.sentences.prose.whole.rows.units import HEADS, Row, Unit, has_kind
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, is_an_if, logic_of
from roundsmith.language.lexicon import Features, word_set

_PAUSES = {"": 0, "=": 1, "then": 1, ",": 2, "and": 3, "but": 3, "or": 4, "so": 4, ":": 5}
_PLACING = word_set("spots is_new absent loose side together")


def cut_into_sections(row: Row) -> list[Section]:
    """Raises `Refusal` if a note stands where it can be no condition."""
    sections: list[Section] = []
    for units in _cut(tuple(map(_of_each_one, row, (*row[1:], None)))):
        if sections and _continues(sections[-1].units, units):
            sections[-1].units += units
        else:
            sections.append(Section(units))
    for section in sections:
        if (
            _has_a_heading(section.units)
            or _splits_a_limit(section.units)
            or _has_a_stray_note(section.units)
        ):
            raise Refusal
    return sections


def _of_each_one(note: Unit, following: Unit | None) -> Unit:
    """ "Every vegetable left with the pig gets eaten" needs only one to be left there."""
    is_its_subject = note.kind == "fact" and following and following.kind == "event" and not following.link
    if not is_its_subject or not isinstance(frame := note.value, Features):
        return note
    subject = frame.get("subject", PLAYER)
    is_every_one = subject.kind == "named" and bool(subject.name) and subject.word in ("", "each")
    has_company = any(noun.kind not in ("none", "player") for noun in frame.get("company", ()))
    is_narrowed = has_company or subject.word == "each" or subject.traits
    if not (is_every_one and is_narrowed) or frame.has("together", "tests", "finite", "each"):
        return note
    return replace(note, value=frame.but(subject=replace(subject, kind="some", word="any")))


def _cut(row: Row) -> list[list[Unit]]:
    """Between two heads, the cut is at the longest pause."""
    heads = [at for at, unit in enumerate(row) if unit.kind in HEADS]
    cuts = [0]
    for first, second in pairwise(heads):
        options = [at for at in range(first + 1, second + 1) if _may_start_a_section(row[at], row[first])]
        if options:
            cuts.append(max(options, key=lambda at: (_PAUSES[row[at].link], -at)))
    return [[*row[start:end]] for start, end in pairwise([*cuts, len(row)])]


def _may_start_a_section(unit: Unit, last_head: Unit) -> bool:
    is_its_breach = unit.kind == "breach" and last_head.kind == "demand"
    is_an_echo = unit.kind == "demand" and "echoes" in unit.value
    return is_its_breach or is_an_echo or (bool(unit.link) and not _looks_back(unit))


def _looks_back(unit: Unit) -> bool:
    return unit.kind == "aside" or (
        unit.kind == "limit" and unit.value[0] in ("unless", "provided", "until") and unit.link != ":"
    )


def _continues(before: Sequence[Unit], units: Sequence[Unit]) -> bool:
    """ "He barks and runs off" is one event, and what limits either half limits both."""
    first = units[0]
    if (
        first.kind == "demand"
        and first.link == "and"
        and "topic" not in first.value
        and _is_a_reaction(before)
    ):
        return True
    is_more = first.kind == "event" and first.link in (",", "and", "or", "then")
    if not is_more or has_kind((*before, *units), "demand", "gloss"):
        return False
    if _has_conditions(before) and not _has_conditions(units):
        return True
    is_same_subject = first.value.starts_with_verb or not (first.value.is_a_clause or first.value.subject)
    is_only_placed = all(
        unit.kind == "event" or (unit.kind == "setting" and unit.value.keys() <= _PLACING) for unit in before
    )
    is_later = any(unit.kind == "setting" and unit.value.has("follows") for unit in units)
    return is_same_subject and is_only_placed and not is_later


def _is_a_reaction(units: Sequence[Unit]) -> bool:
    """In "if the wolf rode last time, the hen smells him and won't board", that alone is no rule."""
    if [unit.kind for unit in units] != ["limit", "event"]:
        return False
    return all(frame.has("ago", "lately") for frame in frames_in(logic_of(units[0])))


def _has_conditions(units: Sequence[Unit]) -> bool:
    return any(unit.kind != "event" and not _looks_back(unit) for unit in units)


def _has_a_heading(units: Sequence[Unit]) -> bool:
    """In "Cabbage before corn: the corn rots if...", the note is no part of the condition."""
    is_headed = units[0].kind == "fact" and len(units) > 2 and units[1].link == ":"
    return is_headed and any(is_an_if(unit) and not is_guard(logic_of(unit)) for unit in units[2:])


def _splits_a_limit(units: Sequence[Unit]) -> bool:
    """A note about "one of them" belongs inside the limit before it."""
    return any(
        frame.get("subject", PLAYER).is_of_those
        for before, unit in pairwise(units)
        if (before.kind, unit.kind) == ("limit", "fact")
        for frame in frames_in(unit.value)
    )


def _has_a_stray_note(units: Sequence[Unit]) -> bool:
    """After the head, a note can only add to a condition where the player is."""
    last_head = max((at for at, unit in enumerate(units) if unit.kind in HEADS), default=len(units))
    return any(
        unit.link != "," or before.kind == "event" or not is_guard(unit.value)
        for before, unit in pairwise(units[last_head:])
        if unit.kind in ("fact", "act")
    )
