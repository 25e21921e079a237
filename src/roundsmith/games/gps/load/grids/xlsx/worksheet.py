"""One sheet's cells as they show: painted over, merged, and less the hidden rows and columns."""

import re
from bisect import bisect_left
from contextlib import suppress
from xml.etree.ElementTree import Element

from roundsmith.files.decoding import tidy
from roundsmith.games.gps.load.grids.sheet import MAX_CELLS
from roundsmith.games.gps.load.grids.shown import Place, Sheet, Shown
from roundsmith.games.gps.load.grids.xlsx.areas import SHEET_COLUMNS, Visits, area_of, column_index
from roundsmith.games.gps.load.grids.xlsx.conditions import Value, paint_over
from roundsmith.games.gps.load.grids.xlsx.paints import Paints
from roundsmith.games.gps.load.grids.xlsx.workbook import Workbook, is_set

# One long text can stand in every cell, and its start is enough to show that it is no colour.
_LONGEST_TEXT = 300
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")


def as_shown(book: Workbook, worksheet: Element) -> Sheet:
    paints, visits = Paints(book), Visits(book.name)
    rows, number = [], 0
    for row in worksheet.iterfind("sheetData/row"):
        number = int(row.get("r", number + 1))
        rows.append((number - 1, row))
    cells, values = _cells(rows, [_text(entry) for entry in book.linked("Type", "sharedStrings")], paints)
    columns = _columns(worksheet)
    hidden_rows = sorted({at for at, row in rows if _is_hidden(row, "ht")})
    hidden_columns = [at for at, column in columns.items() if _is_hidden(column, "width")]
    styled_rows = ((at, row.get("s")) for at, row in rows if is_set(row, "customFormat"))
    styled_columns = ((at, column.get("style")) for at, column in columns.items())
    row_fills, column_fills = (
        {at: fill for at, style in styled if style and (fill := paints.of_style(style).fill)}
        for styled in (styled_rows, styled_columns)
    )
    for (row_at, column_at), cell in cells.items():
        if cell.fill in (row_fills.get(row_at), column_fills.get(column_at)):
            cells[row_at, column_at] = cell._replace(fill="")
    paint_over(cells, values, worksheet, paints, visits)
    _merge(cells, worksheet, visits)
    places = {place: (_seen_at(place[0], hidden_rows), _seen_at(place[1], hidden_columns)) for place in cells}
    filled = {place: cell for place, cell in cells.items() if cell.text or cell.fill or cell.doubt}
    return Sheet(
        {
            (row, column): cell
            for place, cell in filled.items()
            for row, column in [places[place]]
            if row is not None and column is not None
        },
        hidden_rows,
        hidden_columns,
        [seen for at in row_fills if (seen := _seen_at(at, hidden_rows)) is not None],
        [seen for at in column_fills if (seen := _seen_at(at, hidden_columns)) is not None],
        any(None in places[place] for place in filled),
    )


def _cells(
    rows: list[tuple[int, Element]], strings: list[str], paints: Paints
) -> tuple[dict[Place, Shown], dict[Place, Value]]:
    cells: dict[Place, Shown] = {}
    values: dict[Place, Value] = {}
    for at, row in rows:
        column = -1
        for cell in row:
            column = column_index(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            written, paint = _written(cell, strings) if len(cell) else "", paints.of_style(cell.get("s"))
            if written or any(paint):
                cells[at, column] = paint._replace(text=tidy(written).strip()[:100])
                values[at, column] = written or None
                if written and cell.get("t", "n") == "n":
                    with suppress(ValueError):
                        values[at, column] = float(written)
                if len(cells) > MAX_CELLS:
                    return cells, values
    return cells, values


def _columns(worksheet: Element) -> dict[int, Element]:
    """Each column that has settings of its own, from the left."""
    columns: dict[int, Element] = {}
    done = 0
    for group in sorted(worksheet.iterfind("cols/col"), key=lambda group: int(group.get("min", 1))):
        first, stop = max(done, int(group.get("min", 1)) - 1), min(int(group.get("max", 0)), SHEET_COLUMNS)
        columns |= dict.fromkeys(range(first, stop), group)
        done = max(done, stop)
    return columns


def _is_hidden(line: Element, size: str) -> bool:
    return is_set(line, "hidden") or float(line.get(size, 1)) == 0


def _seen_at(index: int, hidden: list[int]) -> int | None:
    """Where a row or column stands among those that show."""
    before = bisect_left(hidden, index)
    return None if hidden[before : before + 1] == [index] else index - before


def _merge(cells: dict[Place, Shown], worksheet: Element, visits: Visits) -> None:
    """A merged range shows its first cell, whatever the others hold."""
    for merge in worksheet.iterfind("mergeCells/mergeCell"):
        area = area_of(merge.attrib["ref"])
        first = cells.get(area.corner) if area.could_be_grid else None
        for place in visits.places(area, cells):
            if place != area.corner and first:
                cells[place] = first._replace(merge=merge.attrib["ref"])
            elif place != area.corner:
                cells.pop(place, None)


def _written(cell: Element, strings: list[str]) -> str:
    if cell.get("t") == "inlineStr":
        return "".join(map(_text, cell))
    value = "".join(child.text or "" for child in cell if child.tag == "v")
    return strings[int(value)] if value and cell.get("t") == "s" else _unescaped(value)


def _text(entry: Element) -> str:
    runs = (run for child in entry for run in (child if child.tag == "r" else [child]))
    return _unescaped("".join(run.text or "" for run in runs if run.tag == "t"))


def _unescaped(text: str) -> str:
    """XLSX writes a carriage return as _x000D_, and may write any other character so."""

    def characters(escapes: re.Match[str]) -> str:
        return bytes.fromhex(re.sub("[_x]", "", escapes[0])).decode("utf-16-be", "replace")

    return _ESCAPES.sub(characters, text if len(text) <= _LONGEST_TEXT else text.strip()[:_LONGEST_TEXT])
