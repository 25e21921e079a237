"""Lettered columns, by which players name things."""

from dataclasses import dataclass
from string import ascii_uppercase

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block
from roundsmith.drawing.theme import TextStyle


@dataclass(frozen=True)
class LetteredColumns:
    """Up to 26 columns, each `pitch` wide, starting at `left`."""

    count: int
    pitch: int
    left: int = 0

    @property
    def label_style(self) -> TextStyle:
        return TextStyle(max(24, min(32, self.pitch * 2 // 3)), theme.BOLD, theme.GOLD)

    def box(self, index: int, top: int, height: int) -> Box:
        return Box(self.left + index * self.pitch, top, self.pitch, height)

    def letters(self) -> Block:
        """The row of letters."""
        style = self.label_style

        def paint(canvas: Canvas) -> None:
            for index in range(self.count):
                canvas.label(ascii_uppercase[index], style, self.box(index, 0, style.line_height).centre)

        return Block(style.line_height, paint)
