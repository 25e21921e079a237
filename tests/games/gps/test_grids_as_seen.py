"""Grids as a host sees them in a spreadsheet or a chat, where that is not what the file plainly holds."""

import io
import zipfile

import pytest
from openpyxl.formatting.rule import CellIsRule, ColorScaleRule, FormulaRule, Rule
from openpyxl.styles import Color, GradientFill, PatternFill
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.differential import DifferentialStyle

from roundsmith.games.gps.load.grids.fills import fill_colour
from tests.games.gps.test_grid_files import PAINT, saved, with_part, workbook
from tests.games.gps.test_grids import SAMPLE, read

RED, BLUE = PatternFill("solid", fgColor="FF0000"), PatternFill("solid", fgColor="0000FF")
TURNS_BLUE, TURNS_GREEN = PatternFill(bgColor="0000FF"), PatternFill(bgColor="00FF00")


@pytest.fixture
def seen(tmp_path):
    def read_book(book):
        (tmp_path / "grid.xlsx").write_bytes(book if isinstance(book, bytes) else saved(book))
        return read("grid: grid.xlsx", tmp_path)

    return read_book


@pytest.mark.parametrize(
    ("rule", "painted"),
    [
        (CellIsRule("equal", ["1"], fill=TURNS_BLUE), "x..."),
        (CellIsRule("equal", ['"X"'], fill=TURNS_BLUE), "..x."),
        (CellIsRule("equal", ['"1"'], fill=TURNS_BLUE), "...."),
        (CellIsRule("notEqual", ["2"], fill=TURNS_BLUE), "x.xx"),
        (FormulaRule(["A1=2"], fill=TURNS_BLUE), ".x.."),
        (FormulaRule(["TRUE"], fill=TURNS_BLUE), "xxxx"),
        (Rule("containsText", text="x", dxf=DifferentialStyle(fill=TURNS_BLUE)), "..x."),
        (Rule("containsBlanks", dxf=DifferentialStyle(fill=TURNS_BLUE)), "...x"),
        (FormulaRule(["MOD(ROW(),2)=1"], stopIfTrue=True), "...."),
    ],
)
def test_a_conditional_format_paints_over_the_fill(seen, rule, painted):
    book = workbook([["FF0000"] * 4], [[1, 2, "x"]])
    book.active.conditional_formatting.add("A1:D1", rule)
    assert seen(book) == ((tuple("blue" if mark == "x" else "red" for mark in painted),), [])


def test_the_first_rule_that_holds_wins_and_numbers_need_no_fill(seen):
    book = workbook(texts=[[3, 1], [2, 5]])
    book.active.conditional_formatting.add("A1:Z99", CellIsRule("between", ["2", "3"], fill=TURNS_GREEN))
    book.active.conditional_formatting.add("A1:Z99", CellIsRule("greaterThan", ["0"], fill=TURNS_BLUE))
    assert seen(book) == ((("green", "blue"), ("green", "blue")), [])


@pytest.mark.parametrize(
    ("cells", "rule"),
    [
        ("A1:D2", FormulaRule(["MOD(ROW(),2)=1"], fill=TURNS_BLUE)),
        ("A1:D2", FormulaRule(["B1=1"], fill=TURNS_BLUE)),
        ("B2", CellIsRule("equal", ["$F$1"], fill=TURNS_BLUE)),
        ("A1:D2", ColorScaleRule(start_type="min", start_color="FF0000", end_type="max", end_color="00FF00")),
        ("A3:D3", FormulaRule(["$F$1>0"], fill=TURNS_BLUE)),
        ("A1:D3", Rule("containsBlanks", dxf=DifferentialStyle(fill=TURNS_BLUE))),
    ],
)
def test_a_conditional_format_that_is_not_worked_out_is_named(seen, cells, rule):
    book = workbook(PAINT)
    book.active.conditional_formatting.add(cells, rule)
    grid, [problem, *_] = seen(book)
    assert (grid, "conditional format" in problem.message) == (None, True)


def test_a_written_colour_needs_no_conditional_format_worked_out(seen):
    book = workbook(texts=[["R", "G", "Y", "K"], ["R", "B", "B", "O"]])
    book.active.conditional_formatting.add("A1:J20", FormulaRule(["MOD(ROW(),2)=1"], fill=TURNS_BLUE))
    assert seen(book) == (SAMPLE, [])


def test_hidden_rows_and_columns_are_left_out_and_cells_keep_their_names(seen):
    wide = [[row[0], "7030A0", "7030A0", *row[1:]] for row in PAINT]
    book = workbook([wide[0], ["7030A0"] * 6, wide[1]])
    book.active.row_dimensions[2].hidden = True
    book.active.column_dimensions.group("B", "C", hidden=True)
    grid, [note] = seen(book)
    assert (grid, note.severity, "hidden" in note.message) == (SAMPLE, "note", True)
    book.active["D3"] = "what"
    assert any(problem.message.startswith("Cell D3 ") for problem in seen(book)[1])


