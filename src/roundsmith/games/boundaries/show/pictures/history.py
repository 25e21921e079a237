"""The card that follows every turn: each window so far, on one number line."""

from PIL.Image import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import notice, paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.card import Header, draw_card, match_kicker
from roundsmith.drawing.layout import Block, side_by_side, stack
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import CONTENT_WIDTH, Colour, TextStyle
from roundsmith.games.boundaries.show.pictures.number_line import NumberLine
from roundsmith.games.boundaries.show.views import HistoryView, Window
from roundsmith.games.boundaries.show.wording import TITLE, called
from roundsmith.text.phrasing import counted

_LABEL = TextStyle(24, theme.BOLD)
_BAR_ROW = 34


def draw_history(view: HistoryView) -> Image:
    rules, ending = view.rules, view.ending
    window = view.moves[-1].window if view.moves else rules.window
    line = NumberLine(rules.window)
    rows = _rows(view, line, ending.sum if ending else None)
    if ending:
        side = "inside" if window.holds(ending.sum) else "outside"
        title = f"{ending.winner} wins"
        news = notice(f"{ending.reason} The sum is {ending.sum}, {side} {window}.", theme.GOOD)
        rows.append(_sum_marker(line, ending.sum))
    else:
        title = f"The window is {window}"
        news = notice(f"{view.next_player} {'to move' if window.width else 'must challenge'}")
    header = Header(match_kicker(TITLE, rules.title), title, accent=theme.GOOD if ending else theme.GOLD)
    return draw_card(header, [news, stack([*rows, line.axis()], gap=6)])


def _rows(view: HistoryView, line: NumberLine, total: int | None) -> list[Block]:
    rows = [_row(line, "Start", view.rules.window, theme.MUTED, total)]
    if view.moves and (earlier := view.moves[0].number - 1):
        rows.append(paragraph(f"{counted(earlier, 'earlier move')} not shown", theme.SMALL, align="centre"))
    for move in view.moves:
        colour = theme.GOLD if move.player == view.rules.duellists[0] else theme.INFO
        asked = f", asked for {called(move.asked)}" if move.asked else ""
        rows.append(_row(line, f"{move.number}. {move.player}{asked}", move.window, colour, total))
    return rows


def _row(line: NumberLine, label: str, window: Window, colour: Colour, total: int | None) -> Block:
    ends_width = text_width(str(window), _LABEL) + 2
    who = paragraph(label, _LABEL.coloured(colour), CONTENT_WIDTH - ends_width - theme.GAP)
    ends = paragraph(str(window), _LABEL, ends_width, "right")

    def paint_bar(canvas: Canvas) -> None:
        line.bar(canvas, window, _BAR_ROW // 2, colour)
        if total is not None:
            for width, ink in ((10, theme.BACKGROUND), (4, theme.INK)):
                canvas.rectangle(Box(line.x(total) - width // 2, 0, width, _BAR_ROW), ink)

    words = side_by_side([(0, who), (CONTENT_WIDTH - ends_width, ends)])
    return stack([words, Block(_BAR_ROW, paint_bar)], gap=0)


def _sum_marker(line: NumberLine, total: int) -> Block:
    label, x = f"Sum {total}", line.x(total)
    half = text_width(label, theme.STRONG) // 2 + 1

    def paint(canvas: Canvas) -> None:
        canvas.label(label, theme.STRONG, (min(max(x, half), CONTENT_WIDTH - half), 18))
        canvas.polygon([(x - 11, 38), (x + 11, 38), (x, 54)], theme.INK)

    return Block(52, paint)
