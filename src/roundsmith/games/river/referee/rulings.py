"""The rules of play: trials, skips, the buzz, the guess and the counter-guess."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from roundsmith.chat.escaping import inert
from roundsmith.chat.heard import Heard
from roundsmith.games.river.referee.chat import RiverChat
from roundsmith.games.river.referee.crossings import CrossingReader
from roundsmith.games.river.referee.guesses import Guessed, listed_in, play_out
from roundsmith.games.river.referee.lists import read_guess
from roundsmith.games.river.referee.trials import Played, River, Trials
from roundsmith.games.river.referee.updates import Updates
from roundsmith.games.river.search.positions import Outcome
from roundsmith.games.river.show.posts import RiverMatch, round_view
from roundsmith.referee.base import Ruling
from roundsmith.referee.clocks import Clock
from roundsmith.referee.messages import EVERYONE, HOST, Message, RefusedWords
from roundsmith.referee.series import SeriesReferee, SeriesState
from roundsmith.text.durations import duration_text
from roundsmith.text.phrasing import counted

_CHOOSING, _TRIALS, _GUESS, _COUNTER = "choosing who starts", "trials", "guess", "counter-guess"
_LATE = Guessed(0, "It did not come in time.")


@dataclass(frozen=True, kw_only=True)
class RiverState(SeriesState):
    rivers: tuple[River, ...] = (River(), River())  # in the order of the players
    seen: frozenset[int] = frozenset()  # interactions, by either player
    played: Played | None = None
    has_begun: bool = False
    first_score: int = 0  # secret


class RiverReferee(SeriesReferee[RiverState]):
    dmo_wins_ties = False

    def __init__(self, match: RiverMatch) -> None:
        super().__init__(match.duel.duellists, match.duel.dmo, len(match.rounds), match.first_to)
        self._puzzles = [puzzle for puzzle in match.rounds if puzzle is not None]
        assert len(self._puzzles) == self.round_count
        self._readers = [CrossingReader(puzzle) for puzzle in self._puzzles]
        self._chats = [RiverChat(reader) for reader in self._readers]
        self._trials = [Trials(puzzle) for puzzle in self._puzzles]
        self._updates = [
            Updates(puzzle, round_view(match, number, puzzle))
            for number, puzzle in enumerate(self._puzzles, 1)
        ]
        self._clock = match.settings.clock
        self._losing_skip = match.settings.losing_skip

    def start(self) -> RiverState:
        return RiverState(rivers=(River(),) * len(self.players))

    def begin_round(self, state: RiverState) -> Ruling[RiverState]:
        opening = self._updates[self.live_round(state)].opening(None if self.is_solo else self.dmo)
        return replace(state, phase=_CHOOSING), [opening]

    def choose_starter(self, state: RiverState, player: str) -> Ruling[RiverState]:
        # Naming a starter between rounds can only be for the next one, unless the last may be played again.
        opening: Sequence[Message] = ()
        if not state.live and not state.voided:
            state, opening = self.open_round(state, (state.round or 0) + 1)
        self.live_round(state)
        if state.has_begun:
            raise RefusedWords(f"The round is under way, and {self.awaited(state)}")
        text = f"**{inert(player)}** starts, and has {duration_text(self._clock.turn)} for the turn."
        clocks = state.clocks.begin_turn(player, self._clock.turn)
        return replace(state, phase=_TRIALS, turn=player, clocks=clocks), [*opening, Message(EVERYONE, text)]

    def play(self, state: RiverState, player: str, words: str) -> Ruling[RiverState]:
        index = self.live_round(state)
        keyword, order = self._chats[index].intent(words)
        if state.phase in (_GUESS, _COUNTER):
            if player != state.turn:
                raise RefusedWords(f"Only {state.turn} may speak now, with a {state.phase}.")
            if not keyword:
                raise RefusedWords(
                    'A guess is due. Start it with "guess", and put ";" between the crossings.'
                )
            crossings = read_guess(self._readers[index], listed_in(self._readers[index], words))
            return self._guessed(state, player, play_out(self._puzzles[index], crossings))
        if keyword:
            raise RefusedWords('A guess needs a buzz first. Say "buzz".')
        if order == "buzz":
            return self._buzz(state, player)
        self.require_turn(state, player)
        if order == "skip":
            return self._skip(state, player, f"**{inert(player)}** skips the turn.")
        if order == "undo":
            return self._undo(state, player)
        return self._trial(state, player, words)

    def is_secret(self, words: str) -> bool:
        return any(chat.intent(words)[0] for chat in self._chats)

    def unwrap(self, state: RiverState, text: str) -> str:
        return self._readers[(state.round or 1) - 1].unwrap(text)

    def hear(self, state: RiverState, player: str, text: str, direct: bool) -> Heard:
        chat, on_turn = self._chats[(state.round or 1) - 1], state.turn == player
        if on_turn and state.phase in (_GUESS, _COUNTER):
            return chat.hear_guess(text, direct)
        return chat.hear_trial(text, on_turn or direct)

    def time_out(self, state: RiverState, clock: Clock) -> Ruling[RiverState]:
        assert clock.player is not None
        if state.phase == _TRIALS:
            return self._skip(state, clock.player, f"⏰ **{inert(clock.player)}** is out of time.")
        return self._guessed(state, clock.player, _LATE)

    def cut_short(self, state: RiverState) -> Ruling[RiverState]:
        """After a buzz the round has a winner, since a guess that never came scores 0."""
        if state.turn is None or state.phase == _TRIALS:
            return super().cut_short(state)
        player, unsent = state.turn, []
        if state.phase == _GUESS:
            player, unsent = self.opponent(player), _scores(player, _GUESS, _LATE)
        state, messages = self._guessed(replace(state, phase=_COUNTER), player, _LATE)
        return state, [*unsent, *messages]

    def awaited(self, state: RiverState) -> str:
        if state.turn is None:
            return f"the DMO, {self.dmo}, picks who starts."
        return (
            f"it is {state.turn}'s turn."
            if state.phase == _TRIALS
            else f"{state.turn}'s {state.phase} is due."
        )

    def next_orders(self, state: RiverState) -> tuple[str, ...]:
        return self.starting_orders() if state.phase == _CHOOSING else super().next_orders(state)

    def details(self, state: RiverState) -> dict[str, Any]:
        if state.round is None:
            return {}
        puzzle = self._puzzles[state.round - 1]
        rivers = {
            player: {
                "far_bank": puzzle.labels(river.position.far_bank),
                "boat": "far" if river.position.boat_is_across else "start",
                "skips": river.skips,
            }
            for player, river in zip(self.players, state.rivers, strict=True)
        }
        may_buzz = state.phase in (_CHOOSING, _TRIALS) and len(state.seen) >= puzzle.buzz_threshold
        return {"rivers": rivers, "interactions_seen": len(state.seen), "may_buzz": may_buzz}

    def _river(self, state: RiverState, player: str) -> River:
        return state.rivers[self.players.index(player)]

    def _pass_turn(
        self, state: RiverState, player: str, river: River, outcome: Outcome | None = None
    ) -> RiverState:
        following, seen = self.opponent(player), state.seen.union(outcome.fired if outcome else ())
        is_skip = river.skips > self._river(state, player).skips
        return replace(
            state,
            rivers=tuple(river if name == player else self._river(state, name) for name in self.players),
            seen=seen,
            played=state.played if is_skip else Played(player, outcome, len(seen), state.played),
            has_begun=True,
            turn=following,
            clocks=state.clocks.begin_turn(following, self._clock.turn),
        )

    def _trial(self, state: RiverState, player: str, words: str) -> Ruling[RiverState]:
        index, river = self.live_round(state), self._river(state, player)
        outcome = self._trials[index].attempt(river.position, words)
        state = self._pass_turn(state, player, river.after(outcome), outcome)
        update = self._updates[index].crossing(player, outcome, len(state.seen), self.opponent(player))
        return state, [update, *self._chats[index].warnings(player, words)]

    def _undo(self, state: RiverState, player: str) -> Ruling[RiverState]:
        updates, river = self._updates[self.live_round(state)], self._river(state, player).undone()
        update = updates.undo(player, river.position, len(state.seen), self.opponent(player))
        return self._pass_turn(state, player, river), [update]

    def _skip(self, state: RiverState, player: str, news: str) -> Ruling[RiverState]:
        river, opponent = self._river(state, player), self.opponent(player)
        state = self._pass_turn(state, player, replace(river, skips=river.skips + 1))
        news += f" That is skip {river.skips + 1} of {self._losing_skip}"
        if river.skips + 1 >= self._losing_skip:
            if self.is_solo:
                return self.close_round(state, None, f"{news}, so the round is lost.")
            return self.close_round(state, opponent, f"{news}, so {self._wins(state, opponent)}")
        return state, [Message(EVERYONE, f"{news}.\nNext turn: {inert(opponent)}")]

    def _buzz(self, state: RiverState, player: str) -> Ruling[RiverState]:
        shortfall = self._puzzles[self.live_round(state)].buzz_threshold - len(state.seen)
        if shortfall > 0:
            raise RefusedWords(
                f"The buzz is locked: {counted(shortfall, 'more interaction')} must occur first."
            )
        text = (
            f"🔔 **{inert(player)}** buzzes, and has {duration_text(self._clock.guess)} to guess in private."
        )
        return self._guess_due(state, player, _GUESS), [Message(EVERYONE, text)]

    def _guess_due(self, state: RiverState, player: str, phase: str) -> RiverState:
        clocks = state.clocks.stopped().start(phase, player, self._clock.guess)
        return replace(state, phase=phase, turn=player, clocks=clocks, has_begun=True)

    def _guessed(self, state: RiverState, player: str, guessed: Guessed) -> Ruling[RiverState]:
        name, opponent = inert(player), self.opponent(player)
        private = _scores(player, state.phase, guessed)
        if state.phase == _COUNTER:
            # A perfect counter-guess has the highest score there is. The room is not told whether it was.
            winner = player if guessed.score >= state.first_score else opponent
            news = f"The counter-guess is settled, and {self._wins(state, winner)}"
            state, public = self.close_round(state, winner, news)
        elif guessed.perfect:
            state, public = self.close_round(
                state, player, f"The guess is perfect, so {self._wins(state, player)}"
            )
        elif self.is_solo:
            state, public = self.close_round(state, None, f"The guess is imperfect. {inert(guessed.reason)}")
        else:
            state = self._guess_due(replace(state, first_score=guessed.score), opponent, _COUNTER)
            time = duration_text(self._clock.guess)
            text = f"{name}'s guess is imperfect. **{inert(opponent)}** has {time} for a counter-guess."
            public = [Message(EVERYONE, text)]
        return state, [*private, *public]

    def _wins(self, state: RiverState, player: str) -> str:
        return f"**{inert(player)}** wins round {state.round}."


def _scores(player: str, kind: str, guessed: Guessed) -> list[Message]:
    """Why a guess failed would give away a hidden rule, so its player is told only if it was late."""
    result = "is perfect." if guessed.perfect else f"scores **{guessed.score}**."
    return [
        Message(player, f"Your {kind} {result}" + (f" {guessed.reason}" if guessed is _LATE else "")),
        Message(HOST, f"{inert(player)}'s {kind} {result} {inert(guessed.reason)}".rstrip()),
    ]
