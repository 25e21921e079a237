"""Turns runs of letters into masks. They are cached, since a match repeats the same few words."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from roundsmith.drawing.assets import font_file
from roundsmith.drawing.theme import TextStyle

CAPITAL_HEIGHT = 0.714  # of the font's size


class Lettering(NamedTuple):
    """A mask, and where its corner lies from the start of the baseline."""

    mask: Image.Image
    left: int
    top: int


def advance(letters: str, style: TextStyle) -> int:
    """How far `letters` move the pen."""
    return _advance(letters, style.size, style.weight, style.stretch)


def lettering(letters: str, style: TextStyle) -> Lettering:
    return _lettering(letters, style.size, style.weight, style.stretch)


@lru_cache(maxsize=8192)
def _advance(letters: str, size: int, weight: int, stretch: int) -> int:
    if len(letters) > 1:
        # The basic layout does not kern this font, so a word is as wide as its letters.
        return sum(_advance(letter, size, weight, stretch) for letter in letters)
    return round(_font(size, weight, stretch).getlength(letters))


@lru_cache(maxsize=4096)
def _lettering(letters: str, size: int, weight: int, stretch: int) -> Lettering:
    font = _font(size, weight, stretch)
    left, top, right, bottom = map(int, font.getbbox(letters, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letters, fill=255, font=font, anchor="ls")
    return Lettering(mask, left, top)


@lru_cache(maxsize=128)
def _font(size: int, weight: int, stretch: int) -> ImageFont.FreeTypeFont:
    # Only some systems have the other layout engine, and it places letters differently.
    font = ImageFont.truetype(font_file(), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, stretch])
    return font
