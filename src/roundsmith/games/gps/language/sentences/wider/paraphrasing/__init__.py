"""The last resort: a search for a plainer way to say what has no reading.

A paraphrase is read and reviewed as if the host had typed it, so rare words get the warnings of plain ones.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from heapq import heappop, heappush

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.sentences.wider.joins.asides import liftings
from roundsmith.games.gps.language.sentences.wider.joins.headlines import Test
from roundsmith.games.gps.language.sentences.wider.paraphrasing import (
    colouring,
    frames,
    placing,
    sights,
    thesaurus,
    walking,
)
from roundsmith.games.gps.language.sentences.wider.paraphrasing.swaps import ENDS, spelled_out, swapped
from roundsmith.games.gps.language.sentences.wider.rephrasing.forms import (
    for_standard_forms,
    in_standard_forms,
)
from roundsmith.language.grammar import Doubt, Parse, TooTangled
from roundsmith.language.language import Language
from roundsmith.language.tokens import split_words
from roundsmith.problems import ProblemsFound

_SWAPS = [*thesaurus.SWAPS, *frames.SWAPS, *colouring.SWAPS, *placing.SWAPS, *sights.SWAPS, *walking.SWAPS]
_MOST_TRIES, _MOST_CHANGES, _MOST_TOKENS = 60, 5, 60
_Paraphrase = tuple[str, tuple[Test, ...]]


@dataclass(frozen=True, kw_only=True)
class Paraphrasing(Language[m.Statement]):
    """It has the grammar of its `wider` language, which explains what no paraphrase helps."""

    narrowest: Language[m.Statement]

    def _understood(self, text: str) -> tuple[m.Statement, list[Doubt]]:
        assert self.wider
        return self._paraphrased(text) or self.wider()._understood(text)

    def _only_meaning(self, text: str) -> list[m.Statement]:
        assert self.wider
        return [found[0]] if (found := self._paraphrased(text)) else self.wider()._only_meaning(text)

    def _paraphrased(self, text: str) -> tuple[m.Statement, list[Doubt]] | None:
        """The first paraphrase with a reading decides, since to look further would be to dodge a doubt."""
        with suppress(ProblemsFound, TooTangled, RecursionError):
            if len(self._tokens(text)) > _MOST_TOKENS or ENDS & {*text} or self._has_readings(text):
                return None
            for plain, tests in self._paraphrases(text):
                if self._opens_alike(text, plain) and self._has_readings(plain):
                    meaning, doubts = self.narrowest._reviewed(plain)
                    if all(test(meaning) for test in tests):
                        return meaning, [_of_the_whole(doubt, plain) for doubt in doubts]
        return None

    def _opens_alike(self, text: str, plain: str) -> bool:
        """A swap may change the verb, which alone shows if "two squares ahead" counts or measures."""
        typed, read = (
            [[token.word for token in split(it)[:2]] for it in (text, plain)]
            for split in (split_words, self._tokens)
        )
        return typed[0] != typed[1] or read[0] == read[1] or "steps" not in read[0] + read[1]

    def _has_readings(self, text: str) -> bool:
        tokens = self._tokens(text)
        return bool(self._readings(self.parser(self.grammar, tokens, True), tokens))

    def _paraphrases(self, text: str) -> Iterator[_Paraphrase]:
        """Those that the grammar gets furthest through are the first to be changed again."""
        start = spelled_out(text)
        seen = {start}
        waiting: list[tuple[tuple[int, int], int, int, _Paraphrase]] = [((0, 0), 0, 0, (start, ()))]
        while waiting:
            _, changes, _, (known, tests) = heappop(waiting)
            for plain, test in self._changed(known):
                if plain not in seen:
                    seen.add(plain)
                    yield (paraphrase := (plain, (*tests, test) if test else tests))
                    if len(seen) > _MOST_TRIES:
                        return
                    if changes + 1 < _MOST_CHANGES:
                        heappush(waiting, (self._unread(plain), changes + 1, len(seen), paraphrase))

    def _changed(self, text: str) -> Iterator[tuple[str, Test | None]]:
        yield from swapped(text, _SWAPS)
        yield frames.in_the_first_person(text), None
        for first, last, test in liftings(self.grammar, self._tokens(text)):
            yield spelled_out(f"{text[: first.start]} {text[last.end :]}"), test

    def _unread(self, text: str) -> tuple[int, int]:
        """How many words are unknown, and how many come after the point where the match gets stuck."""
        grammar, known = for_standard_forms(self.grammar)
        tokens = in_standard_forms(self._tokens(text))
        match = Parse(grammar, tokens)
        match.readings("sentence")
        return sum(not (it.kind or it.word in known) for it in tokens), len(tokens) - match.stuck_at


def _of_the_whole(doubt: Doubt, plain: str) -> Doubt:
    """A doubt's span and rewordings are those of the paraphrase, which the host has not seen."""
    start, end = doubt.span or (0, len(plain))
    rewordings = tuple(plain[:start] + words + plain[end:] for words in doubt.rewordings)
    for name, first, last in doubt.parts:
        rewordings = tuple(words.replace(f"{{{name}}}", plain[first:last]) for words in rewordings)
    return replace(doubt, rewordings=rewordings, span=None, parts=())
