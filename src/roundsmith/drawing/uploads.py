"""Checks and opens the pictures that hosts supply for their own objects."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

MAX_PIXELS = 25_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_TOO_LARGE = f"it has more than {MAX_PIXELS // 1_000_000} million pixels; 256 by 256 is plenty"
# Pillow's decoders report damage in all of these ways.
_DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError)


class UnreadableImageError(ValueError):
    """The bytes are no picture that can be drawn. The message gives the reason in a host's words."""


class ImageTooLargeError(ValueError):
    """The picture has more than `MAX_PIXELS`."""


def inspect_image(data: bytes) -> tuple[int, int]:
    """The width and height of a picture. If this returns, the picture can be drawn."""
    return decode_image(data).size


def decode_image(data: bytes) -> Image.Image:
    """The picture in RGBA and the right way up; the first frame, if it moves."""
    picture = _read_header(data)
    if picture.width * picture.height > MAX_PIXELS:
        raise ImageTooLargeError(_TOO_LARGE)
    try:
        ImageOps.exif_transpose(picture, in_place=True)
        return picture.convert("RGBA")
    except _DECODING_ERRORS as error:
        raise UnreadableImageError("it is damaged or cut short; save it again") from error


def _read_header(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            return Image.open(BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise ImageTooLargeError(_TOO_LARGE) from error
    except _DECODING_ERRORS as error:
        raise UnreadableImageError("it is not a PNG, JPEG, GIF, WebP or BMP picture") from error
