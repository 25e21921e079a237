"""Grids that are typed in the match file. The helpers here serve the spreadsheet tests too."""

import json
import random
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from roundsmith.files.document import parse_document
from roundsmith.files.models import Settings
from roundsmith.files.validation import validate
from roundsmith.games.gps.load.grids import GridField, LegendField, read_grid

SAMPLE = (("red", "green", "yellow", "black"), ("red", "blue", "blue", "orange"))
LETTERS = {"red": "R", "orange": "O", "yellow": "Y", "green": "G", "blue": "B", "purple": "P", "black": "K"}
SQUARES = dict(zip(LETTERS, "🟥🟧🟨🟩🟦🟪⬛", strict=True))


class Round(Settings):
    grid: GridField
    legend: LegendField | None = None


def read(keys, folder=Path(), index=0):
    """The grid of a round with these keys, which start on line 2, and its problems."""
    problems = []
    document = parse_document(folder / "match.yaml", "rounds:\n- " + keys.replace("\n", "\n  "), [])
    draft = validate(Round, document.data["rounds"][index], problems)
    grid = draft and read_grid(draft.grid, draft.legend, document, problems)
    return grid, [document.locate(problem.under("rounds", index)) for problem in problems]


def block(text):
    return "grid: |\n  " + text.replace("\n", "\n  ")


@pytest.mark.parametrize(
    "keys",
    [
        block("R G Y K\nR B B O"),
        block("rgyk\n\nRBBO\n"),
        block("Red, green, YELLOW, black\nred\tblue\tblue\torange"),
        block("🟥🟩🟨⬛\ufe0f\n🟥 🟦 🟦 🟧"),
        block(":red_square::green_square::yellow_square::black_large_square:\n🔴🔵🔵🟠"),
        block("A B C D\n1 R G Y K\n2 R B B O"),
        block(". a b c d\n1. RGYK\n2. RBBO"),
        block("ABCD\nRGYK\nRBBO"),
        block("```\nR G Y K\nR B B O\n```"),
        block("| |A|B|C|D|\n|--|--|--|--|--|\n|1|R|G|Y|K|\n|2|R|B|B|O|"),
        "grid: [RGYK, R B B O]",
        "grid:\n- [R, G, Y, K]\n- [red, 🟦, b, O]",
        'grid: "R G Y K\\nR B B O"',
        "grid:\n  R G Y K\n  R B B O",
        "grid: RGYK\n\n  RBBO",
        "grid: >  # folded\n  R G Y K\n  R B B O",
        "grid: &first 'R G Y K\n  R B B O'",
        block("R G Y B\nR U u O") + "\nlegend: {U: Blue, B: black}",
        block("RGYb\nRBBO") + "\nlegend: {b: black, B: blue}",
        block("1 3 4 0\n1 2 2 5") + "\nlegend: {1: red, 2: blue, 3: green, 4: yellow, 5: orange, 0: black}",
        block("R G Y ⬜\nR sky sky O") + "\nlegend: {⬜: black, sky: blue}",
    ],
)
def test_ways_to_write_one_grid(keys):
    assert read(keys) == (SAMPLE, [])


