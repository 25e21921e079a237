"""What the pictures and captions of Boundaries are given.

`Rules` and `HistoryView` have no field for a contributor's number, so they cannot leak one.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple


class Window(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return f"[{self.low}, {self.high}]"

    @property
    def width(self) -> int:
        return self.high - self.low

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high


@dataclass(frozen=True)
class Clock:
    """Seconds for each duellist. A bank needs a turn limit, and never comes with a total."""

    turn: int | None = None
    bank: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Rules:
    """Public: the match's settings."""

    title: str
    contributors: tuple[str, ...]
    values: tuple[int, ...]  # rising
    window: Window
    default: int | None = None
    reveal: Literal["private", "public"] = "private"
    must_learn: bool = False
    clock: Clock = Clock()
    duellists: tuple[str, ...] = ()
    dmo: str | None = None
    talking: str = ""  # in place of the usual rules on talking
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Move:
    """Public: the window that a duellist left, and whose number they asked for."""

    number: int  # from 1
    player: str
    window: Window
    asked: str | None = None


@dataclass(frozen=True)
class Ending:
    """Public once the match is over."""

    winner: str
    reason: str  # plain text
    sum: int


@dataclass(frozen=True)
class HistoryView:
    """Public: the match so far."""

    rules: Rules
    moves: tuple[Move, ...]  # the latest ones
    next_player: str | None = None
    ending: Ending | None = None


@dataclass(frozen=True)
class OpenGame:
    """The starter's chance under best play, and a first move that earns it. No window means a challenge."""

    odds: Fraction
    window: Window | None
    learns: bool


@dataclass(frozen=True)
class KeyView:
    """Secret: the host's key."""

    rules: Rules
    sums: Window
    ways: tuple[int, ...]  # how many sets of submissions give each sum, from the lowest
    open_game: OpenGame | None
    longest_turns: int
    longest_seconds: int | None
    numbers: tuple[tuple[str, int, bool], ...]  # contributor, number, and whether it is the default
    sum: int | None