def test_a_merge_shows_its_first_cell(seen):
    def merged(book, cells):
        merge = f'</sheetData><mergeCells><mergeCell ref="{cells}"/></mergeCells>'.encode()
        return with_part(saved(book), "sheet1", lambda xml: xml.replace(b"</sheetData>", merge))

    for book in (workbook(PAINT), workbook(texts=[["R", "G", "Y", "K"], ["R", "B", "B", "O"]])):
        grid, [warning] = seen(merged(book, "B1:C2"))
        assert grid == (("red", "green", "green", "black"), ("red", "green", "green", "orange"))
        assert (warning.severity, "B1:C2" in warning.message) == ("warning", True)
    assert seen(merged(workbook([["4472C4"] * 4, *PAINT], [["Round 1"]]), "A1:D1")) == (SAMPLE, [])
    assert seen(merged(workbook([*PAINT, ["FFFFFF", "FF0000"]]), "A3:XFD99999")) == (SAMPLE, [])


@pytest.mark.parametrize(
    ("fill", "cause"),
    [
        (PatternFill("darkGrid", fgColor="FF0000"), "pattern fill"),
        (GradientFill(stop=("FF0000", "0000FF")), "gradient fill"),
        (PatternFill("solid", fgColor=Color(indexed=81)), "does not give"),
    ],
)
@pytest.mark.parametrize("cells", ["A3:D3", "E1:E2", "A1:D2"])
def test_a_fill_that_is_no_one_colour_is_named_even_at_the_edge(seen, fill, cause, cells):
    book = workbook(PAINT)
    book.create_sheet("Other")["A1"].fill = fill
    assert seen(book)[0] == SAMPLE
    for row in book.active[cells]:
        for cell in row:
            cell.fill = fill
    grid, problems = seen(book)
    assert (grid, cause in problems[-1].message) == (None, True)


def test_a_painted_line_matters_only_at_the_grid(seen):
    book = workbook(PAINT, [["Round 1"]], corner=(2, 1))
    for line in (book.active.row_dimensions[1], book.active.row_dimensions[40], book.active["B40"]):
        line.fill = BLUE
    book.active.column_dimensions["H"].fill = book.active["H2"].fill = RED
    assert seen(book) == (SAMPLE, [])
    book.active.row_dimensions[4].fill = RED
    grid, [problem] = seen(book)
    assert (grid, "whole of row 4" in problem.message) == (None, True)


@pytest.mark.parametrize(
    ("in_names", "in_links"),
    [
        (("workbook.xml", "Book2.xml"), ("workbook.xml", "Book2.xml")),
        (("xl/", "parts/"), ("xl/", "parts/")),
        (("s", "S"), ("", "")),
        (("/", "\\"), ("worksheets/", "worksheets\\")),
    ],
)
def test_parts_may_have_other_names(seen, in_names, in_links):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(workbook(PAINT)))) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode()
            new.writestr(name.replace(*in_names), text.replace(*in_links) if ".rels" in name else text)
    assert seen(buffer.getvalue()) == (SAMPLE, [])


def test_escaped_characters(seen):
    book = workbook(texts=[["R_x000D_\n", "_xD83D__xDFE9_", "Y_x000d_", "K"], [*"RBBO"]])
    assert seen(book) == (SAMPLE, [])


def test_the_indexed_palette_is_the_standards(seen):
    clear = [at for at, fill in enumerate(COLOR_INDEX[:64]) if fill_colour(fill[2:])]
    for start in range(0, len(clear), 26):
        some = clear[start : start + 26]
        grid = seen(workbook([[Color(indexed=at) for at in some]]))[0]
        assert grid == (tuple(fill_colour(COLOR_INDEX[at][2:]) for at in some),)


