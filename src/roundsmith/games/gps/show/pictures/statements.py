"""A statement as the key and the reveal show it, marked if it is the false one."""

from collections.abc import Sequence

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import LIST_INDENT, list_item, notice, paragraph
from roundsmith.drawing.layout import Block, side_by_side, stack
from roundsmith.games.gps.show.captions import answers_by_false_statement, answers_label
from roundsmith.games.gps.show.pictures.truth_map import square_size, truth_map
from roundsmith.games.gps.show.views import AnswerView, RoundView, TruthMap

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
    holds: TruthMap = (),
) -> Block:
    map_width = square_size(holds) * len(holds[0]) if holds else 0
    is_beside = 0 < map_width <= width // 2
    width -= LIST_INDENT + (map_width + theme.GAP) * is_beside
    lines = [paragraph(view.statements[index], theme.STRONG if false_from else theme.BODY, width)]
    if reading:
        lines.append(paragraph(f"Read as: {reading}", theme.SMALL, width))
    if false_from:
        lines.append(paragraph(f"FALSE from {answers_label(false_from)}", _VERDICT, width))
    content = stack(lines, gap=2)
    if holds:
        beside = side_by_side([(0, content), (width + theme.GAP, truth_map(holds))])
        content = beside if is_beside else stack([content, truth_map(holds)], gap=8)
    return list_item(str(index + 1), content, theme.BAD if false_from else theme.RULE)
