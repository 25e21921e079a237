"""The matcher for the phrases of one rule."""

from dataclasses import replace
from typing import Any

from roundsmith.language.grammar import Doubt, Grammar, Parse
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_MEANINGFUL = word_set("""
    and or but if when whenever while unless except provided until once only not never no without after before
    with near be bank side ride rides cross board left leave alone together first last twice again so then is
    arrive reach crossing trip because otherwise aboard boatmate shipmate else even itself himself herself
    themselves well
""")


class Chart(Parse):
    def __init__(self, grammar: Grammar, tokens: list[Token], quick: bool) -> None:
        super().__init__(grammar, tokens, quick)
        self.tokens = tokens
        # While finding where a sentence goes wrong, a word that is not understood must not pass for any word.
        self.is_probing = False

    def spans(self, symbol: str, at: int) -> list[tuple[int, Any]]:
        """`at` takes no words, and means its own position. `word` is any one that could limit nothing.

        `after_banks` and the like take none either, and need that word to have come before.
        `before_until` needs its word to come next.
        `no_bound` takes none, and needs no number to come next that "over" could bound.
        `no_weight` is the same for "weight" and a number.
        `clause_end` takes none, and needs a stop or the end to come next.
        """
        if (known := self._known.get((symbol, at))) is not None:
            return known
        if symbol == "at":
            return [(at, at)]
        if symbol.startswith("after_"):
            return [(at, True)] * any(f"after_{token.word}" == symbol for token in self.tokens[:at])
        if symbol.startswith("before_"):
            return [(at, True)] * any(f"before_{token.word}" == symbol for token in self.tokens[at : at + 1])
        if symbol == "no_weight":
            return [(at, True)] * (not self.spans("before_weight", at) or not self._is_a_bound(at + 1))
        if symbol == "no_bound":
            return [(at, True)] * (not self._is_a_bound(at))
        if symbol == "clause_end":
            return [(at, True)] * all(
                token.word in (",", ".", "!", ";", "though") for token in self.tokens[at : at + 1]
            )
        if symbol == "word":
            return [(at + 1, True)] if not self.is_probing and self._limits_nothing(at) else []
        return super().spans(symbol, at)

    def spanning(self, doubt: Doubt) -> Doubt:
        """A doubt that points at no words is about the whole sentence."""
        return doubt if doubt.span else replace(doubt, span=(self.tokens[0].start, self.tokens[-1].end))

    def _is_a_bound(self, at: int) -> bool:
        rest = self.tokens[at : at + 2]
        is_of_trips = any(token.word in ("crossings", "trips", "times", "consecutive") for token in rest)
        return bool(rest) and rest[0].kind == "number" and not is_of_trips

    def _limits_nothing(self, at: int) -> bool:
        if at >= len(self.tokens):
            return False
        token = self.tokens[at]
        if token.kind:
            return token.kind == "name" and any(other.value == token.value for other in self.tokens[:at])
        is_a_place = token.word == "boat" and self.tokens[at - 1].word in ("in", "on", "into")
        is_an_absence = token.word in ("away", "out", "behind") and self.tokens[at - 1].word in (
            "stay",
            "keep",
        )
        is_a_return = token.word == "return" or (
            token.word == "back" and self.tokens[at - 1].word in ("go", "come")
        )
        is_company = token.word == "you" and self.tokens[at - 1].word == "as"
        is_of_the_game = token.word in _MEANINGFUL or is_company or is_a_place or is_an_absence or is_a_return
        return token.word.isalpha() and not is_of_the_game
