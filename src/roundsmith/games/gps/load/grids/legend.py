"""Which colour a letter, word or symbol stands for."""

import unicodedata
from collections.abc import Iterable, Mapping

from roundsmith.games.gps.show.views import ColourName
from roundsmith.problems import Problem
from roundsmith.text.emoji_codes import with_emoji
from roundsmith.text.phrasing import listed, nearest, quoted

_SPELLINGS: dict[ColourName, str] = {
    "red": "r 🟥 🔴 ❤",
    "orange": "o 🟧 🟠 🧡",
    "yellow": "y 🟨 🟡 💛",
    "green": "g 🟩 🟢 💚",
    "blue": "b 🟦 🔵 💙",
    "purple": "p 🟪 🟣 💜 violet",
    "black": "k ⬛ ⚫ 🖤 ◼ ◾ ▪ :black_large_square: :black_medium_square:",
}
# Discord's names, and Slack's.
_CODES = (":{}_square:", ":{}_circle:", ":large_{}_square:", ":large_{}_circle:")
_STANDARD = {
    spelling: colour
    for colour, others in _SPELLINGS.items()
    for spelling in (colour, *(code.format(colour) for code in _CODES), *others.split())
}
_VARIATION_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


def _plain(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_VARIATION_SELECTORS))


class Legend:
    """The standard spellings, with a round's own laid over them. Case matters only where it must."""

    def __init__(self, own: Mapping[str, ColourName]) -> None:
        self._own = {_plain(form(key)): colour for form in (with_emoji, str) for key, colour in own.items()}
        self._any_case = _STANDARD | {key.casefold(): colour for key, colour in self._own.items()}

    def colour(self, text: str) -> ColourName | None:
        return self._spelt(text) or (self._spelt(with_emoji(text)) if text.startswith(":") else None)

    def _spelt(self, text: str) -> ColourName | None:
        text = _plain(text)
        return self._own.get(text) or self._any_case.get(text.casefold())

    def own_spelling(self, colour: ColourName) -> str | None:
        """A single word of the legend's that stands for a colour."""
        return next((key for key, own in self._own.items() if own == colour and key.isalnum()), None)

    def hint(self, text: str) -> str:
        """What to type in place of a text that is no colour."""
        if text.isdecimal():
            return f'Say which colour each number stands for, with a line such as "legend: {{{text}: red}}".'
        if similar := nearest(text, [*_SPELLINGS, *self._own], 0.7):
            return f"Did you mean {quoted(similar)}?"
        return (
            f"Use {listed(_SPELLINGS, 'or')}, their emoji squares, or the letters R O Y G B P K "
            '(K is black). For other letters, add a line such as "legend: {U: blue}".'
        )

    def doubts(self, texts: Iterable[str], has_black: bool) -> list[Problem]:
        """Where a grid made of these texts may not be what its writer meant."""
        used = set(texts)
        problems = []
        for key, colour in self._own.items():
            twin = key.swapcase()
            if {key, twin} <= used and twin not in self._own and _STANDARD.get(key.lower(), colour) != colour:
                message = f'The grid has both "{key}" and "{twin}", and the legend explains only "{key}".'
                hint = f'Add "{twin}" to the legend, or write them all alike.'
                problems.append(Problem("schema", message, hint, at=("grid",)))
        if used & {"b", "B"} and not has_black and not self._own.keys() & {"b", "B"}:
            message = "B was read as blue, and this grid has no black square."
            hint = 'If you meant black, type K instead, or add "legend: {B: black}".'
            problems.append(Problem("b-is-blue", message, hint, "note", at=("grid",)))
        return problems
