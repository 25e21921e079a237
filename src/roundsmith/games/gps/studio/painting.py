"""Putting a painted grid into the file. Only changed squares are written, in the grid's own style."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from roundsmith.files.editing import Edit, Value
from roundsmith.files.nodes import Data
from roundsmith.games.gps.load.grids.cells import Cell
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.games.gps.show.captions import COLOUR_LETTERS
from roundsmith.games.gps.show.views import ColourName
from roundsmith.problems import KeyPath

Painted = Sequence[Sequence[ColourName]]

_EMOJI = dict(
    zip(("red", "orange", "yellow", "green", "blue", "purple", "black"), "🟥🟧🟨🟩🟦🟪⬛", strict=True)
)


def spellings(cells: Sequence[Sequence[Cell]], legend: Legend) -> dict[ColourName, str]:
    """How the grid writes each colour, or would: a legend's letter, or else like its first square."""
    used = {cell.colour: cell.text for row in reversed(cells) for cell in reversed(row)}
    sample = cells[0][0].text if cells else "R"

    def usual(colour: ColourName) -> str:
        alike = (
            _EMOJI[colour] if not sample.isascii() else colour if len(sample) > 2 else COLOUR_LETTERS[colour]
        )
        alike = alike.lower() if sample.islower() else alike
        return next(text for text in (alike, _EMOJI[colour], colour) if legend.colour(text) == colour)

    return {
        colour: used.get(colour) or legend.own_spelling(colour) or usual(colour) for colour in COLOUR_LETTERS
    }


def repainted(
    typed: Data, cells: Sequence[Sequence[Cell]], grid: Painted, legend: Legend
) -> list[list[Edit]]:
    """Ways to write the grid, from the round's keys, with the one that changes least first."""
    spelt = spellings(cells, legend)
    rows = [[spelt[colour] for colour in row] for row in grid]
    for row, colours, old_row in zip(rows, grid, cells, strict=False):
        for column, (colour, old) in enumerate(zip(colours, old_row, strict=False)):
            row[column] = old.text if old.colour == colour else row[column]
    ways = [list(_row_by_row(typed, rows))] if isinstance(typed, list) and len(typed) == len(cells) else []
    if list(map(len, cells)) == list(map(len, grid)):
        ways.insert(0, list(_square_by_square(typed, cells, rows)))
    lines = [" ".join(row) for row in rows]
    whole: Value = lines if isinstance(typed, list) else "\n".join(lines) + "\n"
    return [*ways, [Edit.set(("grid",), whole)]]


def _square_by_square(typed: Data, cells: Sequence[Sequence[Cell]], rows: list[list[str]]) -> Iterator[Edit]:
    pairs = [pair for old, new in zip(cells, rows, strict=True) for pair in zip(old, new, strict=True)]
    for at, changes in groupby(
        ((cell, new) for cell, new in pairs if cell.text != new), lambda pair: pair[0].at
    ):
        text = _text_at(typed, at[1:])
        for cell, new in reversed(list(changes)):
            text = (
                new
                if cell.offset is None
                else text[: cell.offset] + new + text[cell.offset + len(cell.text) :]
            )
        yield Edit.set(at, text)


def _text_at(typed: Data, at: KeyPath) -> str:
    for step in at:
        assert isinstance(typed, list) and isinstance(step, int)
        typed = typed[step]
    return str(typed)


def _row_by_row(typed: list[Data], rows: list[list[str]]) -> Iterator[Edit]:
    for index, row in enumerate(rows):
        model = typed[min(index, len(typed) - 1)]
        is_run = (
            isinstance(model, str) and not re.search(r"\W", model) and max(map(len, row)) == 1 < len(model)
        )
        written: Value = row if isinstance(model, list) else ("" if is_run else " ").join(row)
        yield (Edit.set if index < len(typed) else Edit.insert)(("grid", index), written)
    yield from (Edit.remove(("grid", index)) for index in reversed(range(len(rows), len(typed))))
