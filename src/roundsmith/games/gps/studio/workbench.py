"""Faulty GPS in the studio: the grid to paint, and where each statement holds."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from roundsmith.files.document import Document
from roundsmith.files.editing import apply_edits
from roundsmith.files.editing.edits import cannot_edit
from roundsmith.files.nodes import Data
from roundsmith.files.validation import validate
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.load.grids import read_grid
from roundsmith.games.gps.load.grids.cells import Grid
from roundsmith.games.gps.load.grids.folding import unfolded
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.games.gps.load.grids.typed import typed_rows
from roundsmith.games.gps.load.round import read_meaning
from roundsmith.games.gps.model import MAX_STATEMENTS, GpsFile, RoundKeys, StatementKeys
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.cost import work
from roundsmith.games.gps.show.captions import COLOUR_LETTERS
from roundsmith.games.gps.show.pictures.squares import PALETTES
from roundsmith.games.gps.show.posts import GpsMatch, card_post, posts, round_view
from roundsmith.games.gps.show.views import PaletteName
from roundsmith.games.gps.studio.painting import repainted
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds_workbench import RoundsWorkbench, round_data, round_entries
from roundsmith.games.kit.workbench import file_data
from roundsmith.problems import KeyPath, ProblemsFound

# A sketch is made for each key that is pressed, so a costly statement is not shown on the grid.
_MOST_WORK = 300_000
_BARE_ROUND: dict[str, Data] = {"grid": "R", "statements": ["-"]}
_PAINTED: TypeAdapter[Grid] = TypeAdapter(Grid)


class GpsWorkbench(RoundsWorkbench[GpsFile, Puzzle, Solved]):
    def announcement(self, match: GpsMatch) -> Post:
        return next(posts(match, ()))

    def round_post(self, match: GpsMatch, number: int, round_: Puzzle) -> Post:
        return card_post(round_view(match, number, round_))

    def table(self, match: GpsMatch) -> dict[str, Any]:
        grids = [{"grid": puzzle.grid} for puzzle in match.rounds if puzzle]
        return {"rounds": grids, "colours": _colours(match.settings.palette)}

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        grid, _, palette = _grid(document, number)
        board = Board(grid) if grid else None
        entries = round_entries(document, number, "statements")[:MAX_STATEMENTS]
        return {
            "grid": grid,
            "colours": _colours(palette),
            "statements": [_statement(entry, board) for entry in entries],
        }

    def revised(self, document: Document, at: KeyPath, value: Data) -> str:
        """A round's grid is painted as rows of colours."""
        match at:
            case ("rounds", int(index), "grid"):
                return _painted(document, index + 1, _PAINTED.validate_python(value))
        return super().revised(document, at, value)

    def answers(self, found: Solved) -> dict[str, Any]:
        return {
            "answers": [
                {"name": str(stance), "false": false, **stance._asdict()}
                for stance, false in found.answers.items()
            ]
        }

    def completions(self, document: Document, number: int, text: str) -> list[str]:
        return STATEMENTS.completions(text)


def _grid(document: Document, number: int) -> tuple[Grid | None, Legend, PaletteName]:
    shared = file_data(document, "palette", "legend")
    file = validate(GpsFile, {"game": "gps", "rounds": [_BARE_ROUND], **shared}, [])
    own = {key: round_data(document, number, key) for key in ("grid", "legend")}
    keys = validate(RoundKeys, _BARE_ROUND | own, [])
    legend = (keys.legend if keys else None) or (file.legend if file else None)
    grid = read_grid(keys.grid, legend, document, []) if keys else None
    return grid, Legend(legend or {}), file.palette if file else "standard"


def _painted(document: Document, number: int, grid: Grid) -> str:
    old, legend, _ = _grid(document, number)
    if old == grid:
        return document.text
    typed = round_data(document, number, "grid")
    field = RoundKeys.model_validate(_BARE_ROUND | {"grid": typed}).grid if old else None
    if isinstance(field, str):
        typed = field = unfolded(field, document)
    cells = typed_rows(field, legend) if isinstance(field, str | tuple) else []
    for edits in repainted(typed, cells, grid, legend):
        placed = [replace(edit, at=("rounds", number - 1, *edit.at)) for edit in edits]
        with suppress(ProblemsFound):
            text = apply_edits(document, placed)
            if _grid(document.with_text(text), number)[0] == grid:
                return text
    raise cannot_edit(("rounds", number - 1, "grid"), "it would not be read back as it was painted")


def _colours(palette: PaletteName) -> list[dict[str, Any]]:
    rgb = PALETTES[palette]
    return [
        {"name": colour, "letter": letter, "rgb": rgb[colour]} for colour, letter in COLOUR_LETTERS.items()
    ]


def _statement(entry: Data, board: Board | None) -> dict[str, str]:
    """`truth` has a 1 for each stance from which the statement holds, in the order of the board's bits."""
    if keys := validate(StatementKeys, entry, []):
        with suppress(ProblemsFound):
            meaning, _ = read_meaning(keys)
            if board and work(meaning, board.grid) > _MOST_WORK:
                return {"reading": STATEMENTS.describe(meaning), "truth": ""}
            truth = f"{board.truth(meaning):0{board.size}b}"[::-1] if board else ""
            return {"reading": STATEMENTS.describe(meaning), "truth": truth}
    return {}
