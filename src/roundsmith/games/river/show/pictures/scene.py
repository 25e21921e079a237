"""The river from above: the far bank, the water with the boat on it, and the start bank."""

import math
from collections.abc import Collection

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.columns import LetteredColumns
from roundsmith.drawing.layout import Block
from roundsmith.drawing.theme import CARD_WIDTH, MARGIN, TextStyle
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

_WATER_HEIGHT = 200
_SHORE = 10
_BANK_PADDING = 10
_WIDEST_COLUMN = 148
_RIPPLES = ((50, 78), (130, 112), (210, 44), (230, 160), (590, 52), (690, 84), (610, 150), (720, 136))


def river_scene(
    view: RoundView, far_bank: Collection[int] = (), boat: BoatPlace = "start", aboard: Collection[int] = ()
) -> list[Block]:
    """The scene, which runs from edge to edge of the card, and a legend if the names need one."""
    count = len(view.objects)
    pitch = min(_WIDEST_COLUMN, (CARD_WIDTH - 16) // count)
    columns = LetteredColumns(count, pitch, (CARD_WIDTH - count * pitch) // 2)
    gap = max(1, pitch // 30)
    tiles = Tiles.measure(view, pitch - 2 * gap)
    letters = columns.letters()
    bank_height = letters.height + tiles.height + 2 * _BANK_PADDING
    height = 2 * bank_height + _WATER_HEIGHT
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
        canvas.rectangle(Box(0, 0, CARD_WIDTH, height), GRASS)
        _paint_water(canvas.at(0, bank_height))
        letters.paint(canvas.at(0, _BANK_PADDING // 2))
        paint_bank(canvas, bank_height - _BANK_PADDING - tiles.height, far_bank)
        paint_bank(canvas, height - bank_height + _BANK_PADDING, start_bank)
        letters.paint(canvas.at(0, height - letters.height - _BANK_PADDING // 2))
        paint_boat(canvas.at(CARD_WIDTH // 2, bank_height + _boat_top(boat)), view, boat, aboard)

    return [Block(height, paint), *([legend(view)] if tiles.needs_legend else [])]


def _boat_top(place: BoatPlace) -> int:
    room = _WATER_HEIGHT - BOAT_HEIGHT
    return {"far": 12, "midstream": room // 2, "start": room - 2}[place]


def _paint_water(canvas: Canvas) -> None:
    canvas.rectangle(Box(0, 0, CARD_WIDTH, _WATER_HEIGHT), WATER)
    ripple = _wave(48, 24, 2.5)
    for left, top in _RIPPLES:
        canvas.at(left, top).polygon([*ripple, *((x, y + 3) for x, y in reversed(ripple))], _RIPPLE)
    shore = [(0, 0), *((x, _SHORE + y) for x, y in _wave(CARD_WIDTH, 100, 3)), (CARD_WIDTH, 0)]
    canvas.polygon(shore, _SAND)
    canvas.polygon([(x, _WATER_HEIGHT - y) for x, y in shore], _SAND)
    for name, top in ((BOAT_PLACES["far"], 0), (BOAT_PLACES["start"], _WATER_HEIGHT - 40)):
        canvas.rectangle(Box(-16, top, 178, 40), _SAND, 16)
        canvas.label(name.upper(), _BANK_NAME, (82, top + 20))


def _wave(length: int, period: int, swell: float) -> list[tuple[float, float]]:
    return [(x, swell * math.sin(math.tau * x / period)) for x in range(0, length + 1, 4)]
