"""The tokens of a rule, with the spellings of notes and chat put in the form that the phrases have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from roundsmith.games.river.language.sentences.tokens import named_words, without_articles
from roundsmith.games.river.load.objects import Cast
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_FORMS = {
    "n": "and", "who've": "who have", "that've": "that have", "mine": "yours", "ours": "yours", "smth": "something", "sth": "something", "em": "them", "thats": "that 's", "whats": "what is",
    "til": "until", "till": "until", "thru": "through", "whilst": "while", "rower": "you", "ya": "you",
    "w": "with", "→": "=", "➡": "=", "⇒": "=", "–": "-", "—": "-", "cuz": "because", "bc": "because",
    "wouldn't": "would not", "neighbors": "neighbours", "neighbor": "neighbour", "amongst": "among",
    "shoreline": "bank",
}  # fmt: skip
# After these, "ur" and "its" are short for "you are" and "it is".
_NO_NOUNS = word_set("""
    not a on in at away there gone around still left alone just with aboard empty leaving over across off
    carrying ever never also already heavier lighter unattended watching standing elsewhere absent carried
    taken dead
""")
_PAIRS = {("-", ">"): "=", ("=", ">"): "=", ("-", "-"): "-", ("=", "="): "=", ("you", "'s"): "your"}


def prose_tokens(cast: Cast, text: str) -> list[Token]:
    return list(without_articles(list(_numbered(list(_respelt(_paired(named_words(cast, text))))))))


def _respelt(tokens: Sequence[Token]) -> Iterator[Token]:
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        after = following.word if following else ""
        if token.kind:
            yield token
        elif token.word == "the" and following and following.kind == "number" and following.value != 1:
            yield replace(token, word="those")
        elif token.word in ("your", "its") and (after in _NO_NOUNS or after == "the"):
            yield from (replace(token, word=word) for word in ("you" if token.word == "your" else "it", "is"))
        else:
            yield from (
                replace(token, word=word) for word in _FORMS.get(token.word, token.word).split() or [""]
            )


def _numbered(tokens: Sequence[Token]) -> Iterator[Token]:
    """In "it shuts after 11 crossings, so the 12th is fined", the 12th is a crossing."""
    counted = {
        tokens[at].value + 1  # type: ignore[operator]
        for at in range(1, len(tokens) - 2)
        if tokens[at].kind == "number"
        and tokens[at - 1].word in ("after", "within")
        and tokens[at + 1].word in ("crossings", "trips")
        and tokens[at + 2].word in (",", ";", ":", "so", "and", ".")
    }
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        yield token
        if (
            token.kind == "ordinal"
            and token.value in counted
            and not (following and following.word in ("crossing", "trip", "one"))
        ):
            yield Token("crossing", token.end, token.end)


def _paired(tokens: Sequence[Token]) -> list[Token]:
    whole: list[Token] = []
    for token in tokens:
        if whole and whole[-1].end == token.start and (word := _PAIRS.get((whole[-1].word, token.word))):
            whole[-1] = Token(word, whole[-1].start, token.end)
        else:
            whole.append(token)
    return whole
