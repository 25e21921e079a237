"""Other ways to put what the grammar has a wording for. They are tried only when a sentence has no reading.

A rule swaps a phrase for one that means the same, so it serves every wording in which that phrase can stand.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate

from roundsmith.games.gps.language.sentences.wider.rephrasing import (
    jottings,
    myself,
    openings,
    orderings,
    phrases,
    places,
    sentences,
    steps,
)
from roundsmith.games.gps.language.sentences.wider.words import with_kinds
from roundsmith.language.tokens import Token, standardise

_Rule = tuple[re.Pattern[str], str]
RULES = [
    rule
    for table in (jottings, sentences, orderings, myself, places, openings, steps, phrases)
    for rule in table.RULES
]
_MOST_CHOICES = 4


@cache
def _rules() -> list[_Rule]:
    """A pattern matches whole words, as the tokeniser spells them. In a replacement, `\\1` is a group."""
    return [(re.compile(rf"(?<![^ ])(?:{pattern})(?![^ ])"), words) for pattern, words in RULES]


def rephrasings(tokens: list[Token]) -> Iterator[list[Token]]:
    """With every rule that fits. Since one may be out of place, then with each left out, and each alone."""
    whole, used = _rephrased(tokens, _rules())
    if used:
        yield whole
    if len(used) > 1:
        for rule in used[:_MOST_CHOICES]:
            yield _rephrased(tokens, [other for other in used if other is not rule])[0]
    if len(used) > 2:
        for rule in used[:_MOST_CHOICES]:
            yield _rephrased(tokens, [rule])[0]


def _rephrased(tokens: list[Token], rules: Sequence[_Rule]) -> tuple[list[Token], list[_Rule]]:
    used, text = [], _text(tokens)
    for rule in rules:
        if matches := [*rule[0].finditer(text)]:
            starts = [0, *accumulate(len(token.word or '"') + 1 for token in tokens)]
            changed = tokens.copy()
            for match in reversed(matches):
                first, last = _places(match, 0, starts)
                # The new words have no width, or the matcher would take them to lie under a number.
                at = tokens[first].start
                words = _filled(rule[1], match, tokens, starts)
                changed[first:last] = [replace(token, start=at, end=at) for token in words]
            tokens, text = changed, _text(changed)
            used.append(rule)
    return with_kinds(tokens), used


def _text(tokens: list[Token]) -> str:
    return " ".join(token.word or '"' for token in tokens)


def _places(match: re.Match[str], group: int, starts: list[int]) -> tuple[int, int]:
    """The first token of a group, and the one after its last."""
    first, last = (sum(start < at for start in starts) for at in match.span(group))
    return first, last


def _filled(
    replacement: str, match: re.Match[str], tokens: list[Token], starts: list[int]
) -> Iterator[Token]:
    for word in replacement.split():
        if word[0] == "\\":
            yield from tokens[slice(*_places(match, int(word[1:]), starts))]
        else:
            yield from standardise([Token(word, 0, 0)], {})
