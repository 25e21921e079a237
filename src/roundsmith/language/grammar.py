"""A grammar, and the matcher that finds every way in which it fits a sentence.

Finding every reading, not the first, is what lets an ambiguous sentence be refused.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple

from roundsmith.language.templates import Choice, Part, Sequence, compile_template, needed_words
from roundsmith.language.tokens import Token

Action = Callable[..., Hashable]
# How far a match has come, and each part so far: its name, its meaning, and its first and last token.
_Parts = tuple[tuple[str, Any, int, int], ...]
_Path = tuple[int, _Parts]
_MOST_READINGS = 400


@dataclass(frozen=True)
class Doubt:
    """What an action returns for words that are recognised but must be refused.

    `why` follows the quoted words, and each rewording could replace them. In a rewording, `{name}` stands
    for the words typed for that part of the template. The matcher fills in `span` and `parts`.
    A doubt that `gives_way` is dropped if the sentence can be read without it.
    """

    why: str
    rewordings: tuple[str, ...] = ()
    advice: str = ""
    code: str = "ambiguous-sentence"
    gives_way: bool = False
    span: tuple[int, int] | None = None
    parts: tuple[tuple[str, int, int], ...] = ()

    def despite(self, meaning: Hashable) -> "Doubtful":
        """The words keep this meaning, and the doubt is only a warning. Reword this meaning first."""
        return Doubtful(meaning, (replace(self, code="doubtful-sentence"),))


@dataclass(frozen=True)
class Doubtful:
    """A meaning that stands although it is in doubt. Actions are given the bare meaning."""

    meaning: Any
    doubts: tuple[Doubt, ...]


class TooTangled(Exception):
    """The sentence has more readings than are worth listing."""


class _Rule(NamedTuple):
    sequence: Sequence
    action: Action
    needs: list[set[str]]


class Grammar:
    """Symbols and their wordings. A symbol with no wordings matches a token of that kind."""

    def __init__(self) -> None:
        self.rules: dict[str, list[_Rule]] = defaultdict(list)
        self._openers: dict[str, dict[str, list[_Rule]]] = {}

    def add(self, symbol: str, action: Action, *templates: str) -> None:
        """`action` gets each {part} as a keyword argument, and returns the meaning, or None to decline."""
        for sequence in map(compile_template, templates):
            self.rules[symbol].append(_Rule(sequence, action, needed_words(sequence)))

    def means(self, symbol: str, meaning: Hashable, *templates: str) -> None:
        self.add(symbol, lambda: meaning, *templates)

    def wording(self, symbol: str, *templates: str) -> Callable[[Action], Action]:
        """`add`, as a decorator."""

        def register(action: Action) -> Action:
            self.add(symbol, action, *templates)
            return action

        return register

    def vocabulary(self) -> set[str]:
        return {word for rules in self.rules.values() for rule in rules for word in _words(rule.sequence)}

    def openers(self, symbol: str) -> dict[str, list[_Rule]]:
        """A symbol's rules by the word, or the {kind} of token, that they can start with."""
        if symbol not in self._openers:
            table: dict[str, list[_Rule]] = {} if symbol in self.rules else {f"{{{symbol}}}": []}
            for rule in self.rules.get(symbol, ()):
                for opener in self._first(rule.sequence):
                    table.setdefault(opener, []).append(rule)
            self._openers[symbol] = table
        return self._openers[symbol]

    def _first(self, sequence: Sequence) -> set[str]:
        """The openers of a sequence, with "" among them if it can be empty."""
        first: set[str] = set()
        for step in sequence:
            if isinstance(step, Choice):
                found = {*step.after_word, *[""] * step.is_optional}.union(*map(self._first, step.others))
            else:
                found = {step} if isinstance(step, str) else set(self.openers(step.symbol))
            first |= found - {""}
            if "" not in found:
                return first
        return first | {""}


