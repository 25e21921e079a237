"""The boat, with a seat for each object that it holds."""

from collections.abc import Collection
from string import ascii_uppercase

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.text import fit
from roundsmith.drawing.theme import TextStyle
from roundsmith.games.river.show.pictures.objects import paint_object
from roundsmith.games.river.show.views import BoatPlace, RoundView

BOAT_HEIGHT = 100

_HULL_HEIGHT = 42
_LARGEST_SEAT = 64
_ALL_SEATS = 640
_OVERHANG = 36
WOOD = (140, 80, 42)
_GUNWALE = (232, 178, 112)
_EMPTY_SEAT = (190, 226, 255)
_HULL_TEXT = TextStyle(24, theme.BOLD)


def paint_boat(canvas: Canvas, view: RoundView, place: BoatPlace, aboard: Collection[int]) -> None:
    """The boat, with the middle of its top edge at the canvas's origin."""
    seat_count = max(1, min(view.boat_size, len(view.objects)))
    pitch = min(_LARGEST_SEAT, _ALL_SEATS // seat_count)
    deck = BOAT_HEIGHT - _HULL_HEIGHT
    half_width = max(90, seat_count * pitch) // 2 + _OVERHANG
    if place != "midstream":
        _paint_jetty(canvas.at(half_width + 8, -16 if place == "far" else 18))
    _paint_hull(canvas.at(0, deck), half_width)
    seats = [
        Box(index * pitch - seat_count * pitch // 2, deck - pitch + 2, pitch, pitch).inset(pitch // 20)
        for index in range(seat_count)
    ]
    lettering_level = deck + _HULL_HEIGHT // 2 + 3
    for seat, column in zip(seats, sorted(aboard), strict=False):
        canvas.rectangle(seat, theme.PANEL, pitch // 6)
        paint_object(canvas, view.objects[column], column, seat.centre, seat.width * 7 // 8)
        canvas.label(
            ascii_uppercase[column],
            fit("W", _HULL_TEXT, pitch, theme.SMALLEST_TEXT),
            (seat.centre[0], lettering_level),
        )
    for seat in seats[len(aboard) :]:
        canvas.outline(seat, _EMPTY_SEAT, 2, pitch // 6)
    if not aboard:
        canvas.label(f"holds {view.boat_size}", _HULL_TEXT, (0, lettering_level))


def _paint_hull(canvas: Canvas, half_width: int) -> None:
    side = [(half_width, 0), (half_width - 8, 18), (half_width - 20, 33), (half_width - 34, _HULL_HEIGHT)]
    canvas.polygon([*side, *((-x, y) for x, y in reversed(side))], WOOD)
    canvas.rectangle(Box(-half_width - 4, 0, 2 * half_width + 8, 7), _GUNWALE, 3)
    mast = 12 - half_width
    canvas.rectangle(Box(mast, -54, 4, 54), _GUNWALE)
    canvas.polygon([(mast, -54), (mast - 32, -42), (mast, -30)], theme.GOLD)


def _paint_jetty(canvas: Canvas) -> None:
    """Planks from the bank to the boat's side, which show at a glance where it has landed."""
    canvas.rectangle(Box(0, 0, 48, 88), WOOD, 3)
    for top in range(2, 86, 12):
        canvas.rectangle(Box(3, top + 1, 42, 10), _GUNWALE)
