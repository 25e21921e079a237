"""How difficulty is shown to the host: one round's grade, and a whole match's curve."""

from collections.abc import Sequence

from PIL import Image

from roundsmith.drawing.blocks import heading, paragraph
from roundsmith.drawing.card import draw_card, host_header
from roundsmith.drawing.charts import line_chart
from roundsmith.drawing.layout import Block
from roundsmith.drawing.table import table
from roundsmith.drawing.theme import SMALL


def difficulty_section(grade: str, measures: Sequence[tuple[str, str]]) -> list[Block]:
    """The blocks for a round's key; none if the round was not graded."""
    rows = [("Grade", grade), *measures] if grade else measures
    if not rows:
        return []
    return [heading("Difficulty"), table((), rows, right_aligned={1}, highlighted={0} if grade else ())]


def draw_difficulty_curve(title: str, rounds: Sequence[tuple[float, str]], method: str = "") -> Image.Image:
    """The host's chart of each round's (score, grade). `method` says how the scores were reached."""
    numbers_by_grade: dict[str, list[str]] = {}
    for number, (_, grade) in enumerate(rounds, 1):
        numbers_by_grade.setdefault(grade, []).append(str(number))
    blocks = [
        line_chart([(str(number), score) for number, (score, _) in enumerate(rounds, 1)]),
        table(
            ("Grade", "Rounds"), [(grade, ", ".join(numbers)) for grade, numbers in numbers_by_grade.items()]
        ),
    ]
    if method:
        blocks.append(paragraph(method, SMALL))
    return draw_card(host_header(title, "Difficulty by round"), blocks)
