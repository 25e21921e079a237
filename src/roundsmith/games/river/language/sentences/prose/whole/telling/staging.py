"""Whether a section's conditions name the objects that must be there, or leave that to its event."""

from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import (
    nouns_in,
)
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    is_a_place,
    is_a_time,
    named_by,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, logic_of


def leaves_out_its_subject(section: Section) -> bool:
    return is_staged(section) or has_no_subject(section)


def has_no_subject(section: Section) -> bool:
    limits = [logic_of(unit) for unit in section.units if unit.kind == "limit"]
    return any(noun.word == "unsaid" for noun, _ in nouns_in(tuple(limits)))


def places_its_cast(section: Section) -> bool:
    named = keys_of(named_by(term for term in section.terms if term.kind != "unless"))
    is_left_to_the_event = is_staged(section) and not named & keys_of(section.cast)
    return is_left_to_the_event or bool(section.demand) or any(map(is_a_place, section.terms))


def is_staged(section: Section) -> bool:
    """Whether the event's own objects are the ones that must be in the place."""
    has_a_clause = any(
        term.kind in ("if", "while", "provided", "relative") and not is_guard(term.logic)
        for term in section.terms
    )
    return (
        not section.demand and not has_a_clause and not all(is_a_time(term.logic) for term in section.terms)
    )
