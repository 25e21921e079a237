"""Blocks of words: headings, paragraphs, lists, notices and fact chips."""

from collections.abc import Sequence

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Align, Box, Canvas
from roundsmith.drawing.layout import (
    PADDING,
    Block,
    breakable_stack,
    column_width,
    panel,
    side_by_side,
    stack,
)
from roundsmith.drawing.text import fit, text_width, wrap
from roundsmith.drawing.theme import CONTENT_WIDTH, Colour, TextStyle

LIST_INDENT = 52

_CHIP_GAP = 12
_CHIP_PADDING = 10


def paragraph(
    text: str, style: TextStyle = theme.BODY, width: int = CONTENT_WIDTH, align: Align = "left"
) -> Block:
    wrapped = wrap(text, style, width)
    x = {"left": 0, "centre": width // 2, "right": width}[align]
    return Block(wrapped.height, lambda canvas: canvas.text(wrapped, x, 0, align))


def heading(text: str, width: int = CONTENT_WIDTH) -> Block:
    """A section's name in capitals, with a rule after it."""
    wrapped = wrap(text.upper(), theme.HEADING, width)
    space_above = 8

    def paint(canvas: Canvas) -> None:
        canvas.text(wrapped, 0, space_above)
        left = wrapped.width + PADDING
        canvas.rectangle(Box(left, space_above + wrapped.height // 2, width - left, 2), theme.RULE)

    return Block(space_above + wrapped.height, paint, is_heading=True)


def list_item(marker: str, content: Block, colour: Colour = theme.GOLD) -> Block:
    """`content`, which must leave room for `LIST_INDENT`, beside a disc with a number or letter."""
    diameter = theme.BODY.line_height + 1
    centre = (diameter / 2, diameter / 2)
    style = fit(marker, TextStyle(25, theme.BOLD, theme.ink_on(colour)), diameter - 8)

    def paint_marker(canvas: Canvas) -> None:
        canvas.disc(centre, diameter, colour)
        canvas.label(marker, style, centre)

    return side_by_side([(0, Block(diameter, paint_marker)), (LIST_INDENT, content)])


def numbered_list(items: Sequence[str], width: int = CONTENT_WIDTH) -> Block:
    paragraphs = [paragraph(item, width=width - LIST_INDENT) for item in items]
    return breakable_stack(
        [list_item(str(number), block) for number, block in enumerate(paragraphs, 1)], gap=12
    )


def definitions(terms: Sequence[tuple[str, str]], width: int = CONTENT_WIDTH) -> Block:
    """Terms in bold, each above its explanation."""
    explanation = TextStyle(26, colour=theme.MUTED)
    return breakable_stack(
        [
            stack([paragraph(term, theme.STRONG, width), paragraph(meaning, explanation, width)], gap=0)
            for term, meaning in terms
        ],
        gap=14,
    )


def notice(text: str, colour: Colour = theme.GOLD, width: int = CONTENT_WIDTH) -> Block:
    """A message that should be read first."""
    words = paragraph(text, theme.STRONG, width - 2 * PADDING, "centre")
    return panel(words, width, fill=theme.blend(theme.BACKGROUND, colour, 0.16), edge=colour)


def fact_chips(facts: Sequence[tuple[str, str]], width: int = CONTENT_WIDTH, per_row: int = 4) -> Block:
    """(label, value) pairs as plates that share the rows evenly, with each value large."""
    row_count = -(-len(facts) // per_row)
    ends = [-(-len(facts) * (row + 1) // row_count) for row in range(row_count)]
    rows = [facts[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    return stack([_chip_row(row, width) for row in rows], _CHIP_GAP)


def _chip_row(facts: Sequence[tuple[str, str]], width: int) -> Block:
    chip_width = column_width(len(facts), width, _CHIP_GAP)
    inner = chip_width - 2 * _CHIP_PADDING
    widest = max((value for _, value in facts), key=lambda value: text_width(value, theme.FIGURE))
    value_style = fit(widest, theme.FIGURE, inner, smallest=26)
    chips = [
        stack(
            [paragraph(value, value_style, inner, "centre"), paragraph(label, theme.SMALL, inner, "centre")],
            0,
        )
        for label, value in facts
    ]
    height = max(chip.height for chip in chips) + 2 * _CHIP_PADDING

    def paint(canvas: Canvas) -> None:
        for index, chip in enumerate(chips):
            left = index * (chip_width + _CHIP_GAP)
            canvas.rectangle(Box(left, 0, chip_width, height), theme.PANEL, theme.RADIUS)
            chip.paint(canvas.at(left + _CHIP_PADDING, _CHIP_PADDING))

    return Block(height, paint)
