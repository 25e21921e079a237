"""The doubts about a rule that is accepted, although its event suggests another meaning."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from roundsmith.games.river.language.sentences.doubts import announced, asks_or_tells
from roundsmith.games.river.language.sentences.plain.whole.vocabulary import clause_of_play
from roundsmith.games.river.language.sentences.prose.sense.demands import only_allows
from roundsmith.games.river.language.sentences.prose.sense.occasions import TIMES
from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Noun,
    frames_in,
    is_single,
)
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import (
    frames_of,
    named_by,
)
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import Taken, keys_of
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, logic_of
from roundsmith.games.river.language.sentences.prose.whole.telling.staging import (
    has_no_subject,
    is_staged,
    leaves_out_its_subject,
    places_its_cast,
)
from roundsmith.games.river.language.sentences.prose.whole.text.words import PREYS, PRONOUNS
from roundsmith.games.river.language.sentences.tokens import DEFINITE
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_NOT_PLACED = Doubt(
    "does not say that the objects of its event must be together. It is read as not needing that",
    advice='Name both in the condition if they must be, or write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)
_ALL_OR_EACH = Doubt(
    "may need all the objects of its event to be there, or just one of the list. It is read as needing all",
    advice='Add "together" for this reading, or type "or" in the list for the other.',
    code="doubtful-sentence",
)
_EXACT_OR_MORE = Doubt(
    "may mean just that weight, or that and any more. It is read as just that weight",
    advice='Type "exactly" before the number for this reading, or "or more" after it for the other.',
    code="doubtful-sentence",
)
_NOT_A_NAME = Doubt(
    "is not one of the round's names, so the rule is read as not needing it to be anywhere",
    advice='If it is an object, type its name. If not, write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)
_ALL_IS_WELL = Doubt(
    "seems to say when all is well, but is read as saying when the rule fires",
    advice='Say what goes wrong, as in "the cat and the dog fight if the mouse is there".',
    code="doubtful-sentence",
)
_NO_VICTIM = Doubt(
    "may or may not need another object to be there. It is read as not needing one",
    advice='Add "with anything else" if it does, or write the rule under "when:" and "say:".',
    code="doubtful-sentence",
)
_SPARED_OR_ABSENT = Doubt(
    "may mean that the last object is spared, or that it must be away. It is read as having to be away",
    advice='Type "without" for this reading, or leave that object out for the other.',
    code="doubtful-sentence",
)
_NO_PLAYER_OR_NO_OBJECT = Doubt(
    "may be about the player, or about any other object. It is read as any other object",
    advice='Type "nothing else is there" for this reading, or "I am not there" for the other.',
    code="doubtful-sentence",
)
_NOBODY_THERE = re.compile(
    r"\b(?:nobody|no one) (?:is|'s) (?:there|around)(?! to)|\bunless something is (?:guard|watch)"
)
_NARROWS_OR_ADDS = Doubt(
    'may be two demands. What follows "but" is read as saying when the first one applies',
    advice='Type "except" or "if" for this reading, or give each demand a rule of its own.',
    code="doubtful-sentence",
)
# Chance, a time, or a move that the game would not make.
_NO_STORY = re.compile(
    r"\b(?:(?:flip|toss|roll) a (?:coin|die)|\w+ in \w+ chance|any time|secretly (?:goes|comes|follows)"
    r"|in secretly)\b"
)
_NO_STRANGERS = word_set("boat ferry bank river hull")
_PREYED_ON = word_set("eaten bitten killed attacked devoured mauled")
_FINDING = word_set("finds sees meets leaves")
_ALL_AT_ONCE = word_set("together both all either one over")
_EXACT = word_set("exactly precisely exact equals equal only just each")


def second_readings(section: Section, involved: Taken, chart: Chart) -> Iterator[Doubt]:
    for event in (*_loose_phrases(section, chart), *_second_verbs(section, chart)):
        yield announced(chart.tokens[event.start : event.end])
    for event in section.events:
        words = chart.tokens[event.start : event.end]
        if _NO_STORY.search(" ".join(token.word for token in words)):
            yield announced(words)
    if section.demand and _may_ban_more(section.demand["asks"], chart):
        yield _EXACT_OR_MORE
    if (
        section.demand
        and section.demand["asks"].has("repeat", "only")
        and any(map(_is_a_rider, section.units))
    ):
        yield _NARROWS_OR_ADDS
    if section.demand and _may_ban_another(section.demand):
        yield _NARROWS_OR_ADDS
    if not section.terms:
        return
    for event in () if section.demand else section.events:
        is_tacked_on = not event.value.is_a_clause and (
            event.link == "and" or chart.tokens[event.start].word == "is"
        )
        if not is_tacked_on and (clause := clause_of_play(chart.tokens[event.start : event.end])):
            yield asks_or_tells(clause)
    if not (places_its_cast(section) and is_staged(section)):
        yield from (
            _NOT_PLACED for event in section.events if _preys_from_afar(event, section, involved, chart)
        )
    yield from _strangers(section, chart)
    is_a_grace = all(term.kind == "once" for term in section.terms)  # "They are friends once..., until then"
    if section.events and section.events[-1].value.is_peaceful and not is_a_grace:
        yield _ALL_IS_WELL
    if _may_need_just_one(section, chart):
        yield _ALL_OR_EACH
    if leaves_out_its_subject(section):
        yield from _vague_victims(section, chart)
    if is_staged(section) and _NOBODY_THERE.search(" ".join(token.word for token in chart.tokens)):
        yield _NO_PLAYER_OR_NO_OBJECT
    if _may_be_a_limit(section, chart):
        yield _EXACT_OR_MORE


def _may_ban_another(demand: Features) -> bool:
    """As in "must take the corn but not the wolf" and "can hold two pets but not two foxes"."""
    asks = demand["asks"]
    is_tacked_on = asks.has("is_faint") and asks.has("absent") and not asks.has("is_parted", "negated")
    return is_tacked_on and not only_allows(demand.but(asks=asks.but("loose"))) and not asks.has("company")


def _is_a_rider(unit: Unit) -> bool:
    """As in "but only with the dog" and "but not on the way back"."""
    if unit.link != "but" or unit.kind not in ("limit", "setting"):
        return False
    return not any(frame.has("subject", "actor") for frame in frames_in(logic_of(unit)))


def _strangers(section: Section, chart: Chart) -> Iterator[Doubt]:
    """In "the hen whines in the boat without the goat", the round may know the hen by another name."""
    for event, setting in pairwise(section.units):
        if (event.kind, setting.kind, setting.link) != ("event", "setting", "") or section.cast:
            continue
        first = chart.tokens[event.start]
        is_placed = setting.value.has("spots", "left", "alone") and setting.value.has(
            "company", "absent", "alone"
        )
        is_a_noun = first.value == DEFINITE or not first.word.isalpha()
        is_timed = setting.value.has(*TIMES - {"loose"}, "repeat")
        if (
            is_a_noun
            and is_placed
            and not is_timed
            and event.value.subject is None
            and first.word not in _NO_STRANGERS
        ):
            yield replace(_NOT_A_NAME, span=(first.start, first.end))


def _vague_victims(section: Section, chart: Chart) -> Iterator[Doubt]:
    """Where the event says who is there, and does not name just whom it preys on."""
    for event in section.events:
        for noun in event.value.nouns[1:]:
            words = [token.word for token in chart.tokens[event.start : noun.at]]
            if not any(map(PREYS.fullmatch, words)):
                continue
            if noun.members is None and noun.kind in ("some", "bare") and noun not in section.cast:
                yield _NO_VICTIM
            elif noun.kind == "the" and _is_all_of(noun, section) and "together" not in words:
                yield _ALL_OR_EACH
        is_spared = any(
            frame.has("is_faint") and frame.has("absent") and not frame.has("company", "is_parted")
            for frame in frames_of(section.terms)
        )
        if event.value.victim and is_spared:
            yield _SPARED_OR_ABSENT


def _is_all_of(group: Noun, section: Section) -> bool:
    return any(noun.kind == "named" and noun.at == group.at for noun in named_by(section.terms))


def _may_need_just_one(section: Section, chart: Chart) -> bool:
    """As in "the wolf and the fox eat the hen unless the dog is there"."""
    words = {token.word for token in chart.tokens}
    has_a_list = len(section.cast) > 1 and any(noun.kind == "and" for noun in section.cast)
    opens_with_both = chart.tokens[section.units[0].start].word == "both"
    is_unsaid = leaves_out_its_subject(section) and words.isdisjoint(
        _ALL_AT_ONCE - {"both"} if opens_with_both else _ALL_AT_ONCE
    )
    has_an_each = any(
        token.word == "each" for event in section.events for token in chart.tokens[event.start : event.end]
    )
    is_crowded = len(section.cast) > 2 and keys_of(section.cast) <= keys_of(
        noun for noun in named_by(section.terms) if noun.is_echo
    )
    is_all_of_a_group = chart.tokens[section.units[0].start].word == "all" and any(
        frame.get("subject", PLAYER).is_echo
        and frame["subject"].kind == "named"
        and frame["subject"].name
        and not frame.has("together", "each")
        for frame in frames_of(section.terms)
    )
    return (
        is_all_of_a_group
        or (has_a_list and (is_unsaid or (has_an_each and "other" not in words)))
        or is_crowded
    )


def _may_be_a_limit(section: Section, chart: Chart) -> bool:
    """As in "the boat sinks if it carries a weight of 5"."""
    loads = [frame for frame in frames_of(section.terms) if frame.get("subject", PLAYER) == PLAYER]
    return _is_one_weight(loads, chart) and any(event.value.harms_the_boat for event in section.events)


def _may_ban_more(asks: Features, chart: Chart) -> bool:
    """As in "the boat can't carry 5 kg"."""
    is_a_load = any(token.word in ("carry", "hold", "take") for token in chart.tokens)
    return is_a_load and asks.has("negated") and _is_one_weight([asks], chart)


def _is_one_weight(loads: list[Features], chart: Chart) -> bool:
    """Whether they name a single weight, with no word such as "exactly"."""
    tests = [test for frame in loads for test in frame.get("tests", ())]
    is_one_weight = any(
        test.what == "weight"
        and not (test.rival or test.is_gap)
        and test.margin.least == test.margin.most
        and test.margin.divisor == 1
        for test in tests
    )
    is_said = any(token.word in _EXACT for token in chart.tokens)
    return is_one_weight and not is_said


def _second_verbs(section: Section, chart: Chart) -> Iterator[Unit]:
    """In "cries if it lands and finds the wolf", the last words may be more of the condition."""
    for before, unit in pairwise(section.units):
        is_run_on = (before.kind, unit.kind, unit.link) == (
            "limit",
            "event",
            "and",
        ) and unit.start == unit.link_start + 1
        if is_run_on and section.units[0].kind == "event" and unit.value.starts_with_verb:
            words = {token.word for token in chart.tokens[unit.start : unit.end]}
            if words & _FINDING or any(noun.members for noun in unit.value.nouns):
                yield unit


def _loose_phrases(section: Section, chart: Chart) -> Iterator[Unit]:
    """Free text before a comma that names an object and has no verb, as "far from the dog" does."""
    for event in section.events:
        is_a_phrase = not (event.value.starts_with_verb or event.value.subject) and (
            not event.value.is_a_clause
            or any(token.word in ("from", "of") for token in chart.tokens[event.start : event.start + 2])
        )
        is_set_off = event.end < len(chart.tokens) and chart.tokens[event.end].word in (",", ")")
        if (
            is_a_phrase
            and is_set_off
            and event.link in ("", ",")
            and any(noun.kind == "named" for noun in event.value.nouns)
        ):
            yield event


def _preys_from_afar(unit: Unit, section: Section, involved: Taken, chart: Chart) -> bool:
    """As in "the fox eats the hen if the dog rides", where the rule places neither or just one."""
    named = [noun for noun in unit.value.nouns if noun.kind == "named" and is_single(noun)]
    is_of_a_note = any(
        note.kind == "fact" and note.end == unit.start and "subject" in next(frames_in(note.value))
        for note in section.units
    )
    if is_of_a_note and unit.value.subject is None:
        return not keys_of(named) <= involved
    has_a_hunter = bool(named) and named[0] == unit.value.subject
    if has_a_hunter and len(named) == 1 and not keys_of(named) <= involved:
        words = [token.word for token in chart.tokens[unit.start : unit.end]]
        return words[-1] in PRONOUNS and bool(PREYS.search(" ".join(words[:-1])))
    if len(named) <= has_a_hunter or keys_of(named[: 1 + has_a_hunter]) <= involved:
        return False
    between = chart.tokens[unit.start : named[has_a_hunter].at - 1]
    is_vague = has_no_subject(section) or any(
        frame.has("negated") and frame.has("company") for frame in frames_of(section.terms)
    )
    if has_a_hunter and len(between) == 2 and keys_of(named[:1]) <= involved and is_vague:
        return not unit.value.is_a_longing
    return bool(PREYS.search(" ".join(token.word for token in between)))


def hunters_in_the_story(story: Section, section: Section, involved: Taken, chart: Chart) -> Iterator[Doubt]:
    """As in "the wolf is hungry. If the goat is left unattended, she gets eaten"."""
    hunter = story.topic
    if (
        story.terms
        or story.demand
        or hunter is None
        or hunter.kind != "named"
        or keys_of([hunter]) <= involved
    ):
        return
    if any(chart.tokens[event.end - 1].word in _PREYED_ON for event in section.events) and section.terms:
        yield _NOT_PLACED