# By the names in the programs' own pickers: Google Sheets', then Excel's themes and standard colours.
PICKERS = {
    "red": "980000 FF0000 E6B8AF F4CCCC DD7E6B EA9999 CC4125 E06666 A61C00 CC0000 85200C 990000 5B0F00 "
    "660000 EA4335 C00000 C0504D F2DCDB E6B8B7 DA9694 963634 632523",
    "orange": "FF9900 FCE5CD F9CB9C F6B26B E69138 B45F06 783F04 FF6D01 FFC000 ED7D31 FCE4D6 F8CBAD F4B084 "
    "C65911 833C0C E97132 FBE2D5 F7C7AC F1A983 BE5014 7E350E F79646 FDE9D9 FCD5B4 FABF8F E26B0A 974706",
    "yellow": "FFFF00 FFF2CC FFE599 FFD966 F1C232 BF9000 7F6000 FBBC04 FFE699 BF8F00 806000",
    "green": "00FF00 D9EAD3 B6D7A8 93C47D 6AA84F 38761D 274E13 34A853 92D050 00B050 70AD47 E2EFDA C6E0B4 "
    "A9D08E 548235 375623 196B24 C1F0C8 83E28E 47D359 12501A 0D3512 4EA72E DAF2D0 B5E6A2 8ED973 3C7D22 "
    "275317 9BBB59 EBF1DE D8E4BC C4D79B 76933C 4F6228",
    "blue": "4A86E8 0000FF C9DAF8 CFE2F3 A4C2F4 9FC5E8 6D9EEB 6FA8DC 3C78D8 3D85C6 1155CC 0B5394 1C4587 "
    "073763 4285F4 00B0F0 0070C0 002060 4472C4 D9E1F2 B4C6E7 8EA9DB 305496 203764 5B9BD5 DDEBF7 BDD7EE "
    "9BC2E6 2F75B5 1F4E78 0E2841 4F81BD DCE6F1 B8CCE4 95B3D7 366092 244062 1F497D 0F243E",
    "purple": "9900FF D9D2E9 B4A7D6 8E7CC3 674EA7 351C75 20124D 7030A0 A02B93 F2CEEF E49EDD D86DCD 782170 "
    "51154A 8064A2 E4DFEC CCC0DA B1A0C7 60497A 403151",
    "black": "000000 434343 0D0D0D 262626 404040",
}


@pytest.mark.parametrize("colour", PICKERS)
def test_the_pickers_own_shades(colour):
    assert [fill for fill in PICKERS[colour].split() if fill_colour(fill) != colour] == []


def test_black_may_be_a_fill_beside_a_written_b(seen):
    assert seen(workbook([["FFFFFF", "000000"]], [["B"]])) == ((("blue", "black"),), [])


@pytest.mark.parametrize(
    "board",
    [
        "⬛🇦🇧🇨🇩\n1️⃣🟥🟩🟨⬛\n2️⃣🟥🟦🟦🟧",
        "⬜ 🇦 🇧 🇨 🇩\n1️⃣ 🟥 🟩 🟨 ⬛\n2⃣ 🟥 🟦 🟦 🟧",
        "🇦\u200b🇧\u200b🇨\u200b🇩\n1️⃣ RGYK\n2️⃣ RBBO",
        "#️⃣🅰️🅱️🇨🇩\n1️⃣🟥🟩🟨⬛\n2️⃣🟥🟦🟦🟧",
        ":blue_square:" + "".join(f":regional_indicator_{letter}:" for letter in "abcd") + "\n"
        ":one::red_square::large_green_square::large_yellow_circle::black_large_square:\n"
        ":two::heart::blue_heart::large_blue_square::large_orange_square:",
    ],
)
def test_boards_from_a_chat(tmp_path, board):
    assert read("grid: |\n  " + board.replace("\n", "\n  ")) == (SAMPLE, [])
    (tmp_path / "board.csv").write_text(board, encoding="utf-8")
    assert read("grid: board.csv", tmp_path) == (SAMPLE, [])


def test_keycaps_past_nine():
    numbers = [*(f"{number}\ufe0f\u20e3" for number in range(1, 10)), "🔟", "1️⃣1️⃣"]
    assert read("grid: |" + "".join(f"\n  {number}🟥⬛" for number in numbers)) == (
        (("red", "black"),) * 11,
        [],
    )


@pytest.mark.parametrize("rows", ["3,1\n2,2", "1,3\n2,2"])
def test_a_grid_of_numbers_is_told_of_the_legend(tmp_path, rows):
    (tmp_path / "grid.csv").write_text(rows)
    for keys in ("grid: grid.csv", "grid: |\n  " + rows.replace("\n", "\n  ")):
        grid, [problem, *_] = read(keys, tmp_path)
        assert (grid, f"legend: {{{rows[0]}: red}}" in problem.hint) == (None, True)
        assert read(keys + "\nlegend: {1: red, 2: blue, 3: red}", tmp_path)[0] == (
            ("red",) * 2,
            ("blue",) * 2,
        )


@pytest.mark.parametrize("page", ["cp437", "cp850"])
def test_squares_that_powershell_damaged(page):
    grid, [problem] = read("grid: |\n  " + "🟥🟩⬛".encode().decode(page))
    assert (grid, "UTF-8" in problem.hint) == (None, True)
