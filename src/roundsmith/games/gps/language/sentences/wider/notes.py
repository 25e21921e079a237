"""Statements that are jotted down as notes, that have a remark in their midst, or that need rephrasing."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import EVERYWHERE
from roundsmith.games.gps.language.sentences.shapes import is_relative
from roundsmith.games.gps.language.sentences.wider.fronting import within_place
from roundsmith.games.gps.language.sentences.wider.joins.asides import BRACKETS
from roundsmith.games.gps.language.sentences.wider.leanings import firmest
from roundsmith.games.gps.language.sentences.wider.rephrasing import rephrasings
from roundsmith.games.gps.language.sentences.wider.rephrasing.forms import (
    for_standard_forms,
    in_standard_forms,
)
from roundsmith.language.grammar import Doubt, Grammar, Parse
from roundsmith.language.tokens import Token

_OPENINGS = ("i am", "there is", "there is a", "my")
_OWN_OPENINGS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["i", "there", "if", "my"], ()),
    **dict.fromkeys(["row", "column"], ("my", "i am in")),
    **dict.fromkeys(["top", "bottom"], ("i am in the",)),
}
_VERBS = ("is", "have", "match", "share")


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
            or _of_my_colour(self._grammar, self._tokens)
            or self._punctuated(symbol)
        )

    def _punctuated(self, symbol: str) -> list[Any]:
        """With the comma that a hasty host leaves out after an opening phrase."""
        tokens = self._tokens
        at = next((at for at, token in enumerate(tokens) if token.word in (",", "i", "there")), 0)
        if not at or tokens[at].word == "," or tokens[0].word in ("my", "the", "a", "no", "every"):
            return []
        whole = [*tokens[:at], Token(",", tokens[at].start, tokens[at].start), *tokens[at:]]
        found = NoteParse(self._grammar, whole, True).readings(symbol)
        return [] if any(isinstance(reading, Doubt) for reading in found) else found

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
    words = [token.word for token in tokens]
    symbol = "whole" if words[0] in ("on", "in", "facing") and "unless" in words else "part"
    whole = [it for it in _opened(grammar, tokens, symbol) if not isinstance(it, m.Term) or it.free <= {m.ME}]
    return whole or [*_remarked(grammar, tokens)]


def _opened(grammar: Grammar, tokens: list[Token], symbol: str) -> Iterator[Any]:
    """With each opening that "not in a corner" or "odd number of reds behind me" might lack."""
    start, first = tokens[0].start, tokens[0].word
    for opening in _OWN_OPENINGS.get(first, _OPENINGS):
        yield from _read(grammar, [*(Token(word, start, start) for word in opening.split()), *tokens], symbol)


def _fronted(grammar: Grammar, tokens: list[Token]) -> Iterator[m.Statement]:
    """In "Behind me, red is commoner than blue", the place stands for the whole grid."""
    words = [token.word for token in tokens]
    if not {"grid", "board", "map"}.isdisjoint(words):
        return
    for end, place in Parse(grammar, tokens, quick=True).spans("setting", 0):
        start = end + (words[end : end + 1] == [","])
        if not isinstance(place, m.Squares) or place.free - {m.ME} or not tokens[start:]:
            continue
        # In "On an edge, I am closer to red", the place is mine. With no comma, any fixed place may be.
        if words[start : start + 2] != ["i", "am"] and (start > end or is_relative(place)):
            for clause in _of_the_grid(grammar, tokens[start:]):
                if isinstance(clause, m.Statement):
                    yield from filter(None, [within_place(clause, place)])


def _of_the_grid(grammar: Grammar, tokens: list[Token]) -> list[Any]:
    """A clause that needs a place may take it at its end, or after its subject."""
    verb = next((at for at, token in enumerate(tokens) if at and token.word in _VERBS), len(tokens))
    anywhere = [Token(word, tokens[0].start, tokens[0].start) for word in ("on", "the", "grid")]
    return (
        _read(grammar, tokens, "clause")
        or _read(grammar, tokens + anywhere, "clause")
        or _read(grammar, [*tokens[:verb], *anywhere, *tokens[verb:]], "clause")
    )


def _of_my_colour(grammar: Grammar, tokens: list[Token]) -> list[m.Statement]:
    """With no place, "My colour is the most common" is said of the whole grid."""
    words = [token.word for token in tokens]
    if words[:2] != ["my", "colour"] or words[-1] in ("is", "not"):
        return []
    clauses = (clause for clause in _of_the_grid(grammar, tokens) if isinstance(clause, m.Statement))
    return [clause for clause in clauses if within_place(clause, EVERYWHERE)]


def _remarked(grammar: Grammar, tokens: list[Token]) -> Iterator[m.Statement]:
    """With a remark between commas or brackets applied to the one clause that is round it."""
    marks = [at for at, token in enumerate(tokens) if at and token.word in (*BRACKETS, ")")]
    for start, end in pairwise(marks[:8]):
        if BRACKETS.get(tokens[start].word) != tokens[end].word:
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
