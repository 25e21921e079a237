"""The card that follows every turn: each window so far, on one number line."""

from PIL.Image import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.card import Header, match_kicker
from roundsmith.drawing.fitting import draw_fitted
from roundsmith.drawing.layout import Block, side_by_side, space, stack
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import GAP, Colour, TextStyle
from roundsmith.games.boundaries.show.pictures.number_line import NumberLine
from roundsmith.games.boundaries.show.views import HistoryView, Window
from roundsmith.games.boundaries.show.wording import TITLE, called
from roundsmith.text.phrasing import counted

_SIZES = ((28, 14), (24, 4), (theme.SMALLEST_TEXT, 0))  # of the text, and of the gap between rows
_LABEL_SHARE = 0.45
_POINTER_HEIGHT = 14

_Row = tuple[str, Window, Colour]


def draw_history(view: HistoryView) -> Image:
    rules, ending = view.rules, view.ending
    window = view.moves[-1].window if view.moves else rules.window
    if ending:
        side = "inside" if window.holds(ending.sum) else "outside"
        title, news = f"{ending.winner} wins", f"{ending.reason} The sum is {ending.sum}, {side} {window}."
    else:
        title, news = (
            f"The window is {window}",
            f"{view.next_player} {'to move' if window.width else 'must challenge'}",
        )
    accent = theme.GOOD if ending else theme.GOLD

    def layout(width: int, room: int) -> list[Block]:
        for size, gap in _SIZES:
            words = paragraph(news, TextStyle(size + 4, theme.BOLD, accent), width, "centre")
            block = stack([words, _chart(view, width, TextStyle(size, theme.BOLD), gap)], gap + 4)
            if block.height <= room:
                break
        return [block]

    return draw_fitted(Header(match_kicker(TITLE, rules.title), title, accent=accent), layout)


def _rows(view: HistoryView) -> list[_Row]:
    earlier = view.moves[0].number - 1 if view.moves else 0
    start = f"Start; {counted(earlier, 'move')} not shown" if earlier else "Start"
    rows = [(start, view.rules.window, theme.MUTED)]
    for move in view.moves:
        colour = theme.GOLD if move.player == view.rules.duellists[0] else theme.INFO
        asked = f", asked for {called(move.asked)}" if move.asked else ""
        rows.append((f"{move.number}. {move.player}{asked}", move.window, colour))
    return rows


def _chart(view: HistoryView, width: int, style: TextStyle, gap: int) -> Block:
    """Who moved, the window as a bar, and its ends. Once it is over, a line marks the sum."""
    rows = _rows(view)
    label_width = min(int(width * _LABEL_SHARE), max(text_width(label, style) for label, _, _ in rows))
    ends_width = max(text_width(str(window), style) for _, window, _ in rows)
    left = label_width + GAP
    line = NumberLine(view.rules.window, width - left - ends_width - GAP)
    if line.width < ends_width + 2 * GAP:
        return space(width)  # too tall, so a wider card is tried

    def row(label: str, window: Window, colour: Colour) -> Block:
        bar = Block(
            style.line_height, lambda canvas: line.bar(canvas, window, style.line_height // 2, colour)
        )
        who, ends = (
            paragraph(label, style.coloured(colour), label_width),
            paragraph(str(window), style, ends_width, "right"),
        )
        return side_by_side([(0, who), (left, bar), (width - ends_width, ends)], centred=True)

    bars = stack([row(*parts) for parts in rows], gap)
    marker = _sum_marker(line.x(view.ending.sum), bars.height) if view.ending else space(0)
    return stack([side_by_side([(0, bars), (left, marker)]), side_by_side([(left, line.axis())])], 4)


def _sum_marker(x: int, height: int) -> Block:
    def paint(canvas: Canvas) -> None:
        for width, ink in ((10, theme.BACKGROUND), (4, theme.INK)):
            canvas.rectangle(Box(x - width // 2, 0, width, height), ink)
        canvas.polygon([(x - 11, height), (x + 11, height), (x, height + _POINTER_HEIGHT)], theme.INK)

    return Block(height + _POINTER_HEIGHT, paint)
