"""A table whose columns share the width by need, and whose cells wrap."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.canvas import Align, Box, Canvas
from roundsmith.drawing.layout import Block, breakable_stack, side_by_side, stack
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import CONTENT_WIDTH, Colour, TextStyle

_HEAD = TextStyle(24, theme.BOLD, theme.MUTED)
_CELL = TextStyle(26)
_HIGHLIGHTED = TextStyle(26, theme.BOLD, theme.GOLD)
_SIDE_PADDING = 12
_TOP_PADDING = 6
_ROWS_KEPT_TOGETHER = 7


def table(
    head: Sequence[str],
    rows: Sequence[Sequence[str]],
    *,
    right_aligned: Collection[int] = (),
    highlighted: Collection[int] = (),
    width: int = CONTENT_WIDTH,
) -> Block:
    """`head` may be empty. `right_aligned` holds column indexes, and `highlighted` row indexes."""
    lines: list[tuple[Sequence[str], TextStyle, Colour]] = [(head, _HEAD, theme.BACKGROUND)] if head else []
    for index, row in enumerate(rows):
        style = _HIGHLIGHTED if index in highlighted else _CELL
        lines.append((row, style, theme.BACKGROUND if index % 2 else theme.PANEL))
    needs = [[text_width(cell, style) + 2 * _SIDE_PADDING for cell in cells] for cells, style, _ in lines]
    widths = _share_width([max(column) for column in zip(*needs, strict=True)], width)
    aligns: list[Align] = ["right" if index in right_aligned else "left" for index in range(len(widths))]
    blocks = [_row(cells, style, fill, widths, aligns) for cells, style, fill in lines]
    whole = breakable_stack(blocks, gap=0) if len(rows) > _ROWS_KEPT_TOGETHER else stack(blocks, gap=0)
    return replace(whole, head=blocks[0], entries=tuple(blocks[1:])) if head and rows else whole


def _share_width(needs: list[int], width: int) -> list[int]:
    """Narrow columns get all that they need, wide ones split the rest, and any spare goes to all."""
    widths = [0] * len(needs)
    for served, index in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[index] = min(needs[index], (width - sum(widths)) // (len(needs) - served))
    spare = width - sum(widths)
    return [given + spare // len(needs) for given in widths]


def _row(
    cells: Sequence[str], style: TextStyle, fill: Colour, widths: list[int], aligns: list[Align]
) -> Block:
    words = side_by_side(
        [
            (sum(widths[:index]), paragraph(cell, style, widths[index] - 2 * _SIDE_PADDING, aligns[index]))
            for index, cell in enumerate(cells)
        ]
    )
    height = words.height + 2 * _TOP_PADDING

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, sum(widths), height), fill, 8)
        words.paint(canvas.at(_SIDE_PADDING, _TOP_PADDING))

    return Block(height, paint)
