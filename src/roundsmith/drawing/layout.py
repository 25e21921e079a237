"""Blocks, and ways to arrange them. A block is measured before it is painted, so a card can grow to fit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.theme import CONTENT_WIDTH, GAP, PANEL, RADIUS, Colour

PADDING = 16


@dataclass(frozen=True)
class Block:
    """Anything on a card. `paint` gets a canvas whose origin is the block's top left corner."""

    height: int
    paint: Callable[[Canvas], None]
    # What a page may break it into, and the gap between. Unless it `is_loose`, that is a last resort.
    entries: tuple["Block", ...] = ()
    gap: int = 0
    is_loose: bool = False
    is_heading: bool = False
    head: "Block | None" = None  # goes above the entries on each page, as a table's does


def space(height: int) -> Block:
    return Block(height, lambda canvas: None)


def stack(blocks: Sequence[Block], gap: int = GAP) -> Block:
    """Blocks one above another."""

    def paint(canvas: Canvas) -> None:
        top = 0
        for block in blocks:
            block.paint(canvas.at(0, top))
            top += block.height + gap

    height = sum(block.height for block in blocks) + gap * max(0, len(blocks) - 1)
    return Block(height, paint, tuple(blocks), gap)


def breakable_stack(blocks: Sequence[Block], gap: int) -> Block:
    """A stack that may go on over the page."""
    return replace(stack(blocks, gap), is_loose=True)


def side_by_side(placed: Sequence[tuple[int, Block]], *, centred: bool = False) -> Block:
    """Blocks in a row, each with its left edge. Their tops are level, or else their middles."""
    height = max((block.height for _, block in placed), default=0)

    def paint(canvas: Canvas) -> None:
        for left, block in placed:
            block.paint(canvas.at(left, (height - block.height) // 2 if centred else 0))

    return Block(height, paint)


def indented(content: Block, left: int, marker: Block) -> Block:
    """`content`, with a marker in the margin beside its top. It breaks as `content` does."""
    entries = (indented(entry, left, space(0) if at else marker) for at, entry in enumerate(content.entries))
    return replace(side_by_side([(0, marker), (left, content)]), entries=tuple(entries), gap=content.gap)


def column_width(columns: int, width: int = CONTENT_WIDTH, gap: int = GAP) -> int:
    return (width - gap * (columns - 1)) // columns


def in_columns(blocks: Sequence[Block], columns: int, width: int = CONTENT_WIDTH, gap: int = GAP) -> Block:
    """Blocks of `column_width`, filling rows from the left."""
    pitch = column_width(columns, width, gap) + gap
    rows = [blocks[start : start + columns] for start in range(0, len(blocks), columns)]
    return stack([side_by_side([(i * pitch, block) for i, block in enumerate(row)]) for row in rows], gap)


def down_columns(blocks: Sequence[Block], columns: int, width: int, gap: int) -> Block:
    """Blocks of `column_width`, read down each column, and shared out so that the columns end about level."""
    share = sum(block.height + gap for block in blocks) / columns
    shared: list[list[Block]] = [[] for _ in range(columns)]
    used = 0
    for block in blocks:
        shared[min(columns - 1, int((used + block.height / 2) / share))].append(block)
        used += block.height + gap
    pitch = column_width(columns, width) + GAP
    filled = filter(None, shared)
    return side_by_side([(at * pitch, stack(column, gap)) for at, column in enumerate(filled)])


def panel(
    content: Block, width: int = CONTENT_WIDTH, *, fill: Colour = PANEL, edge: Colour | None = None
) -> Block:
    """`content`, which must be two `PADDING`s narrower than `width`, on a rounded plate."""
    box = Box(0, 0, width, content.height + 2 * PADDING)

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(box, fill, RADIUS)
        if edge:
            canvas.outline(box, edge, 3, RADIUS)
        content.paint(canvas.at(PADDING, PADDING))

    return Block(box.height, paint)
