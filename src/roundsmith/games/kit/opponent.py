"""A computer player, for practice and for trying a round out."""

from abc import ABC, abstractmethod
from typing import Any

from roundsmith.referee.base import AnyReferee


class Opponent(ABC):
    """It plays under `name`, by the rulings of `referee`, and knows only what its players are told."""

    name: str
    referee: AnyReferee

    @abstractmethod
    def words(self, state: Any) -> str | None:
        """Its next line for the log, or None if it has nothing to say in this state."""


def computer_name(player: str | None) -> str:
    return "Other computer" if player and player.casefold() == "computer" else "Computer"