class Parse:
    """One sentence against a grammar. Afterwards, `stuck_at` and `expected` say how far it got.

    A `quick` match finds the same readings, but passes over rules that cannot fit, so it may get less far.
    """

    def __init__(self, grammar: Grammar, tokens: list[Token], quick: bool = False) -> None:
        self._grammar = grammar
        self._tokens = tokens
        self._words = [*(token.word for token in tokens), "the end"]
        self._lacks = set(self._words).isdisjoint if quick else None
        self._known: dict[tuple[str, int], list[tuple[int, Any]]] = {}
        self._wanted: list[str | Part | Choice] = []
        self.stuck_at = 0

    def readings(self, symbol: str) -> list[Any]:
        found = self.spans(symbol, 0)
        for end, _ in found:
            self._miss(end, ".")
        whole = [meaning for end, meaning in found if end == len(self._tokens)]
        return [meaning for meaning in whole if not (type(meaning) is Doubt and meaning.gives_way)] or whole

    @property
    def expected(self) -> list[str]:
        """The words, and {kinds} of token, that could have come where the match got stuck."""
        words = {wanted for wanted in self._wanted if isinstance(wanted, str)}
        for wanted in self._wanted:
            if not isinstance(wanted, str):
                words.update(
                    wanted.after_word if isinstance(wanted, Choice) else self._grammar.openers(wanted.symbol)
                )
        return sorted(words)

    def _miss(self, at: int, wanted: str | Part | Choice) -> None:
        if at > self.stuck_at:
            self.stuck_at, self._wanted = at, []
        if at == self.stuck_at:
            self._wanted.append(wanted)

    def spans(self, symbol: str, at: int) -> list[tuple[int, Any]]:
        """Each way to read the symbol from this token on: where it ends, and what it means."""
        if at >= self.stuck_at:
            self._miss(at, Part(symbol, symbol))
        found: list[tuple[int, Any]] = []
        if at < len(self._tokens):
            token, openers = self._tokens[at], self._grammar.openers(symbol)
            if token.kind == symbol:
                found.append((self._token_end(at), self._spanned(token.value, at, at + 1)))
            rules = openers.get(token.word, [])
            for rule in [*rules, *openers.get(f"{{{token.kind}}}", [])] if token.kind else rules:
                if self._lacks and any(map(self._lacks, rule.needs)):
                    continue
                for end, parts in self._sequence(rule.sequence, [(at, ())]):
                    if (meaning := _applied(rule.action, parts)) is not None:
                        found.append((end, self._spanned(meaning, at, end, parts)))
        self._known[symbol, at] = known = list(dict.fromkeys(found)) if len(found) > 1 else found
        return known

    def _token_end(self, at: int) -> int:
        """A doubtful name is laid over its own words, which may also be read as they stand."""
        end = at + 1
        while end < len(self._tokens) and self._tokens[end].start < self._tokens[at].end:
            end += 1
        return end

    def _spanned(self, meaning: Any, at: int, end: int, parts: _Parts = ()) -> Any:
        if isinstance(meaning, Doubtful):
            return Doubtful(meaning.meaning, tuple(self._spanned(d, at, end, parts) for d in meaning.doubts))
        if isinstance(meaning, Doubt) and meaning.span is None:
            typed = tuple((name, *self._span(first, last)) for name, _, first, last in parts if last > first)
            return replace(meaning, span=self._span(at, end), parts=typed)
        return meaning

    def _span(self, at: int, end: int) -> tuple[int, int]:
        return self._tokens[at].start, self._tokens[end - 1].end

    def _sequence(self, sequence: Sequence, paths: list[_Path]) -> list[_Path]:
        words = self._words
        for step in sequence:
            following: list[_Path] = []
            if isinstance(step, str):
                for at, parts in paths:
                    if words[at] == step:
                        following.append((at + 1, parts))
                    elif at >= self.stuck_at:
                        self._miss(at, step)
            elif isinstance(step, Part):
                for at, parts in paths:
                    known = self._known.get((step.symbol, at))
                    for end, meaning in self.spans(step.symbol, at) if known is None else known:
                        following.append((end, (*parts, (step.argument, meaning, at, end))))
                if len(following) > _MOST_READINGS:
                    raise TooTangled
            else:
                following = paths.copy() if step.is_optional else []
                for at, parts in paths:
                    if words[at] in step.after_word:
                        for rest in step.after_word[words[at]]:
                            following += self._sequence(rest, [(at + 1, parts)])
                    elif at >= self.stuck_at:
                        self._miss(at, step)
                for phrase in step.others:
                    following += self._sequence(phrase, paths)
            if not following:
                return following
            paths = following
        return paths


def _applied(action: Action, parts: _Parts) -> Any:
    """What an action makes of its parts. Their doubts pass it by, and go on upwards."""
    arguments: dict[str, Any] = {}
    doubts: tuple[Doubt, ...] = ()
    for name, value, _, _ in parts:
        if isinstance(value, Doubt):
            return value
        if isinstance(value, Doubtful):
            value, doubts = value.meaning, doubts + value.doubts
        arguments[name] = value
    meaning = action(**arguments)
    if not doubts or meaning is None or isinstance(meaning, Doubt):
        return meaning
    if isinstance(meaning, Doubtful):
        return Doubtful(meaning.meaning, doubts + meaning.doubts)
    return Doubtful(meaning, doubts)


def _words(sequence: Sequence) -> Iterator[str]:
    for step in sequence:
        if isinstance(step, str):
            yield step
        elif isinstance(step, Choice):
            yield from step.after_word
            for phrase in chain(step.others, *step.after_word.values()):
                yield from _words(phrase)
