"""Reading crossings as players type them. Whatever could mean two things is refused, never guessed."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from roundsmith.chat.unwrapping import STRUCK_OUT, is_struck_out, unwrapped
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.referee import keywords
from roundsmith.games.river.referee.words import ARROWS, BACK_ARROW, BREAK, SEPARATORS, Token, Vocabulary
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import listed, quoted

_NO_TOKEN = Token("")


@dataclass(frozen=True)
class Crossing:
    """`cargo` holds columns, from 0. `direction` is None unless the player gave one."""

    cargo: frozenset[int]
    direction: Literal["across", "back"] | None = None


class CrossingReader:
    def __init__(self, puzzle: Puzzle) -> None:
        self.vocabulary = Vocabulary(puzzle.things)
        self.letters = ascii_uppercase[: len(puzzle.things)]
        self.boat_size = puzzle.boat

    def unwrap(self, text: str) -> str:
        return unwrapped(text, lambda piece: self.vocabulary.has(piece) or self._is_cargo(piece))

    def crossing(self, text: str) -> Crossing:
        bare = self.unwrap(text)
        if not bare and is_struck_out(text):
            raise RefusedWords(STRUCK_OUT)
        found = list(parts(self.vocabulary.tokens(bare)))
        if len(found) > 1 or (found and goes_both_ways(found[0])):
            raise RefusedWords('A turn is one crossing. To send a whole list, say "buzz" and then "guess".')
        return self.read(found[0] if found else [], 0)

    def read(self, tokens: list[Token], number: int) -> Crossing:
        """One crossing's tokens, which may start with its number."""
        if len(tokens) > 1 and tokens[0] == Token(str(number)):
            tokens = tokens[1:]
        cargo: set[int] = set()
        words: set[str] = set()
        padded = [_NO_TOKEN, *tokens, _NO_TOKEN]
        parted = False
        for before, token, after in zip(padded, tokens, padded[2:], strict=False):
            columns = self._columns(before, token, after)
            if columns and parted:
                raise RefusedWords(
                    'A dash between objects is unclear. Put "," between objects, ";" between crossings.'
                )
            parted = parted or (token.text == "-" and bool(cargo))
            cargo |= columns
            words |= set() if columns else {token.word}
        if cargo and words & keywords.NOTHING:
            raise RefusedWords('This names objects and an empty boat at once. Put ";" between crossings.')
        is_bare_trip = (
            words & (keywords.GOING | keywords.ACROSS | keywords.BACK) and not words & keywords.CARRYING
        )
        if not (cargo or is_bare_trip or words & (keywords.NOTHING | keywords.ONLY_ME | {"-"})):
            raise RefusedWords('No object is named. Write "nothing" or "-" for an empty boat.')
        return Crossing(
            frozenset(cargo),
            "back" if words & keywords.BACK else "across" if words & keywords.ACROSS else None,
        )

    def _columns(self, before: Token, token: Token, after: Token) -> frozenset[int]:
        """The objects that a token stands for: none if it is a word of the sentence around them."""
        if token.columns:
            return self._named(before, token, after)
        if token.word == "a" and after.columns and after.columns != {0}:
            is_in_capitals = before.word in keywords.KEYWORDS and after.text[0].isupper()
            if token.text == "a" or is_in_capitals:
                return frozenset()
            raise _two_meanings(f"A {after.text}", f'"the {after.text}"', f'"A and {after.text}"')
        if token.word == "i" and not after.columns and after.word in keywords.CASUAL_VERBS:
            return frozenset()
        if token.word == "i" and after.word in keywords.VERBS:
            if "I" in self.letters and before.word in ("and", ",", "&", "+"):
                raise _two_meanings("I", '"me"', quoted(self.vocabulary.names[self.letters.index("I")]))
            return frozenset()
        lettered = self.lettered(token.text)
        if token.word != "a" and (
            token.word in keywords.KEYWORDS or token.text in keywords.MARKS or token.text == "-"
        ):
            if lettered and token.text.isupper() and len(lettered) <= self.boat_size:
                raise _two_meanings(token.text, quoted(token.word), spaced(token.text))
            return frozenset()
        if token.word in keywords.CASUAL and (not lettered or after.word in keywords.VERBS):
            return frozenset()
        # "bag" is more likely a word that we do not know than the columns B, A and G.
        is_wordlike = len(lettered) > 2 and not token.text.isupper() and not _in_order(token.word)
        if lettered and not is_wordlike and (len(lettered) == 1 or before.word != "the"):
            return lettered
        raise self._unknown(token.text, bool(lettered))

    def _named(self, before: Token, token: Token, after: Token) -> frozenset[int]:
        names = self.vocabulary.names
        if len(token.columns) > 1:
            choices = listed((f"{self.letters[c]} for {names[c]}" for c in sorted(token.columns)), "or")
            raise RefusedWords(f"{quoted(token.text)} could mean more than one object. Write {choices}.")
        if before.word == "the" or before.text == after.text == '"':
            return token.columns
        letter = f'"{self.letters[min(token.columns)]}"'
        if token.word in keywords.MEANINGFUL:
            raise _two_meanings(token.text, f"{letter} for the object", "other words for the crossing")
        lettered = self.lettered(token.text)
        is_plainly_the_name = token.text in self.vocabulary.declared and not _in_order(token.word)
        if (
            lettered
            and lettered != token.columns
            and len(lettered) <= self.boat_size
            and not is_plainly_the_name
        ):
            columns = spaced(token.text) if len(lettered) > 1 else quoted(f"the {names[min(lettered)]}")
            raise _two_meanings(token.text, quoted(f"the {token.text}"), columns)
        return token.columns

    def lettered(self, text: str) -> frozenset[int]:
        """The columns that a run of letters spells, or none if it spells something else."""
        columns = frozenset(self.letters.find(letter) for letter in text.upper())
        return columns if text.isascii() and len(columns) == len(text) and -1 not in columns else frozenset()

    def _is_cargo(self, piece: str) -> bool:
        return 0 < len(self.lettered(piece)) <= self.boat_size

    def _unknown(self, text: str, could_be_columns: bool) -> RefusedWords:
        names = self.vocabulary.names
        similar = self.vocabulary.suggestion(text) if len(text) > 1 or not text.isascii() else None
        if similar:
            advice = f"Did you mean {quoted(similar)}?"
        else:
            advice = f"The objects are {listed(map('{} {}'.format, self.letters, names))}."
        columns = f" For columns, write {spaced(text)}." if could_be_columns else ""
        return RefusedWords(f"{quoted(text, 40)} is no object or column in this round. {advice}{columns}")


