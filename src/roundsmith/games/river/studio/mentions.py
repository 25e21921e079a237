"""Where a round's rules, formulas, messages and groups name its objects."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from roundsmith.files.nodes import Data, canonical_key
from roundsmith.games.river.language.formulas import WORDS
from roundsmith.games.river.language.sentences.tokens import tokenise
from roundsmith.games.river.load.objects import Cast, spelling
from roundsmith.language.formula import Formula
from roundsmith.language.grammar import Doubt
from roundsmith.problems import KeyPath, ProblemsFound
from roundsmith.text.emoji_codes import typed_offset, with_emoji

Kind = Literal["sentence", "formula", "message", "member"]

_KINDS: dict[str, Kind] = {"when": "sentence", "rule": "sentence", "formula": "formula", "say": "message"}
_ARTICLE = re.compile(r"the\s+", re.IGNORECASE)


@dataclass(frozen=True)
class Passage:
    """A text of the round's that may name objects. `at` starts from the round's keys."""

    at: KeyPath
    kind: Kind
    text: str


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    thing: int


def passages(interactions: Data, groups: Data) -> Iterator[Passage]:
    for index, entry in enumerate(interactions if isinstance(interactions, list) else ()):
        if isinstance(entry, str):
            yield Passage(("interactions", index), "sentence", entry)
        for key, text in entry.items() if isinstance(entry, dict) else ():
            if isinstance(text, str) and (kind := _KINDS.get(canonical_key(key))):
                yield Passage(("interactions", index, key), kind, text)
    for name, members in groups.items() if isinstance(groups, dict) else ():
        if isinstance(members, str):
            yield Passage(("groups", name), "member", members)
        for index, member in enumerate(members if isinstance(members, list) else ()):
            if isinstance(member, str):
                yield Passage(("groups", name, index), "member", member)


def mentions(passage: Passage, cast: Cast) -> list[Mention]:
    """In the order of the text. A name that could mean several things is no mention."""
    text = passage.text
    if passage.kind == "member":
        spans = [(0, len(text))]
    else:
        spans = sorted(_in_formula(text) if passage.kind == "formula" else _in_sentence(text, cast))
    named = ((start, end, thing_called(text[start:end], cast)) for start, end in spans)
    return [Mention(start, end, thing) for start, end, thing in named if thing is not None]


def thing_called(name: str, cast: Cast) -> int | None:
    match cast.names.get(spelling(with_emoji(name).strip("'‘’"))):
        case [int(thing)]:
            return thing
    return None


def _in_sentence(typed: str, cast: Cast, shift: int = 0) -> Iterator[tuple[int, int]]:
    for token in tokenise(cast, with_emoji(typed)):
        start, end = typed_offset(typed, token.start), typed_offset(typed, token.end)
        if article := _ARTICLE.match(typed, start, end):
            start = article.end()
        if token.kind == "quoted":
            yield from _in_sentence(typed[start + 1 : end - 1], cast, shift + start + 1)
        elif token.kind == "name" and not isinstance(token.value, Doubt):
            yield shift + start, shift + end


def _in_formula(text: str) -> Iterator[tuple[int, int]]:
    with suppress(ProblemsFound):
        formula = Formula(text)
        functions = [node.func for node in ast.walk(formula.tree) if isinstance(node, ast.Call)]
        for node in ast.walk(formula.tree):
            match node:
                case ast.Name() | ast.Constant(str()) if (
                    node not in functions and formula.typed(node) not in WORDS
                ):
                    yield formula.span(node)
