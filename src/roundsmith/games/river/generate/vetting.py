"""Whether a draft is fair: the learner must win it every time, and not be able to buzz too soon."""

from functools import cache
from itertools import combinations
from statistics import fmean

from roundsmith.games.river.generate.shapes import Shape
from roundsmith.games.river.generate.survey import Journey
from roundsmith.games.river.language.lowering import condition_of
from roundsmith.games.river.puzzle import Puzzle, Thing
from roundsmith.games.river.search.difficulty import GAMES, Record
from roundsmith.games.river.search.playtest import MOST_TRIALS, Playtest, playtest

EARLIEST_BUZZ = 4
_YIELDING = 0.06


def can_start_slowly(objects: int, boat: int) -> bool:
    """With few objects or a roomy boat, the first crossings show most of what there is to see."""
    return objects >= 5 and 2 * boat < objects


@cache
def exposure(shape: Shape, objects: int, boat: int) -> float:
    """The share of first crossings with a full boat that set off a rule of this shape."""
    condition = condition_of(shape.claim(range(shape.size), objects), [1] * objects, boat)
    bare = Puzzle((Thing(),) * objects, boat, ())
    openings = (Journey(bare, (frozenset(cargo),)) for cargo in combinations(range(objects), boat))
    return fmean(opening.is_stopped_by(condition) for opening in openings)


def given_away(puzzle: Puzzle) -> set[str]:
    """The messages of an opening that unlocks the buzz too soon. Empty if none does."""
    for seed in range(GAMES):
        game = playtest(puzzle, seed, EARLIEST_BUZZ - 1, may_buzz_last=False)
        if game.unlocked_at is not None:
            return {message for turn in game.turns for message in turn.messages}
    return set()


class Examiner:
    """It wants the learner's median to be one of some `trials`, and yields a little after each miss."""

    def __init__(self, trials: range) -> None:
        self._trials, self._misses = trials, 0

    def winning_record(self, puzzle: Puzzle) -> Record | None:
        """The record that `solve` will report, if the learner wins every game and its median will do."""
        # Small rounds are quick to play, so it can afford to be stubborn about them.
        leeway = int(self._misses * len(puzzle.things) ** 2 * _YIELDING)
        fewest, most = self._trials[0] - leeway, self._trials[-1] + leeway
        games: list[Playtest] = []
        for seed in range(GAMES):
            games.append(playtest(puzzle, seed, min(2 * most, MOST_TRIALS)))
            lengths = [len(game.turns) for game in games]
            astray = max(sum(n < fewest for n in lengths), sum(n > most for n in lengths))
            if not games[-1].is_won or astray > GAMES // 2:
                self._misses += 1
                return None
        return Record(tuple(games))
