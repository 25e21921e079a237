"""Blocks of words: headings, paragraphs, lists, notices and fact chips."""

from collections.abc import Sequence
from dataclasses import replace

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Align, Box, Canvas
from roundsmith.drawing.layout import (
    PADDING,
    Block,
    breakable_stack,
    column_width,
    in_columns,
    indented,
    panel,
    stack,
)
from roundsmith.drawing.text import WrappedText, fit, text_width, wrap
from roundsmith.drawing.theme import CONTENT_WIDTH, Colour, TextStyle

LIST_INDENT = 52

_LINES_KEPT_TOGETHER = 5
_CHIP_GAP = 12
_CHIP_PADDING = 10


def paragraph(
    text: str, style: TextStyle = theme.BODY, width: int = CONTENT_WIDTH, align: Align = "left"
) -> Block:
    wrapped = wrap(text, style, width)
    x = {"left": 0, "centre": width // 2, "right": width}[align]

    def part(start: int) -> Block:
        words = WrappedText(wrapped.lines[start : start + _LINES_KEPT_TOGETHER], style)
        return Block(words.height, lambda canvas: canvas.text(words, x, 0, align))

    parts = [part(start) for start in range(0, len(wrapped.lines), _LINES_KEPT_TOGETHER)]
    return stack(parts, gap=0) if len(parts) > 1 else parts[0]


def heading(text: str, width: int = CONTENT_WIDTH) -> Block:
    """A section's name in capitals, with a rule after it."""
    wrapped = wrap(text.upper(), theme.HEADING, width)
    space_above = 8

    def paint(canvas: Canvas) -> None:
        canvas.text(wrapped, 0, space_above)
        left = wrapped.width + PADDING
        canvas.rectangle(Box(left, space_above + wrapped.height // 2, width - left, 2), theme.RULE)

    return Block(space_above + wrapped.height, paint, is_heading=True)


def section(name: str, blocks: Sequence[Block], width: int = CONTENT_WIDTH) -> list[Block]:
    """Blocks under a heading; nothing if there are none."""
    return [heading(name, width), *blocks] if blocks else []


def list_item(
    marker: str, content: Block, colour: Colour = theme.GOLD, text: TextStyle = theme.BODY
) -> Block:
    """`content`, which must leave room for `LIST_INDENT`, beside a disc as tall as a line of `text`."""
    diameter = text.line_height + 1
    centre = (diameter / 2, diameter / 2)
    size = max(theme.SMALLEST_TEXT, min(25, text.size - 2))
    style = fit(marker, TextStyle(size, theme.BOLD, theme.ink_on(colour)), diameter - 4)

    def paint_marker(canvas: Canvas) -> None:
        canvas.disc(centre, diameter, colour)
        canvas.label(marker, style, centre)

    return indented(content, LIST_INDENT, Block(diameter, paint_marker))


def numbered_list(items: Sequence[str], width: int = CONTENT_WIDTH, style: TextStyle = theme.BODY) -> Block:
    paragraphs = [paragraph(item, style, width - LIST_INDENT) for item in items]
    return breakable_stack(
        [list_item(str(number), block, text=style) for number, block in enumerate(paragraphs, 1)],
        gap=style.size * 3 // 7,
    )


def definition(term: str, meaning: str, width: int = CONTENT_WIDTH) -> Block:
    """A term in bold, above its explanation."""
    explanation = TextStyle(26, colour=theme.MUTED)
    return stack([paragraph(term, theme.STRONG, width), paragraph(meaning, explanation, width)], gap=0)


def definitions(terms: Sequence[tuple[str, str]], columns: int = 1) -> Block:
    blocks = [definition(term, meaning, column_width(columns)) for term, meaning in terms]
    return (
        breakable_stack(blocks, 14) if columns == 1 else replace(in_columns(blocks, columns), is_loose=True)
    )


def notes_section(notes: Sequence[str]) -> list[Block]:
    return section("From the host", [paragraph(note) for note in notes])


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
