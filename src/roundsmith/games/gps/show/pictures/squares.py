"""The seven colours as squares. Each carries its letter, so nobody has to rely on hue."""

from functools import lru_cache

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block, in_columns
from roundsmith.drawing.theme import Colour, TextStyle
from roundsmith.games.gps.show.captions import COLOUR_LETTERS
from roundsmith.games.gps.show.views import ColourName, PaletteName

PALETTES: dict[PaletteName, dict[ColourName, Colour]] = {
    "standard": {
        "red": (220, 40, 56),
        "orange": (250, 140, 28),
        "yellow": (254, 224, 70),
        "green": (68, 184, 88),
        "blue": (36, 108, 232),
        "purple": (150, 68, 206),
        "black": (0, 0, 0),
    },
    # Still fit to be called by their names, but the pairs that are often confused differ in lightness.
    "colour-blind": {
        "red": (178, 34, 20),
        "orange": (236, 150, 0),
        "yellow": (255, 246, 130),
        "green": (0, 164, 124),
        "blue": (120, 200, 255),
        "purple": (104, 48, 170),
        "black": (0, 0, 0),
    },
}

_KEY_NAME = TextStyle(24, stretch=75, colour=theme.MUTED)
SMALLEST_SQUARE = 32
KEY_ENTRY_WIDTH = 110


@lru_cache(maxsize=256)
def square(colour: ColourName, palette: PaletteName, size: int, faded: bool = False) -> Image.Image:
    """One square of the grid, with its share of the gap around it."""
    fill = PALETTES[palette][colour]
    canvas = Canvas.blank(size, size, theme.BACKGROUND)
    box = Box(0, 0, size, size).inset(max(1, size // 30))
    canvas.rectangle(box, fill, size // 8)
    if colour == "black":
        canvas.outline(box, theme.blend(theme.RULE, theme.MUTED, 0.3), 1 if size < 40 else 2, size // 8)
    letter = TextStyle(max(24, min(28, size * 3 // 5), size * 9 // 20), theme.BOLD, theme.ink_on(fill))
    canvas.label(COLOUR_LETTERS[colour], letter, box.centre)
    if faded:
        return Image.blend(canvas.image, Canvas.blank(size, size, theme.BACKGROUND).image, 0.45)
    return canvas.image


def colour_key(palette: PaletteName, width: int = theme.CONTENT_WIDTH) -> Block:
    """All seven squares with their names, in as few rows as fit."""

    def entry(colour: ColourName) -> Block:
        def paint(canvas: Canvas) -> None:
            canvas.picture(square(colour, palette, SMALLEST_SQUARE), 0, 0)
            canvas.label(colour, _KEY_NAME, (SMALLEST_SQUARE + 4, SMALLEST_SQUARE // 2 - 1), "left")

        return Block(SMALLEST_SQUARE, paint)

    columns = min(len(COLOUR_LETTERS), width // KEY_ENTRY_WIDTH)
    return in_columns([*map(entry, COLOUR_LETTERS)], columns, min(width, columns * 150), gap=3)
