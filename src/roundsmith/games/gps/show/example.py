"""The made-up round with which the announcement shows how to answer."""

from collections.abc import Collection
from itertools import permutations

from roundsmith.games.gps.language.terms import Grid
from roundsmith.games.gps.show.views import ColourName, PaletteName, RoundView

_COLOURS: tuple[ColourName, ...] = ("orange", "purple", "green", "yellow", "red", "blue", "black")


def example_round(grids: Collection[Grid], palette: PaletteName) -> RoundView:
    """Its one answer is A1, East. There are more ways to colour it than a match may have rounds."""
    colourings = (((a, b), (c, d)) for a, b, c, d in permutations(_COLOURS, 4))
    grid = next(colouring for colouring in colourings if colouring not in grids)
    (mine, other), (below, _) = grid
    statements = (
        f"The square I stand on is {mine}.",
        f"The square I stand on is {other}.",
        f"The square 1 step directly to my right is {below}.",
    )
    return RoundView("", 0, 0, grid, statements, palette)
