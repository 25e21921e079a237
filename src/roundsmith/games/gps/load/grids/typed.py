"""A grid that is typed or pasted into the match file."""

import re
from collections.abc import Iterator

from roundsmith.games.gps.load.grids.cells import Cell
from roundsmith.games.gps.load.grids.fields import Row
from roundsmith.games.gps.load.grids.labels import (
    EMOJI_LETTER,
    is_lettering,
    is_numbering,
    label_of,
    number_of,
)
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.problems import KeyPath
from roundsmith.text.graphemes import graphemes

_LINE = re.compile(r"[^\n]+")
_WORD = re.compile(r"[^\s,;|\[\]\"]+")
# Code fences and table rules come along when a grid is pasted from a chat.
_DECORATION = re.compile(r"\s*(?:```\w*|[|+:\s-]*--[|+:\s-]*)\s*")
_SHORT_CODE = re.compile(r"(:\w+:)")


def typed_rows(grid: str | tuple[Row, ...], legend: Legend) -> list[list[Cell]]:
    if isinstance(grid, str):
        return without_labels(rows_in(grid, legend, ("grid",)))
    rows: list[list[Cell]] = []
    for index, row in enumerate(grid):
        if isinstance(row, str):
            rows += rows_in(row, legend, ("grid", index))
        elif row:
            texts = enumerate(text.strip() for text in row)
            rows.append([Cell(text, legend.colour(text), ("grid", index, at)) for at, text in texts])
    return without_labels(rows)


def rows_in(text: str, legend: Legend, at: KeyPath) -> list[list[Cell]]:
    rows = []
    for line in _LINE.finditer(text):
        words = list(_WORD.finditer(text, line.start(), line.end()))
        # Letters may run together only if the whole row does, or "Bk" would pass for blue and black.
        is_run = len(words) == 1 or (len(words) == 2 and bool(number_of(words[0][0])))
        row = [cell for word in words for cell in _cells(word, is_run and word is words[-1], legend, at)]
        is_decoration = not any(cell.colour for cell in row) and _DECORATION.fullmatch(line[0][:200])
        if row and not is_decoration:
            rows.append(row)
    return rows


def _cells(word: re.Match[str], is_run: bool, legend: Legend, at: KeyPath) -> Iterator[Cell]:
    text, offset = word[0], word.start()
    colour = legend.colour(text)
    for piece in [text] if colour else _pieces(text, is_run, legend):
        yield Cell(piece, colour or legend.colour(piece), at, offset)
        offset += len(piece)


def _pieces(word: str, is_run: bool, legend: Legend) -> list[str]:
    """The squares in a word that is not one square itself."""
    parts = enumerate(_SHORT_CODE.split(word))
    pieces = [piece for index, part in parts for piece in ([part] if index % 2 else _signs(part))]
    if not any(piece.isalnum() for piece in pieces):
        return pieces
    known = sum(legend.colour(piece) is not None for piece in pieces)
    return pieces if (is_run and 2 * known >= len(pieces)) or word.upper().startswith("ABC") else [word]


def _signs(text: str) -> list[str]:
    """As `graphemes`, but 🇦🇧 is two letters and no flag."""
    return [
        sign
        for whole in graphemes(text)
        for sign in (EMOJI_LETTER.findall(whole) if EMOJI_LETTER.match(whole) else [whole])
    ]


def _with_whole_number(row: list[Cell], number: int) -> list[Cell]:
    """From row 10 on, a number takes two keycaps."""
    if (
        number > 9
        and len(row) > 2
        and not row[0].colour
        and number_of(row[0].text + row[1].text) == str(number)
    ):
        return [row[0]._replace(text=str(number)), *row[2:]]
    return row


def without_labels(rows: list[list[Cell]]) -> list[list[Cell]]:
    """The rows less their own column letters and row numbers."""
    if len(rows) > 1:
        header = rows[0] if label_of(rows[0][0].text).isalpha() else rows[0][1:]
        if is_lettering(header) and not all(cell.colour for cell in header):
            rows = rows[1:]
    rows = [_with_whole_number(row, number) for number, row in enumerate(rows, 1)]
    numbers = [row[0] for row in rows]
    if (
        all(len(row) > 1 for row in rows)
        and not all(cell.colour for cell in numbers)
        and is_numbering(numbers, [cell for row in rows for cell in row[1:]])
    ):
        return [row[1:] for row in rows]
    return rows
