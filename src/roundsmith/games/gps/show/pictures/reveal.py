"""The public card that closes a round."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import fact_chips, heading
from roundsmith.drawing.card import Header, draw_card
from roundsmith.games.gps.show.captions import GAME_NAME, answers_by_false_statement, scorer_label
from roundsmith.games.gps.show.pictures.grid import grid_block
from roundsmith.games.gps.show.pictures.statements import answer_notice, judged_statement
from roundsmith.games.gps.show.views import RevealView


def draw_reveal(view: RevealView) -> Image.Image:
    kicker = f"{GAME_NAME.upper()} · Round {view.round.number} of {view.round.round_count}"
    accent = theme.INFO if view.scorer is None else theme.GOOD
    false_from = answers_by_false_statement(view.answers)
    blocks = [
        grid_block(view.round, view.answers),
        answer_notice(view.answers),
        *(judged_statement(view.round, index, answers) for index, answers in false_from.items()),
        heading("Score"),
        fact_chips([(player, str(points)) for player, points in view.score]),
    ]
    return draw_card(Header(kicker, scorer_label(view), "REVEAL", accent), blocks)
