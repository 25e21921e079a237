"""Reading a round's grid: typed, pasted, or kept in a spreadsheet."""

from roundsmith.games.gps.load.grids.fields import GridField, LegendField
from roundsmith.games.gps.load.grids.reader import read_grid

__all__ = ["GridField", "LegendField", "read_grid"]
