"""Patches, runs, blocks, mirror images, and squares that lie between others."""

from roundsmith.games.gps.language import terms as m
from roundsmith.games.gps.language.idioms import (
    MY_COLUMN,
    MY_ROW,
)

AXES: dict[m.Squares, tuple[str, str]] = {MY_ROW: ("west", "east"), MY_COLUMN: ("north", "south")}
CORNERS = [(one, other) for one in AXES[MY_COLUMN] for other in AXES[MY_ROW]]
# The squares before and after mine in reading order.
EARLIER, LATER = m.Toward("north") | m.Line("west"), m.Toward("south") | m.Line("east")

ONE_COLOUR = (
    "(same (colour|coloured)|single (colour|coloured)|one colour|matching|like coloured|identically "
    "coloured|monochrome)"
)
