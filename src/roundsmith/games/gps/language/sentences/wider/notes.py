"""Statements that are jotted down as notes, that have a remark in their midst, or that need rephrasing."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.fronting import within_place
from roundsmith.games.gps.language.sentences.wider.leanings import firmest
from roundsmith.games.gps.language.sentences.wider.rephrasing import rephrasings
from roundsmith.games.gps.language.sentences.wider.rephrasing.forms import (
    for_standard_forms,
    in_standard_forms,
)
from roundsmith.language.grammar import Doubt, Grammar, Parse
from roundsmith.language.tokens import Token

_OPENINGS = ("i am", "there is", "there is a", "my")
_BRACKETS = {",": ",", "(": ")", "-": "-", "–": "–"}


class NoteParse(Parse):
    """What has no reading as it stands is tried again, with no word left out."""

    def __init__(self, grammar: Grammar, tokens: list[Token], quick: bool = False) -> None:
        super().__init__(grammar, tokens, quick)
        self._tries_again = quick and bool(tokens)

    def readings(self, symbol: str) -> list[Any]:
        found = firmest(super().readings(symbol))
        if found or not self._tries_again:
            return found
        return (
            _as_a_note(self._grammar, self._tokens)
            or self._rephrased(symbol)
            or [*_fronted(self._grammar, self._tokens)]
        )

    def _rephrased(self, symbol: str) -> list[Any]:
        grammar, known = for_standard_forms(self._grammar)
        for attempt, tokens in enumerate(map(in_standard_forms, [self._tokens, *rephrasings(self._tokens)])):
            if all(token.kind or token.word in known for token in tokens):
                found = _read(grammar, tokens, symbol) or (_as_a_note(grammar, tokens) if attempt < 2 else [])
                if found:
                    # Such a doubt would quote words that were not typed.
                    return [] if any(isinstance(reading, Doubt) for reading in found) else found
        return []


def _read(grammar: Grammar, tokens: list[Token], symbol: str) -> list[Any]:
    return firmest(Parse(grammar, tokens, quick=True).readings(symbol))


def _as_a_note(grammar: Grammar, tokens: list[Token]) -> list[Any]:
    # An opening must not turn the first word into a clause of its own, as in "red or blue is ...".
    whole = [it for it in _opened(grammar, tokens, "part") if not isinstance(it, m.Term) or it.free <= {m.ME}]
    return whole or [*_remarked(grammar, tokens)]


def _opened(grammar: Grammar, tokens: list[Token], symbol: str) -> Iterator[Any]:
    """With each opening that "not in a corner" or "odd number of reds behind me" might lack."""
    start = tokens[0].start
    for opening in _OPENINGS if tokens[0].word not in ("i", "there", "if", "my") else ():
        yield from _read(grammar, [*(Token(word, start, start) for word in opening.split()), *tokens], symbol)


def _fronted(grammar: Grammar, tokens: list[Token]) -> Iterator[m.Statement]:
    """In "Behind me, red is commoner than blue", the place stands for the whole grid."""
    words = [token.word for token in tokens]
    if "," not in words or not {"grid", "board", "map"}.isdisjoint(words):
        return
    comma, end = words.index(","), tokens[-1].end
    rest, anywhere = tokens[comma + 1 :], [Token(word, end, end) for word in ("on", "the", "grid")]
    # In "On an edge, I am closer to red", the place is mine.
    for place in (
        [] if words[comma + 1 : comma + 3] == ["i", "am"] else _read(grammar, tokens[:comma], "setting")
    ):
        for clause in _read(grammar, rest, "clause") or _read(grammar, rest + anywhere, "clause"):
            if isinstance(place, m.Squares) and isinstance(clause, m.Statement):
                yield from filter(None, [within_place(clause, place)])


def _remarked(grammar: Grammar, tokens: list[Token]) -> Iterator[m.Statement]:
    """With a remark between commas or brackets applied to the one clause that is round it."""
    marks = [at for at, token in enumerate(tokens) if at and token.word in (*_BRACKETS, ")")]
    for start, end in pairwise(marks[:8]):
        if _BRACKETS.get(tokens[start].word) != tokens[end].word:
            continue
        rest = [*tokens[:start], *tokens[end + 1 :]]
        remarks: list[Any] = [*filter(callable, _read(grammar, tokens[start + 1 : end], "remark"))]
        for remark in remarks:
            for clause in _read(grammar, rest, "clause") or _opened(grammar, rest, "clause"):
                is_whole = isinstance(clause, m.Statement) and clause.free <= {m.ME}
                changed = remark(clause) if is_whole else None
                # In a comparison, a remark that changes what is counted may be meant of one side only.
                if changed and (changed == clause or not isinstance(clause, m.Compare | m.Not)):
                    yield changed
