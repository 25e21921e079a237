"""Reading crossings as players type them. Whatever could mean two things is refused, never guessed."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.referee.words import BREAK, SEPARATORS, Token, Vocabulary
from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import listed, quoted

MAX_CROSSINGS = 2_000


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CARRYING = _words("take takes taking took bring brings bringing carry ferry move moves send put")
_GOING = _words("go goes going cross crosses crossing row rows sail come comes travel return returns")
_VERBS = _CARRYING | _GOING | _words("will am")
_ACROSS = _words("across over forward forwards")
_BACK = _words("back return returns")
_NOTHING = _words("nothing none empty nobody empty-handed ∅")
_ONLY_ME = _words("alone myself me boat solo")
_ARTICLES = _words("the a an")
_FILLERS = _words("and with both only just by in on to river again please together now finally i'll i'm")
_MARKS = frozenset(",+&.!:()[]*_`|'\"•·◦")
_MEANINGFUL = _ACROSS | _BACK | _NOTHING
_KEYWORDS = _MEANINGFUL | _VERBS | _ONLY_ME | _ARTICLES | _FILLERS
_NO_TOKEN = Token("")


@dataclass(frozen=True)
class Crossing:
    """`cargo` holds columns, from 0. `direction` is None unless the player gave one."""

    cargo: frozenset[int]
    direction: Literal["across", "back"] | None = None


class CrossingReader:
    def __init__(self, puzzle: Puzzle) -> None:
        self._vocabulary = Vocabulary(puzzle.things)
        self._letters = ascii_uppercase[: len(puzzle.things)]
        self._boat_size = puzzle.boat

    def crossing(self, text: str) -> Crossing:
        parts = list(_parts(self._vocabulary.tokens(text)))
        if len(parts) > 1:
            raise RefusedWords('A turn is one crossing. To send a whole list, say "buzz" and then "guess".')
        return self._read(parts[0] if parts else [], 0)

    def guess(self, text: str) -> list[Crossing]:
        crossings = []
        for number, part in enumerate(_parts(self._vocabulary.tokens(text)), 1):
            if number > MAX_CROSSINGS:
                raise RefusedWords(f"A guess may have up to {MAX_CROSSINGS:,} crossings.")
            try:
                crossings.append(self._read(part, number))
            except RefusedWords as refused:
                raise RefusedWords(f"Crossing {number}: {refused}") from None
        return crossings

    def _read(self, tokens: list[Token], number: int) -> Crossing:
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
        if cargo and words & _NOTHING:
            raise RefusedWords('This names objects and an empty boat at once. Put ";" between crossings.')
        is_bare_trip = words & (_GOING | _ACROSS | _BACK) and not words & _CARRYING
        if not (cargo or is_bare_trip or words & (_NOTHING | _ONLY_ME | {"-"})):
            raise RefusedWords('No object is named. Write "nothing" or "-" for an empty boat.')
        return Crossing(frozenset(cargo), "back" if words & _BACK else "across" if words & _ACROSS else None)

    def _columns(self, before: Token, token: Token, after: Token) -> frozenset[int]:
        """The objects that a token stands for: none if it is a word of the sentence around them."""
        if token.columns:
            return self._named(before, token, after)
        if token.word == "a" and after.columns and after.columns != {0}:
            is_in_capitals = before.word in _KEYWORDS and after.text[0].isupper()
            if token.text == "a" or is_in_capitals:
                return frozenset()
            raise _two_meanings(f"A {after.text}", f'"the {after.text}"', f'"A and {after.text}"')
        if token.word == "i" and after.word in _VERBS:
            if "I" in self._letters and before.word in ("and", ",", "&", "+"):
                raise _two_meanings("I", '"me"', quoted(self._vocabulary.names[self._letters.index("I")]))
            return frozenset()
        lettered = self._lettered(token.text)
        if token.word != "a" and (token.word in _KEYWORDS or token.text in _MARKS or token.text == "-"):
            if lettered and token.text.isupper() and len(lettered) <= self._boat_size:
                raise _two_meanings(token.text, quoted(token.word), _spaced(token.text))
            return frozenset()
        # "bag" is more likely a word that we do not know than the columns B, A and G.
        is_wordlike = len(lettered) > 2 and not token.text.isupper() and not _in_order(token.word)
        if lettered and not is_wordlike and (len(lettered) == 1 or before.word != "the"):
            return lettered
        raise self._unknown(token.text, bool(lettered))

    def _named(self, before: Token, token: Token, after: Token) -> frozenset[int]:
        names = self._vocabulary.names
        if len(token.columns) > 1:
            choices = listed((f"{self._letters[c]} for {names[c]}" for c in sorted(token.columns)), "or")
            raise RefusedWords(f"{quoted(token.text)} could mean more than one object. Write {choices}.")
        if before.word == "the" or before.text == after.text == '"':
            return token.columns
        letter = f'"{self._letters[min(token.columns)]}"'
        if token.word in _MEANINGFUL:
            raise _two_meanings(token.text, f"{letter} for the object", "other words for the crossing")
        lettered = self._lettered(token.text)
        is_plainly_the_name = token.text in self._vocabulary.declared and not _in_order(token.word)
        if (
            lettered
            and lettered != token.columns
            and len(lettered) <= self._boat_size
            and not is_plainly_the_name
        ):
            columns = _spaced(token.text) if len(lettered) > 1 else quoted(f"the {names[min(lettered)]}")
            raise _two_meanings(token.text, quoted(f"the {token.text}"), columns)
        return token.columns

    def _lettered(self, text: str) -> frozenset[int]:
        """The columns that a run of letters spells, or none if it spells something else."""
        columns = frozenset(self._letters.find(letter) for letter in text.upper())
        return columns if text.isascii() and len(columns) == len(text) and -1 not in columns else frozenset()

    def _unknown(self, text: str, could_be_columns: bool) -> RefusedWords:
        names = self._vocabulary.names
        similar = self._vocabulary.suggestion(text) if len(text) > 1 or not text.isascii() else None
        if similar:
            advice = f"Did you mean {quoted(similar)}?"
        else:
            advice = f"The objects are {listed(map('{} {}'.format, self._letters, names))}."
        columns = f" For columns, write {_spaced(text)}." if could_be_columns else ""
        return RefusedWords(f"{quoted(text, 40)} is no object or column in this round. {advice}{columns}")


def _parts(tokens: list[Token]) -> Iterator[list[Token]]:
    """The tokens of each crossing. Two separators with nothing between give an empty one, to be refused."""
    part: list[Token] = []
    after_separator = has_begun = False
    for token in (*tokens, Token(BREAK)):
        is_separator = not token.columns and token.text in SEPARATORS
        if token.word == "then" and not token.columns and part and part[-1].word == "i" and len(part) == 1:
            raise RefusedWords('"I then" is unclear. Put ";" between crossings, and leave out "then".')
        if not is_separator and (token.columns or token.word not in (BREAK, "then")):
            part.append(token)
            continue
        # The "and" of "and then" is no crossing, and neither is a code fence.
        if any(t.columns or not (t.text in _MARKS or t.word == "and") for t in part):
            has_begun = True
            yield part
        elif is_separator and after_separator and has_begun:
            yield []
        part, after_separator = [], is_separator


def _in_order(letters: str) -> bool:
    return list(letters) == sorted(letters)


def _spaced(letters: str) -> str:
    return quoted(" ".join(letters.upper()))


def _two_meanings(typed: str, one: str, other: str) -> RefusedWords:
    return RefusedWords(f"{quoted(typed)} could mean two things. Write {one} or {other}.")
