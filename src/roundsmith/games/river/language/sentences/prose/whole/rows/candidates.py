"""The units that could start at a token, and what each costs."""

from collections.abc import Iterator, Sequence
from typing import Any

from roundsmith.games.river.language.sentences.prose.tree import (
    PLAYER,
    Logic,
    frames_in,
    liberties,
)
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Kind, Unit, is_a_date
from roundsmith.games.river.language.sentences.prose.whole.sections.echoes import ECHO_OPENERS
from roundsmith.games.river.language.sentences.prose.whole.text.limits import LIMITS
from roundsmith.games.river.language.sentences.prose.whole.text.nouns import nouns_between
from roundsmith.games.river.language.sentences.prose.whole.text.preambles import is_a_preamble
from roundsmith.games.river.language.sentences.prose.whole.text.stretch import text_between
from roundsmith.games.river.language.sentences.prose.whole.text.words import is_a_verb
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set

_SYMBOLS: tuple[tuple[Kind, str, int], ...] = (
    ("limit", "limit", 0),
    ("demand", "demand", 0),
    ("breach", "breach", 0),
    ("aside", "aside", 0),
    ("fact", "facts", 1),
    ("act", "acts", 1),
    ("setting", "marks", 2),
    ("relative", "description", 1),
    ("target", "place", 2),
)
# In "pines away on the bank", the setting starts after "away".
_NEEDS_A_SUBJECT = word_set(
    "apart earlier to_ride moving is_relative is_faint all_are away off each first last rank across is_trip"
)
_TO_THE_PLAYER = word_set("cross lets allows gives grants bans forbids prohibits outlaws")
_PER_UNIT, _PER_FREE_WORD, _PER_GLOSS = 3, 20, 400


def units_at(chart: Chart, links: Sequence[str], at: int) -> list[Unit]:
    tokens = chart.tokens
    is_inside_a_word = 0 < at < len(tokens) and tokens[at].start == tokens[at - 1].start
    if at == len(tokens) or is_inside_a_word:
        return []
    return [
        *_phrases(chart, at),
        *_echoes(chart, links, at),
        *_free_relatives(chart, at),
        *_dates(chart, at),
        *_headings(chart, links, at),
        *_texts(chart, links, at),
    ]


def _phrases(chart: Chart, at: int) -> Iterator[Unit]:
    word = chart.tokens[at].word
    # "Only crosses with the dog" is not said to the player.
    verb = chart.tokens[at + (word in ("only", "never", "always") and at + 1 < len(chart.tokens))].word
    may_be_an_act = not verb.endswith("s") or verb in _TO_THE_PLAYER
    is_how_long = [token.word for token in chart.tokens[at : at + 2]] == ["for", "one"]  # "For one trip"
    if sayings := chart.spans("saying", at):
        yield from (Unit("demand", at, end, value, _PER_UNIT, link_start=at) for end, value in sayings)
        return
    for kind, symbol, extra in () if is_how_long else _SYMBOLS:
        for end, value in chart.spans(symbol, at):
            is_an_order = kind == "act" or (
                kind == "demand" and value.get("topic") == {"subject": PLAYER} and word != "you"
            )
            gets_along = [token.word for token in chart.tokens[end - 2 : end]] == ["get", "along"]
            if (
                (kind == "aside" or not gets_along)
                and _stands_alone(kind, value)
                and (may_be_an_act or not is_an_order)
            ):
                yield Unit(kind, at, end, value, _PER_UNIT + extra + liberties(value), link_start=at)


def _echoes(chart: Chart, links: Sequence[str], at: int) -> Iterator[Unit]:
    word = chart.tokens[at].word
    is_joined = at > 0 and (bool(links[at - 1]) or word in ECHO_OPENERS)
    if is_joined and (not word.endswith("s") or word == "cross"):
        for end, value in chart.spans("echo", at):
            yield Unit("demand", at, end, value, _PER_UNIT + liberties(value), link_start=at)


def _free_relatives(chart: Chart, at: int) -> Iterator[Unit]:
    """ "Whatever rides with the wolf" needs no "that"."""
    if not any(token.word in ("whichever", "whatever") for token in chart.tokens[max(at - 2, 0) : at]):
        return
    for end, value in chart.spans("predicate", at):
        if isinstance(value, Features):
            clause = Features(also=(value,), is_clause=True)
            yield Unit("relative", at, end, clause, _PER_UNIT + liberties(value), link_start=at)


