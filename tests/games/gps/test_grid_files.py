"""Grids that are kept in CSV and XLSX files."""

import io
import random
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Color, PatternFill

from tests.games.gps.test_grids import SAMPLE, read

PAINT = [["FF0000", "00B050", "FFFF00", "000000"], ["C00000", "0070C0", "4A86E8", "FFC000"]]


@pytest.fixture
def read_file(tmp_path):
    def read_data(data, keys="grid: {file: grid.dat}"):
        (tmp_path / "grid.dat").write_bytes(data.encode() if isinstance(data, str) else data)
        return read(keys, tmp_path)

    return read_data


def workbook(fills=(), texts=(), corner=(1, 1)):
    book = Workbook()
    for row in texts:
        book.active.append(row)
    for row, colours in enumerate(fills, corner[0]):
        for column, colour in enumerate(colours, corner[1]):
            book.active.cell(row, column).fill = PatternFill("solid", fgColor=colour)
    return book


def saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def with_part(data, name, change):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if name in part else old.read(part))
    return buffer.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "R,G,Y,K\nR,B,B,O",
        "\ufeffred; green; yellow; black\r\nred; blue; blue; orange\r\n;;;\r\n",
        "R\tG\tY\tK\r\r\nR\tB\tB\tO\r\r\n".encode("utf-16"),
        'sep=|\n"🟥"|"🟩"|"🟨"|"⬛"\n🟥|🟦|🟦|🟧',
        "Round 1, première manche;;;\n;;;\nR;G;Y;K\nR;B;B;O".encode("cp1252"),
        "Grid\nR,G,Y,K\nR,B,B,O\n\nBy Ada",
        ",A,B,C,D\n1,R,G,Y,K\n2,R,B,B,O",
        "Red,,\nrow,A,B,C,D\n1,R,G,Y,K\n2,R,B,B,O",
        "A,B,C,D\n1,R,G,Y,K\n2,R,B,B,O",
        "A,B,C,D\nR,G,Y,K\nR,B,B,O",
        "1,R,G,Y,K\n2,R,B,B,O",
        ",,\n,,R,G,Y,K,I am on red.\n,,R,B,B,O,I face north.",
        "Round one\n  A B C D\n1 R G Y K\n2 R B B O",
        "RGYK\nRBBO",
    ],
)
def test_ways_to_save_one_csv(read_file, data):
    assert read_file(data) == (SAMPLE, [])


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        ("Title\n\nR,G\nR,X", "schema", 'Cell B4 of "grid.dat" is "X"'),
        ("R,G,Y\nR,G\nK,K,K", "schema", 'Row 2 of "grid.dat" has 2 squares'),
        ("R,G,Y\nR,,K", "schema", 'Cell B2 of "grid.dat" has no colour'),
        ("white,white\nR,G", "schema", "Cell A1"),
        ("R,G,W\nR,G,W", "schema", "Cell C1"),
        ("R,G,W,W\nR,G,W,W", "schema", "Cell C1"),
        ("R\nG\nlight blue", "schema", "Cell A3"),
        ("R,G\nlight blue,dark red", "schema", "Cell A2"),
        ("2,R,G\n1,K,K", "schema", "from the top"),
        ("", "schema", "no coloured squares"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r\xff", "syntax", "not a CSV or XLSX"),
        (b"\xd0\xcf\x11\xe0", "syntax", "old Excel"),
        (b"PK\x03\x04", "syntax", "damaged"),
        ("R," * 27, "too-large", "27 columns"),
        ("R,G\n" * 100_000, "too-large", "characters"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_fault_in_a_file_is_named(read_file, data, code, words):
    grid, [problem, *_] = read_file(data)
    assert (grid, problem.code, problem.line) == (None, code, 2)
    assert words in problem.message


def test_a_gap_between_rows_gets_a_note(read_file):
    grid, [note] = read_file("R,G\nR,G\n\nK,K")
    assert (len(grid), note.severity) == (3, "note")


def test_a_missing_file_is_placed_at_its_name(tmp_path):
    [problem] = read("grid: {file: gone.csv}", tmp_path)[1]
    assert (problem.at[2:], problem.column) == (("grid", "file"), 16)
    (tmp_path / "here.csv").write_text("R,K")
    assert read("grid: here.csv", tmp_path) == ((("red", "black"),), [])


def test_ways_to_make_one_workbook(read_file):
    labelled = workbook(PAINT, [["Round 1"], [None, *"ABCD"], [1], [2, "X"]], corner=(3, 2))
    title_bar = workbook([["4472C4"] * 4, *PAINT], [["Round 1"]])
    framed = workbook([["D9D9D9"] * 5, *(["FFFFFF", *row] for row in PAINT)])
    painted_labels = workbook(
        [["000000"] * 5, *(["000000", *row] for row in PAINT)], [["", *"ABCD"], [1], [2]]
    )
    text_wins = workbook([["7030A0"] * 4, PAINT[1]], [["R", "green", "🟨", "k"]])
    for book in (workbook(PAINT), labelled, title_bar, framed, painted_labels, text_wins):
        assert read_file(saved(book)) == (SAMPLE, [])


def test_shared_strings_and_formulas_as_excel_writes_them(read_file):
    cells = b'<c t="s"><v>1</v></c><c t="s"><v>0</v></c><c t="str"><f>Z9</f><v>K</v></c>'
    strings = "<sst><si><t>red</t></si><si><r><rPr/><t>gr</t></r><r><t>een</t></r></si></sst>"
    link = b'<Relationship Id="text" Type="http://a/sharedStrings" Target="strings.xml"/>'
    data = with_part(
        saved(workbook()), "sheet1", lambda _: b"<s><sheetData><row>%b</row></sheetData></s>" % cells
    )
    buffer = io.BytesIO(
        with_part(
            data, "workbook.xml.rels", lambda xml: xml.replace(b"<Relationship ", link + b"<Relationship ", 1)
        )
    )
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.writestr("xl/strings.xml", strings)
    assert read_file(buffer.getvalue()) == ((("green", "red", "black"),), [])


def test_theme_colours_tints_and_the_old_palette(read_file):
    # openpyxl writes Office 2007's theme: 1 is black, and 4 to 9 are blue, red, green, purple, aqua, orange.
    slots = {4: "blue", 5: "red", 6: "green", 7: "purple", 9: "orange"}
    fills = [[Color(theme=slot, tint=tint) for slot in slots] for tint in (0, 0.8, 0.4, -0.25)]
    fills.append([Color(theme=1), Color(theme=0, tint=-0.9), *(Color(indexed=at) for at in (10, 13, 12))])
    expected = (*[tuple(slots.values())] * 4, ("black", "black", "red", "yellow", "blue"))
    assert read_file(saved(workbook(fills))) == (expected, [])


@pytest.mark.parametrize(
    ("fill", "between"),
    [("00FFFF", "green and blue"), ("FF4500", "red and orange"), ("808080", "black and white")],
)
def test_a_fill_between_colours_is_refused_by_its_cell(read_file, fill, between):
    data = saved(workbook([["FF0000", fill], ["FF0000", fill]], corner=(3, 2)))
    grid, problems = read_file(data)
    assert (grid, len(problems)) == (None, 2)
    assert problems[0].message == f'Cell C3 of "grid.dat" is painted #{fill}, which is between {between}.'
    assert read_file(data, f"grid: {{file: grid.dat}}\nlegend: {{{fill}: blue}}")[0] == (("red", "blue"),) * 2


def test_gold_beside_orange_gets_a_warning(read_file):
    [problem] = read_file(saved(workbook([["ED7D31", "FFC000"]])))[1]
    assert (problem.severity, "FFC000: yellow" in problem.hint) == ("warning", True)


def test_choosing_a_sheet(read_file):
    book = workbook(PAINT)
    book.create_sheet("Round 2").append(["K"])
    data = saved(book)
    grid, [note] = read_file(data)
    assert (grid, note.severity) == (SAMPLE, "note")
    for sheet in ("round 2", "2"):
        assert read_file(data, f"grid: {{file: grid.dat, sheet: {sheet}}}") == ((("black",),), [])
    assert '"Sheet" or "Round 2"' in read_file(data, "grid: {file: grid.dat, sheet: Third}")[1][0].hint


def test_oversized_workbooks_are_refused(read_file):
    column, far = workbook(PAINT), workbook(PAINT)
    column.active.column_dimensions["E"].fill = PatternFill("solid", fgColor="FF0000")
    far.active["XFD1048576"] = "R"
    bomb = with_part(saved(workbook(PAINT)), "sheet1", lambda xml: xml + b" " * 20_000_000)
    for data in (saved(column), saved(far), bomb):
        assert [problem.code for problem in read_file(data)[1]] == ["too-large"]
    entities = with_part(
        saved(workbook(PAINT)), "sheet1", lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml
    )
    assert [problem.code for problem in read_file(entities)[1]] == ["syntax"]


def test_damaged_files_give_a_rectangle_or_an_error(read_file):
    rng = random.Random(5)
    sound = saved(
        workbook([*PAINT, [Color(theme=4, tint=0.4), Color(indexed=10), "FF0000", "FF0000"]], [["R", 1]])
    )

    def damaged(data):
        at = rng.randrange(len(data))
        return data[:at] + rng.choice([b"", b"9", b"-", b"Z", b"\xff"]) + data[at + rng.randint(0, 2) :]

    pieces = [*'RGKAB12,,,;"\n\n ', "title", "A,B", "🟥"]
    files = [damaged(sound) for _ in range(100)]
    files += [with_part(sound, rng.choice(["sheet1", "styles", "workbook"]), damaged) for _ in range(150)]
    files += ["".join(rng.choices(pieces, k=rng.randint(1, 16))) for _ in range(600)]
    for data in files:
        grid, problems = read_file(data)
        assert (grid is None) == any(problem.severity == "error" for problem in problems)
        assert grid is None or len({len(row) for row in grid} - {0}) == 1
