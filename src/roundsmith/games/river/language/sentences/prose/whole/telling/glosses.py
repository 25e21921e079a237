"""Words about the game that are not understood. They may only accompany a rule that is whole by itself."""

from collections.abc import Sequence

from roundsmith.games.river.language.sentences.doubts import announced
from roundsmith.games.river.language.sentences.prose.sense.places import is_guard
from roundsmith.games.river.language.sentences.prose.tree import Refusal, is_single, leaves
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.plans.plan import Plan
from roundsmith.games.river.language.sentences.prose.whole.pronouns.mentions import keys_of
from roundsmith.games.river.language.sentences.prose.whole.reading import Reading
from roundsmith.games.river.language.sentences.prose.whole.rows.units import Unit
from roundsmith.games.river.language.sentences.prose.whole.sections.section import Section, is_an_if
from roundsmith.games.river.language.sentences.prose.whole.text.preambles import is_a_preamble
from roundsmith.games.river.language.sentences.prose.whole.text.words import (
    EXCEPTIONS,
    HARMLESS,
    HINGES,
    is_of_the_game,
)
from roundsmith.language.grammar import Doubt
from roundsmith.language.lexicon import Features, word_set
from roundsmith.language.tokens import Token

_PREPOSITIONS = word_set("on after before during from with without in at for every nor")


def gloss_doubt(
    unit: Unit, section: Section, sections: Sequence[Section], reading: Reading, chart: Chart
) -> Doubt:
    """Raises `Refusal` unless it is a heading, or the last words after a demand."""
    tokens = chart.tokens[unit.start : unit.end]
    words = {token.word for token in tokens}
    is_a_purpose = tokens[0].word == "for" and not any(
        token.kind or is_of_the_game(token) for token in tokens
    )
    opens_a_limit = tokens[0].word in _PREPOSITIONS and not is_a_purpose
    may_limit_the_rule = bool(words & _limiting_words(sections)) or opens_a_limit
    is_dated = (
        not reading.plans[0].says("have")
        and len(section.units) == 2
        and section.units[0] is unit
        and (reading.plans[0].says("that_time") or sections[-1].link == "and")
    )
    if (len(section.units) > 1 and not is_dated) or may_limit_the_rule or _names_a_stranger(unit, reading):
        raise Refusal
    if section is sections[0] and len(sections) > 1:
        is_its_reason = is_a_preamble(tokens, chart.tokens[unit.end :])
        if is_its_reason and not _spells_it_out(words, sections[1], reading.plans[0]):
            raise Refusal
        is_safe = (is_its_reason or _leads_into(words, sections[1], reading)) and _is_covered(
            unit, reading.plans[0], chart
        )
        is_safe = is_safe and not _is_leant_on(words, chart.tokens[unit.end :])
    else:
        adds_to_it = words & (HARMLESS | {"but", "only", "also", "too", "either"})
        is_safe = reading.plans[0].is_demand and section is sections[-1] and not adds_to_it
    if not is_safe:
        raise Refusal
    return announced(tokens)


def _spells_it_out(preamble: set[str], rule: Section, plan: Plan) -> bool:
    """After "she needs company", a rule that is not about company is a second demand."""
    if rule.link == "and":
        return plan.says("company")
    return bool(preamble & {"balance", "turns"}) or plan.says(
        "company", "alone", "absent", "has", "beside", "there"
    )


def _is_leant_on(heading: set[str], rest: Sequence[Token]) -> bool:
    """Whether a later "that bank" or "the next crossing" goes back to the heading."""
    first = next((at for at, token in enumerate(rest) if token.word == "bank"), 0)
    gives_a_cause = bool(heading & {"after", "time", "each", "every"}) and any(
        token.word == "next" for token in rest
    )
    has_its_exception = "only" in heading and any(token.word in ("else", "other") for token in rest)
    return gives_a_cause or has_its_exception or ("bank" in heading and rest[first - 1].word == "that")


def _limiting_words(sections: Sequence[Section]) -> frozenset[str]:
    """ "Once" and "until" are harmless only before a part that opens with a limit of its own."""
    words = EXCEPTIONS | HINGES
    return words | {"once", "until"} if len(sections) > 1 and sections[1].units[0].kind != "limit" else words


def _names_a_stranger(gloss: Unit, reading: Reading) -> bool:
    cast = [part for plan in reading.plans for noun in plan.cast for part in leaves(noun)]
    known = {member for noun in (*reading.nouns, *cast) for member in noun.members or ()}
    named = (
        part for noun in gloss.value for part in leaves(noun) if part.kind == "named" and is_single(part)
    )
    is_leant_on = any(gloss.start < noun.at <= gloss.end and noun.members is None for noun in reading.nouns)
    return is_leant_on or any(not known.issuperset(part.members or ()) for part in named)


def _leads_into(words: set[str], rule: Section, reading: Reading) -> bool:
    """After "and" or "but", the rule must be plainly a new start."""
    if words & HARMLESS and rule.link not in (":", "but"):
        return False
    is_about_its_own = not rule.topic or keys_of([rule.topic]) <= keys_of(reading.nouns)
    has_its_condition = any(map(is_an_if, rule.units)) or reading.plans[0].says("repeat")
    is_a_new_start = bool(rule.events) and has_its_condition and is_about_its_own
    return rule.link not in ("and", "but") or is_a_new_start


def _is_covered(heading: Unit, plan: Plan, chart: Chart) -> bool:
    """Whether the rule has objects, and a place and a time wherever its heading seems to."""
    if all(is_guard(term.logic) for term in plan.so) and not plan.causes:
        return False
    marks = _phrases_in(heading, "mark", chart)
    has_a_time = any(
        mark.has("timing", "deadline") or any(trip.but("about", "loose") for trip in mark.get("during", ()))
        for mark in (*marks, *_phrases_in(heading, "trip_itself", chart))
    )
    has_a_place = any(mark.has("spots") and not mark.has("form", "passive") for mark in marks)
    says_when = bool(plan.causes) or plan.says(
        "timing", "during", "deadline", "repeat", "ago", "rides", "when"
    )
    return (says_when or not has_a_time) and (plan.says("spots", "left", "alone") or not has_a_place)


def _phrases_in(unit: Unit, symbol: str, chart: Chart) -> list[Features]:
    return [
        value
        for at in range(unit.start, unit.end)
        for _, value in chart.spans(symbol, at)
        if isinstance(value, Features)
    ]
