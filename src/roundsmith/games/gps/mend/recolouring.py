"""Mending a round by changing the colour of one square."""

import re
from collections.abc import Iterator
from dataclasses import replace

from roundsmith.files.editing import Edit
from roundsmith.files.nodes import Data
from roundsmith.games.gps.language.terms import COLOURS
from roundsmith.games.gps.load.round import false_assumptions
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.cost import work
from roundsmith.games.gps.show.captions import COLOUR_LETTERS
from roundsmith.games.gps.show.views import ColourName
from roundsmith.games.kit.chance import Chance

# Each way of typing a grid, with its spelling of each colour.
_STYLES = (COLOURS, [COLOUR_LETTERS[colour] for colour in COLOURS], "🟥🟧🟨🟩🟦🟪⬛")
_CELL = re.compile("|".join([*COLOURS, *_STYLES[1], *_STYLES[2]]), re.IGNORECASE)
_MOST_WORK = 200_000


def recolourings(puzzle: Puzzle) -> Iterator[tuple[int, int, ColourName, Puzzle]]:
    """Columns, rows and colours to try, with the round that each gives. Fewer are tried on a large grid."""
    grid = puzzle.grid
    changes = [(x, y, colour) for x, y in puzzle.board.squares for colour in COLOURS if colour != grid[y][x]]
    each_try = sum(max(puzzle.board.size, work(clue.meaning, grid) // 20) for clue in puzzle.clues)
    for x, y, colour in Chance(0).shuffled(changes)[: _MOST_WORK // each_try]:
        changed = (*grid[:y], (*grid[y][:x], colour, *grid[y][x + 1 :]), *grid[y + 1 :])
        if not any(next(false_assumptions(clue.meaning, changed), None) for clue in puzzle.clues):
            yield x, y, colour, replace(puzzle, grid=changed)


def recolouring_edit(typed: Data, puzzle: Puzzle, column: int, row: int, colour: ColourName) -> Edit | None:
    """The change to a grid typed in the file, in its own style. None if its cells cannot be told for sure."""
    if isinstance(typed, list):
        cells = typed[row] if len(typed) == len(puzzle.grid) else None
        if isinstance(cells, list) and len(cells) == len(puzzle.grid[row]):
            text = _respelled(cells[column], (puzzle.grid[row][column],), 0, colour)
            return Edit.set(("grid", row, column), text) if text else None
        text = _respelled(cells, puzzle.grid[row], column, colour)
        return Edit.set(("grid", row), text) if text else None
    text = _respelled(typed, sum(puzzle.grid, ()), row * len(puzzle.grid[0]) + column, colour)
    return Edit.set(("grid",), text) if text else None


def _respelled(typed: Data, colours: tuple[ColourName, ...], index: int, colour: ColourName) -> str | None:
    if not isinstance(typed, str):
        return None
    cells = list(_CELL.finditer(typed))
    spelt = [cell[0].casefold() for cell in cells]
    style = next(
        (style for style in _STYLES if spelt == [style[COLOURS.index(c)].casefold() for c in colours]), None
    )
    if style is None:
        return None
    old, new = cells[index], style[COLOURS.index(colour)]
    new = new.lower() if old[0].islower() else new.upper() if old[0].isupper() else new.title()
    return typed[: old.start()] + new + typed[old.end() :]
