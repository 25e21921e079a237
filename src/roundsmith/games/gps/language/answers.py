"""A square and a facing, as people type them and as Roundsmith writes them."""

import re
import unicodedata
from typing import NamedTuple

from roundsmith.games.gps.language.terms import FACINGS, Grid

_FACING_WORDS = {word: index for index, facing in enumerate(FACINGS) for word in (facing, facing[0])}
_FILLER = r"\b(?:facing|faces|face|looking|towards?|square|tile|cell|from|at|on|to|the|and)\b"
_SQUARE = r"([a-z]) ?([0-9]{1,3})"
_FACING = f"({'|'.join(_FACING_WORDS)})"


class Stance(NamedTuple):
    """Where I stand and which way I face. All three count from 0, and stances sort as answers are listed."""

    column: int
    row: int
    facing: int

    def __str__(self) -> str:
        return f"{square_name(self.column, self.row)} {FACINGS[self.facing].title()}"

    def is_on(self, grid: Grid) -> bool:
        return 0 <= self.row < len(grid) and 0 <= self.column < len(grid[0])


def square_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def parse_answer(text: str) -> Stance | None:
    """`D1, East`, `d1 e`, `East, D1` or `D1 facing east`. The square may lie outside the grid."""
    plain = re.sub(r"[\W_]+", " ", unicodedata.normalize("NFKC", text).lower())
    plain = " ".join(re.sub(_FILLER, " ", plain).split())
    if typed := re.fullmatch(f"{_SQUARE} ?{_FACING}", plain):
        letter, number, facing = typed.groups()
    elif typed := re.fullmatch(f"{_FACING} {_SQUARE}", plain):
        facing, letter, number = typed.groups()
    else:
        return None
    return Stance(ord(letter) - ord("a"), int(number) - 1, _FACING_WORDS[facing])
