"""The referee's public messages that have a picture, which is drawn only if it is wanted."""

from typing import TYPE_CHECKING

from roundsmith.chat import inert
from roundsmith.games.river.captions import round_text, trial_text
from roundsmith.games.river.views import RoundView, TrialView
from roundsmith.referee.messages import EVERYONE, Message

if TYPE_CHECKING:
    from PIL.Image import Image


def round_opening(view: RoundView, dmo: str) -> Message:
    def draw() -> "Image":
        from roundsmith.games.river.pictures.round_card import draw_round

        return draw_round(view)

    return Message(EVERYONE, f"{round_text(view)}\n{inert(dmo)}, as the DMO, picks who starts.", draw)


def trial_update(view: TrialView) -> Message:
    def draw() -> "Image":
        from roundsmith.games.river.pictures.trial import draw_trial

        return draw_trial(view)

    return Message(EVERYONE, trial_text(view), draw)
