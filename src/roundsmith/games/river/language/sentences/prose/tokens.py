"""The tokens of a rule, with the spellings of notes and chat put in the form that the phrases have."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from roundsmith.games.river.language.claims import Party, one
from roundsmith.games.river.language.sentences.tokens import (
    DEFINITE,
    named_words,
    needs_quotes,
    without_articles,
)
from roundsmith.games.river.load.objects import Cast
from roundsmith.language.lexicon import word_set
from roundsmith.language.tokens import Token

_FORMS = {
    "n": "and", "who've": "who have", "that've": "that have", "mine": "yours", "ours": "yours",
    "smth": "something", "sth": "something", "em": "them", "thats": "that 's", "whats": "what is",
    "til": "until", "till": "until", "thru": "through", "whilst": "while", "rower": "you", "ya": "you",
    "w": "with", "→": "=", "➡": "=", "⇒": "=", "–": "-", "—": "-", "cuz": "because", "bc": "because",
    "wouldn't": "would not", "neighbors": "neighbours", "neighbor": "neighbour", "amongst": "among",
    "kg": "weight", "kgs": "weight", "kilos": "weight", "kilo": "weight", "shoreline": "bank", "human": "you",
}  # fmt: skip
_CONTRACTIONS = {"your": "you is", "its": "it is"}
# Before these, "ur" and "its" are short for "you are" and "it is".
_NO_NOUNS = word_set("""
    not a on in at away there gone around still left alone just with aboard empty leaving over across off
    carrying ever never also already heavier lighter unattended watching standing elsewhere absent carried
    taken dead the loaded full
""")
_DENIALS = word_set("not never no nothing nobody none")
_CLAUSE_ENDS = word_set(", ; : . if when unless and but or while")
_DEGREES = word_set("exactly just least twice times than")
_ODD_PLURALS = {"mouse": "mice", "goose": "geese", "ox": "oxen", "child": "children"}
# An object may be called "weight" or "passenger".
_OF_THE_GAME = word_set(
    "objects weights passengers loads crossings trips rides turns times banks sides boats"
)
_TIMES = re.compile(r"([0-9]{1,3})x")
_INITIAL = re.compile(
    r"\bobjects (?:(?:that|whose names) (?:start|begin)|starting|beginning) with (?:a "
    r"|the letter )?([a-z])\b(?! _)"
)
_PAIRS = {("-", ">"): "=", ("=", ">"): "=", ("-", "-"): "-", ("=", "="): "=", ("you", "'s"): "your"}


def prose_tokens(cast: Cast, text: str) -> list[Token]:
    tokens = [*_with_plurals(cast, _by_initial(cast, _paired(named_words(cast, text))))]
    for step in (
        _respelt,
        _with_shorthand,
        _with_floors,
        _numbered,
        _with_that_number,
        without_articles,
        _with_nouns,
        _with_the_next,
    ):
        tokens = list(step(tokens))
    return tokens


def _with_plurals(cast: Cast, tokens: Sequence[Token]) -> Iterator[Token]:
    """In "the fox eats chickens", the chicken is meant. In "the goat chickens out", it is not."""
    things = {
        _plural(name[0]): meanings[0]
        for name, meanings in cast.names.items()
        if len(name) == len(meanings) == 1 and isinstance(meanings[0], int) and not needs_quotes(name)
    }
    for before, token in zip([None, *tokens], tokens, strict=False):
        is_a_verb = before is not None and (before.kind or before.word in ("he", "she", "it"))
        is_a_name = token.word in things and not (token.kind or is_a_verb or token.word in _OF_THE_GAME)
        yield Token("", token.start, token.end, "name", one(things[token.word])) if is_a_name else token


def _by_initial(cast: Cast, tokens: list[Token]) -> list[Token]:
    """ "Things beginning with C" are a group."""
    line = " ".join(token.word or "_" for token in tokens)
    if not (found := _INITIAL.search(line)):
        return tokens
    start, end = (line.count(" ", 0, offset) for offset in found.span())
    members = frozenset(
        at for at, thing in enumerate(cast.things) if thing.label.casefold().startswith(found[1])
    )
    if not members:
        return tokens
    group = Party(members, len(members), f"things beginning with {found[1].upper()}", vague="bare")
    return [
        *tokens[:start],
        Token("", tokens[start].start, tokens[end].end, "name", group),
        *tokens[end + 1 :],
    ]


def _plural(word: str) -> str:
    if word in _ODD_PLURALS:
        return _ODD_PLURALS[word]
    if word.endswith(("s", "x", "sh", "ch", "to")):
        return f"{word}es"
    return re.sub("(?<![aeiou])ys$", "ies", re.sub("(?<=[la])fs$", "ves", f"{word}s"))


def _with_shorthand(tokens: Sequence[Token]) -> Iterator[Token]:
    """ "3x" is three times, and the "/" of "fox/dog in the boat together" is no choice."""
    for at, token in enumerate(tokens):
        if token.word == "/" and _is_about_both(tokens[at:]):
            yield replace(token, word="and")
        elif times := _TIMES.fullmatch(token.word):
            yield Token(times[1], token.start, token.end - 1, "number", int(times[1]))
            yield Token("times", token.end - 1, token.end)
        else:
            yield token


def _is_about_both(rest: Sequence[Token]) -> bool:
    clause = {*takewhile(lambda word: word not in _CLAUSE_ENDS, (token.word for token in rest))}
    return bool(clause & {"together", "both", "same"}) and not clause & {"with", "+"}


def _with_nouns(tokens: Sequence[Token]) -> Iterator[Token]:
    """Without its "the", "on the crossing" would also read as "upon crossing"."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        is_a_noun = token.word == "crossing" and token.value == DEFINITE and before and before.word == "on"
        if token.word == "trip" and token.value == DEFINITE and before and before.word == "boat":
            yield replace(token, word="on")  # "In the boat the trip before" is no boat trip.
        yield replace(token, word="trip") if is_a_noun else token


