"""Which characters the font has, read from its character map so that Pillow need not be loaded."""

import struct
from functools import cache

from roundsmith.drawing.assets import font_file

_FULL_UNICODE_MAP = (3, 10)  # OpenType's platform and encoding numbers


def font_has(text: str) -> bool:
    return all(ord(character) in _code_points() for character in text)


@cache
def _code_points() -> frozenset[int]:
    table = _read_table(b"cmap")
    (map_count,) = struct.unpack_from(">H", table, 2)
    maps = struct.iter_unpack(">HHI", table[4 : 4 + 8 * map_count])
    start = next(offset for platform, encoding, offset in maps if (platform, encoding) == _FULL_UNICODE_MAP)
    (range_count,) = struct.unpack_from(">I", table, start + 12)
    ranges = struct.iter_unpack(">III", table[start + 16 : start + 16 + 12 * range_count])
    return frozenset(code for first, last, _ in ranges for code in range(first, last + 1))


def _read_table(wanted: bytes) -> bytes:
    with font_file().open("rb") as font:
        (table_count,) = struct.unpack(">4xH6x", font.read(12))
        tables = struct.iter_unpack(">4s4xII", font.read(16 * table_count))
        offset, length = next((offset, length) for tag, offset, length in tables if tag == wanted)
        font.seek(offset)
        return font.read(length)
