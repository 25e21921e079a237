"""Understanding one sentence, or saying where it goes wrong and what to type instead."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import SequenceMatcher, get_close_matches
from typing import Any, Generic, TypeVar

from roundsmith.language.grammar import Doubt, Doubtful, Grammar, Parse, TooTangled
from roundsmith.language.repairs import GRAMMAR_WORDS, insertions, respellings
from roundsmith.language.tokens import Token, spoken_forms, without_fillers
from roundsmith.problems import Problem, ProblemsFound, Severity
from roundsmith.text.phrasing import listed, quoted

Meaning = TypeVar("Meaning")

MAX_WORDS = 150
# Commas, hyphens and contractions make a sentence's tokens more than its words.
_MOST_TOKENS = 3 * MAX_WORDS


@dataclass(frozen=True)
class Language(Generic[Meaning]):
    """A grammar whose top symbol is `sentence`, with what it takes to explain a refusal.

    `same` says whether two unequal readings mean the same; without it, they must be described alike.
    A suggestion may add one of the `grammar_words`. `advice` ends the hint for an unreadable sentence.
    What has no one reading here goes to the `wider` language, which is made only when it is needed.
    If that refuses it too, its account stands, or with `explains` the one that says more.
    `review` has the last word on a whole sentence: it may correct the meaning, and add doubts. These can
    refuse only what needed the wider language, since the narrow one holds what a release accepted.
    """

    grammar: Grammar
    tokenise: Callable[[str], list[Token]]
    describe: Callable[[Meaning], str]
    examples: Sequence[str]
    names: Sequence[str] = ()
    same: Callable[[Meaning, Meaning], bool] | None = None
    grammar_words: Sequence[str] = GRAMMAR_WORDS
    advice: str = ""
    parser: Callable[[Grammar, list[Token], bool], Parse] = Parse
    wider: "Callable[[], Language[Meaning]] | None" = None
    explains: bool = False
    review: Callable[[str, Meaning], tuple[Meaning, list[Doubt]]] | None = None

    def understand(self, text: str) -> Meaning:
        """The sentence's one meaning. Else raises `ProblemsFound`, with an offset into the text."""
        return self._reviewed(text)[0]

    def read(self, text: str) -> tuple[Meaning, list[Problem]]:
        """As `understand`, with a warning for each doubt that the meaning stands in spite of."""
        meaning, doubts = self._reviewed(text)
        return meaning, list(dict.fromkeys(self.problem_of(text, doubt) for doubt in doubts))

    def is_clear(self, text: str) -> bool:
        return bool(self._only_meaning(text))

    def completions(self, text: str) -> list[str]:
        """The words that can come next in an unfinished sentence, or that can finish its last word."""
        if self.wider:
            return self.wider().completions(text)
        *words, begun = text.split(" ")
        options = self._spelled_out(self._expected_after(" ".join(words)))
        for taken in range(1, min(max((name.count(" ") for name in self.names), default=0), len(words)) + 1):
            head = " ".join(words[-taken:]).casefold().split(" ")
            names = [name.split(" ") for name in self.names if name.casefold().split(" ")[:taken] == head]
            if names and "{name}" in self._expected_after(" ".join(words[:-taken])):
                options = [*(" ".join(name[taken:]) for name in names if name[taken:]), *options]
        return [option for option in dict.fromkeys(options) if option.casefold().startswith(begun.casefold())]

    def problem_of(self, text: str, doubt: Doubt) -> Problem:
        """The error or warning for a doubt, with each rewording and how it would be read."""
        start, end = doubt.span or (0, len(text))
        reworded = []
        for rewording in doubt.rewordings:
            for name, first, last in doubt.parts:
                rewording = rewording.replace(f"{{{name}}}", text[first:last])
            reworded.append(text[:start] + rewording + text[end:])
        shown = [self._shown(option, *found) for option in reworded if (found := self._only_meaning(option))]
        # None is clear if the sentence has a second fault, and then they all are a step forward.
        options = listed(shown or [quoted(option, 400) for option in reworded], "or")
        hint = " ".join(filter(None, [options and f"Type {options}{'.' * bool(shown)}", doubt.advice]))
        message = f"{quoted(text[start:end])} {doubt.why}."
        severity: Severity = "warning" if doubt.code == "doubtful-sentence" else "error"
        return Problem(doubt.code, message, hint, severity, offset=start)

    def _tokens(self, text: str) -> list[Token]:
        return without_fillers(self.tokenise(text))

    def _reviewed(self, text: str) -> tuple[Meaning, list[Doubt]]:
        meaning, doubts = self._understood(text)
        meaning, others = self.review(text, meaning) if self.review else (meaning, [])
        refusal = next((doubt for doubt in others if doubt.code != "doubtful-sentence"), None)
        if refusal and not self._reads_by_itself(text):
            raise ProblemsFound(self.problem_of(text, refusal))
        return meaning, doubts or [replace(doubt, code="doubtful-sentence") for doubt in others]

    def _reads_by_itself(self, text: str) -> bool:
        with suppress(ProblemsFound):
            replace(self, wider=None)._understood(text)
            return True
        return False

    def _understood(self, text: str) -> tuple[Meaning, list[Doubt]]:
        tokens = self._tokens(text)
        if _is_too_long(text, tokens):
            raise _too_large()
        match = self.parser(self.grammar, tokens, False)
        readings = (
            self._readings(self.parser(self.grammar, tokens, True), tokens)
            or self._readings(match, tokens)
            or self._clipped(tokens, match.stuck_at)
        )
        doubt = next((reading for reading in readings if isinstance(reading, Doubt)), None)
        meanings = [] if doubt else self._distinct(map(_bare, readings))
        if self.wider and len(meanings) != 1:
            try:
                return self.wider()._understood(text)
            except ProblemsFound as refusal:
                theirs = refusal.problems[0]
                got_further = (
                    match.stuck_at < len(tokens) and (theirs.offset or 0) > tokens[match.stuck_at].start
                )
                if not self.explains or (
                    not readings and (got_further or theirs.code == "ambiguous-sentence")
                ):
                    raise
        if doubt:
            raise ProblemsFound(self.problem_of(text, doubt))
        if not readings:
            raise ProblemsFound(self._unreadable(text, tokens, match))
        if len(meanings) > 1:
            options = listed((f"({self.describe(meaning)})" for meaning in meanings[:3]), "or")
            hint = f"It could mean {options}. Add a comma or brackets, or say it in simpler parts."
            raise ProblemsFound(
                Problem("ambiguous-sentence", "This can be read in more than one way.", hint, offset=0)
            )
        return meanings[0], next(([*found.doubts] for found in readings if isinstance(found, Doubtful)), [])

    def _distinct(self, meanings: Iterable[Meaning]) -> list[Meaning]:
        same = self.same or (lambda first, second: self.describe(first) == self.describe(second))
        distinct: list[Meaning] = []
        for meaning in meanings:
            if len(distinct) < 3 and not any(meaning == known or same(known, meaning) for known in distinct):
                distinct.append(meaning)
        return distinct

    def _only_meaning(self, text: str) -> list[Meaning]:
        """A list of the text's one meaning, or an empty one."""
        tokens = self._tokens(text)
        if _is_too_long(text, tokens):
            return []
        try:
            readings = self._readings(self.parser(self.grammar, tokens, True), tokens)
        except ProblemsFound:
            return []
        is_refused = any(isinstance(reading, Doubt) for reading in readings)
        meanings = [] if is_refused else self._distinct(map(_bare, readings))
        return meanings if len(meanings) == 1 else self.wider()._only_meaning(text) if self.wider else []

    def _readings(self, match: Parse, tokens: list[Token]) -> list[Any]:
        try:
            if len(tokens) <= _MOST_TOKENS:
                return match.readings("sentence")
        except (TooTangled, RecursionError):
            pass
        raise _too_large()

    def _clipped(self, tokens: list[Token], stuck_at: int) -> list[Any]:
        """The readings of a note such as "goat alone with wolf", which leaves out "is" or its first "the"."""
        for at, word in ((stuck_at, "is"), (0, "the")) if stuck_at < len(tokens) else ():
            whole = [*tokens[:at], Token(word, tokens[at].start, tokens[at].start), *tokens[at:]]
            if readings := self._readings(self.parser(self.grammar, whole, True), whole):
                return readings
        return []

    def _expected_after(self, head: str) -> list[str]:
        tokens = self._tokens(head)
        match = self.parser(self.grammar, tokens, False)
        try:
            self._readings(match, tokens)
        except ProblemsFound:
            return []
        return match.expected if match.stuck_at == len(tokens) else []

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
        at = stuck.start if stuck else len(text.rstrip(" .!"))
        if strangers:
            known = [*sorted(form for word in vocabulary for form in spoken_forms(word)), *self.names]
            suggestion = self._suggestion(respellings(text, strangers, known))
        else:
            wanted = [word for word in self._spelled_out(match.expected) if word in self.grammar_words]
            suggestion = self._suggestion(insertions(text, at, wanted))
        progress = ""
        if stuck and match.stuck_at > 1:
            progress = (
                f"{quoted(text[:at].strip(), 200)} was understood, and {quoted(text[at:], 200)} was not."
            )
        hint = suggestion or " ".join(filter(None, [progress, self._nearest_example(text), self.advice]))
        if stuck is None:
            return Problem("unreadable-sentence", "This sentence stops too soon.", hint, offset=len(text) - 1)
        word = quoted(text[stuck.start : stuck.end].strip('"“”'))
        if stuck in strangers and self._wants_name(text, stuck, match):
            hint = f"{suggestion} The names are {listed(self.names)}.".strip()
            return Problem("unknown-name", f"There is no object or group called {word}.", hint, offset=at)
        return Problem("unreadable-sentence", f"The word {word} is not understood here.", hint, offset=at)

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

    def _suggestion(self, repairs: Iterable[str]) -> str:
        """A repair is offered only if all those that work mean the same."""
        working = [(repair, meaning) for repair in repairs for meaning in self._only_meaning(repair)]
        is_sure = len(self._distinct(meaning for _, meaning in working)) == 1
        return f"Did you mean {self._shown(*working[0])}?" if is_sure else ""

    def _shown(self, text: str, meaning: Meaning) -> str:
        return f"{quoted(text, 400)} (read as: {self.describe(meaning)})"

    def _nearest_example(self, text: str) -> str:
        words = text.lower().rstrip(".").split()
        example = max(
            self.examples,
            key=lambda known: SequenceMatcher(None, words, known.lower().rstrip(".").split()).ratio(),
        )
        return f"The nearest wording that is understood is like {quoted(example, 200)} (only a pattern)."


def _bare(reading: Any) -> Any:
    return reading.meaning if isinstance(reading, Doubtful) else reading


def _is_too_long(text: str, tokens: list[Token]) -> bool:
    """A name of several words is one token, and counts once."""
    return min(len(text.split()), len(tokens)) > MAX_WORDS


def _too_large() -> ProblemsFound:
    message = "This sentence is too long, or has too many parts."
    return ProblemsFound(Problem("too-large", message, "Split it into shorter sentences.", offset=0))
