"""A sentence as words, each with its place in the text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from roundsmith.text.graphemes import graphemes

_PIECE = re.compile(
    r"""(?P<quoted>["“”„][^"“”„]+["“”])"""
    r"|(?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=[^\W\d_]))*+)(?![\ufe0f\u20e3])"
    r"|(?P<skipped>\s+|[_`]|\*(?![\ufe0f\u20e3])|(?<=[^\W\d])[-‑](?=\w)|(?<=\d)[-‑](?=[^\W\d]))"
    r"|(?P<symbols>[0-9#*]\ufe0f?\u20e3|[^\x00-\x7f\w\s“”„]+|.)"
)
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = _UNITS.split()
# The only words that a sentence may have without their meaning anything.
FILLERS = ("ever", "please")
_SMALL_NUMBERS = {word: value for value, word in enumerate(NUMBER_WORDS)}
_ROUND_NUMBERS = {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_COMMON_FORMS = {
    "an": "a",
    "are": "is",
    "isn't": "is not",
    "isnt": "is not",
    "aren't": "is not",
    "arent": "is not",
    "there's": "there is",
    "theres": "there is",
    "there're": "there is",
    "it's": "it is",
    "that's": "that is",
    "i'm": "i am",
    "im": "i am",
    "i've": "i have",
    "you're": "you is",
    "they're": "they is",
    "has": "have",
    "does": "do",
    "don't": "do not",
    "dont": "do not",
    "doesn't": "do not",
    "doesnt": "do not",
    "hasn't": "have not",
    "haven't": "have not",
    "can't": "can not",
    "cant": "can not",
    "cannot": "can not",
    "&": "and",
}


@dataclass(frozen=True, slots=True)
class Token:
    """`word` is in lower case. A token with a `kind`, such as a number or a name, stands for `value`."""

    word: str
    start: int
    end: int
    kind: str = ""
    value: object = None


def split_words(text: str) -> list[Token]:
    """Words, emoji and punctuation, without the full stop. Text in double quotes is one `quoted` token."""
    tokens = []
    for piece in _PIECE.finditer(text):
        start, end = piece.span()
        if piece.lastgroup == "quoted":
            tokens.append(Token("", start, end, "quoted", piece[0][1:-1]))
        elif piece.lastgroup == "word":
            tokens.append(Token(piece[0].casefold().replace("’", "'"), start, end))
        elif piece.lastgroup == "symbols":
            for symbol in graphemes(piece[0]):
                tokens.append(Token(symbol.replace("\ufe0f", ""), start, start + len(symbol)))
                start += len(symbol)
    while tokens and tokens[-1].word in (".", "!"):
        tokens.pop()
    return tokens


def standardise(tokens: list[Token], forms: Mapping[str, str]) -> list[Token]:
    """Numbers get their values, and each word becomes the form that templates use: `aren't` is `is not`."""
    standard: list[Token] = []
    for token in tokens:
        word = token.word
        value = int(word) if word.isdecimal() and len(word) < 10 else _SMALL_NUMBERS.get(word)
        if token.kind:
            standard.append(token)
        elif value and value < 10 and word.isalpha() and standard and standard[-1].word in _ROUND_NUMBERS:
            tens = standard.pop()
            standard.append(Token(word, tens.start, token.end, "number", _ROUND_NUMBERS[tens.word] + value))
        elif value is not None or word in _ROUND_NUMBERS:
            standard.append(Token(word, token.start, token.end, "number", _ROUND_NUMBERS.get(word, value)))
        elif form := forms.get(word) or _COMMON_FORMS.get(word):
            standard += [Token(part, token.start, token.end) for part in form.split()]
        else:
            standard.append(token)
    return standard


def without_fillers(tokens: list[Token]) -> list[Token]:
    """A filler at either end takes its comma with it."""
    fillers = {at for at, token in enumerate(tokens) if token.word in FILLERS and not token.kind}
    if not fillers:
        return tokens
    ends = ((0, 1), (len(tokens) - 1, len(tokens) - 2))
    commas = {
        beside for at, beside in ends if at in fillers and len(tokens) > 1 and tokens[beside].word == ","
    }
    return [token for at, token in enumerate(tokens) if at not in fillers | commas]


def spoken_forms(word: str) -> list[str]:
    """The ways to write a word of a template."""
    return {"is": ["is", "are"], "a": ["a", "an"], "have": ["have", "has"], "i": ["I"]}.get(word, [word])
