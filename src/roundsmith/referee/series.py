"""Duels that are played as a series of rounds: opening and closing them, the score, and who has won."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from roundsmith.chat.escaping import inert
from roundsmith.referee.base import Ruling
from roundsmith.referee.clocks import Clocks
from roundsmith.referee.duel import DuelReferee, DuelState
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.text.phrasing import counted, listed, no_such_round


@dataclass(frozen=True, kw_only=True)
class SeriesState(DuelState):
    live: bool = False  # whether the round is still being played
    voided: bool = False
    round_winner: str | None = None
    earlier_wins: tuple[int, ...] = (0, 0)  # before this round, in the order of the players
    earlier_won: frozenset[int] = frozenset()  # the rounds that those wins came from
    is_decider: bool = False  # played after the match had ended level


SeriesStateT = TypeVar("SeriesStateT", bound=SeriesState)


class SeriesReferee(DuelReferee[SeriesStateT]):
    dmo_wins_ties: ClassVar[bool]

    def __init__(self, duellists: tuple[str, ...], dmo: str | None, round_count: int, first_to: int) -> None:
        super().__init__(duellists, dmo)
        self.round_count = round_count
        self.first_to = first_to

    @abstractmethod
    def begin_round(self, state: SeriesStateT) -> Ruling[SeriesStateT]:
        """Sets up and announces a round. `state` is as from `start`, but for the round and the score."""

    @abstractmethod
    def awaited(self, state: SeriesStateT) -> str:
        """Plain public text on what a live round is waiting for."""

    def round_ending(self, state: SeriesStateT, news: str) -> Sequence[Message]:
        """What is said as a round closes. `state` has its result, and `news` says how that came about."""
        return [Message(EVERYONE, f"{news}\n{inert(self.score_text(state))}")]

    def cut_short(self, state: SeriesStateT) -> Ruling[SeriesStateT]:
        """Closes a live round because the host has moved on."""
        return self.close_round(state, None, f"Round {state.round} is closed, and nobody has won it.")

    def score(self, state: SeriesStateT) -> dict[str, int]:
        wins = zip(self.players, state.earlier_wins, strict=not self.is_solo)
        return {player: earlier + (player == state.round_winner) for player, earlier in wins}

    def score_text(self, state: SeriesStateT) -> str:
        return f"Score: {', '.join(f'{player} {wins}' for player, wins in self.score(state).items())}."

    def result(self, state: SeriesStateT) -> dict[str, Any]:
        return {"winner": state.winner, "score": self.score(state)}

    def standing(self, state: SeriesStateT) -> str:
        if state.over:
            now = f"{state.winner} has won the match." if state.winner else "The match has ended level."
        elif state.live:
            now = f"Round {state.round}: {self.awaited(state)}"
        else:
            now = f"Round {state.round} is closed." if state.round else "No round has been opened yet."
        return f"{now} {self.score_text(state)}"

    def live_round(self, state: SeriesStateT) -> int:
        """The index of the round in play. Raises `RefusedWords` if there is none."""
        if state.round is None or not state.live:
            closed = f"Round {state.round} is closed." if state.round else "No round has been opened."
            following = state.round if state.voided else min((state.round or 0) + 1, self.round_count)
            raise RefusedWords(f'{closed} Play goes on after "host: round {following}".')
        return state.round - 1

    def next_orders(self, state: SeriesStateT) -> tuple[str, ...]:
        if state.live or state.over:
            return ()
        following = (state.round or 0) + (not state.voided)
        return (f"round {following}",) if following <= self.round_count else ("end",)

    def rounds_to_reopen(self, state: SeriesStateT) -> tuple[int, ...]:
        if self.is_level(state):
            return self._spare_rounds(state)
        return (state.round,) if state.voided and state.round and not state.over else ()

    def is_level(self, state: SeriesStateT) -> bool:
        return state.over and state.winner is None and not self.is_solo

    def open_round(self, state: SeriesStateT, number: int) -> Ruling[SeriesStateT]:
        current, is_decider = state.round or 0, state.is_decider or self.is_level(state)
        if not 1 <= number <= self.round_count:
            raise RefusedWords(no_such_round(number, self.round_count))
        if is_decider and not state.live:
            if number in self._won_rounds(state):
                raise RefusedWords(f"Round {number} has been won. {self._how_to_decide(state)}.")
        elif number < current or (number == current and not state.voided):
            again = ' To play it again, say "void round" first.' if number == current else ""
            raise RefusedWords(f"The match has already reached round {current}.{again}")
        state, closing = self.cut_short(state) if state.live else (state, ())
        if closing and state.over:
            return state, closing
        fresh = replace(
            self.start(),
            round=number,
            live=True,
            earlier_wins=tuple(self.score(state).values()),
            earlier_won=self._won_rounds(state),
            is_decider=is_decider,
            clocks=Clocks(credit=state.clocks.credit),
        )
        state, opening = self.begin_round(fresh)
        if is_decider:
            opening = [Message(EVERYONE, "The match is level, so whoever wins this round wins it."), *opening]
        elif skipped := max(0, number - current - 1):
            slip = f"This skips {counted(skipped, 'round')}. If that is a slip, strike the line."
            opening = [Message(HOST, slip), *opening]
        return state, [*closing, *opening]

    def close_round(self, state: SeriesStateT, winner: str | None, news: str) -> Ruling[SeriesStateT]:
        """Ends the round, and the match too if that settles it. `news` is chat text for everyone."""
        state = self._closed(state, winner)
        messages = self.round_ending(state, news)
        is_last = state.round == self.round_count or state.is_decider
        if is_last or max(self.score(state).values()) >= self.first_to:
            state, verdict = self._decide(state)
            return state, [*messages, *verdict]
        return state, messages

    def end(self, state: SeriesStateT) -> Ruling[SeriesStateT]:
        if state.round is None:
            raise RefusedWords(
                'No round has been played. To give the match to a player, say "award match NAME".'
            )
        state, closing = self.cut_short(state) if state.live else (state, ())
        state, verdict = (state, ()) if state.over else self._decide(state)
        return state, [*closing, *verdict]

    def void_round(self, state: SeriesStateT, opened: SeriesStateT) -> Ruling[SeriesStateT]:
        if state.round is None or state.voided:
            raise RefusedWords("There is no round to void.")
        state = replace(self._closed(state, None), voided=True)
        onwards = (
            "end"
            if state.round == self.round_count or state.is_decider
            else f"round {(state.round or 0) + 1}"
        )
        return state, [
            Message(EVERYONE, f"The host has voided round {state.round}.\n{inert(self.score_text(state))}"),
            Message(HOST, f'Say "round {state.round}" to play it again, or "{onwards}" to go on.'),
        ]

    def award(self, state: SeriesStateT, player: str, whole_match: bool) -> Ruling[SeriesStateT]:
        # When the match is level, a round that the player has already won would settle nothing.
        if whole_match or state.round is None or (self.is_level(state) and player == state.round_winner):
            return super().award(replace(state, live=False), player, whole_match)
        return self.close_round(state, player, f"The host awards round {state.round} to **{inert(player)}**.")

    def _closed(self, state: SeriesStateT, winner: str | None) -> SeriesStateT:
        # A correction may come after the match's end, so that is taken back until it is decided afresh.
        state = replace(state, over=False, winner=None, voided=False, live=False, round_winner=winner)
        return replace(state, phase="between rounds", turn=None, clocks=state.clocks.stopped())

    def _decide(self, state: SeriesStateT) -> Ruling[SeriesStateT]:
        if self.is_solo:
            return self.finished(state, state.round_winner), ()
        score = self.score(state)
        behind, ahead = sorted(score, key=score.__getitem__)
        tally = f"{score[ahead]}–{score[behind]}"
        if score[ahead] > score[behind]:
            text = f"🏆 **{inert(ahead)}** wins the match, {tally}."
            return self.finished(state, ahead), [Message(EVERYONE, text)]
        if self.dmo_wins_ties:
            text = f"🏆 The match ends {tally}, and a tie goes to the DMO: **{inert(self.dmo)}** wins."
            return self.finished(state, self.dmo), [Message(EVERYONE, text)]
        return self.finished(state, None), [
            Message(EVERYONE, f"The match ends level, {tally}."),
            Message(
                HOST, f'The rules have no tie-break. {self._how_to_decide(state)}, or say "award match NAME".'
            ),
        ]

    def _won_rounds(self, state: SeriesStateT) -> frozenset[int]:
        return state.earlier_won | {state.round} if state.round and state.round_winner else state.earlier_won

    def _spare_rounds(self, state: SeriesStateT) -> tuple[int, ...]:
        return tuple(n for n in range(1, self.round_count + 1) if n not in self._won_rounds(state))

    def _how_to_decide(self, state: SeriesStateT) -> str:
        if spare := [f'"round {n}"' for n in self._spare_rounds(state)]:
            return f"For a decider, open a round that nobody has won with {listed(spare, 'or')}"
        return f'For a decider, add a round to the match file and say "round {self.round_count + 1}"'
