"""Understanding one sentence, or saying where it goes wrong and what to type instead."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from itertools import islice
from typing import Generic, TypeVar

from roundsmith.language.grammar import Doubt, Grammar, Parse, TooTangled
from roundsmith.language.tokens import Token, spoken_forms
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import listed, quoted

Meaning = TypeVar("Meaning")

MAX_WORDS = 150
_MOST_REPAIRS = 40
# Adding, dropping or swapping one of these could turn a sentence into its opposite.
_WEIGHTY = {
    "not",
    "no",
    "non",
    "never",
    "without",
    "neither",
    "nor",
    "unless",
    "none",
    "twice",
    "half",
    "only",
}


@dataclass(frozen=True)
class Language(Generic[Meaning]):
    """A grammar whose top symbol is `sentence`, with what it takes to explain a refusal."""

    grammar: Grammar
    tokenise: Callable[[str], list[Token]]
    describe: Callable[[Meaning], str]
    examples: Sequence[str]
    names: Sequence[str] = ()

    def understand(self, text: str) -> Meaning:
        """The sentence's one meaning. Else raises `ProblemsFound`, with an offset into the text."""
        tokens = self.tokenise(text)
        match = Parse(self.grammar, tokens)
        readings = (
            self._readings(Parse(self.grammar, tokens, quick=True), tokens)
            or self._readings(match, tokens)
            or self._clipped(tokens, match.stuck_at)
        )
        if doubt := next((reading for reading in readings if isinstance(reading, Doubt)), None):
            raise ProblemsFound(self._doubtful(text, doubt))
        if len(readings) > 1 and len(described := list(dict.fromkeys(map(self.describe, readings)))) > 1:
            options = listed((f"({description})" for description in described[:3]), "or")
            hint = f"It could mean {options}. Add a comma or brackets, or say it in simpler parts."
            raise ProblemsFound(
                Problem("ambiguous-sentence", "This can be read in more than one way.", hint, offset=0)
            )
        if not readings:
            raise ProblemsFound(self._unreadable(text, tokens, match))
        meaning: Meaning = readings[0]
        return meaning

    def completions(self, text: str) -> list[str]:
        """The words that can come next in an unfinished sentence, or that can finish its last word."""
        head, _, begun = text.rpartition(" ")
        tokens = self.tokenise(head)
        match = Parse(self.grammar, tokens)
        try:
            self._readings(match, tokens)
        except ProblemsFound:
            return []
        options = self._spelled_out(match.expected) if match.stuck_at == len(tokens) else []
        return [option for option in options if option.casefold().startswith(begun.casefold())]

    def _readings(self, match: Parse, tokens: list[Token]) -> list[Meaning]:
        try:
            if len(tokens) <= MAX_WORDS:
                return match.readings("sentence")
        except (TooTangled, RecursionError):
            pass
        message = "This sentence is too long, or has too many parts."
        raise ProblemsFound(Problem("too-large", message, "Split it into shorter sentences.", offset=0))

    def _clipped(self, tokens: list[Token], stuck_at: int) -> list[Meaning]:
        """The readings of a note such as "goat alone with wolf", which leaves out "is" or its first "the"."""
        for at, word in ((stuck_at, "is"), (0, "the")) if stuck_at < len(tokens) else ():
            whole = [*tokens[:at], Token(word, tokens[at].start, tokens[at].start), *tokens[at:]]
            if readings := self._readings(Parse(self.grammar, whole, quick=True), whole):
                return readings
        return []

    def _spelled_out(self, expected: list[str]) -> list[str]:
        names = self.names if "{name}" in expected else ()
        numbers = ["1", "2", "3"] if "{number}" in expected else []
        words = [form for word in expected if word.isalpha() for form in spoken_forms(word)]
        return list(dict.fromkeys([*names, *numbers, *words]))

    def _unreadable(self, text: str, tokens: list[Token], match: Parse) -> Problem:
        vocabulary = self.grammar.vocabulary()
        strangers = [
            token
            for token in tokens[match.stuck_at :]
            if token.kind == "quoted" or (not token.kind and token.word not in vocabulary)
        ]
        stuck = tokens[match.stuck_at] if match.stuck_at < len(tokens) else None
        mended = next(
            filter(self.is_clear, islice(self._repairs(text, stuck, strangers, match), _MOST_REPAIRS)), ""
        )
        hint = f"Did you mean {quoted(mended, 400)}?" if mended else self._nearest_example(text)
        if stuck is None:
            return Problem("unreadable-sentence", "This sentence stops too soon.", hint, offset=len(text) - 1)
        word = quoted(text[stuck.start : stuck.end].strip('"“”'))
        if stuck in strangers and self._wants_name(text, stuck, match):
            known = f"The names are {listed(self.names)}."
            message = f"There is no object or group called {word}."
            return Problem(
                "unknown-name", message, f"{hint} {known}" if mended else known, offset=stuck.start
            )
        message = f"The word {word} is not understood here."
        return Problem("unreadable-sentence", message, hint, offset=stuck.start)

    def _wants_name(self, text: str, stuck: Token, match: Parse) -> bool:
        """Whether a name in place of the word would let the sentence go on."""
        if "{name}" not in match.expected or not self.names:
            return False
        if stuck.kind == "quoted" or get_close_matches(stuck.word, self.names, 1, 0.7):
            return True
        return any(
            self.is_clear(f'{text[: stuck.start]}"{name}"{text[stuck.end :]}')
            for name in dict.fromkeys([*self.names[:3], *self.names[-3:]])
        ) or text[: stuck.start].lower().split()[-1:] == ["the"]

    def _repairs(self, text: str, stuck: Token | None, strangers: list[Token], match: Parse) -> Iterator[str]:
        """Small changes that might make the sentence readable, the likeliest first."""
        if stuck is None:
            return
        expected = [word for word in self._spelled_out(match.expected) if word not in _WEIGHTY]
        before, after = text[: stuck.start], text[stuck.end :]
        known = [
            *sorted(form for word in self.grammar.vocabulary() for form in spoken_forms(word)),
            *self.names,
        ]
        for token in reversed([token for token in strangers[:6] if token is not stuck]):
            for similar in get_close_matches(token.word, known, 1):
                after = after[: token.start - stuck.end] + similar + after[token.end - stuck.end :]
        for similar in get_close_matches(stuck.word or str(stuck.value).lower(), expected, 3):
            yield before + similar + after
        if stuck.word not in _WEIGHTY and not stuck.kind:
            yield (before + after.lstrip()).replace(" .", ".").strip()
        for word in expected:
            if word in ("a", "is", "are", "of", "to", "the", "me", "my", "away", "than", "squares", "steps"):
                yield f"{before}{word} {text[stuck.start : stuck.end]}{after}"

    def is_clear(self, text: str) -> bool:
        tokens = self.tokenise(text)
        try:
            readings = self._readings(Parse(self.grammar, tokens, quick=True), tokens)
        except ProblemsFound:
            return False
        return (
            not any(isinstance(reading, Doubt) for reading in readings)
            and len({*map(self.describe, readings)}) == 1
        )

    def _nearest_example(self, text: str) -> str:
        words = text.lower().rstrip(".").split()
        example = max(
            self.examples,
            key=lambda known: SequenceMatcher(None, words, known.lower().rstrip(".").split()).ratio(),
        )
        return f"The nearest wording that is understood is like {quoted(example, 200)}"

    def _doubtful(self, text: str, doubt: Doubt) -> Problem:
        start, end = doubt.span or (0, len(text))
        reworded = [text[:start] + rewording + text[end:] for rewording in doubt.rewordings]
        # None is clear if the sentence has a second fault, and then they all are a step forward.
        options = [quoted(option, 400) for option in [*filter(self.is_clear, reworded)] or reworded]
        hint = " ".join(filter(None, [f"Type {listed(options, 'or')}" if options else "", doubt.advice]))
        return Problem(doubt.code, f"{quoted(text[start:end])} {doubt.why}.", hint, offset=start)