def _with_the_next(tokens: Sequence[Token]) -> Iterator[Token]:
    """ "The crossing after" another is the very next one."""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if (
            token.word == "after"
            and before
            and before.word in ("crossing", "trip")
            and before.value == DEFINITE
        ):
            yield replace(token, word="right")
        yield token


def _with_following(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token | None]]:
    return zip(tokens, [*tokens[1:], None], strict=False)


def _respelt(tokens: Sequence[Token]) -> Iterator[Token]:
    for token, following in _with_following(tokens):
        if token.kind:
            yield token
        else:
            words = _spelling(token.word, following).split() or [""]
            yield from (replace(token, word=word) for word in words)


def _spelling(word: str, following: Token | None) -> str:
    # Articles are dropped, but "the two pets" are not just any two.
    is_before_several = following is not None and following.kind == "number" and following.value != 1
    if word == "the" and is_before_several:
        return "those"
    if word in _CONTRACTIONS and following and following.word in _NO_NOUNS:
        return _CONTRACTIONS[word]
    return _FORMS.get(word, word)


def _with_floors(tokens: Sequence[Token]) -> Iterator[Token]:
    """Where "nothing weighs as much", nothing weighs more either."""
    is_denied = False
    for before, (token, following) in zip([None, *tokens], _with_following(tokens), strict=False):
        is_denied = token.word in _DENIALS or (is_denied and token.word not in _CLAUSE_ENDS)
        is_a_match = (
            token.word == "as" and following is not None and following.word in ("much", "heavy", "many")
        )
        if is_denied and is_a_match and before and before.word not in _DEGREES:
            yield from (replace(token, word=word) for word in ("at", "least"))
        yield token


def _numbered(tokens: Sequence[Token]) -> Iterator[Token]:
    """In "it shuts after 11 crossings, so the 12th is fined", the 12th is a crossing."""
    first_too_late = {limit + 1 for limit in _crossing_limits(tokens)}
    is_due = False
    for token, following in _with_following(tokens):
        yield (
            replace(token, word="crossing", kind="", value=None) if is_due and token.word == "one" else token
        )
        is_due = token.kind == "ordinal" and token.value in first_too_late
        if is_due and (following is None or following.word not in ("crossing", "trip", "one")):
            yield Token("crossing", token.end, token.end)


def _with_that_number(tokens: Sequence[Token]) -> Iterator[Token]:
    """In "13 is unlucky: it sinks if it weighs exactly that", there is just one number to mean."""
    numbers = [token for token in tokens if token.kind == "number"]
    for before, (token, following) in zip([None, *tokens], _with_following(tokens), strict=False):
        is_last = following is None or following.word in _CLAUSE_ENDS
        points_back = token.word == "that" and is_last and before is not None and before.word == "exactly"
        if points_back and len(numbers) == 1 and numbers[0].end < token.start:
            yield replace(numbers[0], start=token.start, end=token.end)
        else:
            yield token


def _crossing_limits(tokens: Sequence[Token]) -> Iterator[int]:
    """The number in each "after 11 crossings" that ends a clause."""
    for at in range(1, len(tokens) - 2):
        before, number, noun, after = tokens[at - 1 : at + 3]
        if number.word in ("crossing", "trip"):
            number, noun = noun, replace(number, word="crossings")
        is_a_limit = before.word in ("after", "within", "for") and noun.word in ("crossings", "trips")
        ends_a_clause = after.word in (",", ";", ":", "so", "and", ".")
        if is_a_limit and ends_a_clause and number.kind == "number" and isinstance(number.value, int):
            yield number.value


def _paired(tokens: Sequence[Token]) -> list[Token]:
    """Joins what is typed as one word but split in two, such as "->"."""
    whole: list[Token] = []
    for token in tokens:
        if whole and whole[-1].end == token.start and (word := _PAIRS.get((whole[-1].word, token.word))):
            whole[-1] = Token(word, whole[-1].start, token.end)
        else:
            whole.append(token)
    return whole
