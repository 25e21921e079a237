"""The rules of play: trials, skips, the buzz, the guess and the counter-guess."""

from dataclasses import dataclass, replace
from typing import Any

from roundsmith.chat import inert
from roundsmith.durations import duration_text
from roundsmith.games.river.play.crossings import CrossingReader
from roundsmith.games.river.play.guesses import GUESS, Guessed, obstacle, play_out
from roundsmith.games.river.play.trials import River
from roundsmith.games.river.play.updates import round_opening, trial_update
from roundsmith.games.river.rules import Position, cross
from roundsmith.games.river.showing import RiverMatch, round_view
from roundsmith.games.river.views import TrialView
from roundsmith.phrasing import counted, listed
from roundsmith.referee.base import Ruling
from roundsmith.referee.clocks import Clock
from roundsmith.referee.messages import EVERYONE, HOST, Message, Refused
from roundsmith.referee.series import SeriesReferee, SeriesState

_CHOOSING, _TRIALS, _GUESS, _COUNTER = "choosing who starts", "trials", "guess", "counter-guess"


@dataclass(frozen=True, kw_only=True)
class RiverState(SeriesState):
    rivers: tuple[River, ...] = (River(), River())  # in the order of the players
    seen: frozenset[int] = frozenset()  # interactions, by either player
    has_begun: bool = False
    first_score: int = 0  # secret


