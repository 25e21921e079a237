"""The checks that an event leaves nothing out of the rule's condition."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from roundsmith.games.river.language.sentences.doubts import not_understood
from roundsmith.games.river.language.sentences.prose.phrases.words import EPITHETS
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    Refusal,
    frames_in,
    is_numbered,
    leaves,
)
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans.placing import unsaid_rider
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    Plan,
    is_a_place,
    named_by,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import Taken, keys_of
from roundsmith.games.river.language.sentences.prose.whole.reading import Reading
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit, is_a_stray_noun
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, is_an_if
from roundsmith.games.river.language.sentences.prose.whole.telling.glosses import gloss_doubt
from roundsmith.games.river.language.sentences.prose.whole.telling.second_readings import (
    hunters_in_the_story,
    second_readings,
)
from roundsmith.games.river.language.sentences.prose.whole.telling.staging import (
    is_staged,
    leaves_out_its_subject,
)
from roundsmith.games.river.language.sentences.prose.whole.text.stretch import Text
from roundsmith.games.river.language.sentences.prose.whole.text.words import PREYS
from roundsmith.games.river.language.sentences.tokens import DEFINITE, NAMES
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.repairs import is_slip
from roundsmith.language.tokens import Token

_ALL_IS_WELL = re.compile(
    r"boat (?:only |will )*(?:move|sail|leave|depart|go|goe|stay|work|float|hold|balance|run|row)s?(?: only)?"
    r"|(?:.* )?(?:will|can) only (?:land|leave|board|stay|arrive|disembark|move|(?:get|step) (?:off|out)"
    r"|go)(?: \w+)?"
)
_BAN_OR_LACK = Doubt(
    "may forbid them, or say what happens when there are none",
    advice='Start with "Never" for the first, or with "If there is no" for the second.',
)
_PROPS = word_set("oar oars rope ropes hull sail ticket plank planks grass dock jetty")
_AT_SOME_TIME = re.compile(r"\b(?:at (?:night|dawn|dusk|noon|weekends)|by (?:day|night)|on \w+days?)$")


def doubts_about(
    sections: Sequence[Section], reading: Reading, chart: Chart, names: Sequence[str]
) -> Iterator[Doubt]:
    """Raises `Refusal` if the free text cannot all be message."""
    if any(_may_share_a_limit(story, section) for story, section in pairwise(sections)):
        raise Refusal
    if any(section.terms and _tells_of_two_pairs(section) for section in sections):
        raise Refusal
    has_a_they = any(token.word in ("they", "them", "both", "those") for token in chart.tokens)
    units = [unit for section in sections for unit in section.units]
    if (has_a_they and _has_another_in_an_aside(units)) or _is_only_a_condition(units, chart):
        raise Refusal
    if _is_a_ban_with_a_reason(sections[0], chart):
        raise Refusal
    if _may_be_a_ban(sections[0]):
        raise Refusal(_BAN_OR_LACK)
    involved = keys_of(reading.nouns)
    is_ruled = False
    for section in sections:
        has_a_rule = bool(section.terms or section.demand)
        for unit in section.units:
            if unit.kind == "gloss":
                yield gloss_doubt(unit, section, sections, reading, chart)
            elif unit.kind == "event":
                if is_ruled and not has_a_rule and _takes_something_back(unit.value, section, involved):
                    raise Refusal
                _check_event(unit, section, involved, chart, names)
        yield from second_readings(section, involved, chart)
        yield from hunters_in_the_story(sections[0], section, involved, chart)
        is_ruled = is_ruled or has_a_rule
    if any(map(_only_times_its_objects, reading.plans)):
        raise Refusal


def _may_share_a_limit(story: Section, section: Section) -> bool:
    """In "the wolf eats the goat, and the fox eats the hen, unless...", the limit may be for both."""
    is_a_twin = not story.terms and not story.demand and len(story.cast) > 1
    is_trailing = (
        section.units[0].kind == "event" and section.link in ("and", "or", ",") and bool(section.terms)
    )
    subject = section.units[0].value.subject if is_trailing else None
    is_named = subject is not None and subject.kind == "named"
    return (
        is_a_twin
        and is_named
        and not keys_of(story.cast) <= keys_of([*section.cast, *named_by(section.terms)])
    )


def _has_another_in_an_aside(units: Sequence[Unit]) -> bool:
    """In "the cat, a foe of the dog, eats the mouse", the dog must not be taken for the one that eats."""
    return any(
        is_a_stray_noun(subject)
        and aside.kind == "event"
        and not aside.value.starts_with_verb
        and any(noun.kind == "named" for noun in aside.value.nouns)
        and rest.kind == "event"
        for subject, aside, rest in zip(units, units[1:], units[2:], strict=False)
    )


def _may_be_a_ban(section: Section) -> bool:
    """ "No vegetables in the boat with the goat: it eats them"."""
    note = section.units[0]
    frames = [*frames_in(note.value)] if note.kind == "fact" else []
    is_a_lack = len(frames) == 1 and frames[0].get("subject", PLAYER).kind == "none"
    return is_a_lack and frames[0].has("company") and not frames[0].has("finite")


def _is_a_ban_with_a_reason(section: Section, chart: Chart) -> bool:
    """ "No animal rides twice in a row, they need a rest" does not fire when none rides."""
    note, *rest = section.units
    if (
        note.kind not in ("fact", "setting")
        or not section.events
        or section.events[0].link not in (",", ":", "so")
    ):
        return False
    frame = next(frames_in(note.value))
    is_particular = frame.has("repeat", "together", "alone", "moving") or is_an_if(rest[0])
    # What is not there cannot be the "they" to which it happens.
    is_particular |= any(token.word in ("they", "them") for token in chart.tokens[note.end :]) and not any(
        noun.kind == "and" for noun in section.cast
    )
    is_stated_so = frame.has("finite") and frame.has("company", "timing", "during")
    return chart.tokens[note.start].word in ("no", "none", "nothing") and (is_particular or is_stated_so)


def _tells_of_two_pairs(section: Section) -> bool:
    """ "If left together, the wolf eats the goat and the goat eats the cabbage" is two rules."""
    subjects = keys_of(event.value.subject for event in section.events if event.value.subject)
    has_a_choice = any(noun.word == "or" for noun in section.cast)
    return (len(subjects) > 1 or has_a_choice) and len(section.cast) > 2 and leaves_out_its_subject(section)


def _only_times_its_objects(plan: Plan) -> bool:
    """ "The wolf eats the goat on crossing 3" does not say where they must be."""
    names_objects = any(noun.members is not None or noun.parts for noun in plan.cast)
    is_placed = plan.names_its_trip or unsaid_rider(plan) is not None
    return plan.is_only_a_time and not plan.is_demand and names_objects and not is_placed


def _takes_something_back(text: Text, section: Section, involved: Taken) -> bool:
    """Whether an afterthought, such as "but the dog never does", may change the rule before it."""
    if section.link not in (":", "but") or section.breach is not None:
        return False
    named = [noun for noun in text.nouns if noun.kind == "named"]
    is_a_contrast = section.link == "but" and (bool(text.nouns) or text.is_denial)
    has_a_new_subject = any(noun == text.subject and not keys_of([noun]) <= involved for noun in named)
    return is_a_contrast or (text.is_denial and bool(named)) or has_a_new_subject


def _check_event(unit: Unit, section: Section, involved: Taken, chart: Chart, names: Sequence[str]) -> None:
    if (
        _has_unread_company(unit.value, section, involved)
        or _has_an_unread_description(unit.value, section, involved)
        or _has_an_unread_number(unit.value, section, involved)
        or _has_an_unread_only(unit, section)
        or _denies_the_event(unit, section)
        or (unit.value.is_a_longing and section.terms and leaves_out_its_subject(section))
    ):
        raise Refusal
    tokens = chart.tokens[unit.start : unit.end]
    if _ALL_IS_WELL.fullmatch(" ".join(token.word for token in tokens)):
        raise Refusal(not_understood(tokens[-1]))
    if is_staged(section):
        _check_names(
            [token for at, token in enumerate(tokens, unit.start) if at != unit.value.unattended_at],
            section,
            names,
        )
        has_a_stage = bool(section.cast) and any(term.kind != "once" for term in section.terms)
        if has_a_stage and any(
            _is_any_object(noun) and noun not in section.cast for noun in unit.value.nouns
        ):
            raise Refusal
    if section.terms and _AT_SOME_TIME.search(" ".join(token.word for token in tokens)):
        raise Refusal(not_understood(tokens[-1]))


def _has_unread_company(text: Text, section: Section, involved: Taken) -> bool:
    has_an_if = any(term.kind == "if" for term in section.terms)
    known = involved if has_an_if else involved | keys_of(section.cast)
    return bool(section.terms) and any(
        noun.kind != "pronoun" and not keys_of([noun]) <= known for noun in text.company
    )


def _unread_parts(text: Text, involved: Taken) -> list[Noun]:
    return [part for noun in text.nouns for part in leaves(noun) if part.at not in involved]


def _has_an_unread_description(text: Text, section: Section, involved: Taken) -> bool:
    is_described = any(part.traits for part in _unread_parts(text, involved))
    is_all_story = keys_of(text.nouns) <= keys_of(section.cast) - involved
    return is_described and not is_all_story and not any(term.is_of_event for term in section.terms)


def _has_an_unread_number(text: Text, section: Section, involved: Taken) -> bool:
    is_counted = any(
        is_numbered(part) and (part.size > 1 or part.kind == "counted")
        for part in _unread_parts(text, involved)
    )
    return is_counted and not any(is_a_place(term) or term.is_of_event for term in section.terms)


def _is_only_a_condition(units: Sequence[Unit], chart: Chart) -> bool:
    """In "boat empty on every third trip" and "always a pet in the boat", nothing is said to happen."""
    if units[-1].kind != "setting" or any(unit.kind not in ("event", "setting") for unit in units):
        return False
    events = [unit for unit in units if unit.kind == "event"]
    if not events or any(event.value.is_a_clause and not _is_a_fact(event, chart) for event in events):
        return False
    last = events[-1]
    is_a_phrase = not last.value.starts_with_verb and (bool(last.value.nouns) or last.value.is_denial)
    return is_a_phrase or _is_a_fact(last, chart)


def _is_a_fact(event: Unit, chart: Chart) -> bool:
    return any(
        end == event.end
        and isinstance(fact, Features)
        and "actor" in fact
        and fact.has("has", "empty", "full")
        for end, fact in chart.spans("fact", event.start)
    )


def _has_an_unread_only(unit: Unit, section: Section) -> bool:
    has_its_if = any(term.at > unit.start and term.kind != "unless" for term in section.terms)
    return unit.value.only_at is not None and not has_its_if


def _denies_the_event(unit: Unit, section: Section) -> bool:
    """ "The wolf does not eat the goat if..." tells when a rule does not fire."""
    is_all_there_is = unit.value.subject is None and all(
        other.kind in ("event", "setting") for other in section.units
    )
    is_the_main_one = len(section.events) == 1 or (
        unit is section.events[0] and (len(unit.value.nouns) > 1 or is_all_there_is)
    )
    return unit.value.is_denial and bool(section.terms) and is_the_main_one


def _is_any_object(noun: Noun) -> bool:
    return noun.members is None and noun.kind in ("some", "named")


def _check_names(tokens: Sequence[Token], section: Section, names: Sequence[str]) -> None:
    """Where the event says who is there, a victim that is misspelt, unknown or described would be missed."""
    spellings = [
        spelling
        for name in names
        for spelling in dict.fromkeys([name.casefold(), name.casefold().removesuffix("s")])
    ]
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        has_an_article = token.value == DEFINITE or (before is not None and before.word in ("a", "any"))
        if token.kind or token.word in ("boat", "bank", "you") or not has_an_article:
            continue
        if after and after.kind in NAMES and token.word not in ("other", "same", *EPITHETS):
            raise Refusal(not_understood(token))
        meant = tuple(name for name in spellings if is_slip(token.word, name))
        is_preyed_on = PREYS.search(" ".join(each.word for each in tokens if each.end <= token.start))
        is_a_victim = is_preyed_on and len(section.cast) == 1 and after is None and token.word not in _PROPS
        if meant or is_a_victim:
            why = "is not one of the round's names"
            raise Refusal(Doubt(why, meant, code="unknown-name", span=(token.start, token.end)))
