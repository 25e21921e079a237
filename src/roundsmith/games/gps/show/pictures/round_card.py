"""The public card that opens a round."""

from PIL import Image

from roundsmith.drawing.blocks import heading, numbered_list
from roundsmith.drawing.card import Header, draw_card, match_kicker
from roundsmith.games.gps.show.captions import GAME_NAME
from roundsmith.games.gps.show.pictures.grid import grid_block
from roundsmith.games.gps.show.views import RoundView


def draw_round(view: RoundView) -> Image.Image:
    header = Header(match_kicker(GAME_NAME, view.title), f"Round {view.number} of {view.round_count}")
    return draw_card(
        header, [grid_block(view), heading("Exactly one is false"), numbered_list(view.statements)]
    )
