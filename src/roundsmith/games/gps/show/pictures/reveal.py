"""The public card that closes a round."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import fact_chips, heading
from roundsmith.drawing.card import Header
from roundsmith.drawing.fitting import draw_fitted
from roundsmith.drawing.layout import Block
from roundsmith.games.gps.show.captions import GAME_NAME, scorer_label
from roundsmith.games.gps.show.pictures.grid import beside_grid
from roundsmith.games.gps.show.pictures.statements import answer_blocks
from roundsmith.games.gps.show.views import RevealView


def draw_reveal(view: RevealView) -> Image.Image:
    kicker = f"{GAME_NAME.upper()} · Round {view.round.number} of {view.round.round_count}"
    accent = theme.INFO if view.scorer is None else theme.GOOD
    score = [(player, str(points)) for player, points in view.score]

    def words(width: int, room: int) -> list[Block]:
        return [
            *answer_blocks(view.round, view.answers, width),
            heading("Score", width),
            fact_chips(score, width),
        ]

    header = Header(kicker, scorer_label(view), "REVEAL", accent)
    return draw_fitted(header, beside_grid(view.round, words, view.answers))
