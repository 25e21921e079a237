"""Grading a round by its length, its size, and the trials that the learner needs to win it."""

from dataclasses import dataclass
from math import log2
from statistics import median_high

from roundsmith.games.kit.difficulty import Difficulty
from roundsmith.games.river.puzzle import Plan, Puzzle
from roundsmith.games.river.search.playtest import MOST_TRIALS, Playtest, playtest

GAMES = 5
METHOD = (
    f"A learner that sees only what players see plays each round {GAMES} times. It keeps the rules that fit "
    "the messages, tests the doubtful part of the likeliest way across, and buzzes when it is sure. The "
    "score rises with its trials, the crossings beyond the rule-free minimum, the share of its crossings "
    "that fail, and the numbers of objects and interactions. It is no forecast of solving time."
)


@dataclass(frozen=True)
class Record:
    """The learner's games on one round. Medians are None if most games have no such figure."""

    games: tuple[Playtest, ...]

    @property
    def won(self) -> int:
        return sum(game.is_won for game in self.games)

    @property
    def trials(self) -> int | None:
        return _median([len(game.turns) if game.is_won else None for game in self.games])

    @property
    def to_unlock(self) -> int | None:
        return _median([game.unlocked_at for game in self.games])

    @property
    def failing(self) -> float:
        crossings = [turn for game in self.games for turn in game.turns if turn.cargo is not None]
        return sum(bool(turn.messages) for turn in crossings) / max(len(crossings), 1)


def rule_free_length(puzzle: Puzzle) -> int:
    return 2 * -(-len(puzzle.things) // puzzle.boat) - 1


def learners_record(puzzle: Puzzle) -> Record:
    """It stops once most games are lost, which settles the median."""
    games: list[Playtest] = []
    while len(games) < GAMES and sum(not game.is_won for game in games) <= GAMES // 2:
        games.append(playtest(puzzle, len(games)))
    return Record(tuple(games))


def score(objects: int, interactions: int, extra_crossings: int, trials: float, failing: float) -> float:
    total = log2(max(trials, 1)) + 0.5 * log2(1 + extra_crossings) + 2 * failing
    total += 0.25 * objects + 0.15 * interactions + 0.4 * max(interactions - 9, 0)
    return round(max(total - 4.8, 0.0), 1)


def grade(puzzle: Puzzle, solution: Plan, record: Record | None = None) -> Difficulty:
    record = record or learners_record(puzzle)
    extra, trials, to_unlock = len(solution) - rule_free_length(puzzle), record.trials, record.to_unlock
    measures = (
        ("Crossings beyond the rule-free minimum", str(extra)),
        ("Crossings that fail", f"{record.failing:.0%}"),
        ("Learner's trials to unlock the buzz", "it did not" if to_unlock is None else str(to_unlock)),
        ("Learner's trials to get across", "it did not" if trials is None else str(trials)),
        ("Games that the learner won", f"{record.won} of {len(record.games)}"),
    )
    counted = MOST_TRIALS if trials is None else trials
    return Difficulty(
        score(len(puzzle.things), len(puzzle.interactions), extra, counted, record.failing), measures
    )


def _median(figures: list[int | None]) -> int | None:
    middle = median_high(MOST_TRIALS + 1 if figure is None else figure for figure in figures)
    return middle if middle <= MOST_TRIALS else None
