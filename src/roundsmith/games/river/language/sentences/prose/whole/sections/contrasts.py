"""A rule that first says where all is well: "they are fine on the starting bank, but on the far bank..."."""

from roundsmith.games.river.language.claims import BOAT, Way
from roundsmith.games.river.language.sentences.prose.tree import Noun, Refusal, frames_in, is_a_pair
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, Term
from roundsmith.language.lexicon import Features

_CIRCUMSTANCES = ("company", "absent", "alone", "left")


def settle_contrast(section: Section) -> None:
    """The first half takes nothing from the second, and may tell it that the two are in the boat."""
    exempt = section.asides[0].get("exempt") if _opens_with_a_contrast(section) else None
    if exempt is None:
        return
    frames = [frame for term in section.terms for frame in frames_in(term.logic)]
    frames += [section.demand, section.demand["asks"]] if section.demand else []
    if exempt.has("now") and any(frame.has("side") for frame in frames):
        raise Refusal  # In "fine with the cat on that bank", the place is not just the cat's.
    if not any(_is_the_other_case(frame, exempt) for frame in frames):
        return
    if any(exempt.has(key) and not any(frame.has(key) for frame in frames) for key in _CIRCUMSTANCES):
        raise Refusal  # After "it is fine alone there", the second half may be about being alone too.
    section.asides = section.asides[1:]
    if exempt.get("spots") == BOAT and not any(frame.has("spots", "left") for frame in frames):
        section.terms.append(Term("setting", Features(spots=BOAT), section.units[0].start, is_of_event=True))


def pair_in_contrast(section: Section) -> tuple[Noun, ...]:
    """The two of the first half, whom the second may call "he" and "her"."""
    subject = section.units[0].value["exempt"].get("subject") if _opens_with_a_contrast(section) else None
    return subject.parts if subject and subject.kind == "and" and is_a_pair(subject.parts) else ()


def _opens_with_a_contrast(section: Section) -> bool:
    first, *rest = section.units
    return first.kind == "aside" and "exempt" in first.value and bool(rest) and rest[0].link == "but"


def _is_the_other_case(frame: Features, exempt: Features) -> bool:
    sides = {each.get("side") for each in (frame, exempt)}
    times = {*frame.get("timing", ()), *exempt.get("timing", ())}
    return sides == {"far", "start"} or times >= {Way(True), Way(False)}
