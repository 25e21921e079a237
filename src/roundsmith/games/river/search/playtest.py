"""The learner plays a round alone. This side holds the rules, and passes on only what the room is told."""

from collections.abc import Hashable
from typing import NamedTuple

from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.learner.player import Learner
from roundsmith.games.river.search.learner.sight import Briefing, Buzz, Turn
from roundsmith.games.river.search.positions import Outcome, Position, cross

MOST_TRIALS = 150
_MOST_STEPS = 1_500_000
_NAME = "learner"


class Playtest(NamedTuple):
    """A game ends with the buzz, or when the learner has run out of trials or of thought."""

    turns: tuple[Turn, ...]
    unlocked_at: int | None  # the trials after which it could have buzzed
    guess: Plan | None
    is_won: bool


def briefing(puzzle: Puzzle) -> Briefing:
    objects = tuple((thing.name, thing.emoji) for thing in puzzle.things)
    return Briefing(objects, puzzle.boat, len(puzzle.interactions), puzzle.buzz_threshold)


def shown(puzzle: Puzzle, player: str, outcome: Outcome, interactions_seen: int) -> Turn:
    messages = tuple(puzzle.interactions[index].message for index in outcome.fired)
    return Turn(player, outcome.landed.last_cargo, messages, outcome.in_boat, interactions_seen)


def playtest(
    puzzle: Puzzle, seed: Hashable = 0, most_trials: int = MOST_TRIALS, *, may_buzz_last: bool = True
) -> Playtest:
    """Without `may_buzz_last`, no thought is spent after the last trial allowed."""
    learner, river = Learner(briefing(puzzle), _NAME, seed), [Position()]
    turns: list[Turn] = []
    seen: set[int] = set()
    unlocked_at = None if puzzle.interactions else 0
    while not isinstance(move := learner.move(), Buzz):
        if len(turns) == most_trials or learner.steps > _MOST_STEPS:
            return Playtest(tuple(turns), unlocked_at, None, is_won=False)
        if move == "undo":
            river.pop()
            turns.append(Turn(_NAME, None, interactions_seen=len(seen)))
        else:
            outcome = cross(puzzle, river[-1], move)
            river.append(Position() if outcome.fired else outcome.landed)
            seen.update(outcome.fired)
            turns.append(shown(puzzle, _NAME, outcome, len(seen)))
        learner.see(turns[-1])
        if unlocked_at is None and len(seen) >= puzzle.buzz_threshold:
            unlocked_at = len(turns)
        if len(turns) == most_trials and not may_buzz_last:
            return Playtest(tuple(turns), unlocked_at, None, is_won=False)
    return Playtest(tuple(turns), unlocked_at, move.guess, _is_safe(puzzle, move.guess))


def _is_safe(puzzle: Puzzle, guess: Plan) -> bool:
    position = Position()
    for cargo in guess:
        if (outcome := cross(puzzle, position, cargo)).fired:
            return False
        position = outcome.landed
    return len(position.far_bank) == len(puzzle.things)
