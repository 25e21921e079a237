"""Finding the grid on a spreadsheet, among titles, labels, notes and empty cells."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise, product

from roundsmith.files.limits import too_large
from roundsmith.games.gps.load.grids.cells import Cell, check_size, column_letters
from roundsmith.games.gps.load.grids.fills import fill_colour
from roundsmith.games.gps.load.grids.labels import is_lettering, is_numbering, label_of
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.games.gps.load.grids.shown import Place, Sheet, Shown
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import quoted

AT_FILE = ("grid", "file")
MAX_CELLS = 20_000
_LONGEST_MARK = 3

_Cells = dict[Place, Cell]


def grid_on(sheet: Sheet, file: str, legend: Legend, problems: list[Problem]) -> list[list[Cell]]:
    """The smallest block that holds every coloured cell, and the faulty lines that touch it."""
    if len(sheet.cells) > MAX_CELLS:
        message = f"{quoted(file)} has more than {MAX_CELLS:,} cells with text or colour."
        raise too_large(message, "Copy just the grid to a new sheet.")
    if sheet.hides_cells:
        message = f"{quoted(file)} has hidden rows or columns, and they were left out."
        problems.append(
            Problem("grid-reading", message, "Unhide any that belong to the grid.", "note", at=AT_FILE)
        )
    cells = {place: cell for place, shown in sorted(sheet.cells.items()) if (cell := _cell(shown, legend))}
    first_column = _drop_headings(cells)
    first_column = _drop_row_numbers(cells, first_column)
    coloured = [place for place, cell in cells.items() if cell.colour]
    coloured = coloured or [place for place, cell in cells.items() if cell.doubt]
    if not coloured:
        _refuse_painted_lines(sheet, file, sheet.painted_rows, sheet.painted_columns)
        sample = next((cell.text for cell in cells.values() if cell.text), "")
        raise ProblemsFound(
            Problem("schema", f"{quoted(file)} has no coloured squares.", legend.hint(sample))
        )
    rows, columns = _span(row for row, _ in coloured), _span(column for _, column in coloured)
    if first_column is not None and first_column < columns.start:
        columns = range(first_column, columns.stop)
    check_size(len(columns), len({row for row, _ in coloured}), AT_FILE)
    filled = sorted({row for row, column in cells if row in rows and column in columns})
    filled, columns = _grown(cells, filled, columns)
    check_size(len(columns), len(filled), AT_FILE)
    texts = [(*place, shown.text) for place, shown in sheet.cells.items() if shown.text]
    _refuse_painted_lines(
        sheet,
        file,
        _touching(sheet.painted_rows, _span(filled), [(row, text) for row, _, text in texts]),
        _touching(sheet.painted_columns, columns, [(column, text) for _, column, text in texts]),
    )
    merges = (sheet.cells[place].merge for place in product(filled, columns) if place in cells)
    if merge := next(filter(None, merges), None):
        message = f"{quoted(file)} has merged cells at {merge}, and each of them was read as a square."
        problems.append(
            Problem(
                "grid-reading",
                message,
                "Unmerge them, so that one cell is one square.",
                "warning",
                at=AT_FILE,
            )
        )
    gaps = [row for row, after in pairwise(filled) if after > row + 1]
    if 0 < len(gaps) < len(filled) - 1:
        empty = sheet.row_number(gaps[0] + 1)
        message = f"Row {empty} of {quoted(file)} is empty; the rows around it were read as one grid."
        hint = "If they are two grids, give each its own file or sheet."
        problems.append(Problem("grid-reading", message, hint, "note", at=AT_FILE))
    return [_row(cells, row, columns, sheet, file) for row in filled]


def _cell(shown: Shown, legend: Legend) -> Cell | None:
    """None for a cell that a merged title or label covers."""
    text, fill, doubt, merge = shown
    if colour := legend.colour(text):
        return Cell(text, colour, AT_FILE)
    # A short mark on a painted square, such as X or D1, leaves its colour as it is.
    if (fill or doubt) and len(text) <= _LONGEST_MARK:
        colour = (legend.colour(fill) or legend.colour(f"#{fill}") or fill_colour(fill)) if fill else None
        return Cell("" if merge else text, colour, AT_FILE, fill=fill, doubt=doubt)
    return None if merge else Cell(text, None, AT_FILE)


def _touching(painted: Sequence[int], grid: range, texts: list[tuple[int, str]]) -> list[int]:
    """The painted lines in or beside the grid, other than one before it that holds a title or labels."""
    before = [text for at, text in texts if at == grid.start - 1]
    is_heading = len(before) > 1 or any(len(text) > _LONGEST_MARK for text in before)
    return [at for at in painted if grid.start - (not is_heading) <= at <= grid.stop]


def _refuse_painted_lines(sheet: Sheet, file: str, rows: Sequence[int], columns: Sequence[int]) -> None:
    if rows or columns:
        line = (
            f"row {sheet.row_number(rows[0])}"
            if rows
            else f"column {column_letters(sheet.column_index(columns[0]))}"
        )
        message = f"The whole of {line} in {quoted(file)} is painted, so the grid has no end."
        raise too_large(message, "Clear the fill, then select and paint only the grid's own cells.")


def _is_written(cell: Cell) -> bool:
    """Whether its text, rather than its fill, names a colour."""
    return cell.colour is not None and not cell.fill


def _drop_headings(cells: _Cells) -> int | None:
    """Remove the column letters and all above them, or else a title. Gives the column that is lettered A."""
    rows = [list(places) for _, places in groupby(cells, key=lambda place: place[0])]
    for index, places in enumerate(rows[:-1]):
        texts = [place for place in places if cells[place].text]
        for letters in (texts, texts[1:]):
            found = [cells[place] for place in letters]
            has_corner = bool(letters) and rows[index + 1][0][1] < letters[0][1]
            if len(found) > 1 and is_lettering(found) and (has_corner or not all(map(_is_written, found))):
                for place in [place for above in rows[: index + 1] for place in above]:
                    del cells[place]
                return letters[0][1]
        first, *others = (cells[place] for place in places)
        is_title = len(first.text) > _LONGEST_MARK and not first.colour and texts == places[:1]
        if is_title and len({cell.fill for cell in others}) <= 1:
            # A painted title bar is no row of squares.
            for place in places[1:]:
                del cells[place]
        elif others and any(cell.colour for cell in (first, *others)):
            break
    return None


def _drop_row_numbers(cells: _Cells, first_column: int | None) -> int | None:
    """Remove the row numbers. Gives the grid's first column, if the labels show it."""
    rows = {row for (row, _), cell in cells.items() if cell.colour}
    column = min((column for row, column in cells if row in rows), default=0)
    places = [place for place in cells if place[1] == column and label_of(cells[place].text)[:1].isdecimal()]
    places = [place for place in places if len(label_of(cells[place].text)) <= _LONGEST_MARK + 1]
    numbers = [cells[place] for place in places]
    is_outside = first_column is not None and column < first_column
    could_be_squares = all(cell.colour for cell in numbers) and not is_outside
    numbered = {row for row, _ in places}
    others = [cell for (row, at), cell in cells.items() if row in numbered and at != column]
    if not rows <= numbered or could_be_squares or not is_numbering(numbers, others):
        return first_column
    for place in places:
        del cells[place]
    return max(column + 1, first_column or 0)


