"""A grid's own column letters and row numbers, typed or as emoji."""

import re
import unicodedata
from collections.abc import Sequence

from roundsmith.games.gps.load.grids.cells import Cell, column_letters
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.emoji_codes import with_emoji

EMOJI_LETTER = re.compile("[\U0001f1e6-\U0001f1ff]\ufe0f?")
_PLAIN = str.maketrans(
    {chr(first + at): column_letters(at) for first in (0x1F1E6, 0x1F170) for at in range(26)}
    | {"🔟": "10", "\ufe0f": "", "\u20e3": "", "\u200c": ""}
)


def label_of(text: str) -> str:
    """🇦 as A and 1️⃣ as 1, and their codes too."""
    return unicodedata.normalize("NFKC", with_emoji(text).translate(_PLAIN))


def is_lettering(cells: Sequence[Cell]) -> bool:
    """Whether these read A, B, C and so on."""
    letters = enumerate(label_of(cell.text).upper() for cell in cells)
    return bool(cells) and all(letter == column_letters(at) for at, letter in letters)


def number_of(text: str) -> str:
    """The digits of a row number such as `3.`, or nothing."""
    digits = label_of(text).removesuffix(".0").rstrip(".:)")
    return digits if digits.isdecimal() else ""


def is_numbering(cells: Sequence[Cell], others: Sequence[Cell]) -> bool:
    """Whether these read 1, 2, 3 and so on. Raises `ProblemsFound` if they number the rows in another way.

    `others` are the rest of their rows. If those are numbers too, the grid may be written in numbers.
    """
    if not cells or not all(number_of(cell.text) for cell in cells):
        return False
    in_numbers = all(number_of(cell.text) for cell in others)
    if all(number_of(cell.text).lstrip("0") == str(number) for number, cell in enumerate(cells, 1)):
        return not in_numbers or any(cell.colour for cell in others)
    if in_numbers:
        return False
    message = "The grid's row numbers do not run 1, 2, 3 from the top, as they will in the picture."
    hint = "Look for a missing row. Then number the rows from 1 at the top, or remove the numbers."
    raise ProblemsFound(Problem("schema", message, hint, at=cells[0].at, offset=cells[0].offset))
