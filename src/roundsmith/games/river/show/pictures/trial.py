"""The public update after a player's turn."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import fact_chips, notice, paragraph
from roundsmith.drawing.card import Header, draw_card
from roundsmith.games.river.show.captions import BOAT_PLACES, GAME_NAME
from roundsmith.games.river.show.pictures.scene import river_scene
from roundsmith.games.river.show.views import TrialView


def draw_trial(view: TrialView) -> Image.Image:
    badge, accent = ("RESET", theme.WARNING) if view.messages else ("SAFE", theme.GOOD)
    header = Header(f"{GAME_NAME.upper()} · Round {view.round.number}", view.player, badge, accent)
    facts = [
        ("the boat", BOAT_PLACES[view.boat]),
        ("interactions seen", f"{view.interactions_seen} of {view.round.interaction_count}"),
        ("to unlock the buzz", f"{view.buzz_shortfall} more")
        if view.buzz_shortfall
        else ("the buzz", "Unlocked"),
    ]
    blocks = [
        paragraph(view.action, theme.STRONG),
        *(notice(message, theme.WARNING) for message in view.messages),
        *river_scene(view.round, view.far_bank, view.boat, view.aboard),
        fact_chips(facts),
    ]
    if view.next_player is not None:
        blocks.append(paragraph(f"Next turn: {view.next_player}", theme.HEADING, align="centre"))
    return draw_card(header, blocks)