def _span(indices: Iterable[int]) -> range:
    every = list(indices)
    return range(min(every), max(every) + 1)


def _grown(cells: _Cells, rows: list[int], columns: range) -> tuple[list[int], range]:
    """The block with any line beside it that looks like squares, so that a bad edge is never left out."""

    def looks_like_squares(places: list[Place]) -> bool:
        words = sum(place in cells and cells[place].text.count(" ") <= 1 for place in places)
        return 2 * words > len(places)

    beside = [
        at for at in (columns.start - 1, columns.stop) if looks_like_squares([(row, at) for row in rows])
    ]
    around = [
        at for at in (rows[0] - 1, rows[-1] + 1) if looks_like_squares([(at, each) for each in columns])
    ]
    return sorted(rows + around), _span([*columns, *beside])


def _row(cells: _Cells, row: int, columns: range, sheet: Sheet, file: str) -> list[Cell]:
    """The row up to its last filled cell, so that a short row is reported as short."""
    number = sheet.row_number(row)
    last = max(column for column in columns if (row, column) in cells)
    return [
        cells.get((row, column), Cell("", None, AT_FILE))._replace(
            name=f"Cell {column_letters(sheet.column_index(column))}{number} of {quoted(file)}",
            row_name=f"row {number} of {quoted(file)}",
        )
        for column in range(columns.start, last + 1)
    ]
