"""What a host sees on one sheet of an XLSX file.

openpyxl is not used to load the file: it unpacks without a limit and makes an object for every cell of
a merged range, and its read-only mode hides the fills of whole rows and columns.
"""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from roundsmith.games.gps.load.grids.fields import GridFile
from roundsmith.games.gps.load.grids.sheet import AT_FILE
from roundsmith.games.gps.load.grids.shown import Sheet
from roundsmith.games.gps.load.grids.xlsx.workbook import Workbook
from roundsmith.games.gps.load.grids.xlsx.worksheet import as_shown
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import listed, quoted

_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, ValueError, LookupError, RuntimeError, EOFError)


def read_sheet(data: bytes, source: GridFile, problems: list[Problem]) -> Sheet:
    try:
        book = Workbook(data, source.file)
        return as_shown(book, book.linked("Id", _sheet_id(book, source.sheet, problems)))
    except _DAMAGE:
        message = f"{quoted(source.file)} is damaged, or is not an XLSX file."
        raise ProblemsFound(
            Problem("syntax", message, "Open it, and save it again as XLSX or CSV.")
        ) from None


def _sheet_id(book: Workbook, wanted: str | None, problems: list[Problem]) -> str:
    sheets = book.root.findall("sheets/sheet")
    shown = [sheet for sheet in sheets if sheet.get("state", "visible") == "visible"]
    names = listed((quoted(sheet.get("name")) for sheet in shown[:20]), "or")
    named = [
        sheet for sheet in sheets if sheet.get("name", "").strip().casefold() == (wanted or "").casefold()
    ]
    numbered = [sheet for number, sheet in enumerate(shown, 1) if str(number) == (wanted or "1")]
    if wanted and not named and not numbered:
        message = f"{book.name} has no sheet called {quoted(wanted)}."
        raise ProblemsFound(Problem("schema", message, f"Type {names}.", at=("grid", "sheet")))
    if not wanted and len(shown) > 1:
        message = f"{book.name} has {len(shown)} sheets, and the first was read."
        problems.append(
            Problem("grid-reading", message, f'To choose, add "sheet:" with {names}.', "note", at=AT_FILE)
        )
    return {key.rpartition(":")[2]: value for key, value in (named or numbered)[0].items()}["id"]
