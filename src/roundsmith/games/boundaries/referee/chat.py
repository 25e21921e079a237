"""Telling moves from table talk."""

import re

from roundsmith.chat.heard import Heard, move, near_miss, talk
from roundsmith.chat.unwrapping import part_of, unwrapped
from roundsmith.games.boundaries.referee.moves import after_window, is_challenge, is_request, read_move
from roundsmith.games.boundaries.show.views import Rules, Window
from roundsmith.referee.messages import RefusedWords
from roundsmith.referee.names import Roster
from roundsmith.text.phrasing import nearest

_LEADING_MENTIONS = re.compile(r"^(?:<?@\S+\s*)+")
_LAST_MENTION = re.compile(r" <?@\S+$")
_BROKEN_WINDOW = re.compile(r"[\[({][-+−–0-9 ,;.]*[0-9]|[-+−–]?[0-9]+ ?[,;] ?[-+−–]?[0-9]+ ?[\])}]")


class BoundariesChat:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._contributors = Roster(rules.contributors)
        self._is_in_a_name = part_of(rules.contributors)
        self._bystanders = Roster((*rules.duellists, "host"))

    def unwrap(self, text: str) -> str:
        bare = unwrapped(text, self._keeps)
        # A move starts with its window, so a mention in front is never the contributor who is asked for.
        if "@" not in bare:
            return bare
        bare = unwrapped(_LEADING_MENTIONS.sub("", bare), self._keeps)
        if not (mention := _LAST_MENTION.search(bare)):
            return bare
        before = unwrapped(bare[: mention.start()], self._keeps)
        has_asked = after_window(before) and self._contributors.find_decorated(before.rpartition(" ")[2])
        is_spare = has_asked and not self._contributors.find_decorated(mention[0])
        return before if is_spare or is_challenge(before) else bare

    def _keeps(self, piece: str) -> bool:
        """A mention after the window may be a contributor, or a slip for one."""
        if piece.startswith(("@", "<@")):
            return not self._bystanders.find_decorated(piece) or bool(
                self._contributors.find_decorated(piece)
            )
        return self._is_in_a_name(piece)

    def hear(self, text: str, window: Window, is_expected: bool) -> Heard:
        words = " ".join(text.split())
        if is_challenge(words):
            return move("challenge")
        rest, is_bracketed = after_window(words), "[" in words
        try:
            read_move(words, window, self._rules, self._contributors)
        except RefusedWords as refused:
            reason = str(refused)
        else:
            return move(words) if is_expected or is_bracketed else talk()
        if rest and is_request(rest):
            return near_miss(reason) if is_expected else talk(reason)
        if rest == "":
            # The referee refuses it, and may have a better reason, such as whose turn it is.
            keeps_an_end = any(str(end) in re.findall("-?[0-9]+", words) for end in window)
            return move(words) if is_bracketed or (is_expected and keeps_an_end) else talk(reason)
        if is_request(words) and any(map(self._contributors.find_decorated, words.split()[1:4])):
            return near_miss(
                'Ask for a number in the same message as the move: the window, then "learn NAME".'
            )
        is_other_word = words.casefold().endswith(("ing", "ed", "es", "er"))
        if is_expected and words.isalpha() and not is_other_word and nearest(words, ["challenge"], 0.8):
            return near_miss('Did you mean "challenge"?')
        is_attempt = _BROKEN_WINDOW.search(words) and len(words.split()) <= (7 if rest is None else 4)
        return near_miss(reason) if is_expected and is_attempt else talk(reason)
