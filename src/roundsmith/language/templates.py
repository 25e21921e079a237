"""The notation of wordings.

there is {amount} [anywhere] {region}        a word, a {part}, and something [optional]
(more|fewer) {things} than {others:things}   a choice, and a part passed under another name
"""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias


class Part(NamedTuple):
    argument: str
    symbol: str


class Choice(NamedTuple):
    """The options that start with a word are filed under it, without it, since they are quick to rule out."""

    after_word: "dict[str, list[Sequence]]"
    others: "list[Sequence]"
    is_optional: bool


Sequence: TypeAlias = "tuple[str | Part | Choice, ...]"

# Brackets in a sentence are spelled out, since the notation uses the characters.
_ESCAPES = {"OPEN": "(", "CLOSE": ")"}


def compile_template(template: str) -> Sequence:
    options = _options(iter(re.findall(r"\{[\w:]+\}|[()\[\]|]|[^\s()\[\]|{}]+", template)))
    return options[0] if len(options) == 1 else (_choice(options),)


def needed_words(sequence: Sequence) -> list[set[str]]:
    """A sentence can fit only if it has a word from each of these sets."""
    needs = []
    for step in reversed(sequence):
        if isinstance(step, str):
            needs.append({step})
        elif isinstance(step, Choice) and not step.is_optional:
            others = [needed_words(option) for option in step.others]
            if all(others):
                needs.append(set(step.after_word).union(*(option[0] for option in others)))
    return needs


def _choice(options: tuple[Sequence, ...], is_optional: bool = False) -> Choice:
    choice = Choice({}, [], is_optional)
    for option in options:
        if isinstance(option[0], str):
            choice.after_word.setdefault(option[0], []).append(option[1:])
        else:
            choice.others.append(option)
    return choice


def _options(pieces: Iterator[str]) -> tuple[Sequence, ...]:
    options: list[list[str | Part | Choice]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            options.append([])
        elif piece in "([":
            options[-1].append(_choice(_options(pieces), piece == "["))
        elif piece[0] == "{":
            argument, _, symbol = piece[1:-1].partition(":")
            options[-1].append(Part(argument, symbol or argument))
        else:
            options[-1].append(_ESCAPES.get(piece, piece))
    return tuple(map(tuple, options))
