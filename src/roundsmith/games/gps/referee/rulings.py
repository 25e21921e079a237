"""The rules of play: answers, lockouts, the round's clock and the reveal."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard
from roundsmith.games.gps.proof.findings import Solved
from roundsmith.games.gps.proof.verdicts import falsehood
from roundsmith.games.gps.referee.chat import hear_answer
from roundsmith.games.gps.referee.judging import read_answer, unwrap
from roundsmith.games.gps.show.captions import reveal_text, round_text
from roundsmith.games.gps.show.posts import GpsMatch, answer_views, round_view
from roundsmith.games.gps.show.views import RevealView, RoundView
from roundsmith.games.kit.rounds import proved_rounds
from roundsmith.referee.base import Ruling
from roundsmith.referee.clocks import LOCKOUT, Clock
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.series import SeriesReferee, SeriesState
from roundsmith.text.durations import duration_text

if TYPE_CHECKING:
    from PIL.Image import Image


class GpsReferee(SeriesReferee[SeriesState]):
    dmo_wins_ties = True

    def __init__(self, match: GpsMatch, findings: tuple[Solved | None, ...]) -> None:
        super().__init__(match.duel.duellists, match.duel.dmo, len(match.rounds), match.first_to)
        self._rounds = [
            (puzzle, round_view(match, number, puzzle), answer_views(solved))
            for number, puzzle, solved in proved_rounds(match, findings)
        ]
        assert len(self._rounds) == self.round_count
        self._round_seconds = match.settings.clock.round
        self._lockout_seconds = match.settings.clock.lockout

    def start(self) -> SeriesState:
        return SeriesState()

    def begin_round(self, state: SeriesState) -> Ruling[SeriesState]:
        _, view, _ = self._rounds[self.live_round(state)]
        clocks = state.clocks.start("round", None, self._round_seconds)
        state = replace(state, phase="answers", clocks=clocks)
        return state, [Message(EVERYONE, round_text(view), partial(_draw_round, view))]

    def play(self, state: SeriesState, player: str, words: str) -> Ruling[SeriesState]:
        puzzle, _, _ = self._rounds[self.live_round(state)]
        if wait := state.clocks.left(LOCKOUT, player):
            raise RefusedWords(f"{player} is locked out for another {duration_text(wait)}.")
        stance = read_answer(puzzle, words)
        false = puzzle.false_statements(stance)
        if len(false) == 1:
            return self.close_round(state, player, f"✅ **{inert(player)}** is right.")
        # Which answer it was, and why it fails, would help the opponent.
        lockout = f", and is locked out for {duration_text(self._lockout_seconds)}"
        return replace(state, clocks=state.clocks.lock_out(player, self._lockout_seconds)), [
            Message(EVERYONE, f"❌ **{inert(player)}** is wrong{lockout if self._lockout_seconds else ''}."),
            Message(HOST, f"{inert(player)} answered {stance}, where {falsehood(false)}."),
        ]

    def is_secret(self, words: str) -> bool:
        return True

    def unwrap(self, state: SeriesState, text: str) -> str:
        return unwrap(text)

    def hear(self, state: SeriesState, player: str, text: str, direct: bool) -> Heard:
        puzzle, _, _ = self._rounds[(state.round or 1) - 1]
        return hear_answer(puzzle, text, is_expected=state.live or direct)

    def untimed(self) -> Self:
        referee = copy(self)
        referee._lockout_seconds = 0
        return referee

    def time_out(self, state: SeriesState, clock: Clock) -> Ruling[SeriesState]:
        return self.close_round(state, None, "⏰ Time is up.")

    def round_ending(self, state: SeriesState, news: str) -> Sequence[Message]:
        assert state.round is not None
        _, view, answers = self._rounds[state.round - 1]
        reveal = RevealView(view, answers, state.round_winner, tuple(self.score(state).items()))
        return [Message(EVERYONE, f"{news}\n{reveal_text(reveal)}", partial(_draw_reveal, reveal))]

    def awaited(self, state: SeriesState) -> str:
        return "nobody has found the answer yet."


def _draw_round(view: RoundView) -> "Image":
    from roundsmith.games.gps.show.pictures.round_card import draw_round

    return draw_round(view)


def _draw_reveal(view: RevealView) -> "Image":
    from roundsmith.games.gps.show.pictures.reveal import draw_reveal

    return draw_reveal(view)
