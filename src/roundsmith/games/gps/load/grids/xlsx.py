"""The texts and fills on one sheet of an XLSX file.

openpyxl is not used to load the file: it unpacks without a limit and makes an object for every cell of
a merged range, and its read-only mode hides the fills of whole rows and columns.
"""

import io
import posixpath
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ExpatError, ParserCreate

from roundsmith.files.decoding import tidy
from roundsmith.files.limits import too_large
from roundsmith.games.gps.load.grids.fields import GridFile
from roundsmith.games.gps.load.grids.fills import is_paper, tinted
from roundsmith.games.gps.load.grids.sheet import AT_FILE, MAX_CELLS, Sheet
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import listed, quoted

MAX_UNPACKED_BYTES = 3_000_000
_LEAST_BYTES_PER_TAG = 20
_THEME_SLOTS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, ValueError, LookupError, RuntimeError, EOFError)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("entities can expand without limit, and no spreadsheet declares any")


def _parsed(content: bytes) -> Element:
    """Tags lose their prefixes. Resolving those would copy a namespace of any length into every tag."""
    builder, parser = TreeBuilder(), ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = lambda tag, keys: builder.start(tag.rpartition(":")[2], keys)
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(content, True)
    return builder.close()


class _Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = quoted(name)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._allowance = MAX_UNPACKED_BYTES
        self._links = [link.attrib for link in self.part("_rels/workbook.xml.rels")]

    def part(self, target: str) -> Element:
        entry = self._archive.getinfo(posixpath.normpath(posixpath.join("/xl", target))[1:])
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("other methods unpack without limit")
        with self._archive.open(entry) as file:
            content = file.read(self._allowance + 1)
        # Time goes on tags more than on bytes, so tiny tags are charged as ordinary ones.
        self._allowance -= max(len(content), content.count(b"<") * _LEAST_BYTES_PER_TAG)
        if self._allowance < 0:
            message = f"{self.name} holds more than about {MAX_UNPACKED_BYTES // 1_000_000} MB once unpacked."
            raise too_large(message, "Copy just the grid into a new file.")
        return _parsed(content)

    def linked(self, key: str, ending: str) -> Element:
        """The part whose link has this `Id` or `Type`, or an empty one."""
        targets = [link["Target"] for link in self._links if f"/{link[key]}".endswith(f"/{ending}")]
        return self.part(targets[0]) if targets else Element("absent")


def read_sheet(data: bytes, source: GridFile, problems: list[Problem]) -> Sheet:
    try:
        book = _Workbook(data, source.file)
        return _cells(book, book.linked("Id", _sheet_id(book, source.sheet, problems)))
    except _DAMAGE:
        message = f"{quoted(source.file)} is damaged, or is not an XLSX file."
        raise ProblemsFound(
            Problem("syntax", message, "Open it, and save it again as XLSX or CSV.")
        ) from None


def _sheet_id(book: _Workbook, wanted: str | None, problems: list[Problem]) -> str:
    sheets = book.part("workbook.xml").findall("sheets/sheet")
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


def _cells(book: _Workbook, worksheet: Element) -> Sheet:
    strings = [_text(entry) for entry in book.linked("Type", "sharedStrings")]
    fills = _fills_by_style(book)
    rows = worksheet.findall("sheetData/row")
    whole_lines = [column.get("style") for column in worksheet.iterfind("cols/col")]
    whole_lines += [row.get("s") for row in rows if row.get("customFormat") in ("1", "true")]
    if any(style in fills for style in whole_lines):
        message = f"{book.name} has a whole column or row painted, so the grid has no end."
        raise too_large(message, "Clear the fill, then select and paint only the grid's own cells.")
    sheet: Sheet = {}
    number = 0
    for row in rows:
        number, column = int(row.get("r", number + 1)), -1
        for cell in row:
            column = _column(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            text, fill = _value(cell, strings) if len(cell) else "", fills.get(cell.get("s", "0"), "")
            if text or fill:
                sheet[number - 1, column] = text, fill
                if len(sheet) > MAX_CELLS:
                    return sheet
    return sheet


def _column(reference: str) -> int:
    index = 0
    for letter in reference.rstrip("0123456789")[:3]:
        index = index * 26 + int(letter, 36) - 9
    if index < 1:
        raise ValueError(reference)
    return index - 1


def _value(cell: Element, strings: list[str]) -> str:
    if cell.get("t") == "inlineStr":
        return "".join(map(_text, cell))
    value = "".join(child.text or "" for child in cell if child.tag == "v")
    return strings[int(value)] if value and cell.get("t") == "s" else _shortened(value)


def _text(entry: Element) -> str:
    runs = (run for child in entry for run in (child if child.tag == "r" else [child]))
    return _shortened("".join(run.text or "" for run in runs if run.tag == "t"))


def _shortened(text: str) -> str:
    """One long text can stand in every cell, and its start is enough to show that it is no colour."""
    return tidy(text.strip()[:100]).strip()


def _fills_by_style(book: _Workbook) -> dict[str, str]:
    styles = book.linked("Type", "styles")
    scheme = book.linked("Type", "theme").iterfind("themeElements/clrScheme/*")
    theme = {slot.tag: slot[0].get("lastClr") or slot[0].get("val", "") for slot in scheme}
    indexed = [colour.get("rgb", "") for colour in styles.iterfind("colors/indexedColors/*")]
    fills = [_fill(fill, theme, indexed) if len(fill) else "" for fill in styles.iterfind("fills/*")]
    chosen = (fills[int(style.get("fillId", 0))] for style in styles.iterfind("cellXfs/*"))
    return {str(index): fill for index, fill in enumerate(chosen) if fill}


def _fill(fill: Element, theme: dict[str, str], indexed: list[str]) -> str:
    """RRGGBB, or nothing for a cell that is not painted in one solid colour."""
    if fill[0].get("patternType") != "solid":
        return ""
    # A solid fill that names no colour is black.
    colour = next(fill[0].iterfind("fgColor"), Element("absent"))
    if "theme" in colour.attrib:
        written = theme[_THEME_SLOTS[int(colour.attrib["theme"])]]
    elif "indexed" in colour.attrib:
        from openpyxl.styles.colors import COLOR_INDEX

        # The two entries after the palette are the system's text and background colours.
        written = (*indexed[:64], *COLOR_INDEX[len(indexed) : 64], "000000", "FFFFFF")[
            int(colour.attrib["indexed"])
        ]
    else:
        written = colour.get("rgb", "000000")
    if not re.fullmatch("[0-9A-Fa-f]{6,8}", written):
        raise ValueError(written)
    painted = tinted(written[-6:], max(-1.0, min(1.0, float(colour.get("tint", 0)))))
    return "" if is_paper(painted) else painted