@pytest.mark.parametrize(
    ("keys", "code", "words", "place"),
    [
        (block("R G Y K\nR B X O"), "schema", 'Square C2 is "X"', (4, 9)),
        (block("RGYK\nRBXO"), "schema", 'Square C2 is "X"', (4, 7)),
        (block("🟥🟩\n🟥🟫"), "schema", 'Square B2 is "🟫"', (4, 6)),
        (block("R Bk\nBk R\nR R"), "schema", 'Square B1 is "Bk"', (3, 7)),
        (block("red gren"), "schema", 'Did you mean "green"', (3, 9)),
        (block("R G\nR G Y\nK K"), "schema", "Row 2 has 3 squares, but row 1 has 2", (4, 5)),
        (block("2 R G\n1 K K"), "schema", "from the top", (3, 5)),
        (block("b B") + "\nlegend: {b: black}", "schema", 'both "b" and "B"', (2, 9)),
        ("grid:\n  R G\n  R X", "schema", 'Square B2 is "X"', (4, 7)),
        ("grid:\n- [R, G]\n- [R, X]", "schema", 'Square B2 is "X"', (4, 9)),
        ("grid: [[R, [G]]]", "schema", "other than colours in row 1", (2, 3)),
        ("grid: []", "schema", "no squares", (2, 3)),
        ("grid: {fiel: a.csv}", "schema", 'Did you mean "file"', (2, 10)),
        ("grid: R\nlegend: {U: bleu}", "schema", "Type blue", (3, 15)),
        ("grid: R\nlegend: {blue: U}", "schema", '"U: blue"', (3, 3)),
        (block("R" * 27), "too-large", "27 columns", (2, 9)),
        (block("R\n" * 27), "too-large", "27 rows", (2, 9)),
        (block("R" * 40_000), "too-large", "characters", (2, 9)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_and_placed(keys, code, words, place):
    grid, [problem, *_] = read(keys)
    assert grid is None
    assert (problem.code, problem.line, problem.column) == (code, *place)
    assert words in f"{problem.message} {problem.hint}"


def test_every_fault_is_listed_up_to_a_cap():
    assert len(read(block("X R\nR X\nR"))[1]) == 3
    assert len(read(block("X X X X X\n" * 20))[1]) == 13


def test_b_without_black_gets_a_note():
    grid, [note] = read("grid: R B")
    assert (grid, note.code, note.severity) == ((("red", "blue"),), "b-is-blue", "note")
    assert read("grid: R B\nlegend: {B: blue}")[1] == read("grid: red blue")[1] == []


def test_folded_grids_that_cannot_be_told_apart_are_refused():
    problems = []
    text = "rounds:\n- grid:\n    R G\n    Y K\n- grid:\n    R G Y\n    K\n"
    assert read_grid("R G Y K", None, parse_document(Path("a.yaml"), text, []), problems) is None
    assert "grid: |" in problems[0].hint


@pytest.mark.parametrize(
    ("keys", "is_valid"),
    [
        ({"grid": "R G", "legend": {"U": "Blue"}}, True),
        ({"grid": ["R G", ["R", 1]]}, True),
        ({"grid": {"file": "a.xlsx", "sheet": 2}}, True),
        ({"grid": {"sheet": "a"}}, False),
        ({"grid": {"file": "a.csv", "tab": "a"}}, False),
        ({"grid": [[["R"]]]}, False),
        ({"grid": "R", "legend": {"U": "pink"}}, False),
    ],
)
def test_the_schema_agrees_with_the_model(keys, is_valid):
    assert jsonschema.Draft202012Validator(Round.model_json_schema()).is_valid(keys) == is_valid
    assert (validate(Round, keys, []) is not None) == is_valid


def test_random_grids_survive_any_notation():
    rng = random.Random(1)
    for size in [26, *(rng.randint(1, 9) for _ in range(150))]:
        grid = tuple(tuple(rng.choices(list(LETTERS), k=size)) for _ in range(rng.choice([size, 3])))
        spell, gap = rng.choice([(LETTERS.get, ""), (LETTERS.get, " "), (SQUARES.get, ""), (str.title, ", ")])
        rows = [gap.join(map(spell, row)) for row in grid]
        opening = rng.choice(["grid: |", "grid: >", "grid:"])
        assert read("\n  ".join([opening, *rows]))[0] == grid
        assert read(f"grid: {json.dumps(rows, ensure_ascii=False)}")[0] == grid


def test_random_text_gives_a_rectangle_or_an_error():
    rng = random.Random(2)
    pieces = [*"RGBKab12 ,|.:-\n\n", "red", "🟥", "\ufe0f", "\u200d", "```", ":red_square:", "A B", "²"]
    for _ in range(1500):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 12)))
        grid, problems = read(f"grid: {json.dumps(text, ensure_ascii=False)}")
        assert (grid is None) == any(problem.severity == "error" for problem in problems)
        assert grid is None or len({len(row) for row in grid} - {0}) == 1


def test_typed_grids_load_nothing_heavy():
    code = (
        "import sys, roundsmith.games.gps.load.grids;"
        "print({'openpyxl', 'PIL', 'emoji', 'z3'} & {*sys.modules})"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
