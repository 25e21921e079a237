"""The rule that one row says, with its event and the objects that the event is about."""

import re
from itertools import pairwise

from roundsmith.games.river.language.claims import BOAT, Party
from roundsmith.games.river.language.sentences.doubts import announced
from roundsmith.games.river.language.sentences.prose.phrases.on_trips import recurring
from roundsmith.games.river.language.sentences.prose.sense.tenses import NEXT_OR_LATER
from roundsmith.games.river.language.sentences.prose.tree import (
    Noun,
    Refusal,
    is_in_the_present,
    is_single,
    leaves,
)
from roundsmith.games.river.language.sentences.prose.whole import trials
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import frames_of, named_by, named_in
from roundsmith.games.river.language.sentences.prose.whole.reading import Reading, reading_of
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Row, Unit, has_kind
from roundsmith.games.river.language.sentences.prose.whole.sections.filling import sections_of
from roundsmith.games.river.language.sentences.prose.whole.telling.checks import doubts_about
from roundsmith.games.river.language.sentences.prose.whole.telling.message import pieces_of
from roundsmith.games.river.language.sentences.rule import Round, Rule
from roundsmith.games.river.language.terms import FALSE
from roundsmith.language.grammar import Doubt, Doubtful
from roundsmith.language.lexicon import Features

# The most tokens in a rule that needs no second look: in any form, and in one of the manual's own.
_SHORT, _STOCK = 12, 20
_OF_THE_PAST = ("again", "ago", "when", "have")
_WHICH_OBJECT = Doubt(
    "has a pronoun that could be either of two objects. It is read as the first",
    advice="Type the name of the one you mean.",
    code="doubtful-sentence",
)

_PREVIOUS_OR_FINAL = Doubt(
    'may mean the crossing before by "last", or the one that ends the trial. It is read as the one before',
    advice='Type "previous" for this reading. The other can be written under "formula:".',
    code="doubtful-sentence",
)


def rule_of(row: Row, chart: Chart, round_: Round) -> Rule | Doubtful:
    sections = sections_of(row, chart.tokens)
    reading = reading_of(sections, round_)
    if _has_a_then(row, chart) and not any(plan.causes or plan.says(*_OF_THE_PAST) for plan in reading.plans):
        raise Refusal(NEXT_OR_LATER)
    doubts = [*reading.doubts, *doubts_about(sections, reading, chart, round_.names)]
    if any(section.is_torn for section in sections) and _differs_for_the_object(row, reading, chart, round_):
        doubts.append(_WHICH_OBJECT)
    if chart.tokens[-1].word == "though" and row[-1].kind in ("event", "gloss"):
        doubts.append(announced(chart.tokens[row[-1].start :]))  # "He is scared of the dog, though."
    words = " ".join(token.word for token in chart.tokens)
    if _may_mean_the_final_crossing(words, reading):
        doubts.append(_PREVIOUS_OR_FINAL)
    if " even in boat" in words and reading.condition.midstream == FALSE:
        raise Refusal
    things = len(round_.weights)
    rule = Rule(
        reading.condition,
        _parties(reading, things),
        alone=_alone(reading, things),
        is_demand=has_kind(row, "demand"),
        is_free=_is_free(row, len(chart.tokens)),
        is_afloat=all(frame.get("spots") == BOAT for plan in reading.plans for frame in frames_of(plan.so)),
        event=pieces_of(sections, chart),
        meant=tuple(
            (chart.tokens[at].start, _meant(noun, things))
            for section in sections
            for at, noun in section.meant.items()
        ),
    )
    return Doubtful(rule, tuple(doubts)) if doubts else rule


def _may_mean_the_final_crossing(words: str, reading: Reading) -> bool:
    """As in "if it is full on the last crossing", which is not told as a thing of the past."""
    is_spared = any(
        aside.get("exempt", Features()).has("is_previous") for plan in reading.plans for aside in plan.asides
    )
    return is_spared or (
        bool(re.search(r"\b(?:on|for|during|is|'s) last (?:crossing|trip)", words))
        and any(
            frame.has("is_previous") and frame.has("finite") and is_in_the_present(frame)
            for plan in reading.plans
            for frame in frames_of((*plan.so, *plan.not_so))
        )
    )


def _has_a_then(row: Row, chart: Chart) -> bool:
    """ "And then" within the conditions puts them on two crossings."""
    return any(
        (first.word, second.word) == ("and", "then")
        for unit in row
        if unit.kind not in ("event", "gloss") and not _is_at_that_time(unit, row)
        for first, second in pairwise(chart.tokens[unit.link_start : unit.end])
    )


def _is_at_that_time(unit: Unit, row: Row) -> bool:
    """ "The tide is out on even crossings, and then a full boat runs aground"."""
    is_dated = (
        len(row) > 2 and row[0].kind == "event" and row[1].kind == "setting" and recurring(row[1].value)
    )
    return is_dated and unit is row[2] and unit.start - unit.link_start > 1


def _is_free(row: Row, size: int) -> bool:
    is_a_story = has_kind(row, "fact", "act", "relative", "target", "aside") or any(
        unit.link == ":" for unit in row
    )
    return size > (_SHORT if is_a_story else _STOCK)


def _differs_for_the_object(row: Row, reading: Reading, chart: Chart, round_: Round) -> bool:
    try:
        other = reading_of(sections_of(row, chart.tokens, prefers_object=True), round_)
    except Refusal:
        return False
    return not trials.fire_alike(reading.condition, other.condition, round_)


def _party(noun: Noun, things: int) -> Party:
    members = frozenset(range(things)) if noun.members is None else noun.members
    sizes = {"named": len(members), "the": len(members), "bare": 2, "counted": 1 if is_single(noun) else 2}
    return Party(members, sizes.get(noun.kind, noun.size), noun.name, noun.range)


def _parties(reading: Reading, things: int) -> tuple[Party, ...]:
    plan = reading.plans[0]
    # In "the goat must cross before the wolf", the first subject is in the half that is unmet.
    unmet = [
        noun for noun in named_by(plan.not_so) if plan.is_demand and plan.topic and noun.at == plan.topic.at
    ]
    nouns = sorted([*unmet, *named_by(plan.so)], key=lambda noun: abs(noun.at))
    return tuple(dict.fromkeys(_party(noun, things) for noun in nouns if noun.kind != "player"))


def _meant(noun: Noun | str, things: int) -> tuple[Party, ...] | str:
    return noun if isinstance(noun, str) else tuple(_party(part, things) for part in leaves(noun))


def _alone(reading: Reading, things: int) -> tuple[Party, ...]:
    """The objects that are "alone together", where nothing else in the rule says what "alone" means."""
    for frame in frames_of(reading.plans[0].so):
        nouns = named_in([frame.but("absent", "beside")])
        is_explained = frame.has("is_sole", "is_just", "absent") or frame.get("spots") == BOAT
        if frame.has("alone") and not is_explained and len(nouns) > 1:
            return tuple(_party(noun, things) for noun in nouns if noun.kind != "player")
    return ()
