"""A spreadsheet as its host sees it, whatever its file's format."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

Place = tuple[int, int]  # row and column, from 0


class Shown(NamedTuple):
    text: str = ""
    fill: str = ""  # RRGGBB
    # Why the colour cannot be told, such as "has a pattern fill".
    doubt: str = ""
    # The merged range, such as B2:C2, that covers this cell with its first one.
    merge: str = ""


class Sheet(NamedTuple):
    """Places count only the rows and columns that show. The hidden ones, in order, count them all."""

    cells: dict[Place, Shown]
    hidden_rows: Sequence[int] = ()
    hidden_columns: Sequence[int] = ()
    # Those that are painted from end to end. Their cells do not hold that fill.
    painted_rows: Sequence[int] = ()
    painted_columns: Sequence[int] = ()
    hides_cells: bool = False

    def row_number(self, row: int) -> int:
        return _own_index(row, self.hidden_rows) + 1

    def column_index(self, column: int) -> int:
        return _own_index(column, self.hidden_columns)


def _own_index(seen: int, hidden: Sequence[int]) -> int:
    return seen + bisect_right(range(len(hidden)), seen, key=lambda before: hidden[before] - before)
