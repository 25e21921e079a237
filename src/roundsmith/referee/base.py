"""What a game's referee is: pure functions from a state and an event to a new state and messages.

A game subclasses `State` (frozen, with immutable fields only) and `Referee`, or `duel.DuelReferee`,
and returns the referee from `Game.referee`. No method may change the referee or a state, because old
states are kept and ruled on again after a correction. To refuse a line, raise `RefusedWords`.

The session does the rest: it reads the log, finds the speaker, makes time pass, and handles `pause`,
`resume`, `time`, `add` and corrections. A referee never sees the time. It only starts and stops
`state.clocks`, and hears of a clock that runs out through `time_out`.

To try one: `replay(GAME.referee(match, findings), "host: round 1\\nAda: ...").report()`, with `replay`
from `roundsmith.referee.session`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from roundsmith.chat.heard import Heard, move, talk
from roundsmith.chat.unwrapping import part_of, unwrapped
from roundsmith.referee.clocks import Clock, Clocks
from roundsmith.referee.messages import EVERYONE, Message, RefusedWords


@dataclass(frozen=True, kw_only=True)
class State:
    """What every game's state has. All of it is public, and is shown as `state` in the report."""

    phase: str = "waiting"  # a word or two for people, such as "trials" or "claims"
    round: int | None = None
    turn: str | None = None  # the one player who is waited for, if there is one
    clocks: Clocks = field(default_factory=Clocks)
    over: bool = False  # then only corrections are heard, and no time passes


@dataclass(frozen=True)
class Group:
    """Players who may talk among themselves. Only they may know who they are. It may be empty."""

    name: str
    players: tuple[str, ...]


StateT = TypeVar("StateT", bound=State)
Ruling = tuple[StateT, Sequence[Message]]


class Referee(ABC, Generic[StateT]):
    """The rules of play of one match. A `player` argument is always spelt as in `players`."""

    players: tuple[str, ...]
    has_lasting_moves = False  # whether a round's moves still matter in the later rounds

    @abstractmethod
    def start(self) -> StateT:
        """The state before the log's first line."""

    @abstractmethod
    def play(self, state: StateT, player: str, words: str) -> Ruling[StateT]:
        """Rules on a player's line. `words` are not empty and have single spaces, in the case typed."""

    @abstractmethod
    def is_secret(self, words: str) -> bool:
        """Whether a player's accepted words were private, so that a `strike` must not quote them to all."""

    def unwrap(self, state: StateT, text: str) -> str:
        """The text without chat's markup and courtesies. A game adds the names that must stay in it."""
        return unwrapped(text, part_of(self.players))

    def hear(self, state: StateT, player: str, text: str, direct: bool) -> Heard:
        """This game's part of `hearing.hear`. `text` is unwrapped and not empty, and may have several lines.

        By default a move is whatever `play` accepts, and all else is table talk.
        """
        words = " ".join(text.split())
        try:
            self.play(state, player, words)
        except RefusedWords as refused:
            return talk(str(refused))
        return move(words, secret=self.is_secret(words))

    def untimed(self) -> Self:
        """This referee, for chat whose times run no clock. Whatever only time would lift must not start."""
        return self

    @abstractmethod
    def result(self, state: StateT) -> dict[str, Any]:
        """The keys that this game adds to the top of the replay's JSON, such as `winner` or `points`."""

    @abstractmethod
    def standing(self, state: StateT) -> str:
        """A sentence or two of plain public text on how things stand and what is awaited.

        It ends the output of `replay`, and follows a `strike`.
        """

    def details(self, state: StateT) -> dict[str, Any]:
        """Public keys that this game adds to `state` in the JSON, such as the window."""
        return {}

    def next_orders(self, state: StateT) -> tuple[str, ...]:
        """What the host usually says next, if play waits for it. All may see it, so it holds no secret."""
        return ()

    def rounds_to_reopen(self, state: StateT) -> tuple[int, ...]:
        """A void round, which may be played again; or, in a level match, those that may decide it."""
        return ()

    def groups(self, state: StateT) -> tuple[Group, ...]:
        """Who may talk in private with whom, as things stand."""
        return ()

    def is_level(self, state: StateT) -> bool:
        """Whether the match has ended in a tie that a further round may settle."""
        return False

    def open_round(self, state: StateT, number: int) -> Ruling[StateT]:
        """`host: round 2`: closes the round before, and opens this one."""
        raise RefusedWords("This game is not played in rounds.")

    def choose_starter(self, state: StateT, player: str) -> Ruling[StateT]:
        """`host: Bo starts`."""
        raise RefusedWords("This game has no turns, so nobody starts.")

    @abstractmethod
    def end(self, state: StateT) -> Ruling[StateT]:
        """`host: end`."""

    def time_out(self, state: StateT, clock: Clock) -> Ruling[StateT]:
        """A clock has run out, and is gone from `state.clocks`. This must not raise `RefusedWords`.

        A turn that runs on into its player's bank is not a time-out; the end of the bank is.
        """
        return state, ()

    def void_round(self, state: StateT, opened: StateT) -> Ruling[StateT]:
        """`host: void round`, even once the match is over.

        `opened` is the state just after the latest `host: round N`, or else the state from `start`.
        """
        if state == opened:
            raise RefusedWords("Nothing has been played that could be voided.")
        return opened, [
            Message(EVERYONE, "The host has voided this round. It is played again from its start.")
        ]

    def award(self, state: StateT, player: str, whole_match: bool) -> Ruling[StateT]:
        """`host: award Bo`, or `host: award match Bo`, even once the match is over."""
        raise RefusedWords("This game has no single winner to award it to. Strike the wrong lines instead.")


AnyReferee = Referee[Any]
