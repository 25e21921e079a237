"""From a round's `grid` and `legend` to rows of colours."""

from roundsmith.files.document import Document
from roundsmith.games.gps.load.grids.cells import Grid, colours_of
from roundsmith.games.gps.load.grids.fields import GridField, GridFile, LegendField
from roundsmith.games.gps.load.grids.folding import unfolded
from roundsmith.games.gps.load.grids.legend import Legend
from roundsmith.games.gps.load.grids.typed import typed_rows
from roundsmith.problems import Problem, ProblemsFound, has_error


def read_grid(
    grid: GridField, legend: LegendField | None, document: Document, problems: list[Problem]
) -> Grid | None:
    """The rows from the top, or None if there is an error. Problems are placed from the round's keys."""
    spellings = Legend(legend or {})
    found: list[Problem] = []
    try:
        if isinstance(grid, GridFile):
            from roundsmith.games.gps.load.grids.attached import attached_rows

            rows = attached_rows(grid, spellings, document, found)
        else:
            rows = typed_rows(unfolded(grid, document) if isinstance(grid, str) else grid, spellings)
        colours = colours_of(rows, spellings, found)
    except ProblemsFound as refusal:
        problems.extend([*refusal.problems, *found])
        return None
    problems.extend(found)
    return None if has_error(found) else colours
