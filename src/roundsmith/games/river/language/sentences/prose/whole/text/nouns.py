"""The objects that free text names."""

import re
from collections.abc import Sequence
from dataclasses import replace

from roundsmith.games.river.language.sentences.prose.tree import Noun, is_all_but, leaves
from roundsmith.games.river.language.sentences.prose.whole.chart import Chart
from roundsmith.games.river.language.sentences.prose.whole.text.words import PREYS
from roundsmith.language.grammar import Doubt
from roundsmith.language.tokens import Token

NounSpan = tuple[int, int, Noun]


def nouns_between(chart: Chart, start: int, end: int) -> list[NounSpan]:
    """The longest phrases that name objects, and the pronouns."""
    found: list[NounSpan] = []
    for at in range(start, end):
        if found and at < found[-1][1]:
            continue
        options = [
            (stop, noun)
            for stop, noun in chart.spans("noun", at)
            if stop <= end and _is_sure(chart, at, stop, noun)
        ]
        if options:
            stop, noun = max(options, key=lambda option: (option[0], not option[1].is_of_those))
            found.append((at, stop, _as_meant(noun, chart.tokens[at].word, chart.tokens[start:end])))
    return found


def _is_a_likeness(tokens: Sequence[Token]) -> bool:
    """The name in "quiet as a mouse" is no object. `tokens` ends with the first of its phrase."""
    words = " ".join(token.word for token in tokens)
    return bool(re.search(r"\b(?:(?:as|like) a\b ?$|unlike $)", words))


def _is_sure(chart: Chart, at: int, end: int, noun: Noun | Doubt) -> bool:
    if isinstance(noun, Doubt) or any(part.is_of_those for part in leaves(noun)):
        return False
    if _is_a_likeness(chart.tokens[max(at - 2, 0) : at + 1]):
        return False
    words = [token.word for token in chart.tokens[at:end]]
    # In "eats the goat, the dog barks" and "the goat and the dog is away", the last name starts a clause.
    is_run_on = "," in words and (not {"and", "or"} & {*words} or words[-1] in ("he", "she", "they"))
    return not is_run_on and not (
        noun.kind == "and" and any(part.kind in ("player", "none") for part in noun.parts)
    )


def _preys(text: Sequence[Token]) -> bool:
    return any(PREYS.fullmatch(token.word) for token in text)


def _as_meant(noun: Noun, first: str, text: Sequence[Token]) -> Noun:
    """In "every predator eats the hen" and "all predators do", any one of them does."""
    if noun.word == "each" or is_all_but(noun):
        return replace(noun, kind="some", word="any")
    is_all_of_a_group = noun.kind == "named" and bool(noun.name) and first == "all"
    return replace(noun, kind="bare", word="") if is_all_of_a_group and _preys(text) else noun
