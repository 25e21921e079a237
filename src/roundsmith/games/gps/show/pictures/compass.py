"""The compass, and which way each facing points on a card."""

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Canvas
from roundsmith.drawing.layout import Block
from roundsmith.games.gps.show.views import FacingName

COMPASS_SIZE = 124

HEADINGS: dict[FacingName, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}


def compass() -> Block:
    def paint(corner: Canvas) -> None:
        canvas = corner.at(COMPASS_SIZE // 2, COMPASS_SIZE // 2)
        canvas.disc((0, 0), COMPASS_SIZE, theme.PANEL)
        for facing, (east, south) in HEADINGS.items():
            colour = theme.GOLD if facing == "north" else theme.MUTED
            for side, shade in ((8, colour), (-8, theme.blend(colour, theme.PANEL, 0.4))):
                shoulder = (8 * east - side * south, 8 * south + side * east)
                canvas.polygon([(0, 0), shoulder, (31 * east, 31 * south)], shade)
            canvas.label(facing[0].upper(), theme.TextStyle(24, theme.BOLD, colour), (45 * east, 45 * south))

    return Block(COMPASS_SIZE, paint)
