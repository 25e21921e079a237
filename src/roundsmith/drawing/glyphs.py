"""Decides how each character is shown: by the font, as an emoji, or by a stand-in. Needs no Pillow."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from roundsmith.drawing.assets import EMOJI_STYLE, emoji_file
from roundsmith.drawing.font_coverage import font_has
from roundsmith.text.graphemes import graphemes

_FALLBACKS = {
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "≈": "~",
    "→": "->",
    "←": "<-",
    "⇒": "=>",
    "⇐": "<=",
    "↑": "⬆",
    "↓": "⬇",
    "★": "⭐",
    "☆": "⭐",
    "✓": "✔",
    "✗": "✖",
    "✘": "✖",
    "♡": "❤",
    "■": "⬛",
    "□": "⬜",
    "●": "•",
    "∞": "♾",
}


class Glyph(NamedTuple):
    """One visible character. A missing one has its code as its text, such as `[U+4E2D]`."""

    text: str
    is_emoji: bool = False
    stands_for: str = ""  # the missing character


def has_emoji_picture(emoji: str) -> bool:
    return emoji_file(emoji) is not None


def missing_glyphs(text: str) -> list[str]:
    """The characters of `text` that would be drawn as their codes, each once."""
    if text.isascii() and text.isprintable():
        return []
    distinct = dict.fromkeys(graphemes(unicodedata.normalize("NFC", text)))
    shown = (glyph for grapheme in distinct for glyph in _resolve(grapheme))
    return list(dict.fromkeys(glyph.stands_for for glyph in shown if glyph.stands_for))


def glyphs(text: str) -> list[Glyph]:
    """How to show one line of text."""
    if text.isascii() and text.isprintable():
        return [Glyph(character) for character in text]
    composed = unicodedata.normalize("NFC", text)
    return [glyph for grapheme in graphemes(composed) for glyph in _resolve(grapheme)]


def _resolve(grapheme: str) -> Iterator[Glyph]:
    if grapheme.isspace():
        yield Glyph(" ")
    elif len(grapheme) == 1 and _is_invisible(grapheme):
        return
    elif EMOJI_STYLE not in grapheme and grapheme.isprintable() and font_has(grapheme):
        yield Glyph(grapheme)
    elif has_emoji_picture(grapheme):
        yield Glyph(grapheme, is_emoji=True)
    elif len(grapheme) > 1:
        # A sequence with no picture of its own is shown as its parts, as chat programs do.
        for character in grapheme:
            yield from _resolve(character)
    else:
        yield _substitute(grapheme)


def _substitute(character: str) -> Glyph:
    # Compatibility forms cover the decorative alphabets that are popular in Discord names.
    plain = _FALLBACKS.get(character) or unicodedata.normalize("NFKC", character)
    if plain.isprintable() and font_has(plain):
        return Glyph(plain)
    if has_emoji_picture(plain):
        return Glyph(plain, is_emoji=True)
    return Glyph(f"[U+{ord(character):04X}]", stands_for=character)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
