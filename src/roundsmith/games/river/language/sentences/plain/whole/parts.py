"""The matcher for one rule, which also knows the round."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.language.sentences.plain.meaning.said import Said
from roundsmith.games.river.language.sentences.rule import Round
from roundsmith.games.river.language.terms import FALSE, Condition
from roundsmith.language.grammar import Doubt, Doubtful, Grammar, Parse
from roundsmith.language.tokens import Token


class Part(NamedTuple):
    end: int
    meaning: Any
    doubts: tuple[Doubt, ...] = ()


class Parts(Parse):
    """`faults` gathers the reasons for which readings were refused."""

    def __init__(self, round_: Round, grammar: Grammar, tokens: list[Token], quick: bool) -> None:
        super().__init__(grammar, tokens, quick)
        self.round, self.tokens = round_, tokens
        self.faults: list[Doubt] = []

    def spans(self, symbol: str, at: int) -> list[tuple[int, Any]]:
        """The symbol `cast` takes no words, and says how many objects there are."""
        if (known := self._known.get((symbol, at))) is not None:
            return known
        if symbol == "cast":
            return [(at, len(self.round.weights))]
        return super().spans(symbol, at)

    def parts(self, symbol: str, at: int, end: int | None = None) -> list[Part]:
        return [
            Part(stop, found.meaning, found.doubts) if isinstance(found, Doubtful) else Part(stop, found)
            for stop, found in self.spans(symbol, at)
            if end in (None, stop)
        ]

    @contextmanager
    def only_trying(self) -> Iterator[None]:
        """How far a guess at free text gets says nothing of where the sentence goes wrong."""
        stuck = self.stuck_at, self._wanted[:]
        yield
        self.stuck_at, self._wanted = stuck

    def lowered(self, said: Said) -> Condition:
        return condition_of(said.claim, self.round.weights, self.round.boat, said.on_landing)

    def is_dead(self, said: Said) -> bool:
        condition = self.lowered(said)
        return condition.midstream == condition.landing == FALSE
