"""Bar and line charts of values that are never negative."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from roundsmith.drawing import theme
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import CONTENT_WIDTH, SMALL

_HEIGHT = 240
_AXIS_ROOM = 40
_HEADROOM = 16

Series = Sequence[tuple[str, float]]


@dataclass(frozen=True)
class _Axes:
    labels: Sequence[str]
    ticks: Sequence[tuple[str, float]]
    plot: Box

    @property
    def pitch(self) -> float:
        return self.plot.width / max(1, len(self.labels))

    def x(self, index: int) -> int:
        return round(self.plot.left + (index + 0.5) * self.pitch)

    def y(self, value: float) -> int:
        return round(self.plot.bottom - self.plot.height * value / self.ticks[-1][1])

    def paint(self, canvas: Canvas) -> None:
        for label, value in self.ticks:
            colour = theme.PANEL if value else theme.RULE
            canvas.rectangle(Box(self.plot.left, self.y(value), self.plot.width, 2), colour)
            canvas.label(label, SMALL, (self.plot.left - 10, self.y(value)), "right")
        widest = max((text_width(label, SMALL) for label in self.labels), default=0)
        for index in range(0, len(self.labels), math.ceil((widest + 12) / self.pitch)):
            x = min(self.x(index), self.plot.right - widest // 2)
            canvas.label(self.labels[index], SMALL, (x, self.plot.bottom + 24))


def bar_chart(
    series: Series, *, highlighted: Collection[int] = (), unit: str = "", width: int = CONTENT_WIDTH
) -> Block:
    """A bar for each (label, value). Crowded labels are thinned out; `unit` follows the scale's numbers."""

    def paint_bars(canvas: Canvas, axes: _Axes) -> None:
        bar_width = max(1, min(64, round(axes.pitch * 0.76)))
        for index, (_, value) in enumerate(series):
            # A tiny chance must not look like none at all.
            height = max(axes.plot.bottom - axes.y(value), 2 if value else 0)
            bar = Box(axes.x(index) - bar_width // 2, axes.plot.bottom - height, bar_width, height)
            canvas.rectangle(bar, theme.GOLD if index in highlighted else theme.INFO, 3)

    return _chart(series, unit, width, paint_bars)


def line_chart(series: Series, *, unit: str = "", width: int = CONTENT_WIDTH) -> Block:
    """A point for each (label, value), joined in order."""

    def paint_line(canvas: Canvas, axes: _Axes) -> None:
        points = [(axes.x(index), axes.y(value)) for index, (_, value) in enumerate(series)]
        for start, end in pairwise(points):
            canvas.line(start, end, theme.INFO, 4)
        for point in points:
            canvas.disc(point, max(4, min(16, round(axes.pitch))), theme.GOLD)

    return _chart(series, unit, width, paint_line)


def _chart(series: Series, unit: str, width: int, paint_series: Callable[[Canvas, _Axes], None]) -> Block:
    ticks = [(f"{tick:g}{unit}", tick) for tick in _ticks(max((value for _, value in series), default=0))]
    left = max(text_width(label, SMALL) for label, _ in ticks) + 12
    plot = Box(left, _HEADROOM, width - left, _HEIGHT - _HEADROOM - _AXIS_ROOM)
    axes = _Axes([label for label, _ in series], ticks, plot)

    def paint(canvas: Canvas) -> None:
        axes.paint(canvas)
        paint_series(canvas, axes)

    return Block(_HEIGHT, paint)


def _ticks(highest: float) -> list[float]:
    """At most six round numbers, from 0 to `highest` or just past it."""
    if highest <= 0:
        return [0, 1]
    magnitude = 10.0 ** math.floor(math.log10(highest / 5))
    step = next(factor * magnitude for factor in (1, 2, 5, 10, 20) if 5 * factor * magnitude >= highest)
    return [step * index for index in range(math.ceil(highest / step) + 1)]
