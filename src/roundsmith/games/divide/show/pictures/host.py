"""The cards that only the host may see."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import heading, paragraph
from roundsmith.drawing.card import Card, draw_card, host_header, match_kicker
from roundsmith.drawing.layout import stack
from roundsmith.drawing.table import table
from roundsmith.games.divide.puzzle import TITLE, DivideMatch
from roundsmith.games.divide.show.pictures.lines import claim_plates, line_colour, scale
from roundsmith.games.divide.show.views import BoardView
from roundsmith.games.divide.show.wording import points_text
from roundsmith.games.kit.records import KeySection


def key_card(match: DivideMatch, sections: list[KeySection]) -> Card:
    blocks = []
    for section in sections:
        verdict, *reasons = section.lines
        words = [paragraph(verdict), *(paragraph(reason, theme.SMALL) for reason in reasons)]
        blocks += [heading(section.heading), stack(words, gap=6)]
    return Card(host_header(match_kicker(TITLE, match.title), "What is proved"), blocks)


def draw_board(view: BoardView) -> Image.Image:
    rows = [
        (
            f"{rank}. {standing.player}",
            str(standing.claims[0]),
            str(sum(standing.claims)),
            str(standing.bonuses),
            points_text(standing.latest_points),
            points_text(standing.points),
        )
        for rank, standing in enumerate(view.ranking, 1)
    ]
    blocks = [table(("Player", "Home", "Sum", "Bonuses", "Round", "Total"), rows, right_aligned=range(1, 6))]
    for index, line in enumerate(view.lines):
        claims = [scale(line, line_colour(index)), claim_plates(line)]
        blocks += [
            heading(line.name),
            stack(claims, 6) if line.claims else paragraph("No claims.", theme.SMALL),
        ]
    blocks.append(paragraph("Distances are under each line. Gold marks a bonus.", theme.SMALL))
    return draw_card(host_header(match_kicker(TITLE, view.title), f"After round {view.number}"), blocks)
