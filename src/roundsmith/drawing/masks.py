"""Smooth-edged shapes. Pillow draws jagged ones, so each is drawn large, reduced and kept."""

from functools import lru_cache

from PIL import Image, ImageDraw

Point = tuple[float, float]

_SCALE = 4


@lru_cache(maxsize=128)
def disc_mask(diameter: int, thickness: int = 0) -> Image.Image:
    """A disc, or a ring if it has a `thickness`."""
    side = diameter * _SCALE
    large = Image.new("L", (side, side))
    fill = None if thickness else 255
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), fill, 255, thickness * _SCALE or 1)
    return large.reduce(_SCALE)


@lru_cache(maxsize=128)
def corner_masks(radius: int, thickness: int = 0) -> tuple[Image.Image, ...]:
    """The quarters of a disc or ring: top left, top right, bottom left, bottom right."""
    disc = disc_mask(2 * radius, thickness)
    return tuple(disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


@lru_cache(maxsize=256)
def polygon_mask(points: tuple[Point, ...]) -> Image.Image:
    """A filled polygon. No coordinate may be negative."""
    width = int(max(x for x, _ in points)) + 1
    height = int(max(y for _, y in points)) + 1
    large = Image.new("L", (width * _SCALE, height * _SCALE))
    ImageDraw.Draw(large).polygon([(round(x * _SCALE), round(y * _SCALE)) for x, y in points], 255)
    return large.reduce(_SCALE)
