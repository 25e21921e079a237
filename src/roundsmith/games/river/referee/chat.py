"""Telling a river's moves from table talk."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.games.river.referee import keywords
from roundsmith.games.river.referee.crossings import Crossing, CrossingReader, spaced
from roundsmith.games.river.referee.guesses import GUESS, listed_in
from roundsmith.games.river.referee.lists import is_complete, read_guess
from roundsmith.games.river.referee.words import BREAK, SEPARATORS, Token
from roundsmith.referee.messages import HOST, Message, RefusedWords
from roundsmith.text.phrasing import nearest, quoted

_ORDER = re.compile(
    r"[*_`🔔 ]*(?:i(?:['’]?ll| will| want to| wanna|['’]?d like to|['’]?m(?: gonna| going to)?)? )?"
    r"(?:b+u+(?=zz)(?P<buzz>z+(?:ing)?(?: in)?)|(?P<skip>skip)(?:ping)?(?: (?:my|this) turn)?"
    r"|(?P<undo>undo)(?: that| it| (?:my|the) (?:last )?(?:move|crossing))?)(?: now)?[*_`🔔.! ]*"
)
_ORDERS = ("buzz", "skip", "undo")
_SLIP = 0.75  # how like a known word a typo is
_SHORTEST_LIST = 3
_LAYOUT = keywords.MARKS | SEPARATORS | {BREAK, "-", "then", "next"}
_KNOWN = keywords.KEYWORDS | keywords.CASUAL | _LAYOUT
_MOTION = keywords.CARRYING | keywords.GOING | keywords.MEANINGFUL
_AM = frozenset({"i'm", "im", "am"})
_REMARK = re.compile(r"(?i)\b(?:you|your|u|he|she|they|why|what|how|if|is|was|has|did|not|never|\w+n'?t)\b")
_EMOTICON = re.compile(r"[:;]'?-?[a-z]|[a-z]-?:|[a-z]-?\)|-[_.]+-|-{2,}|o[._]o", re.IGNORECASE)


class RiverChat:
    """One round's chat. A text is unwrapped before it is heard."""

    def __init__(self, reader: CrossingReader) -> None:
        self._reader = reader
        # A correction has every later line ruled on again.
        self.intent = lru_cache(maxsize=4096)(self._intent)
        self.warnings = lru_cache(maxsize=4096)(self._warnings)

    def _intent(self, words: str) -> tuple[bool, str | None]:
        """Whether the words are a guess, and which of `buzz`, `skip` and `undo` they are."""
        bare = self._reader.unwrap(words)
        order = _ORDER.fullmatch(bare.casefold())
        return bool(GUESS.match(bare)), order and order.lastgroup

    def _warnings(self, player: str, words: str) -> tuple[Message, ...]:
        """For a log's line that has counted as a crossing, though in chat it would be table talk."""
        bare = self._reader.unwrap(words)
        if not self._is_chatter(bare, self._reader.vocabulary.tokens(bare)):
            return ()
        crossing = self._spelt(self._reader.crossing(words))
        text = f"{player}'s {quoted(words, 40)} has counted as a crossing: {crossing}."
        return (Message(HOST, f"{inert(text)} If it was only table talk, strike the line."),)

    def hear_trial(self, text: str, is_expected: bool) -> Heard:
        """`is_expected` says that a move is awaited from this player, so a slip is worth a hint."""
        is_guess, order = self.intent(text)
        if order:
            return move(order)
        tokens = self._reader.vocabulary.tokens(text)
        if not self.intent(text.partition("\n")[0])[1] and self._is_list(text, tokens, is_guess):
            heard = self.hear_guess(text, direct=False)
            return heard if is_guess else near_miss('A guess needs a buzz first. Say "buzz".', secret=True)
        try:
            crossing = self._reader.crossing(text)
        except RefusedWords as refused:
            return self._unread(text, tokens, str(refused)) if is_expected else talk(str(refused))
        if self._is_chatter(text, tokens):
            return talk('For columns, put spaces between the letters. For an empty boat, write "nothing".')
        # Out of turn, a lone emoji or letter is a reaction, and "back" is about oneself.
        if not is_expected and (not crossing.cargo or len(text) < 3 or not any(map(str.isalpha, text))):
            return talk()
        if doubt := self._doubt(tokens, crossing):
            return near_miss(doubt) if is_expected else talk(doubt)
        return move(text if "\n" not in text else self._spelt(crossing))

    def hear_guess(self, text: str, direct: bool) -> Heard:
        """A guess is scored once only, so whatever may be less than the whole of one is asked for again."""
        is_guess, tokens = self.intent(text)[0], self._reader.vocabulary.tokens(text)
        try:
            crossings = self._guess(text)
        except RefusedWords as refused:
            is_meant = self._is_list(text, tokens, is_guess) or ((is_guess or direct) and self._named(tokens))
            return near_miss(str(refused), secret=True) if is_meant else talk(str(refused))
        if not crossings or (len(crossings) == 1 and self._is_chatter(text, tokens)):
            return talk('Put the crossings after "guess", in the same message.')
        is_plain = is_guess and not text.casefold().startswith("i ")
        if is_plain or len(crossings) >= _SHORTEST_LIST - direct or is_complete(self._reader, crossings):
            return move(f"guess {'; '.join(map(self._spelt, crossings))}", secret=True)
        hint = 'Send the whole guess in one message. If this is all of it, put "guess" in front.'
        return near_miss(hint, secret=True) if self._named(tokens) or direct else talk(hint)

    def _guess(self, text: str) -> list[Crossing]:
        """Lines of talk may stand round a list that is plainly whole."""
        try:
            return read_guess(self._reader, listed_in(self._reader, text))
        except RefusedWords:
            lines = text.split("\n")
            kept = [at for at, line in enumerate(lines) if self._named(self._reader.vocabulary.tokens(line))]
            with suppress(RefusedWords):
                inner = "\n".join(lines[kept[0] : kept[-1] + 1]) if kept else ""
                crossings = read_guess(self._reader, listed_in(self._reader, inner))
                if is_complete(self._reader, crossings):
                    return crossings
            raise

    def _is_list(self, text: str, tokens: Sequence[Token], is_guess: bool) -> bool:
        """Whether the text is, or tries to be, a whole guess."""
        named, strange = self._named(tokens), len(self._strange(tokens))
        if is_guess and not text.casefold().startswith("i "):
            return named >= strange and named > 0
        with suppress(RefusedWords):
            self._reader.crossing(text)
            return False
        return named >= _SHORTEST_LIST and named > 2 * strange

    def _unread(self, text: str, tokens: Sequence[Token], reason: str) -> Heard:
        strange = [word for word in self._strange(tokens) if word != "?"]
        if _REMARK.search(text) or len(strange) > 2:
            return talk(reason)
        if len(strange) == 1 == len(text.split()) and (order := nearest(strange[0], _ORDERS, _SLIP)):
            return talk() if order == strange[0] else near_miss(f"Did you mean {quoted(order)}?")
        named, words = self._named(tokens), {token.word for token in tokens if not token.columns}
        if not strange and "?" in words:
            return near_miss('If that is your move, send it without the "?".') if named else talk(reason)
        slips = [word for word in strange if self._is_slip(word) or (named and not word.isascii())]
        is_attempt = (
            (named or slips if slips == strange else named and words & _MOTION)
            or (words & keywords.CARRYING and words & (keywords.ACROSS | keywords.BACK | {"the"}))
        ) and not self._is_chatter(text, tokens)
        return near_miss(reason) if is_attempt else talk(reason)

    def _is_slip(self, word: str) -> bool:
        if len(word) == 1:
            return word.isupper()
        is_like_keyword = len(word) > 3 and nearest(word, keywords.MEANINGFUL - {"over", "none"}, 0.8)
        return bool(len(word) > 2 and (is_like_keyword or self._reader.vocabulary.suggestion(word, _SLIP)))

    def _is_chatter(self, text: str, tokens: Sequence[Token]) -> bool:
        """Whether words that could be read as a crossing are more likely talk."""
        plain = [token for token in tokens if not token.columns]
        words = {token.word for token in plain}
        if _EMOTICON.fullmatch(text) or (
            words & _AM
            and not any(word.endswith("ing") for word in words - {"nothing"})
            and not words & (keywords.CARRYING | keywords.GOING)
        ):
            return True
        spelt = [
            t.text for t in plain if t.word in keywords.CHATTER - _KNOWN and self._reader.lettered(t.text)
        ]
        if any(not word.isupper() or "!" in words for word in spelt):
            return "if" in words or len(plain) == len(tokens)
        is_empty = not self._named(tokens) and not spelt and not self._strange(tokens)
        return is_empty and not words & (keywords.MEANINGFUL | keywords.ONLY_ME | {"-", "cross"})

    def _doubt(self, tokens: Sequence[Token], crossing: Crossing) -> str:
        """A hint for a crossing that may as well be talk."""
        plain = [token for token in tokens if not token.columns and token.text not in keywords.MARKS]
        for token in plain:
            is_word = token.word in keywords.CHATTER - _KNOWN or token.text in keywords.DOUBTFUL
            is_alone = len(tokens) == len(plain) == 1 or token.word in keywords.CHATTER
            if is_word and is_alone and self._reader.lettered(token.text):
                return f"If you mean the columns, write {spaced(token.text)}."
        if not crossing.cargo and {token.word for token in plain} <= {"me", "boat", "the", "over", "myself"}:
            return 'For an empty boat, write "nothing".'
        return ""

    def _named(self, tokens: Sequence[Token]) -> int:
        """How many of the tokens are objects or columns."""
        return sum(1 for token in tokens if token.columns or self._is_columns(token, tokens))

    def _is_columns(self, token: Token, tokens: Sequence[Token]) -> bool:
        if token.word in ("a", "i"):
            return token.text == "A" or all(len(t.text) < 3 or t.word in _KNOWN - {"am"} for t in tokens[:40])
        is_word = token.word in _KNOWN or (token.word in keywords.CHATTER and not token.text.isupper())
        return not is_word and 0 < len(self._reader.lettered(token.text)) <= self._reader.boat_size

    def _strange(self, tokens: Sequence[Token]) -> list[str]:
        known = (
            t.columns
            or t.word in _KNOWN
            or t.word in ("i", "guess")
            or t.text.isdecimal()
            or self._is_columns(t, tokens)
            for t in tokens
        )
        return [token.text for token, is_known in zip(tokens, known, strict=True) if not is_known]

    def _spelt(self, crossing: Crossing) -> str:
        """Words that the log reads as just this crossing."""
        cargo = " and ".join(map(self._name, sorted(crossing.cargo))) or "nothing"
        return f"{cargo} {crossing.direction}" if crossing.direction else cargo

    def _name(self, column: int) -> str:
        label, letter = self._reader.vocabulary.names[column], self._reader.letters[column]
        for name in (label, letter, f"the {label}"):
            with suppress(RefusedWords):
                if self._reader.crossing(name) == Crossing(frozenset({column})):
                    return name
        return f'"{label}"'
