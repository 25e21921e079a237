"""A small grid that shows from which squares and facings a statement is true."""

from functools import lru_cache

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block
from roundsmith.games.gps.show.pictures.compass import HEADINGS
from roundsmith.games.gps.show.views import TruthMap

LEGEND = "Small grids point to the facings where each is true. A full square is all four."

_SMALL_MAP, _LARGEST_MAP = 180, 390
_CLEAR_SQUARE, _LARGEST_SQUARE = 26, 40


def square_size(holds: TruthMap) -> int:
    side = max(len(holds), len(holds[0]))
    return min(max(_SMALL_MAP // side, _CLEAR_SQUARE), _LARGEST_SQUARE, _LARGEST_MAP // side)


def truth_map(holds: TruthMap) -> Block:
    size = square_size(holds)

    def paint(canvas: Canvas) -> None:
        for row, squares in enumerate(holds):
            for column, facings in enumerate(squares):
                canvas.picture(_square(facings, size), column * size, row * size)

    return Block(len(holds) * size, paint)


@lru_cache(maxsize=256)
def _square(facings: str, size: int) -> Image.Image:
    canvas = Canvas.blank(size, size, theme.BACKGROUND)
    canvas.rectangle(Box(1, 1, size - 2, size - 2), theme.GOOD if len(facings) == 4 else theme.PANEL)
    middle, tip, base = size / 2, size / 2 - 2, size * 0.17
    for facing, (east, south) in HEADINGS.items():
        if facing[0].upper() in facings and len(facings) < 4:
            corners = [(tip, 0), (base, base * 1.15), (base, -base * 1.15)]
            points = [
                (middle + on * east - aside * south, middle + on * south + aside * east)
                for on, aside in corners
            ]
            canvas.polygon(points, theme.GOOD)
    return canvas.image
