"""A grid in a file of its own."""

import csv
import io
import re
from dataclasses import replace

from roundsmith.files.decoding import decode
from roundsmith.files.document import Document
from roundsmith.files.limits import too_large
from roundsmith.games.gps.load.grids.cells import Cell, shade_warnings
from roundsmith.games.gps.load.grids.fields import GridFile
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.games.gps.load.grids.sheet import AT_FILE, grid_on
from roundsmith.games.gps.load.grids.shown import Place, Sheet, Shown
from roundsmith.games.gps.load.grids.typed import rows_in
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import quoted

MAX_CSV_TEXT = 100_000
_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_Texts = dict[Place, str]


def attached_rows(
    source: GridFile, legend: Legend, document: Document, problems: list[Problem]
) -> list[list[Cell]]:
    try:
        sheet = _sheet(source, document.attachment(source.file), legend, problems)
        rows = grid_on(sheet, source.file, legend, problems)
    except ProblemsFound as refusal:
        raise ProblemsFound(
            *(replace(problem, at=problem.at or AT_FILE) for problem in refusal.problems)
        ) from None
    problems.extend(shade_warnings(cell for row in rows for cell in row))
    return rows


def _sheet(source: GridFile, data: bytes, legend: Legend, problems: list[Problem]) -> Sheet:
    # The content decides, since a renamed file keeps its format.
    if data.startswith(_ZIP):
        from roundsmith.games.gps.load.grids.xlsx import read_sheet

        return read_sheet(data, source, problems)
    if data.startswith(_OLD_EXCEL):
        message = f"{quoted(source.file)} is in the old Excel format, or has a password."
        raise ProblemsFound(Problem("syntax", message, "Save it as XLSX or CSV, without a password."))
    if source.sheet is not None:
        message = f"{quoted(source.file)} is not an XLSX file, so it has no sheets."
        raise ProblemsFound(Problem("schema", message, 'Remove "sheet".', at=("grid", "sheet")))
    texts = _csv_texts(_csv_text(data, source.file), legend)
    return Sheet({place: Shown(text) for place, text in texts.items()})


def _csv_text(data: bytes, name: str) -> str:
    try:
        text = decode(data).rstrip(_SEPARATORS + " \n")
    except ProblemsFound as refusal:
        message = (
            f"{quoted(name)} is not a CSV or XLSX file, or is damaged at line {refusal.problems[0].line}."
        )
        raise ProblemsFound(Problem("syntax", message, 'Save it again as "CSV UTF-8" or as XLSX.')) from None
    if len(text) > MAX_CSV_TEXT:
        message = f"{quoted(name)} holds more than {MAX_CSV_TEXT:,} characters."
        raise too_large(message, "Copy just the grid into a new file.")
    return re.sub(r"\Asep=.\n", "", text)


def _csv_texts(text: str, legend: Legend) -> _Texts:
    """The reading that finds the most colours: a title's commas mislead a guess at the separator."""

    def colours(sheet: _Texts) -> int:
        return sum(legend.colour(text) is not None for text in sheet.values())

    best = max((_split(text, separator) for separator in _SEPARATORS), key=colours)
    if len({column for (_, column), text in best.items() if legend.colour(text)}) > 1:
        return best
    spaced = _spaced(text, legend)
    return spaced if colours(spaced) > 2 * colours(best) else best


def _split(text: str, separator: str) -> _Texts:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return {
        (row, column): cell.strip()
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
        if cell.strip()
    }


def _spaced(text: str, legend: Legend) -> _Texts:
    """Rows that are typed as in a match file, with spaces or nothing between the squares."""
    sheet: _Texts = {}
    for row, line in enumerate(text.split("\n")):
        cells = [cell for found in rows_in(line, legend, AT_FILE) for cell in found]
        is_title = not any(cell.colour for cell in cells) and any(len(cell.text) > 1 for cell in cells)
        texts = [line.strip()] if is_title else [cell.text for cell in cells]
        sheet |= {(row, column): text for column, text in enumerate(texts)}
    return sheet
