"""Statements that are jotted down as notes, or that have a remark in their midst."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from roundsmith.games.gps.language import terms as m
from roundsmith.language.grammar import Grammar, Parse
from roundsmith.language.tokens import Token

_OPENINGS = ("i am", "there is", "there is a", "my")
_BRACKETS = {",": ",", "(": ")", "-": "-", "–": "–"}


class NoteParse(Parse):
    """What has no reading as it stands is tried again, with no word left out."""

    def __init__(self, grammar: Grammar, tokens: list[Token], quick: bool = False) -> None:
        super().__init__(grammar, tokens, quick)
        self._tries_again = quick and bool(tokens)

    def readings(self, symbol: str) -> list[Any]:
        found = super().readings(symbol)
        if found or not self._tries_again:
            return found
        # An opening must not turn the first word into a clause of its own, as in "red or blue is ...".
        opened = self._opened(self._tokens, "part")
        whole = [it for it in opened if not isinstance(it, m.Term) or it.free <= {m.ME}]
        return whole or [*self._remarked()]

    def _read(self, tokens: list[Token], symbol: str) -> list[Any]:
        return Parse(self._grammar, tokens, quick=True).readings(symbol)

    def _opened(self, tokens: list[Token], symbol: str) -> Iterator[Any]:
        """With each opening that "not in a corner" or "odd number of reds behind me" might lack."""
        start = tokens[0].start
        for opening in _OPENINGS if tokens[0].word not in ("i", "there", "if", "my") else ():
            yield from self._read([*(Token(word, start, start) for word in opening.split()), *tokens], symbol)

    def _remarked(self) -> Iterator[m.Statement]:
        """With a remark between commas or brackets applied to the one clause that is round it."""
        tokens = self._tokens
        marks = [at for at, token in enumerate(tokens) if at and token.word in (*_BRACKETS, ")")]
        for start, end in pairwise(marks[:8]):
            if _BRACKETS.get(tokens[start].word) != tokens[end].word:
                continue
            rest = [*tokens[:start], *tokens[end + 1 :]]
            remarks: list[Any] = [
                found for found in self._read(tokens[start + 1 : end], "remark") if callable(found)
            ]
            for remark in remarks:
                for clause in self._read(rest, "clause") or self._opened(rest, "clause"):
                    is_whole = isinstance(clause, m.Statement) and clause.free <= {m.ME}
                    changed = remark(clause) if is_whole else None
                    # In a comparison, a remark that changes what is counted may be meant of one side only.
                    if changed and (changed == clause or not isinstance(clause, m.Compare | m.Not)):
                        yield changed
