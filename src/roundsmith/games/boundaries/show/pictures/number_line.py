"""Windows as bars over a number line."""

from dataclasses import dataclass

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import CONTENT_WIDTH, SMALL, Colour
from roundsmith.games.boundaries.show.views import Window

BAR_HEIGHT = 16
_END = 24
_AXIS_HEIGHT = 48
_ROUND_STEPS = [factor * 10**power for power in range(6) for factor in (1, 2, 5)]


@dataclass(frozen=True)
class NumberLine:
    """The starting window, spread across a card."""

    span: Window
    width: int = CONTENT_WIDTH

    @property
    def _label_width(self) -> int:
        return max(text_width(str(end), SMALL) for end in self.span)

    def x(self, number: int) -> int:
        margin = max(_END, self._label_width // 2 + 4)
        share = (number - self.span.low) / self.span.width if self.span.width else 0.5
        return round(margin + share * (self.width - 2 * margin))

    def bar(self, canvas: Canvas, window: Window, y: int, colour: Colour) -> None:
        """The window, with a disc on each end, over a track of what has been cut away."""
        left, right = self.x(self.span.low), self.x(self.span.high)
        canvas.rectangle(Box(left, y - 3, right - left, 6), theme.PANEL)
        low, high = self.x(window.low), self.x(window.high)
        fill = theme.blend(theme.BACKGROUND, colour, 0.6)
        canvas.rectangle(Box(low, y - BAR_HEIGHT // 2, high - low, BAR_HEIGHT), fill)
        for x in (low, high):
            canvas.disc((x, y), _END, colour)

    def axis(self) -> Block:
        """Both ends are always labelled, and round numbers between them where there is room."""
        low, high = self.span
        left, right, room = self.x(low), self.x(high), self._label_width + 14
        pitch = (right - left) / self.span.width if self.span.width else room
        inner = [at for at in self._multiples(pitch, room) if left + room <= self.x(at) <= right - room]

        def paint(canvas: Canvas) -> None:
            canvas.rectangle(Box(0, 0, self.width, 2), theme.RULE)
            for number in self._multiples(pitch, 8):
                canvas.rectangle(Box(self.x(number) - 1, 0, 2, 8), theme.RULE)
            for number in {low, *inner, high}:
                canvas.rectangle(Box(self.x(number) - 1, 0, 2, 14), theme.MUTED)
                canvas.label(str(number), SMALL, (self.x(number), 32))

        return Block(_AXIS_HEIGHT, paint)

    def _multiples(self, pitch: float, least_gap: int) -> range:
        """The multiples of the smallest round step that keeps them this many pixels apart."""
        step = next(step for step in _ROUND_STEPS if step * pitch >= least_gap)
        return range(-(-self.span.low // step) * step, self.span.high + 1, step)
