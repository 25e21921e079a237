"""The river from above: the far bank, the water with the boat on it, and the start bank."""

import math
from collections.abc import Collection

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.columns import LetteredColumns
from roundsmith.drawing.layout import Block, stack
from roundsmith.drawing.theme import MARGIN, TextStyle
from roundsmith.games.river.show.captions import BOAT_PLACES
from roundsmith.games.river.show.pictures.boat import BOAT_HEIGHT, paint_boat
from roundsmith.games.river.show.pictures.objects import Tiles, legend
from roundsmith.games.river.show.views import BoatPlace, RoundView

GRASS = (36, 104, 72)
_EMPTY_PLACE = (30, 88, 62)
_SAND = (226, 198, 134)
WATER = (28, 106, 186)
_RIPPLE = (74, 146, 216)
_BANK_NAME = TextStyle(24, theme.BOLD, theme.BACKGROUND, stretch=85)

_SIZES = ((88, 176), (72, 160), (56, 140), (40, 120), (32, 106))  # of an object's picture, and of the water
_SHORE = 10
_BANK_PADDING = 6
_WIDEST_COLUMN = 180
# As shares of the water's width and height.
_RIPPLES = (
    (0.06, 0.42),
    (0.16, 0.58),
    (0.24, 0.22),
    (0.25, 0.8),
    (0.74, 0.26),
    (0.86, 0.42),
    (0.77, 0.75),
    (0.9, 0.68),
)


def river_scene(
    view: RoundView,
    width: int,
    room: int,
    far_bank: Collection[int] = (),
    boat: BoatPlace = "start",
    aboard: Collection[int] = (),
) -> Block:
    """The scene, as large as there is room for, and a legend if the names need one."""
    for picture_size, water in _SIZES:
        block = _scene(view, width + 2 * MARGIN, picture_size, water, far_bank, boat, aboard)
        if block.height <= room:
            break
    return block


def _scene(
    view: RoundView,
    width: int,
    picture_size: int,
    water: int,
    far_bank: Collection[int],
    boat: BoatPlace,
    aboard: Collection[int],
) -> Block:
    """It runs from edge to edge of the card."""
    count = len(view.objects)
    pitch = min(_WIDEST_COLUMN, (width - 16) // count)
    columns = LetteredColumns(count, pitch, (width - count * pitch) // 2)
    gap = max(1, pitch // 30)
    tiles = Tiles.measure(view, pitch - 2 * gap, picture_size)
    letters = columns.letters()
    bank_height = letters.height + tiles.height + _BANK_PADDING - 4
    height = 2 * bank_height + water
    start_bank = [column for column in range(count) if column not in far_bank and column not in aboard]

    def paint_bank(canvas: Canvas, top: int, present: Collection[int]) -> None:
        for column in range(count):
            place = columns.box(column, top - gap, tiles.height + 2 * gap).inset(gap)
            if column in present:
                tiles.paint(canvas, column, place)
            else:
                canvas.rectangle(place, _EMPTY_PLACE, min(12, place.width // 4))

    def paint(content: Canvas) -> None:
        canvas = content.at(-MARGIN, 0)
        canvas.rectangle(Box(0, 0, width, height), GRASS)
        _paint_water(canvas.at(0, bank_height), width, water)
        letters.paint(canvas.at(0, -2))
        paint_bank(canvas, bank_height - _BANK_PADDING - tiles.height, far_bank)
        paint_bank(canvas, height - bank_height + _BANK_PADDING, start_bank)
        letters.paint(canvas.at(0, height - letters.height + 2))
        paint_boat(canvas.at(width // 2, bank_height + _boat_top(boat, water)), view, boat, aboard)

    return stack(
        [Block(height, paint), *([legend(view, width - 2 * MARGIN)] if tiles.needs_legend else [])], 8
    )


def _boat_top(place: BoatPlace, water: int) -> int:
    room = water - BOAT_HEIGHT
    return {"far": 6, "midstream": room // 2, "start": room - 2}[place]


def _paint_water(canvas: Canvas, width: int, water: int) -> None:
    canvas.rectangle(Box(0, 0, width, water), WATER)
    ripple = _wave(48, 24, 2.5)
    for left, top in _RIPPLES:
        canvas.at(int(left * width), int(top * water)).polygon(
            [*ripple, *((x, y + 3) for x, y in reversed(ripple))], _RIPPLE
        )
    shore = [(0, 0), *((x, _SHORE + y) for x, y in _wave(width, 100, 3)), (width, 0)]
    canvas.polygon(shore, _SAND)
    canvas.polygon([(x, water - y) for x, y in shore], _SAND)
    for name, top in ((BOAT_PLACES["far"], 0), (BOAT_PLACES["start"], water - 40)):
        canvas.rectangle(Box(-16, top, 178, 40), _SAND, 16)
        canvas.label(name.upper(), _BANK_NAME, (82, top + 20))


def _wave(length: int, period: int, swell: float) -> list[tuple[float, float]]:
    return [(x, swell * math.sin(math.tau * x / period)) for x in range(0, length + 1, 4)]
