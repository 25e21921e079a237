"""What the referees of duels share: two players and a winner."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from roundsmith.chat.escaping import inert
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.referee.base import Referee, Ruling, State
from roundsmith.referee.messages import EVERYONE, Message, RefusedWords


@dataclass(frozen=True, kw_only=True)
class DuelState(State):
    winner: str | None = None


DuelStateT = TypeVar("DuelStateT", bound=DuelState)


class DuelReferee(Referee[DuelStateT]):
    def __init__(self, duellists: tuple[str, ...], dmo: str | None) -> None:
        """Takes the fields of a `games.duel.Duel`, and raises `ProblemsFound` if they are empty."""
        if dmo is None:
            message = "The match file names no duellists, so it cannot be refereed."
            raise ProblemsFound(Problem("schema", message, "Add a line such as: duellists: [Ada, Bo]"))
        self.players = duellists
        self.dmo = dmo

    def opponent(self, player: str) -> str:
        """Whoever practises alone is their own."""
        return self.players[self.players.index(player) - 1]

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    def starting_orders(self) -> tuple[str, ...]:
        return tuple(f"{player} starts" for player in self.players)

    def require_turn(self, state: DuelStateT, player: str) -> None:
        if state.turn is None:
            raise RefusedWords(
                f'Nobody has the turn until the DMO, {self.dmo}, has chosen and the host says "NAME starts".'
            )
        if player != state.turn:
            raise RefusedWords(f"It is {state.turn}'s turn.")

    def finished(self, state: DuelStateT, winner: str | None) -> DuelStateT:
        """The state with the match over and its clocks stopped."""
        return replace(
            state, winner=winner, over=True, phase="over", turn=None, clocks=state.clocks.stopped()
        )

    def result(self, state: DuelStateT) -> dict[str, Any]:
        return {"winner": state.winner}

    def award(self, state: DuelStateT, player: str, whole_match: bool) -> Ruling[DuelStateT]:
        text = f"The host awards the match to **{inert(player)}**."
        return self.finished(state, player), [Message(EVERYONE, text)]
