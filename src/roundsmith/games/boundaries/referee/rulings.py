"""The rules of play: turns, reveals, the challenge and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard
from roundsmith.chat.unwrapping import STRUCK_OUT, is_struck_out
from roundsmith.games.boundaries.referee.chat import BoundariesChat
from roundsmith.games.boundaries.referee.moves import is_challenge, is_request, read_move
from roundsmith.games.boundaries.show.views import Ending, HistoryView, Move, Rules, Window
from roundsmith.games.boundaries.show.wording import called, how_to_post
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.referee.base import Ruling
from roundsmith.referee.clocks import Clock, Clocks
from roundsmith.referee.duel import DuelReferee, DuelState
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.names import Roster

if TYPE_CHECKING:
    from PIL.Image import Image

# As many as the picture shows. Keeping no more makes every ruling cost the same.
_MOVES_KEPT = 14


@dataclass(frozen=True, kw_only=True)
class BoundariesState(DuelState):
    window: Window
    moves: tuple[Move, ...] = ()


class BoundariesReferee(DuelReferee[BoundariesState]):
    def __init__(self, rules: Rules, numbers: Mapping[str, int]) -> None:
        super().__init__(rules.duellists, rules.dmo)
        if not numbers:
            message = "The match file has no submissions, so the sum is not settled and play cannot start."
            hint = f"Add a line such as: submissions: {{{rules.contributors[0]}: {rules.values[0]}}}"
            raise ProblemsFound(Problem("bad-submission", message, hint))
        self._rules = rules
        self._numbers = numbers
        self._sum = sum(numbers.values())
        self._contributors = Roster(rules.contributors)
        self._chat = BoundariesChat(rules)

    def start(self) -> BoundariesState:
        clock = self._rules.clock
        clocks = Clocks().with_reserves(self.players, clock.bank, clock.total)
        return BoundariesState(window=self._rules.window, clocks=clocks)

    def open_round(self, state: BoundariesState, number: int) -> Ruling[BoundariesState]:
        if number != 1 or state.turn:
            raise RefusedWords("This match is a single round.")
        return state, [Message(HOST, 'Say "NAME starts" once the DMO has chosen.')]

    def choose_starter(self, state: BoundariesState, player: str) -> Ruling[BoundariesState]:
        if state.moves:
            raise RefusedWords(f"The match is under way, and it is {state.turn}'s turn.")
        state = self._turn_of(self.start() if state.turn else state, player)
        advice = how_to_post(state.window, inert(self._rules.contributors[0]))
        text = f"The window is **{state.window}**, and **{inert(player)}** starts.\n{advice}"
        return state, [self._update(state, text)]

    def play(self, state: BoundariesState, player: str, words: str) -> Ruling[BoundariesState]:
        bare = self._chat.unwrap(words)
        if not bare and is_struck_out(words):
            raise RefusedWords(STRUCK_OUT)
        words = bare or words
        if state.moves and player != state.turn and is_request(words):
            raise RefusedWords(
                "A number is asked for in the same line as the move, such as "
                f'"{state.window} learn NAME". The host can correct the move, or strike it.'
            )
        self.require_turn(state, player)
        if is_challenge(words):
            return self._challenge(state, player)
        window, asked = read_move(words, state.window, self._rules, self._contributors)
        move = Move(state.moves[-1].number + 1 if state.moves else 1, player, window, asked)
        following = self.opponent(player)
        state = replace(state, window=window, moves=(*state.moves, move)[-_MOVES_KEPT:])
        state = self._turn_of(state, following)
        lines, private = [f"**{inert(player)}** moves the window to **{window}**."], []
        if asked is not None:
            whose = inert(called(asked))
            number = f"{whose}'s number is **{self._numbers[asked]}**."
            if self._rules.reveal == "public":
                lines.append(number)
            else:
                lines.append(f"{inert(player)} is told {whose}'s number in private.")
                private.append(Message(player, number))
        lines.append(f"**{inert(following)}** {'is next' if window.width else 'must challenge'}.")
        return state, [self._update(state, "\n".join(lines)), *private]

    def is_secret(self, words: str) -> bool:
        return False

    def unwrap(self, state: BoundariesState, text: str) -> str:
        return self._chat.unwrap(text)

    def hear(self, state: BoundariesState, player: str, text: str, direct: bool) -> Heard:
        return self._chat.hear(text, state.window, is_expected=state.turn == player or direct)

    def time_out(self, state: BoundariesState, clock: Clock) -> Ruling[BoundariesState]:
        assert clock.player is not None
        return self._decide(state, self.opponent(clock.player), f"{clock.player} has run out of time.")

    def end(self, state: BoundariesState) -> Ruling[BoundariesState]:
        if state.turn and state.window.width == 0:
            return self._challenge(state, state.turn)
        # The sum stays secret, since an `end` before any result may be a slip that is then struck.
        return self.finished(state, None), [
            Message(EVERYONE, "The host has ended the match before any challenge."),
            Message(HOST, 'Nobody has won, and the sum is still secret. To pick a winner, say "award NAME".'),
        ]

    def award(self, state: BoundariesState, player: str, whole_match: bool) -> Ruling[BoundariesState]:
        return self._decide(state, player, f"The host awards the match to {player}.")

    def void_round(self, state: BoundariesState, opened: BoundariesState) -> Ruling[BoundariesState]:
        state, messages = super().void_round(state, self.start())
        caution = (
            "The duellists keep what they have learnt. For a fresh sum, use new submissions and a new log."
        )
        return state, [*messages, Message(HOST, caution)]

    def standing(self, state: BoundariesState) -> str:
        if state.over:
            return f"{state.winner} has won the match." if state.winner else "The match ended with no winner."
        if state.turn is None:
            return f"The window is {state.window}. The DMO, {self.dmo}, picks who starts."
        duty = "is to move" if state.window.width else "must challenge"
        return f"The window is {state.window}, and {state.turn} {duty}."

    def next_orders(self, state: BoundariesState) -> tuple[str, ...]:
        return () if state.turn or state.over else self.starting_orders()

    def details(self, state: BoundariesState) -> dict[str, Any]:
        return {"window": list(state.window), "moves": state.moves[-1].number if state.moves else 0}

    def _turn_of(self, state: BoundariesState, player: str) -> BoundariesState:
        clocks = state.clocks.begin_turn(player, self._rules.clock.turn)
        return replace(state, phase="turns", turn=player, clocks=clocks)

    def _challenge(self, state: BoundariesState, player: str) -> Ruling[BoundariesState]:
        winner = self.opponent(player) if state.window.holds(self._sum) else player
        return self._decide(state, winner, f"{player} challenges.")

    def _decide(self, state: BoundariesState, winner: str, reason: str) -> Ruling[BoundariesState]:
        state = self.finished(state, winner)
        side = "inside" if state.window.holds(self._sum) else "outside"
        text = (
            f"{inert(reason)} The sum is **{self._sum}**, {side} the window {state.window}.\n"
            f"🏆 **{inert(winner)}** wins the match."
        )
        return state, [self._update(state, text, Ending(winner, reason, self._sum))]

    def _update(self, state: BoundariesState, text: str, ending: Ending | None = None) -> Message:
        view = HistoryView(self._rules, state.moves, state.turn, ending)
        return Message(EVERYONE, text, partial(_draw, view))


def _draw(view: HistoryView) -> "Image":
    from roundsmith.games.boundaries.show.pictures.history import draw_history

    return draw_history(view)
