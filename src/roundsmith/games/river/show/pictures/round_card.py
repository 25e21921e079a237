"""The public card that opens a round."""

from PIL import Image

from roundsmith.drawing.blocks import fact_chips
from roundsmith.drawing.card import Header, draw_card, match_kicker
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.pictures.scene import river_scene
from roundsmith.games.river.show.views import RoundView


def draw_round(view: RoundView) -> Image.Image:
    header = Header(match_kicker(GAME_NAME, view.title), f"Round {view.number} of {view.round_count}")
    facts = [
        ("boat size", str(view.boat_size)),
        ("hidden interactions", str(view.interaction_count)),
        ("to unlock the buzz", str(view.buzz_threshold)),
    ]
    return draw_card(header, [*river_scene(view), fact_chips(facts)], flush=True)