def _dates(chart: Chart, at: int) -> Iterator[Unit]:
    """ "Customs inspects crossing 5" needs no "on"."""
    if at and is_a_verb(chart.tokens[at - 1]):
        for end, date in chart.spans("date", at):
            yield Unit("setting", at, end, date, 2 * _PER_UNIT, link_start=at)


def _headings(chart: Chart, links: Sequence[str], at: int) -> Iterator[Unit]:
    """ "Return trips:" needs no "on" at the head of a rule."""
    for end, way in chart.spans("heading", at) if at == 0 or links[at - 1] == "," else ():
        if links[end] == ":":
            yield Unit("setting", at, end, way, 2 * _PER_UNIT, link_start=at)


def _texts(chart: Chart, links: Sequence[str], at: int) -> Iterator[Unit]:
    tokens = chart.tokens
    inside = {
        inner for first, stop, _ in nouns_between(chart, at, len(tokens)) for inner in range(first + 1, stop)
    }
    if links[at] or tokens[at].word == "'s":
        return
    is_one_piece = True
    for end in range(at + 1, len(tokens) + 1):
        cost = _PER_FREE_WORD * (end - at)
        if is_one_piece and (text := text_between(chart, at, end)):
            # Ending inside a list makes its last object the subject of what follows.
            penalty = 2 * _PER_FREE_WORD if end in inside else 0
            yield Unit("event", at, end, text, _PER_UNIT + cost + penalty, link_start=at)
        if end == len(tokens) or links[end] or _is_dated(chart, links, end):
            nouns = tuple(noun for _, _, noun in nouns_between(chart, at, end))
            if at == 0 and is_a_preamble(tokens[:end], tokens[end:]):
                yield Unit("gloss", at, end, tuple(noun for noun in nouns if noun.members), 0)
            else:
                yield Unit("gloss", at, end, nouns, _PER_GLOSS + cost, link_start=at)
            is_one_piece = is_one_piece and (end in inside or not links[end])
            if links[end] == ":":
                return


def _is_dated(chart: Chart, links: Sequence[str], at: int) -> bool:
    """Whether a heading ends with a time, as "it needs bailing on crossing 4" does."""
    return any(links[end] and is_a_date(mark) for end, mark in chart.spans("mark", at))


def _stands_alone(kind: Kind, value: Any) -> bool:
    if isinstance(value, Doubt):
        return kind in ("limit", "fact")
    match kind:
        case "setting":
            is_a_limit = value.has(*LIMITS, "company", "of_place") or value.keys() in (
                {"origin"},
                {"also", "loose"},
            )
            return is_a_limit and not _is_a_figure_of_speech(value) and not value.has(*_NEEDS_A_SUBJECT)
        case "relative":
            has_a_verb = value.has("form", "passive", "is_clause")
            return bool(
                has_a_verb and not value.has("is_vague") and value.has(*LIMITS, "also", "company", "there")
            )
        case "target":
            is_described = bool(value.keys() - {"actor", "spots", "is_load", "is_new", "loose", "always"})
            return is_described or (value["actor"] == "bank" and len(value["spots"]) == 1)
        case "fact":
            return not any(
                "asks" in frame or _is_a_cap(frame) for frame in frames_in(value)
            ) and not _is_just_the_boat(value)
    return True


def _is_a_cap(frame: Features) -> bool:
    """ "Only one pet per trip" says what is allowed."""
    numbers = frame.get("subject", PLAYER).range
    if frame.has("fits") and (numbers is not None or frame.has("tests")):
        return True
    return frame.has("per_trip") and numbers is not None and (numbers.is_only or numbers.least == 0)


def _is_just_the_boat(logic: Logic) -> bool:
    return (
        isinstance(logic, Features)
        and logic.keys() <= {"actor", "spots", "is_load", "loose", "it"}
        and logic.get("actor") != "bank"
    )


def _is_a_figure_of_speech(setting: Features) -> bool:
    """ "Barks three times" and "dives in after it" are what happens, and no limit."""
    repeat = setting.get("repeat")
    if repeat and repeat.is_plain and not repeat.in_a_row and not setting.has("trip", "spots"):
        return True
    is_a_chase = any(
        relation == "after" and isinstance(cause, Features) and cause.has("is_rider")
        for relation, cause in setting.get("when", ())
    )
    return is_a_chase or (setting.keys() <= {"spots", "full", "loose"} and "full" in setting)
