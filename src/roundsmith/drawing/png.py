"""Turns a picture into the bytes of a PNG file.

Pillow's own writer tries several filters on every row. That pays on photographs, but a card is flat
colour, and storing its rows unfiltered is much quicker.
"""

import struct
import zlib

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes((8, 2, 0, 0, 0))
_NO_FILTER = b"\x00"
_COMPRESSION = 2


def encode(image: Image.Image) -> bytes:
    """An opaque PNG with no date or other metadata: the same picture always gives the same bytes."""
    pixels = memoryview((image if image.mode == "RGB" else image.convert("RGB")).tobytes())
    stride = 3 * image.width
    rows = _NO_FILTER + _NO_FILTER.join(
        pixels[start : start + stride] for start in range(0, len(pixels), stride)
    )
    return (
        _SIGNATURE
        + _chunk(b"IHDR", struct.pack(">II", *image.size) + _EIGHT_BIT_RGB)
        + _chunk(b"IDAT", zlib.compress(rows, _COMPRESSION))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
