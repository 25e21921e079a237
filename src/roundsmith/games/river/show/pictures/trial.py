"""The public update after a player's turn."""

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.card import Header
from roundsmith.drawing.fitting import draw_fitted
from roundsmith.drawing.layout import Block, column_width, down_columns, stack
from roundsmith.drawing.theme import TextStyle
from roundsmith.games.river.show.captions import BOAT_PLACES, GAME_NAME
from roundsmith.games.river.show.pictures.scene import river_scene
from roundsmith.games.river.show.views import TrialView

_GAP = 10
_MESSAGE_SIZES = (30, 26, theme.SMALLEST_TEXT)
_NARROWEST_COLUMN = 1000


def draw_trial(view: TrialView) -> Image.Image:
    badge, accent = ("RESET", theme.WARNING) if view.messages else ("SAFE", theme.GOOD)
    header = Header(f"{GAME_NAME.upper()} · Round {view.round.number}", view.player, badge, accent)

    def layout(width: int, room: int) -> list[Block]:
        status = paragraph(_status(view), theme.SMALL, width, "centre")
        for size in _MESSAGE_SIZES:
            news = _news(view, width, size)
            left = room - news.height - status.height - 2 * _GAP
            scene = river_scene(view.round, width, left, view.far_bank, view.boat, view.aboard)
            if scene.height <= left:
                break
        return [stack([news, scene, status], _GAP)]

    return draw_fitted(header, layout)


def _news(view: TrialView, width: int, size: int) -> Block:
    action = paragraph(view.action, TextStyle(size, theme.BOLD), width)
    if not view.messages:
        return action
    columns, style = width // _NARROWEST_COLUMN, TextStyle(size, theme.BOLD, theme.WARNING)
    messages = [paragraph(f"💥 {message}", style, column_width(columns, width)) for message in view.messages]
    return stack([action, down_columns(messages, columns, width, gap=0)], gap=0)


def _status(view: TrialView) -> str:
    facts = [
        f"Boat: {BOAT_PLACES[view.boat].lower()}",
        f"Interactions seen: {view.interactions_seen} of {view.round.interaction_count}",
        f"{view.buzz_shortfall} more to buzz" if view.buzz_shortfall else "Buzz unlocked",
    ]
    return " · ".join(facts if view.next_player is None else [*facts, f"Next turn: {view.next_player}"])
