"""What a message's words suggest, short of reading them as crossings: a move, a slip or table talk."""

import re

from roundsmith.games.river.referee import keywords
from roundsmith.games.river.referee.crossings import CrossingReader, spaced
from roundsmith.games.river.referee.words import BREAK, SEPARATORS, Token
from roundsmith.text.phrasing import nearest

SLIP = 0.75  # how like a known word a typo is

_KNOWN = keywords.KEYWORDS | keywords.CASUAL | keywords.MARKS | SEPARATORS | {BREAK, "-", "then", "next"}
_MOVING = keywords.CARRYING | keywords.GOING | keywords.CASUAL_VERBS
_CHATTER = keywords.CHATTER - _KNOWN
_AM = frozenset({"i'm", "im", "am"})
_WILL = frozenset({"i'll", "ill", "will"})
_SECOND_THOUGHTS = frozenset({"no", "wait", "actually", "or", "nvm", "sorry", "mean", "oops"})
_REMARK = re.compile(r"(?i)\b(?:you|your|u|he|she|they|why|what|how|if|is|was|has|did|not|never|\w+n't)\b")
_EMOTICON = re.compile(r"(?i)[:;]'?-?[a-z]|[a-z]-?[:)]|-[_.]+-|-{2,}|o[._]o")


class Wording:
    def __init__(self, reader: CrossingReader, text: str) -> None:
        self._reader, self._text = reader, text
        self._tokens = reader.vocabulary.tokens(text)
        self._plain = [token for token in self._tokens if not token.columns]
        self._words = {token.word for token in self._plain}
        self._is_terse = all(len(token.text) < 3 or token.word in _KNOWN - _AM for token in self._plain)
        # How many objects and columns are named, and the words that mean nothing here.
        self.named = sum(bool(token.columns) or self._is_columns(token) for token in self._tokens)
        self.strange = [token.text for token in self._plain if self._is_strange(token)]

    def is_remark(self) -> bool:
        return _REMARK.search(self._text) is not None

    def is_chatter(self) -> bool:
        """Whether words that could be read as a crossing are more likely talk."""
        words = self._words
        if _EMOTICON.fullmatch(self._text) or (words & _AM and not words & _MOVING):
            return True
        if "be" in words and words & _WILL:
            return True
        spelt = [t.text for t in self._plain if t.word in _CHATTER and self._reader.lettered(t.text)]
        if any(not word.isupper() or "!" in words for word in spelt):
            return "if" in words or len(self._plain) == len(self._tokens)
        is_empty = not (self.named or spelt or self.strange)
        return is_empty and not words & (keywords.MEANINGFUL | keywords.ONLY_ME | {"-", "cross"})

    def doubt(self) -> str:
        """A hint, if words that read as a crossing may as well be talk."""
        for token in self._plain:
            is_word = token.word in _CHATTER or token.text in keywords.DOUBTFUL
            if (is_word or self._text in ("i", "i c")) and self._reader.lettered(token.text):
                return f"If you mean the columns, write {spaced(token.text)}."
        if not self.named and self._words - keywords.MARKS <= {"me", "myself", "the", "boat", "over"}:
            return 'For an empty boat, write "nothing".'
        if len(self._tokens) > 2 and len(set(self._tokens)) == 1:
            return "If that is your move, name the object once."
        return ""

    def is_attempt(self) -> bool:
        """Whether words that do not read as a crossing were meant as one."""
        strange, words = [word for word in self.strange if word != "?"], self._words
        if self.named > 1 and strange and {word.casefold() for word in strange} <= _SECOND_THOUGHTS:
            return True
        if self.is_remark() or len(strange) > 2 or self.is_chatter():
            return False
        if all(map(self.is_slip, strange)) and (self.named or strange):
            return True
        has_direction = bool(words & (keywords.ACROSS | keywords.BACK))
        if self.named:
            return has_direction or bool(words & _MOVING)
        return bool(words & keywords.CARRYING) and (has_direction or "the" in words)

    def is_slip(self, word: str) -> bool:
        """Whether a strange word is likely a typo, or an emoji that was taken for an object's."""
        if not word.isascii() and self.named:
            return True
        if len(word) < 3:
            return len(word) == 1 and word.isupper()
        vocabulary = self._reader.vocabulary
        is_like_keyword = len(word) > 3 and nearest(word, keywords.MEANINGFUL - {"over", "none"}, 0.8)
        return bool(is_like_keyword or vocabulary.suggestion(word, SLIP) or vocabulary.has(f":{word}:"))

    def _is_columns(self, token: Token) -> bool:
        if token.word in ("a", "i"):
            return bool(self._reader.lettered(token.text)) and (token.text == "A" or self._is_terse)
        is_word = token.word in _KNOWN or (token.word in _CHATTER and not token.text.isupper())
        return not is_word and 0 < len(self._reader.lettered(token.text)) <= self._reader.boat_size

    def _is_strange(self, token: Token) -> bool:
        is_known = token.word in _KNOWN or token.word in ("i", "guess") or token.text.isdecimal()
        return not is_known and not self._is_columns(token)