class RiverReferee(SeriesReferee[RiverState]):
    dmo_wins_ties = False

    def __init__(self, match: RiverMatch) -> None:
        super().__init__(match.duel.duellists, match.duel.dmo, len(match.rounds), match.first_to)
        self._puzzles = [puzzle for puzzle in match.rounds if puzzle is not None]
        assert len(self._puzzles) == self.round_count
        self._readers = [CrossingReader(puzzle) for puzzle in self._puzzles]
        self._views = [round_view(match, number, puzzle) for number, puzzle in enumerate(self._puzzles, 1)]
        self._clock = match.settings.clock
        self._losing_skip = match.settings.losing_skip

    def start(self) -> RiverState:
        return RiverState()

    def begin_round(self, state: RiverState) -> Ruling[RiverState]:
        return replace(state, phase=_CHOOSING), [round_opening(self._views[self.live_round(state)], self.dmo)]

    def choose_starter(self, state: RiverState, player: str) -> Ruling[RiverState]:
        self.live_round(state)
        if state.has_begun:
            raise Refused(f"The round is under way, and {self.awaited(state)}")
        text = f"**{inert(player)}** starts, and has {duration_text(self._clock.turn)} for the turn."
        return self._turn_of(state, player), [Message(EVERYONE, text)]

    def play(self, state: RiverState, player: str, words: str) -> Ruling[RiverState]:
        index, order = self.live_round(state), words.casefold().strip("*.! ")
        keyword = GUESS.match(words)
        if state.phase in (_GUESS, _COUNTER):
            if player != state.turn:
                raise Refused(f"Only {state.turn} may speak now, with a {state.phase}.")
            if not keyword:
                raise Refused('A guess is due. Start it with "guess", and put ";" between the crossings.')
            crossings = self._readers[index].guess(words[keyword.end() :])
            return self._guessed(state, player, play_out(self._puzzles[index], crossings))
        if keyword:
            raise Refused('A guess needs a buzz first. Say "buzz".')
        if order == "buzz":
            return self._buzz(state, player)
        if state.turn is None:
            raise Refused('The trials have not begun. They begin when the host says "NAME starts".')
        if player != state.turn:
            raise Refused(f"It is {state.turn}'s turn.")
        if order == "skip":
            return self._skip(state, player, f"**{inert(player)}** skips the turn.")
        if order == "undo":
            river = self._river(state, player).undone()
            state = self._pass_turn(state, player, river)
            return state, [trial_update(self._shown(state, player, "Undo", river.position))]
        return self._trial(state, player, words)

    def is_secret(self, words: str) -> bool:
        return bool(GUESS.match(words))

    def time_out(self, state: RiverState, clock: Clock) -> Ruling[RiverState]:
        assert clock.player is not None
        if state.phase == _TRIALS:
            return self._skip(state, clock.player, f"⏰ **{inert(clock.player)}** is out of time.")
        return self._guessed(state, clock.player, Guessed(0, "It did not come in time."))

    def awaited(self, state: RiverState) -> str:
        if state.turn is None:
            return f"the DMO, {self.dmo}, picks who starts."
        return (
            f"it is {state.turn}'s turn."
            if state.phase == _TRIALS
            else f"{state.turn}'s {state.phase} is due."
        )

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

    def _turn_of(self, state: RiverState, player: str) -> RiverState:
        clocks = state.clocks.begin_turn(player, self._clock.turn)
        return replace(state, phase=_TRIALS, turn=player, clocks=clocks)

    def _pass_turn(self, state: RiverState, player: str, river: River) -> RiverState:
        rivers = tuple(river if name == player else self._river(state, name) for name in self.players)
        return self._turn_of(replace(state, rivers=rivers, has_begun=True), self.opponent(player))

    def _trial(self, state: RiverState, player: str, words: str) -> Ruling[RiverState]:
        index, river = self.live_round(state), self._river(state, player)
        puzzle, crossing = self._puzzles[index], self._readers[index].crossing(words)
        if why := obstacle(puzzle, river.position, crossing):
            raise Refused(why)
        outcome = cross(puzzle, river.position, crossing.cargo)
        state = self._pass_turn(
            replace(state, seen=state.seen.union(outcome.fired)), player, river.after(outcome)
        )
        way = "back" if river.position.boat_is_across else "across"
        action = f"Took {listed(puzzle.labels(crossing.cargo)) or 'nothing'} {way}"
        messages = tuple(puzzle.interactions[fired].message for fired in outcome.fired)
        view = replace(self._shown(state, player, action, outcome.landed), messages=messages)
        if outcome.in_boat:
            view = replace(
                view, far_bank=view.far_bank - crossing.cargo, boat="midstream", aboard=crossing.cargo
            )
        return state, [trial_update(view)]

    def _shown(self, state: RiverState, player: str, action: str, position: Position) -> TrialView:
        return TrialView(
            self._views[self.live_round(state)],
            player,
            action,
            position.far_bank,
            "far" if position.boat_is_across else "start",
            interactions_seen=len(state.seen),
            next_player=state.turn,
        )

    def _skip(self, state: RiverState, player: str, news: str) -> Ruling[RiverState]:
        river, opponent = self._river(state, player), self.opponent(player)
        state = self._pass_turn(state, player, replace(river, skips=river.skips + 1))
        news += f" That is skip {river.skips + 1} of {self._losing_skip}"
        if river.skips + 1 >= self._losing_skip:
            return self.close_round(state, opponent, f"{news}, so {self._wins(state, opponent)}")
        return state, [Message(EVERYONE, f"{news}.\nNext turn: {inert(opponent)}")]

    def _buzz(self, state: RiverState, player: str) -> Ruling[RiverState]:
        shortfall = self._puzzles[self.live_round(state)].buzz_threshold - len(state.seen)
        if shortfall > 0:
            raise Refused(f"The buzz is locked: {counted(shortfall, 'more interaction')} must occur first.")
        text = (
            f"🔔 **{inert(player)}** buzzes, and has {duration_text(self._clock.guess)} to guess in private."
        )
        return self._guess_due(state, player, _GUESS), [Message(EVERYONE, text)]

    def _guess_due(self, state: RiverState, player: str, phase: str) -> RiverState:
        clocks = state.clocks.stopped().start(phase, player, self._clock.guess)
        return replace(state, phase=phase, turn=player, clocks=clocks, has_begun=True)

    def _guessed(self, state: RiverState, player: str, guessed: Guessed) -> Ruling[RiverState]:
        name, opponent = inert(player), self.opponent(player)
        result = "is perfect." if guessed.perfect else f"scores **{guessed.score}**."
        private = [
            Message(player, f"Your {state.phase} {result}"),
            Message(HOST, f"{name}'s {state.phase} {result} {inert(guessed.reason)}".rstrip()),
        ]
        if state.phase == _COUNTER:
            # A perfect counter-guess has the highest score there is. The room is not told whether it was.
            winner = player if guessed.score >= state.first_score else opponent
            news = f"The counter-guess is settled, and {self._wins(state, winner)}"
            state, public = self.close_round(state, winner, news)
        elif guessed.perfect:
            state, public = self.close_round(
                state, player, f"The guess is perfect, so {self._wins(state, player)}"
            )
        else:
            state = self._guess_due(replace(state, first_score=guessed.score), opponent, _COUNTER)
            time = duration_text(self._clock.guess)
            text = f"{name}'s guess is imperfect. **{inert(opponent)}** has {time} for a counter-guess."
            public = [Message(EVERYONE, text)]
        return state, [*private, *public]

    def _wins(self, state: RiverState, player: str) -> str:
        return f"**{inert(player)}** wins round {state.round}."
