"""Emoji and hosts' own images as square pictures that show up on a dark card."""

from functools import lru_cache
from io import BytesIO

import resvg_py
from PIL import Image, ImageChops, ImageFilter, ImageOps

from roundsmith.drawing.assets import emoji_file
from roundsmith.drawing.theme import INK
from roundsmith.drawing.uploads import decode_image

_DARK_LEVEL = 80  # of 255
_DARK_SHARE = 0.4


@lru_cache(maxsize=512)
def emoji_sticker(emoji: str, size: int) -> Image.Image:
    """The picture of an emoji for which `has_emoji_picture` is true."""
    file = emoji_file(emoji)
    if file is None:
        raise ValueError(f"There is no picture of {emoji!r}.")
    side = size - 2 * _outline_width(size)
    png = resvg_py.svg_to_bytes(
        svg_string=file.read_text(encoding="utf-8"), width=side, height=side, skip_system_fonts=True
    )
    return _sticker(Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA"), size)


@lru_cache(maxsize=64)
def image_sticker(data: bytes, size: int) -> Image.Image:
    """A host's image, whole and in proportion."""
    picture = decode_image(data)
    scale = (size - 2 * _outline_width(size)) / max(picture.size)
    fitted = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
    return _sticker(picture.resize(fitted, Image.Resampling.LANCZOS, reducing_gap=3), size)


def _outline_width(size: int) -> int:
    return 1 if size < 48 else 2


def _sticker(picture: Image.Image, size: int) -> Image.Image:
    square = Image.new("RGBA", (size, size))
    square.paste(picture, ((size - picture.width) // 2, (size - picture.height) // 2))
    if not _has_dark_edge(square):
        return square
    outline = Image.new("RGBA", square.size, INK)
    outline.putalpha(square.getchannel("A").filter(ImageFilter.MaxFilter(2 * _outline_width(size) + 1)))
    return Image.alpha_composite(outline, square)


def _has_dark_edge(picture: Image.Image) -> bool:
    """Whether the picture's shape would be lost against the card."""
    solid = picture.getchannel("A").point([0] * 128 + [255] * 128)
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    levels = ImageOps.grayscale(picture).histogram(edge)
    return sum(levels[:_DARK_LEVEL]) > _DARK_SHARE * sum(levels)
