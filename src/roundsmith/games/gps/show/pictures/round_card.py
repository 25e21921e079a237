"""The public card that opens a round."""

from functools import partial

from PIL import Image

from roundsmith.drawing.blocks import LIST_INDENT, list_item, paragraph
from roundsmith.drawing.card import Header, match_kicker
from roundsmith.drawing.fitting import draw_fitted
from roundsmith.drawing.layout import Block, column_width, down_columns
from roundsmith.drawing.theme import SMALLEST_TEXT, TextStyle
from roundsmith.games.gps.show.captions import GAME_NAME
from roundsmith.games.gps.show.pictures.grid import beside_grid
from roundsmith.games.gps.show.views import RoundView

_SIZES = (32, 30, 28, 26, 24, SMALLEST_TEXT)
_NARROWEST_COLUMN = 700


def draw_round(view: RoundView) -> Image.Image:
    title = f"Round {view.number} of {view.round_count}"
    header = Header(match_kicker(GAME_NAME, view.title), title, "EXACTLY ONE IS FALSE")
    return draw_fitted(header, beside_grid(view, partial(_statements, view.statements)))


def _statements(statements: tuple[str, ...], width: int, room: int) -> list[Block]:
    """In the largest letters that fit."""
    columns = max(1, width // _NARROWEST_COLUMN)
    for size in _SIZES:
        style, inner = TextStyle(size), column_width(columns, width) - LIST_INDENT
        items = [
            list_item(str(number), paragraph(text, style, inner), text=style)
            for number, text in enumerate(statements, 1)
        ]
        block = down_columns(items, columns, width, gap=size - 16)
        if block.height <= room:
            break
    return [block]
