"""Telling a river's moves from table talk."""

import re
from contextlib import suppress
from functools import lru_cache

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.games.river.referee.chatter import SLIP, Wording
from roundsmith.games.river.referee.crossings import Crossing, CrossingReader
from roundsmith.games.river.referee.guesses import GUESS, listed_in
from roundsmith.games.river.referee.lists import is_complete, read_guess
from roundsmith.referee.messages import HOST, Message, RefusedWords
from roundsmith.text.phrasing import nearest, quoted

_ORDER = re.compile(
    r"[*_`🔔 ]*(?:i(?:['’]?ll| will| want to| wanna|['’]?d like to|['’]?m(?: gonna| going to)?)? )?"
    r"(?:b+u+(?=zz)(?P<buzz>z+(?:(?:ing)? in)?)|(?P<skip>skip)(?:ping)?(?: (?:my|this) turn)?"
    r"|(?P<undo>undo)(?: that| it| (?:my |the )?(?:last )?(?:move|crossing))?)(?: now)?[*_`🔔.! ]*"
)
_ORDERS = ("buzz", "skip", "undo")
_SHORTEST_LIST = 3
_UNFINISHED = re.compile(r"(?i)(?:,|\bthen|\band|\.\.\.|…)$")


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
        if not Wording(self._reader, self._reader.unwrap(words)).is_chatter():
            return ()
        crossing = self._spelt(self._reader.crossing(words))
        text = f"{player}'s {quoted(words, 40)} has counted as a crossing: {crossing}."
        return (Message(HOST, f"{inert(text)} If it was only table talk, strike the line."),)

    def hear_trial(self, text: str, is_expected: bool) -> Heard:
        """`is_expected` says that a move is awaited from this player, so a slip is worth a hint."""
        if order := self.intent(text)[1]:
            return move(order)
        wording = Wording(self._reader, text)
        if not self.intent(text.partition("\n")[0])[1] and self._is_list(text, wording):
            early = near_miss('A guess needs a buzz first. Say "buzz".', secret=True)
            return self.hear_guess(text, direct=False) if self._says_guess(text) else early
        try:
            crossing = self._reader.crossing(text)
        except RefusedWords as refused:
            return self._unread(text, wording, str(refused)) if is_expected else talk(str(refused))
        if wording.is_chatter():
            return talk('For columns, put spaces between the letters. For an empty boat, write "nothing".')
        # Out of turn, a lone emoji or letter is a reaction, and "back" is about oneself.
        if not is_expected and (not crossing.cargo or len(text) < 3 or not any(map(str.isalpha, text))):
            return talk()
        if doubt := wording.doubt():
            return near_miss(doubt) if is_expected else talk(doubt)
        return move(text if "\n" not in text else self._spelt(crossing))

    def hear_guess(self, text: str, direct: bool) -> Heard:
        """A guess is scored once only, so whatever may be less than the whole of one is asked for again."""
        wording = Wording(self._reader, text)
        try:
            crossings = self._guess(text)
        except RefusedWords as refused:
            is_meant = (direct and wording.named) or self._is_list(text, wording)
            is_meant = is_meant or self._is_list(text, Wording(self._reader, text.replace("-", " - ")))
            return near_miss(str(refused), secret=True) if is_meant else talk(str(refused))
        if not crossings or (len(crossings) == 1 and wording.is_chatter()):
            return talk('Put the crossings after "guess", in the same message.')
        is_long = len(crossings) >= (2 if direct else _SHORTEST_LIST)
        is_whole = (self._says_guess(text) or is_long) and not _UNFINISHED.search(text)
        if is_whole or is_complete(self._reader, crossings):
            return move(f"guess {'; '.join(map(self._spelt, crossings))}", secret=True)
        hint = (
            'Send the whole guess in one message, with "guess" in front and nothing after its last crossing.'
        )
        return near_miss(hint, secret=True) if wording.named or direct else talk(hint)

    def _guess(self, text: str) -> list[Crossing]:
        """Lines of talk may stand round a list that is plainly whole."""
        lines = text.split("\n")
        wordings = [Wording(self._reader, line) for line in lines]
        kept = [at for at, one in enumerate(wordings) if one.named and not one.is_remark()]
        is_framed = kept and (kept[0] > 0 or kept[-1] < len(lines) - 1)
        if is_framed and all(one.strange or one.is_chatter() for one in wordings[: kept[0]]):
            inner, outer = lines[kept[0] : kept[-1] + 1], wordings[: kept[0]] + wordings[kept[-1] + 1 :]
            is_only_talk = all(
                one.strange and not any(map(one.is_slip, one.strange[:9])) for one in outer[:9]
            )
            with suppress(RefusedWords):
                crossings = self._read("\n".join(inner))
                is_one_line = len(inner) == 1 and self._says_guess(inner[0]) and len(crossings) > 1
                if (is_one_line and is_only_talk) or is_complete(self._reader, crossings):
                    return crossings
        crossings = self._read(text)
        opens_with_talk = len(lines) > 1 and wordings[0].strange and wordings[0].is_chatter()
        if opens_with_talk and not is_complete(self._reader, crossings):
            raise RefusedWords(f"{quoted(lines[0], 40)} may be columns. Send the guess with no other line.")
        return crossings

    def _read(self, text: str) -> list[Crossing]:
        return read_guess(self._reader, listed_in(self._reader, text))

    def _says_guess(self, text: str) -> bool:
        """Whether the text has the keyword. "I guess" may be only a way of speaking."""
        return self.intent(text)[0] and not text.casefold().startswith("i ")

    def _is_list(self, text: str, wording: Wording) -> bool:
        """Whether the text is, or tries to be, a whole guess."""
        if self._says_guess(text):
            return wording.named >= max(1, len(wording.strange))
        with suppress(RefusedWords):
            self._reader.crossing(text)
            return False
        return wording.named >= _SHORTEST_LIST and wording.named > 2 * len(wording.strange)

    def _unread(self, text: str, wording: Wording, reason: str) -> Heard:
        if text.isalpha() and (
            order := "skip" if text.casefold() == "pass" else nearest(text, _ORDERS, SLIP)
        ):
            return near_miss(f"Did you mean {quoted(order)}?")
        if not wording.is_attempt():
            return talk(reason)
        return near_miss(
            'If that is your move, send it without the "?".' if wording.strange == ["?"] else reason
        )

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
