"""Rows of cells, from any source, checked and turned into colours."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from roundsmith.files.decoding import SAVE_AS_UTF8, garbled
from roundsmith.files.limits import too_large
from roundsmith.games.gps.load.grids.fills import hue_of, unclear_fill
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.games.gps.show.views import ColourName
from roundsmith.problems import KeyPath, Problem, ProblemsFound
from roundsmith.text.phrasing import counted, quoted

MAX_COLUMNS = len(ascii_uppercase)
MAX_ROWS = 26
_MOST_FAULTS = 12
_MOST_HUE_SPREAD = 15

Grid = tuple[tuple[ColourName, ...], ...]


class Cell(NamedTuple):
    text: str
    colour: ColourName | None
    at: KeyPath
    offset: int | None = None
    # A spreadsheet's own names for the cell and its row, which need not be those that players use.
    name: str = ""
    row_name: str = ""
    fill: str = ""
    doubt: str = ""


def column_letters(index: int) -> str:
    """A, B, ... Z, AA, counting from 0."""
    before, last = divmod(index, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def check_size(columns: int, rows: int, at: KeyPath) -> None:
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        size = f"{counted(columns, 'column')} and {counted(rows, 'row')}"
        message = f"The grid has {size}, and the most is {MAX_COLUMNS} by {MAX_ROWS}."
        raise too_large(message, "Use a smaller grid, with each row on a line of its own.", at)


def colours_of(rows: Sequence[Sequence[Cell]], legend: Legend, problems: list[Problem]) -> Grid | None:
    if not rows:
        hint = 'Type "grid: |" and then a line for each row, such as "R G Y K".'
        raise ProblemsFound(Problem("schema", "The grid has no squares.", hint, at=("grid",)))
    if lost := next((row[0] for row in rows if all(set(cell.text) == {"?"} for cell in row)), None):
        message = "This row's emoji squares became question marks when the file was saved."
        raise ProblemsFound(Problem("schema", message, SAVE_AS_UTF8, at=lost.at, offset=lost.offset))
    if lost := next((row[0] for row in rows if _is_garbled(row)), None):
        message = "This row's emoji squares became other signs when the file was saved."
        raise ProblemsFound(Problem("schema", message, SAVE_AS_UTF8, at=lost.at, offset=lost.offset))
    check_size(max(map(len, rows)), len(rows), ("grid",))
    faults = list(islice(_faults(rows, legend), _MOST_FAULTS + 1))
    if len(faults) > _MOST_FAULTS:
        message = f"The grid has more faults than the {_MOST_FAULTS} that are listed."
        faults[-1] = Problem("schema", message, "Mend those, and check again.", at=("grid",))
    has_black = any(cell.colour == "black" for row in rows for cell in row)
    problems.extend(faults or legend.doubts((cell.text for row in rows for cell in row), has_black))
    return None if faults else tuple(tuple(cell.colour for cell in row if cell.colour) for row in rows)


def _is_garbled(row: Sequence[Cell]) -> bool:
    return not any(cell.colour for cell in row) and bool(garbled("".join(cell.text for cell in row)))


def _faults(rows: Sequence[Sequence[Cell]], legend: Legend) -> Iterator[Problem]:
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    usual = next(row[0].row_name or f"row {at}" for at, row in enumerate(rows, 1) if len(row) == width)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            first, name = row[0], row[0].row_name or f"row {number}"
            message = f"R{name[1:]} has {counted(len(row), 'square')}, but {usual} has {width}."
            hint = "Give every row the same number of squares."
            yield Problem("schema", message, hint, at=first.at, offset=first.offset)
        for column, cell in enumerate(row):
            if cell.colour is None:
                message, hint = _complaint(
                    cell, cell.name or f"Square {column_letters(column)}{number}", legend
                )
                yield Problem("schema", message, hint, at=cell.at, offset=cell.offset)


def _complaint(cell: Cell, name: str, legend: Legend) -> tuple[str, str]:
    if cell.doubt:
        return f"{name} {cell.doubt}.", "Clear that, and give it one plain fill; or type its colour in it."
    if cell.fill:
        return unclear_fill(name, cell.fill)
    if cell.text:
        return f"{name} is {quoted(cell.text, 30)}, which is not one of the colours.", legend.hint(cell.text)
    return f"{name} has no colour.", "Give every square a colour, and keep other colours away from the grid."


def shade_warnings(cells: Iterable[Cell]) -> Iterator[Problem]:
    """Excel's orange is also its gold, so beside a deeper orange it may well stand for yellow."""
    oranges = [cell for cell in cells if cell.fill and cell.colour == "orange"]
    oranges.sort(key=lambda cell: hue_of(cell.fill))
    if oranges and hue_of(oranges[-1].fill) - hue_of(oranges[0].fill) > _MOST_HUE_SPREAD:
        deep, gold = oranges[0], oranges[-1]
        message = f"{gold.name} is painted #{gold.fill}, which was read as orange, and so was #{deep.fill}."
        hint = f'Paint them alike, or add "legend: {{{gold.fill}: yellow}}" if you meant yellow.'
        yield Problem("grid-reading", message, hint, "warning", at=gold.at)
