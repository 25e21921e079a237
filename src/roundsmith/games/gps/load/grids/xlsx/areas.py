"""Ranges of cells, such as B2:D4."""

import re
from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from roundsmith.files.limits import too_large
from roundsmith.games.gps.load.grids.cells import MAX_COLUMNS, MAX_ROWS
from roundsmith.games.gps.load.grids.shown import Place

SHEET_ROWS, SHEET_COLUMNS = 2**20, 2**14
_MOST_VISITS = 1_000_000
_CORNER = re.compile(r"\$?([A-Za-z]{0,3})\$?([0-9]*)")


class Area(NamedTuple):
    rows: range
    columns: range

    @property
    def corner(self) -> Place:
        return self.rows.start, self.columns.start

    @property
    def could_be_grid(self) -> bool:
        return len(self.rows) * len(self.columns) <= MAX_ROWS * MAX_COLUMNS


def column_index(reference: str) -> int:
    index = 0
    for letter in reference.rstrip("0123456789")[:3]:
        index = index * 26 + int(letter, 36) - 9
    if index < 1:
        raise ValueError(reference)
    return index - 1


def area_of(reference: str) -> Area:
    corners = [_CORNER.fullmatch(corner) for corner in reference.split(":")]
    rows = [int(corner[2]) - 1 for corner in corners if corner and corner[2]]
    columns = [column_index(corner[1]) for corner in corners if corner and corner[1]]
    if not all(corners) or not (rows or columns):
        raise ValueError(reference)
    return Area(
        range(min(rows, default=0), max(rows, default=SHEET_ROWS) + 1),
        range(min(columns, default=0), max(columns, default=SHEET_COLUMNS) + 1),
    )


class Visits:
    """Goes through areas within one limit, since a small file can name many large ones."""

    def __init__(self, name: str) -> None:
        self._name, self._left = name, _MOST_VISITS

    def places(self, area: Area, filled: Collection[Place]) -> Iterator[Place]:
        """Every place of a small area, and the filled ones of a large one."""
        every = list(product(*area) if area.could_be_grid else filled)
        self._left -= len(every)
        if self._left < 0:
            message = f"{self._name} has too many merged cells and conditional formats."
            raise too_large(message, "Copy just the grid into a new file.")
        return ((row, column) for row, column in every if row in area.rows and column in area.columns)
