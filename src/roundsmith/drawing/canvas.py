"""The surface that everything is painted on."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image

from roundsmith.drawing.fonts import CAPITAL_HEIGHT, lettering
from roundsmith.drawing.masks import Point, corner_masks, disc_mask, polygon_mask
from roundsmith.drawing.stickers import emoji_sticker
from roundsmith.drawing.text import Line, WrappedText, emoji_size, single_line
from roundsmith.drawing.theme import Colour, TextStyle

Align = Literal["left", "centre", "right"]

_SHARE_BEFORE_ANCHOR: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Canvas:
    """Paints on an image, measuring from an origin that `at` can move."""

    def __init__(self, image: Image.Image, left: int = 0, top: int = 0) -> None:
        self.image = image
        self._left = left
        self._top = top

    @classmethod
    def blank(cls, width: int, height: int, colour: Colour) -> "Canvas":
        return cls(Image.new("RGB", (width, height), colour))

    def at(self, left: int, top: int) -> "Canvas":
        """The same image, measured from this point."""
        return Canvas(self.image, self._left + left, self._top + top)

    def rectangle(self, box: Box, colour: Colour, radius: int = 0) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        self._fill(box.left, box.top + radius, box.width, box.height - 2 * radius, colour)
        if radius > 0:
            for top in (box.top, box.bottom - radius):
                self._fill(box.left + radius, top, box.width - 2 * radius, radius, colour)
            self._corners(box, radius, 0, colour)

    def outline(self, box: Box, colour: Colour, thickness: int, radius: int = 0) -> None:
        """A border just inside `box`."""
        radius = min(radius, box.width // 2, box.height // 2)
        for top in (box.top, box.bottom - thickness):
            self._fill(box.left + radius, top, box.width - 2 * radius, thickness, colour)
        for left in (box.left, box.right - thickness):
            self._fill(left, box.top + radius, thickness, box.height - 2 * radius, colour)
        if radius > 0:
            self._corners(box, radius, thickness, colour)

    def disc(self, centre: Point, diameter: int, colour: Colour, thickness: int = 0) -> None:
        """A disc, or a ring if it has a `thickness`."""
        left, top = (round(middle - diameter / 2) for middle in centre)
        self._stamp(disc_mask(diameter, thickness), left, top, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        left = math.floor(min(x for x, _ in points))
        top = math.floor(min(y for _, y in points))
        shape = tuple((round(x - left, 2), round(y - top, 2)) for x, y in points)
        self._stamp(polygon_mask(shape), left, top, colour)

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 3) -> None:
        length, half = math.dist(start, end), thickness / 2
        self.polygon(_along(start, end, [(0, half), (length, half)]), colour)

    def arrow(self, start: Point, end: Point, colour: Colour, thickness: float = 6) -> None:
        length, half = math.dist(start, end), thickness / 2
        neck = max(0, length - 2.4 * thickness)
        self.polygon(_along(start, end, [(0, half), (neck, half), (neck, 3 * half), (length, 0)]), colour)

    def picture(self, picture: Image.Image, left: int, top: int) -> None:
        mask = picture if picture.mode == "RGBA" else None
        self.image.paste(picture, (self._left + left, self._top + top), mask)

    def text(self, text: WrappedText, x: int, top: int, align: Align = "left") -> None:
        """Wrapped text, whose lines start, centre or end at `x`."""
        line_height = text.style.line_height
        for index, line in enumerate(text.lines):
            self._write(line, text.style, (x, top + (index + 0.5) * line_height), align)

    def label(self, text: str, style: TextStyle, at: Point, align: Align = "centre") -> None:
        """One line of text, with the middle of its capitals level with `at`."""
        self._write(single_line(text, style), style, at, align)

    def _write(self, line: Line, style: TextStyle, at: Point, align: Align) -> None:
        left = round(at[0] - line.width * _SHARE_BEFORE_ANCHOR[align])
        baseline = round(at[1] + style.size * CAPITAL_HEIGHT / 2)
        for run in line.runs:
            if run.is_emoji:
                size = emoji_size(style)
                self.picture(emoji_sticker(run.text, size), left + run.left, round(at[1] - size / 2))
            else:
                letters = lettering(run.text, style)
                self._stamp(
                    letters.mask, left + run.left + letters.left, baseline + letters.top, style.colour
                )

    def _corners(self, box: Box, radius: int, thickness: int, colour: Colour) -> None:
        places = [(x, y) for y in (box.top, box.bottom - radius) for x in (box.left, box.right - radius)]
        for mask, (left, top) in zip(corner_masks(radius, thickness), places, strict=True):
            self._stamp(mask, left, top, colour)

    def _fill(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        if width > 0 and height > 0:
            left, top = self._left + left, self._top + top
            self.image.paste(colour, (left, top, left + width, top + height))

    def _stamp(self, mask: Image.Image, left: int, top: int, colour: Colour) -> None:
        self.image.paste(colour, (self._left + left, self._top + top), mask)


def _along(start: Point, end: Point, profile: list[Point]) -> list[Point]:
    """The outline of a shape that is symmetrical about a line, from its (distance, half-width) pairs."""
    length = math.dist(start, end) or 1
    east, south = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    both_sides = profile + [(distance, -aside) for distance, aside in reversed(profile)]
    return [
        (start[0] + distance * east - aside * south, start[1] + distance * south + aside * east)
        for distance, aside in both_sides
    ]
