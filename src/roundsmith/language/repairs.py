"""Changes that might make a sentence readable without changing what it says.

A repair mends a spelling or adds a word of pure grammar. It never drops a word, or swaps it for another.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, product

from roundsmith.language.tokens import Token

GRAMMAR_WORDS = ("a", "is", "are", "of", "to", "the", "than")
_MOST_SLIPS = 4
# Real words that limit a rule, or that lie one slip from a word that does. They are never taken for slips.
_REAL = """
after again ahead alike alone along also always apart aside away back bank before behind below beside besides
best between both bright brown closed either eight ever every except far few fewer fewest first flight fight
forth fourth from further furthest half last late later least left less light lower many may might more most
much must near nearer nearest nearly neither never next night no non none nor not now odd often on once one
only other out over rest right same seldom since some still than then there these those though three thrice
through twice under unless until very where while white whole with within without
"""
_REAL_WORDS = frozenset(_REAL.split())


def respellings(text: str, strangers: list[Token], known: Collection[str]) -> Iterator[str]:
    """The text with each unknown word changed to a known one that it is a slip for. None if one has none."""
    if not 0 < len(strangers) <= _MOST_SLIPS:
        return
    typed = [text[token.start : token.end].strip('"“”') for token in strangers]
    options = [[word for word in known if is_slip(slip.casefold(), word.casefold())] for slip in typed]
    for words in islice(product(*options), 12):
        mended = text
        for token, slip, word in reversed([*zip(strangers, typed, words, strict=True)]):
            spelt = word[0].upper() + word[1:] if slip.istitle() else word
            spelt = f'"{spelt}"' if token.kind == "quoted" else spelt
            mended = mended[: token.start] + spelt + mended[token.end :]
        yield mended


def insertions(text: str, at: int, words: Iterable[str]) -> Iterator[str]:
    """The text with each of the words put in before the character `at`."""
    before, after = text[:at].rstrip(), text[at:]
    gap = " " if after.strip(" .!") else ""
    return (f"{before} {word}{gap}{after}".strip() for word in words)


def is_slip(typed: str, word: str) -> bool:
    """Whether one letter is missing, extra, wrong or out of turn. A short word is allowed less."""
    if (
        typed == word
        or typed in _REAL_WORDS
        or abs(len(typed) - len(word)) > 1
        or min(len(typed), len(word)) < 2
    ):
        return False
    at = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if at is None:
        return len(typed) > 2
    slip, rest = typed[at:], word[at:]
    if slip[1::-1] + slip[2:] == rest:
        return True
    is_extra = slip[1:] == rest and (len(word) > 3 or slip[0] == typed[at - 1])
    return at > 0 and (
        is_extra or (slip == rest[1:] and len(word) > 3) or (slip[1:] == rest[1:] and len(word) > 4)
    )
