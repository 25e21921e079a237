"""The host's secret card for a round."""

from PIL import Image

from roundsmith.drawing.card import draw_card, host_header, match_kicker
from roundsmith.drawing.difficulty import difficulty_section
from roundsmith.games.gps.show.captions import GAME_NAME, answers_by_false_statement
from roundsmith.games.gps.show.pictures.grid import grid_block
from roundsmith.games.gps.show.pictures.statements import answer_notice, judged_statement
from roundsmith.games.gps.show.views import KeyView


def draw_key(view: KeyView) -> Image.Image:
    false_from = answers_by_false_statement(view.answers)
    statements = [
        judged_statement(view.round, index, false_from.get(index, ()), reading)
        for index, reading in enumerate(view.readings)
    ]
    header = host_header(match_kicker(GAME_NAME, view.round.title), f"Key to round {view.round.number}")
    return draw_card(
        header,
        [
            grid_block(view.round, view.answers),
            answer_notice(view.answers),
            *statements,
            *difficulty_section(view.grade, view.measures),
        ],
    )
