"""One round's trials as the room sees them. A picture is drawn only if it is wanted."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from roundsmith.chat.escaping import inert
from roundsmith.games.river.puzzle import Puzzle
from roundsmith.games.river.search.positions import Outcome, Position
from roundsmith.games.river.show.captions import round_text, trial_text
from roundsmith.games.river.show.views import RoundView, TrialView
from roundsmith.referee.messages import EVERYONE, Message
from roundsmith.text.phrasing import listed

if TYPE_CHECKING:
    from PIL.Image import Image


class Updates:
    """`seen` counts the interactions that have occurred, and `following` has the next turn."""

    def __init__(self, puzzle: Puzzle, view: RoundView) -> None:
        self._puzzle = puzzle
        self._view = view
        # A strike has every later turn told again.
        self.crossing = lru_cache(maxsize=4096)(self._crossing)

    def opening(self, dmo: str | None) -> Message:
        text = round_text(self._view) + (f"\n{inert(dmo)}, as the DMO, picks who starts." if dmo else "")
        return Message(EVERYONE, text, partial(_draw_round, self._view))

    def undo(self, player: str, position: Position, seen: int, following: str) -> Message:
        return _update(self._shown(player, "Undo", position, seen, following))

    def _crossing(self, player: str, outcome: Outcome, seen: int, following: str) -> Message:
        landed, cargo = outcome.landed, outcome.landed.last_cargo
        way = "across" if landed.boat_is_across else "back"
        action = f"Took {listed(self._puzzle.labels(cargo)) or 'nothing'} {way}"
        messages = tuple(self._puzzle.interactions[fired].message for fired in outcome.fired)
        view = replace(self._shown(player, action, landed, seen, following), messages=messages)
        if outcome.in_boat:
            view = replace(view, far_bank=view.far_bank - cargo, boat="midstream", aboard=cargo)
        return _update(view)

    def _shown(self, player: str, action: str, position: Position, seen: int, following: str) -> TrialView:
        return TrialView(
            self._view,
            player,
            action,
            position.far_bank,
            "far" if position.boat_is_across else "start",
            interactions_seen=seen,
            next_player=following,
        )


def _update(view: TrialView) -> Message:
    return Message(EVERYONE, trial_text(view), partial(_draw_trial, view))


def _draw_round(view: RoundView) -> "Image":
    from roundsmith.games.river.show.pictures.round_card import draw_round

    return draw_round(view)


def _draw_trial(view: TrialView) -> "Image":
    from roundsmith.games.river.show.pictures.trial import draw_trial

    return draw_trial(view)