def parts(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens between separators. Two with nothing between give an empty part, to be refused."""
    part: list[Token] = []
    has_begun, before = False, ""
    for token in (*tokens, Token(BREAK)):
        separator = token.text if not token.columns and token.text in SEPARATORS else ""
        if token.word == "then" and not token.columns and part and part[-1].word == "i" and len(part) == 1:
            raise RefusedWords('"I then" is unclear. Put ";" between crossings, and leave out "then".')
        if not separator and (token.columns or token.word not in (BREAK, "then", "next")):
            part.append(token)
            continue
        # The "and" of "and then" is no crossing, and neither is a code fence.
        if any(t.columns or not (t.text in keywords.MARKS or t.word == "and") for t in part):
            has_begun = True
            yield part
        elif separator and before and has_begun:
            # An arrow may trail a crossing, and a quote's mark may lead one, beside another separator.
            if separator == before or not {separator, before} & ARROWS:
                yield []
            separator = before if separator in ARROWS else separator
        part, before = [], separator


def goes_both_ways(tokens: list[Token]) -> bool:
    """Whether the words say both "across" and "back", other than in "back across"."""
    words = ["" if token.columns else token.word for token in tokens]
    backs = [at for at, word in enumerate(words) if word in keywords.BACK]
    return any(
        at < backs[0] or "," in words[backs[0] : at] or words[backs[0]] == BACK_ARROW
        for at, word in enumerate(words)
        if backs and word in keywords.ACROSS
    )


def _in_order(letters: str) -> bool:
    return list(letters) == sorted(letters)


def spaced(letters: str) -> str:
    return quoted(" ".join(letters.upper()))


def _two_meanings(typed: str, one: str, other: str) -> RefusedWords:
    return RefusedWords(f"{quoted(typed)} could mean two things. Write {one} or {other}.")
