"""The learner as a duellist. It is shown each update that the room has seen, and answers in a log's words."""

from contextlib import suppress
from dataclasses import replace
from string import ascii_uppercase

from roundsmith.games.kit.duel import Duel
from roundsmith.games.kit.opponent import Opponent, computer_name
from roundsmith.games.river.puzzle import Cargo, Puzzle
from roundsmith.games.river.referee.crossings import CrossingReader
from roundsmith.games.river.referee.rulings import RiverReferee, RiverState
from roundsmith.games.river.referee.trials import Played
from roundsmith.games.river.search.learner.player import Learner
from roundsmith.games.river.search.learner.sight import Buzz, Turn
from roundsmith.games.river.search.playtest import briefing, shown
from roundsmith.games.river.show.posts import RiverMatch
from roundsmith.referee.messages import RefusedWords


class RiverOpponent(Opponent):
    def __init__(self, match: RiverMatch, player: str | None) -> None:
        self.name = computer_name(player)
        duellists = (player, self.name) if player else (self.name,)
        self.referee = RiverReferee(replace(match, duel=Duel(duellists, duellists[0])))
        self._puzzles = [puzzle for puzzle in match.rounds if puzzle]
        self._learning: tuple[int, list[Turn], Learner] | None = None  # with its round, and what it has seen

    def words(self, state: RiverState) -> str | None:
        if state.turn != self.name or not state.live or state.round is None:
            return None
        puzzle, learner = self._puzzles[state.round - 1], self._caught_up(state.round, state.played)
        if state.phase.endswith("guess"):
            return f"guess {'; '.join(_spoken(puzzle, cargo) for cargo in learner.guess())}".strip()
        move = learner.move()
        return "buzz" if isinstance(move, Buzz) else move if isinstance(move, str) else _spoken(puzzle, move)

    def _caught_up(self, number: int, played: Played | None) -> Learner:
        """A new round, a restart or a correction has it learn afresh from the turns that stand."""
        puzzle, turns = self._puzzles[number - 1], []
        while played:
            player, outcome, seen, played = played.player, played.outcome, played.seen, played.before
            turns.append(shown(puzzle, player, outcome, seen) if outcome else Turn(player, None))
        turns.reverse()
        if not (known := self._learning) or known[:2] != (number, turns[: len(known[1])]):
            known = number, [], Learner(briefing(puzzle), self.name)
        for turn in turns[len(known[1]) :]:
            known[2].see(turn)
        self._learning = number, turns, known[2]
        return known[2]


def _spoken(puzzle: Puzzle, cargo: Cargo) -> str:
    """By letter, unless a letter is also the name of another object."""
    reader, words = CrossingReader(puzzle), []
    for column in sorted(cargo):
        thing = puzzle.things[column]
        for word in filter(None, (ascii_uppercase[column], thing.emoji, thing.name, f'"{thing.name}"')):
            with suppress(RefusedWords):
                if reader.crossing(word).cargo == {column}:
                    break
        words.append(word)
    return ", ".join(words) or "nothing"
