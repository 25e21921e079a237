"""Measures and wraps text with emoji in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from roundsmith.drawing.fonts import advance
from roundsmith.drawing.glyphs import Glyph, glyphs
from roundsmith.drawing.theme import TextStyle

NO_BREAK = "\u00a0"
_WORD = re.compile(rf"[\S{NO_BREAK}]+")


class Run(NamedTuple):
    """Letters that are drawn together, or one emoji, `left` pixels into a line."""

    text: str
    is_emoji: bool
    left: int


class Line(NamedTuple):
    runs: tuple[Run, ...]
    width: int


@dataclass(frozen=True)
class WrappedText:
    lines: tuple[Line, ...]
    style: TextStyle

    @property
    def width(self) -> int:
        return max(line.width for line in self.lines)

    @property
    def height(self) -> int:
        return len(self.lines) * self.style.line_height


def emoji_size(style: TextStyle) -> int:
    return round(style.size * 1.25)


def wrap(text: str, style: TextStyle, width: int) -> WrappedText:
    """`text` in lines of at most `width`. Its own line ends are kept, and overlong words are broken."""
    paragraphs = text.splitlines() or [""]
    return WrappedText(tuple(line for part in paragraphs for line in _fill_lines(part, style, width)), style)


def single_line(text: str, style: TextStyle) -> Line:
    """`text` on one line, however long."""
    return _join([_set_word(word, style) for word in text.split()], style)


def text_width(text: str, style: TextStyle) -> int:
    return single_line(text, style).width


def fit(text: str, style: TextStyle, width: int, smallest: int = 12) -> TextStyle:
    """`style`, narrowed and then shrunk until `text` fits `width` on one line, or `smallest` is reached."""
    while text_width(text, style) > width:
        if style.stretch > 70:
            style = replace(style, stretch=style.stretch - 15)
        elif style.size > smallest:
            style = replace(style, size=max(smallest, style.size - 2))
        else:
            break
    return style


def _fill_lines(paragraph: str, style: TextStyle, width: int) -> Iterator[Line]:
    space = advance(" ", style)
    words: list[Line] = []
    used = 0
    for word in _WORD.findall(paragraph):
        for part in _break_word(word, style, width):
            if words and used + part.width > width:
                yield _join(words, style)
                words, used = [], 0
            words.append(part)
            used += part.width + space
    yield _join(words, style)


def _break_word(word: str, style: TextStyle, width: int) -> Iterator[Line]:
    whole = _set_word(word, style)
    if whole.width <= width:
        yield whole
        return
    if NO_BREAK in word:
        for piece in word.split():
            yield from _break_word(piece, style, width)
        return
    part: list[Glyph] = []
    used = 0
    for glyph in _breakable_glyphs(word, style, width):
        glyph_width = _glyph_width(glyph, style)
        if part and used + glyph_width > width:
            yield _set_glyphs(part, style)
            part, used = [], 0
        part.append(glyph)
        used += glyph_width
    yield _set_glyphs(part, style)


def _breakable_glyphs(word: str, style: TextStyle, width: int) -> Iterator[Glyph]:
    """The word's glyphs, with any stand-in that is wider than a line spelt out letter by letter."""
    for glyph in glyphs(word):
        if glyph.stands_for and _glyph_width(glyph, style) > width:
            yield from glyphs(glyph.text)
        else:
            yield glyph


def _glyph_width(glyph: Glyph, style: TextStyle) -> int:
    return emoji_size(style) if glyph.is_emoji else advance(glyph.text, style)


@lru_cache(maxsize=4096)
def _set_word(word: str, style: TextStyle) -> Line:
    return _set_glyphs(glyphs(word), style)


def _set_glyphs(word: list[Glyph], style: TextStyle) -> Line:
    runs: list[Run] = []
    left = 0
    for is_emoji, group in groupby(word, key=lambda glyph: glyph.is_emoji):
        texts = [glyph.text for glyph in group]
        for text in texts if is_emoji else ["".join(texts)]:
            runs.append(Run(text, is_emoji, left))
            left += emoji_size(style) if is_emoji else advance(text, style)
    return Line(tuple(runs), left)


def _join(words: list[Line], style: TextStyle) -> Line:
    space = advance(" ", style)
    runs: list[Run] = []
    left = 0
    for word in words:
        runs.extend(Run(run.text, run.is_emoji, left + run.left) for run in word.runs)
        left += word.width + space
    return Line(tuple(runs), max(0, left - space))
