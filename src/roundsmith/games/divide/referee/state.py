"""A match in play."""

from dataclasses import dataclass, replace

from roundsmith.games.divide.puzzle import Contract, Play
from roundsmith.referee.base import State


@dataclass(frozen=True)
class Seat:
    """What one player has told the host."""

    claims: tuple[int, ...] | None = None  # in the open round; None until they submit
    query: tuple[int, int] | None = None  # the round that it is about, and the line
    contract: Contract | None = None
    picked_in: int = 0  # the round in which the contract was picked
    pacts: tuple[Contract, ...] = ()

    @property
    def contracts(self) -> tuple[Contract, ...]:
        return (self.contract, *self.pacts) if self.contract else self.pacts


@dataclass(frozen=True, kw_only=True)
class DivideState(State):
    """`seats` and `play`, which holds the closed rounds, are secret."""

    seats: tuple[Seat, ...]
    play: Play = ()

    def with_seat(self, player: int, seat: Seat) -> "DivideState":
        return replace(self, seats=(*self.seats[:player], seat, *self.seats[player + 1 :]))
