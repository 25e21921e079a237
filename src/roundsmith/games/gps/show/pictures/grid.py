"""The grid with its letters, numbers, compass and colour key, and any answers marked on it."""

from collections.abc import Sequence

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.columns import LetteredColumns
from roundsmith.drawing.layout import Block, side_by_side, stack
from roundsmith.drawing.theme import CONTENT_WIDTH
from roundsmith.games.gps.show.pictures.compass import COMPASS_SIZE, HEADINGS, compass
from roundsmith.games.gps.show.pictures.squares import colour_key, square
from roundsmith.games.gps.show.views import AnswerView, FacingName, RoundView

_NUMBER_ROOM = 40
_COMPASS_GAP = 28
_LARGEST_SQUARE = 96
_COMFORTABLE_SQUARE = 40
_PREFERRED_HEIGHT = 440


def grid_block(view: RoundView, answers: Sequence[AnswerView] = ()) -> Block:
    column_count = len(view.grid[0])
    room = CONTENT_WIDTH - _NUMBER_ROOM
    room_beside_compass = room - _COMPASS_GAP - COMPASS_SIZE
    compass_fits_beside = room_beside_compass // column_count >= _COMFORTABLE_SQUARE
    size = min(
        _LARGEST_SQUARE,
        max(_COMFORTABLE_SQUARE, _PREFERRED_HEIGHT // len(view.grid)),
        (room_beside_compass if compass_fits_beside else room) // column_count,
    )
    board = _board(view, answers, size)
    board_width = _NUMBER_ROOM + size * column_count
    if compass_fits_beside:
        left = (CONTENT_WIDTH - board_width - _COMPASS_GAP - COMPASS_SIZE) // 2
        rows = [side_by_side([(left, board), (left + board_width + _COMPASS_GAP, compass())], centred=True)]
    else:
        rows = [
            side_by_side([((CONTENT_WIDTH - board_width) // 2, board)]),
            side_by_side([((CONTENT_WIDTH - COMPASS_SIZE) // 2, compass())]),
        ]
    return stack([*rows, colour_key(view.palette)], gap=22)


def _board(view: RoundView, answers: Sequence[AnswerView], size: int) -> Block:
    columns = LetteredColumns(len(view.grid[0]), size, _NUMBER_ROOM)
    letters = columns.letters()
    marked = {(answer.column, answer.row) for answer in answers}
    # Among small squares a mark alone is easily missed.
    fade_the_rest = bool(marked) and size <= _COMFORTABLE_SQUARE

    def place(column: int, row: int) -> Box:
        return columns.box(column, letters.height + row * size, size)

    def paint(canvas: Canvas) -> None:
        letters.paint(canvas.at(0, -4))
        for row, colours in enumerate(view.grid):
            canvas.label(
                str(row + 1), columns.label_style, (_NUMBER_ROOM - 12, place(0, row).centre[1]), "right"
            )
            for column, colour in enumerate(colours):
                faded = fade_the_rest and (column, row) not in marked
                box = place(column, row)
                canvas.picture(square(colour, view.palette, size, faded), box.left, box.top)
        for column, row in sorted(marked):
            _paint_frame(canvas, place(column, row))
        for answer in answers:
            _paint_pointer(canvas, place(answer.column, answer.row), answer.facing)

    return Block(letters.height + size * len(view.grid), paint)


def _paint_frame(canvas: Canvas, box: Box) -> None:
    """White between two dark lines, which shows against every colour."""
    thickness = max(3, box.width // 14)
    canvas.outline(box.inset(-3), theme.BACKGROUND, thickness + 4, box.width // 6 + 4)
    canvas.outline(box.inset(-1), theme.INK, thickness, box.width // 6 + 2)


def _paint_pointer(canvas: Canvas, box: Box, facing: FacingName) -> None:
    east, south = HEADINGS[facing]
    origin = canvas.at(*box.centre)
    base, length = box.width * 0.36, max(11, box.width * 0.22)
    for grow, colour in ((2, theme.BACKGROUND), (0, theme.INK)):
        half = length + 2.4 * grow
        corners = [(base - grow, -half), (base - grow, half), (base + length + 1.4 * grow, 0)]
        origin.polygon(
            [(ahead * east - aside * south, ahead * south + aside * east) for ahead, aside in corners], colour
        )
