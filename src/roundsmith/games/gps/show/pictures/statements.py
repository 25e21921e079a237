"""A statement as the key and the reveal show it, marked if it is the false one."""

from collections.abc import Sequence

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import LIST_INDENT, list_item, notice, paragraph
from roundsmith.drawing.layout import Block, stack
from roundsmith.games.gps.show.captions import answers_by_false_statement, answers_label
from roundsmith.games.gps.show.views import AnswerView, RoundView

_VERDICT = theme.TextStyle(24, theme.BOLD, theme.BAD)


def answer_blocks(view: RoundView, answers: Sequence[AnswerView], width: int) -> list[Block]:
    """The answer, and the statement that is false from it."""
    news = f"Answer: {answers_label(answers)}" if len(answers) == 1 else f"{len(answers)} answers"
    false_from = answers_by_false_statement(answers).items()
    return [
        notice(news, theme.GOOD, width),
        *(judged_statement(view, *pair, width=width) for pair in false_from),
    ]


def judged_statement(
    view: RoundView,
    index: int,
    false_from: Sequence[AnswerView],
    reading: str = "",
    width: int = theme.CONTENT_WIDTH,
) -> Block:
    width -= LIST_INDENT
    lines = [paragraph(view.statements[index], theme.STRONG if false_from else theme.BODY, width)]
    if reading:
        lines.append(paragraph(f"Read as: {reading}", theme.SMALL, width))
    if false_from:
        lines.append(paragraph(f"FALSE from {answers_label(false_from)}", _VERDICT, width))
    return list_item(str(index + 1), stack(lines, gap=2), theme.BAD if false_from else theme.RULE)
