"""The grid with its letters, numbers, compass and colour key, and any answers marked on it."""

from collections.abc import Sequence

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.columns import LetteredColumns
from roundsmith.drawing.fitting import Layout
from roundsmith.drawing.layout import Block, side_by_side, space, stack
from roundsmith.games.gps.show.pictures.compass import COMPASS_SIZE, HEADINGS, compass
from roundsmith.games.gps.show.pictures.squares import KEY_ENTRY_WIDTH, SMALLEST_SQUARE, colour_key, square
from roundsmith.games.gps.show.views import AnswerView, FacingName, RoundView

_NUMBER_ROOM = 40
_LARGEST_SQUARE = 96
_COMFORTABLE_SQUARE = 40
_LETTER_ROOM = 42
_GAP = 10
_LEGEND_WIDTH = COMPASS_SIZE + _GAP + 3 * KEY_ENTRY_WIDTH
_GRID_SHARE = 0.44
_NARROWEST_WORDS = 400


def beside_grid(view: RoundView, words: Layout, answers: Sequence[AnswerView] = ()) -> Layout:
    """The grid on the left, and `words` in the width that is left."""
    column_count = len(view.grid[0])

    def layout(width: int, room: int) -> list[Block]:
        size = min(
            _LARGEST_SQUARE,
            (room - _LETTER_ROOM - _GAP - COMPASS_SIZE) // len(view.grid),
            (int(width * _GRID_SHARE) - _NUMBER_ROOM) // column_count,
        )
        size = max(size, SMALLEST_SQUARE)
        board_width = _NUMBER_ROOM + size * column_count
        grid_width = max(board_width, _LEGEND_WIDTH)
        left = grid_width + theme.MARGIN
        if width - left < _NARROWEST_WORDS:
            return [space(width)]  # too tall, so a wider card is tried
        key = colour_key(view.palette, grid_width - COMPASS_SIZE - _GAP)
        top = side_by_side([((grid_width - board_width) // 2, board(view, answers, size))])
        grid = stack([top, side_by_side([(0, compass()), (COMPASS_SIZE + _GAP, key)], centred=True)], _GAP)
        return [side_by_side([(0, grid), (left, stack(words(width - left, room)))])]

    return layout


def board(view: RoundView, answers: Sequence[AnswerView], size: int) -> Block:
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
