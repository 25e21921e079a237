"""How difficulty is shown to the host: one round's grade, and a whole match's curve."""

from collections.abc import Sequence

from roundsmith.drawing.blocks import heading, paragraph
from roundsmith.drawing.card import Card, host_header
from roundsmith.drawing.charts import line_chart
from roundsmith.drawing.layout import Block, column_width, in_columns
from roundsmith.drawing.table import table
from roundsmith.drawing.theme import CONTENT_WIDTH, SMALL


def difficulty_section(
    grade: str, measures: Sequence[tuple[str, str]], width: int = CONTENT_WIDTH
) -> list[Block]:
    """The blocks for a round's key; none if the round was not graded."""
    rows = [("Grade", grade), *measures] if grade else measures
    if not rows:
        return []
    return [
        heading("Difficulty", width),
        table((), rows, right_aligned={1}, highlighted={0} if grade else (), width=width),
    ]


def difficulty_card(title: str, rounds: Sequence[tuple[float, str]], method: str = "") -> Card:
    """The host's chart of each round's (score, grade). `method` says how the scores were reached."""
    numbers_by_grade: dict[str, list[str]] = {}
    for number, (_, grade) in enumerate(rounds, 1):
        numbers_by_grade.setdefault(grade, []).append(str(number))
    half = column_width(2)
    grades = [(grade, ", ".join(numbers)) for grade, numbers in numbers_by_grade.items()]
    blocks = [
        line_chart([(str(number), score) for number, (score, _) in enumerate(rounds, 1)]),
        in_columns([table(("Grade", "Rounds"), grades, width=half), paragraph(method, SMALL, half)], 2),
    ]
    return Card(host_header(title, "Difficulty by round"), blocks)
