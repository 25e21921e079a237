"""Swapping a phrase of the typed text for one that means the same."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.joins.headlines import Test
from roundsmith.games.gps.language.sentences.wider.paraphrasing.pieces import KINDS
from roundsmith.games.gps.language.sentences.wider.rephrasing.forms import in_standard_forms, respelled
from roundsmith.games.gps.language.sentences.wider.words import tokenise
from roundsmith.language.templates import Choice, Part, Sequence, compile_template, needed_words
from roundsmith.language.tokens import split_words

_Spans = dict[str, slice]
ENDS = {"^", "$"}
_CONTRACTIONS = {
    r"\bcan't|\bcannot\b": "can not",
    r"\bwon't": "will not",
    r"n't\b": " not",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"'d\b": " would",
    r"\b(there|it|that|what|nothing)'s\b": r"\1 is",
    rf"\b({'|'.join(m.COLOURS)})s\b": r"\1 squares",
}


class Swap(NamedTuple):
    """The statement that comes of it must pass the `test`."""

    pattern: Sequence
    needs: list[set[str]]
    plain: str
    test: Test | None


def _swap(plain: str, rare: str, test: Test | None) -> Swap:
    """`rare` is a template, in which `^` and `$` are the ends of the text. `plain` may repeat its parts.

    Each part is of one of the `KINDS`. One that is named twice must be the same words both times.
    """
    pattern = respelled(compile_template(rare))
    return Swap(pattern, needed_words(pattern), plain, test)


def swaps_in(*tables: dict[str, str], test: Test | None = None) -> list[Swap]:
    return [_swap(plain, rare, test) for table in tables for plain, rare in table.items()]


def spelled_out(text: str) -> str:
    text = text.casefold().replace("’", "'")
    for short, long in _CONTRACTIONS.items():
        text = re.sub(short, long, text)
    return _joined(_words(text))


def swapped(text: str, swaps: list[Swap]) -> Iterator[tuple[str, Test | None]]:
    """The text after each swap that fits, made wherever it fits."""
    typed = ["^", *_words(text), "$"]
    words = [*map(_standard, typed)]
    lacks = set(words).isdisjoint
    for pattern, needs, plain, test in swaps:
        if any(map(lacks, needs)):
            continue
        changed, at = [], 0
        while at < len(words):
            end, parts = max(_ends(pattern, words, at, {}), key=lambda found: found[0], default=(at, {}))
            filling = defaultdict(str, {name: " ".join(typed[span]) for name, span in parts.items()})
            changed += plain.format_map(filling).split() if end > at else [typed[at]]
            at = max(end, at + 1)
        if (result := _joined([word for word in changed if word not in ENDS])) != text:
            yield result, test


def _words(text: str) -> list[str]:
    return [text[token.start : token.end] for token in split_words(text)]


def _joined(words: list[str]) -> str:
    return re.sub(r" (?=[,:;.!?)])|(?<=\() ", "", " ".join(words))


@lru_cache(maxsize=4096)
def _standard(word: str) -> str:
    # The tokeniser may add a word at the start of a text, and takes a full stop from its end.
    tokens = in_standard_forms(tokenise(f"of {word} ,"))
    return tokens[1].word if len(tokens) == 3 else word


def _ends(pattern: Sequence, words: list[str], at: int, parts: _Spans) -> Iterator[tuple[int, _Spans]]:
    if not pattern:
        yield at, parts
        return
    for end, more in _step_ends(pattern[0], words, at, parts):
        yield from _ends(pattern[1:], words, end, more)


def _step_ends(
    step: str | Part | Choice, words: list[str], at: int, parts: _Spans
) -> Iterator[tuple[int, _Spans]]:
    word = words[at] if at < len(words) else ""
    if isinstance(step, Choice):
        for rest in step.after_word.get(word, ()):
            yield from _ends(rest, words, at + 1, parts)
        for other in step.others:
            yield from _ends(other, words, at, parts)
        if step.is_optional:
            yield at, parts
    elif isinstance(step, str):
        if word == step:
            yield at + 1, parts
    else:
        for end in range(at + 1, len(words)):
            known = parts.get(step.argument, slice(at, end))
            if at and KINDS[step.symbol](words[at:end]) and words[known] == words[at:end]:
                yield end, parts | {step.argument: slice(at, end)}
