"""A statement as the key and the reveal show it, marked if it is the false one."""

from collections.abc import Sequence

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import LIST_INDENT, list_item, notice, paragraph
from roundsmith.drawing.layout import Block, stack
from roundsmith.games.gps.show.captions import answers_label
from roundsmith.games.gps.show.views import AnswerView, RoundView

_WIDTH = theme.CONTENT_WIDTH - LIST_INDENT
_VERDICT = theme.TextStyle(24, theme.BOLD, theme.BAD)


def answer_notice(answers: Sequence[AnswerView]) -> Block:
    if len(answers) == 1:
        return notice(f"Answer: {answers_label(answers)}", theme.GOOD)
    return notice(f"{len(answers)} answers", theme.GOOD)


def judged_statement(
    view: RoundView, index: int, false_from: Sequence[AnswerView], reading: str = ""
) -> Block:
    lines = [paragraph(view.statements[index], theme.STRONG if false_from else theme.BODY, _WIDTH)]
    if reading:
        lines.append(paragraph(f"Read as: {reading}", theme.SMALL, _WIDTH))
    if false_from:
        lines.append(paragraph(f"FALSE from {answers_label(false_from)}", _VERDICT, _WIDTH))
    return list_item(str(index + 1), stack(lines, gap=2), theme.BAD if false_from else theme.RULE)
