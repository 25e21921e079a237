"""Finding who is meant by a name as it was typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from roundsmith.referee.messages import RefusedWords
from roundsmith.text.phrasing import listed, nearest, quoted

_MOST_LISTED = 16


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _loose(name: str) -> str:
    return _plain(name).casefold().replace("’", "'").replace("\ufe0f", "")


class Roster:
    """Some names, to be found in any letter case, and with or without a chat's `@`, bold or quotes."""

    def __init__(self, names: Iterable[str], former: Mapping[str, str] | None = None) -> None:
        """`former` has older spellings, each with its name."""
        self._former = former or {}
        self._names = tuple(names)
        self._exact = {_plain(name): name for name in self._names}
        self._loose = {_loose(old): name for old, name in self._former.items()}
        self._loose |= {_loose(name): name for name in self._names}

    def find(self, typed: str) -> str | None:
        return self._exact.get(typed) or self._exact.get(_plain(typed)) or self._loose.get(_loose(typed))

    def find_decorated(self, typed: str) -> str | None:
        if name := self._exact.get(typed):
            return name
        bare = [text.strip().strip('*"“”') for text in (typed, typed.rstrip(".!"))]
        spellings = (typed, *bare, *(text.removeprefix("@") for text in bare))
        return next(filter(None, map(self.find, spellings)), None)

    def respelt(self, text: str) -> str:
        """With each former spelling brought up to date."""
        for old, name in self._former.items():
            text = name.join(re.split(rf"(?i)(?<!\w){re.escape(old)}(?!\w)", text))
        return text

    def require(self, typed: str) -> str:
        """The name as the match file spells it. Else raises `RefusedWords`, with a suggestion."""
        if name := self.find_decorated(typed):
            return name
        unknown = f"Nobody here is called {quoted(typed.strip(), 40)}."
        # A number that looks like another is no nearer to it in meaning.
        if not typed.strip().isdecimal() and (similar := nearest(typed.strip(), self._names)):
            raise RefusedWords(f"{unknown} Did you mean {quoted(similar)}?")
        more = ["another name from the match file"] if len(self._names) > _MOST_LISTED else []
        raise RefusedWords(f"{unknown} Type {listed([*self._names[:_MOST_LISTED], *more], 'or')}.")
