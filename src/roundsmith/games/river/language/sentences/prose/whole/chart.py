"""The matcher for the phrases of one rule."""

from typing import Any

from roundsmith.language.grammar import Grammar, Parse
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_MEANINGFUL = word_set("""
    and or but if when whenever while unless except provided until once only not never no without after before
    with near be bank side ride rides cross board left leave alone together first last twice again so then is crossing
    trip because otherwise aboard else even
""")


class Chart(Parse):
    def __init__(self, grammar: Grammar, tokens: list[Token], quick: bool) -> None:
        super().__init__(grammar, tokens, quick)
        self.tokens = tokens
        # While finding where a sentence goes wrong, a word that is not understood must not pass for any word.
        self.is_probing = False

    def spans(self, symbol: str, at: int) -> list[tuple[int, Any]]:
        """`at` takes no words, and means its own position. `word` is any one that could limit nothing."""
        if (known := self._known.get((symbol, at))) is not None:
            return known
        if symbol == "at":
            return [(at, at)]
        if symbol == "word":
            token = self.tokens[at] if at < len(self.tokens) else None
            is_known = (
                token
                and token.kind == "name"
                and any(other.value == token.value for other in self.tokens[:at])
            )
            is_a_place = token and token.word == "boat" and self.tokens[at - 1].word in ("in", "on", "into")
            is_plain = is_known or (
                token
                and not token.kind
                and token.word.isalpha()
                and token.word not in _MEANINGFUL
                and not is_a_place
            )
            return [(at + 1, True)] if is_plain and not self.is_probing else []
        return super().spans(symbol, at)
