"""The public card that opens a round."""

from PIL import Image

from roundsmith.drawing.blocks import fact_chips
from roundsmith.drawing.card import Header, match_kicker
from roundsmith.drawing.fitting import draw_fitted
from roundsmith.drawing.layout import Block, stack
from roundsmith.games.river.show.captions import GAME_NAME
from roundsmith.games.river.show.pictures.scene import river_scene
from roundsmith.games.river.show.views import RoundView

_GAP = 12


def draw_round(view: RoundView) -> Image.Image:
    header = Header(match_kicker(GAME_NAME, view.title), f"Round {view.number} of {view.round_count}")
    facts = [
        ("boat size", str(view.boat_size)),
        ("hidden interactions", str(view.interaction_count)),
        ("to unlock the buzz", str(view.buzz_threshold)),
    ]

    def layout(width: int, room: int) -> list[Block]:
        chips = fact_chips(facts, width)
        return [stack([river_scene(view, width, room - chips.height - _GAP), chips], _GAP)]

    return draw_fitted(header, layout)
