"""Grading a round by its length, by how often crossings fail, and by a simulated learner's trials."""

from math import log2
from statistics import median_low
from typing import NamedTuple

from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.difficulty import Difficulty
from roundsmith.games.river.language import terms as c
from roundsmith.games.river.puzzle import Cargo, Plan, Puzzle
from roundsmith.games.river.search.positions import Moment, Position

METHOD = (
    "A simulated learner plays each round 5 times. It mostly fills the boat going out and travels light "
    "coming back, avoids positions that it has been in, undoes a failure, and from then on knows that "
    "interaction. The score rises with the crossings beyond the rule-free minimum, the share of crossings "
    "that fail, the numbers of objects and interactions, and the learner's trials. It is no forecast of "
    "solving time."
)
_RUNS = 5
_MOST_TRIALS = 120
_IDEAS = 12


class _Run(NamedTuple):
    to_buzz: int
    to_solve: int
    considered: int
    failing: int


def rule_free_length(puzzle: Puzzle) -> int:
    return 2 * -(-len(puzzle.things) // puzzle.boat) - 1


def grade(puzzle: Puzzle, solution: Plan) -> Difficulty:
    river = _River(puzzle)
    runs = [_learn(river, Chance(run)) for run in range(_RUNS)]
    extra = len(solution) - rule_free_length(puzzle)
    failing = sum(run.failing for run in runs) / sum(run.considered for run in runs)
    to_buzz, to_solve = median_low(run.to_buzz for run in runs), median_low(run.to_solve for run in runs)
    score = 0.6 * log2(1 + extra) + 2 * failing + 0.5 * log2(to_solve) + 0.2 * log2(1 + to_buzz)
    score += 0.25 * len(puzzle.things) + 0.2 * len(puzzle.interactions) - 3.7
    measures = (
        ("Crossings beyond the rule-free minimum", str(extra)),
        ("Crossings that fail", f"{failing:.0%}"),
        ("Learner's trials to unlock the buzz", _trials(to_buzz)),
        ("Learner's trials to get across", _trials(to_solve)),
    )
    return Difficulty(round(max(score, 0.0), 1), measures)


def _trials(number: int) -> str:
    return f"{_MOST_TRIALS} or more" if number == _MOST_TRIALS else str(number)


class _River:
    """What fires on a crossing, as `cross` has it. The learner meets the same banks and cargoes often."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._everything = frozenset(range(len(puzzle.things)))
        self._midstreams = _Halves([rule.midstream for rule in puzzle.conditions], ["cargo"])
        self._landings = _Halves(
            [rule.landing for rule in puzzle.conditions], ["behind", "ahead", "far", "start"]
        )

    def cross(self, position: Position, cargo: Cargo) -> tuple[list[int], Position]:
        far, back = position.far_bank ^ cargo, position.boat_is_across
        moment = Moment(cargo, far, self._everything - far, back)
        landed = Position(far, not back, cargo, moment.remember(self.puzzle.memories, position.memory))
        return self._midstreams.fired(moment, (cargo, back)) or self._landings.fired(
            moment, (far, back)
        ), landed


class _Halves:
    """Those that look only at the given places are worked out once for each `sight` of them."""

    def __init__(self, truths: list[c.Truth], places: list[c.Place]) -> None:
        self._plain: list[tuple[int, c.Truth]] = []
        self._others: list[tuple[int, c.Truth]] = []
        self._known: dict[tuple[Cargo, bool], list[int]] = {}
        for index, truth in enumerate(truths):
            is_plain = all(part.place in places for part in c.walk(truth) if isinstance(part, c.Held))
            (self._plain if is_plain and not c.memories(truth) else self._others).append((index, truth))

    def fired(self, moment: Moment, sight: tuple[Cargo, bool]) -> list[int]:
        if sight not in self._known:
            self._known[sight] = [index for index, truth in self._plain if moment.holds(truth)]
        return self._known[sight] + [index for index, truth in self._others if moment.holds(truth)]


def _learn(river: _River, chance: Chance) -> _Run:
    puzzle, position = river.puzzle, Position()
    earlier: list[Position] = []
    known: set[int] = set()
    visits = {(position.far_bank, False): 1}
    to_buzz, to_solve = (_MOST_TRIALS if puzzle.interactions else 0), _MOST_TRIALS
    considered = failing = 0
    for trial in range(1, _MOST_TRIALS):
        for cargo in _ideas(puzzle, position, visits, chance):
            fired, landed = river.cross(position, cargo)
            considered, failing = considered + 1, failing + bool(fired)
            if known.isdisjoint(fired):
                known.update(fired)
                if not fired:
                    earlier.append(position)
                    position = landed
                break
        else:
            position = earlier.pop() if earlier else position
        place = position.far_bank, position.boat_is_across
        visits[place] = visits.get(place, 0) + 1
        if len(known) >= puzzle.buzz_threshold:
            to_buzz = min(to_buzz, trial)
        if len(position.far_bank) == len(puzzle.things):
            to_solve, position, earlier = min(to_solve, trial), Position(), []
        if max(to_buzz, to_solve) < _MOST_TRIALS:
            break
    return _Run(to_buzz, to_solve, considered, failing)


def _ideas(
    puzzle: Puzzle, position: Position, visits: dict[tuple[Cargo, bool], int], chance: Chance
) -> list[Cargo]:
    """Some possible cargoes: first those that lead somewhere new, then those that get most across."""
    at_hand, outward = sorted(position.beside_boat(puzzle)), not position.boat_is_across
    seats = min(puzzle.boat, len(at_hand))
    sizes = [seats, 0, *(1 + chance.below(seats) for _ in range(_IDEAS if seats else 0))]
    cargoes = dict.fromkeys(_some(at_hand, size, chance) for size in sizes)
    return sorted(
        cargoes,
        key=lambda cargo: (
            visits.get((position.far_bank ^ cargo, outward), 0),
            -len(cargo) if outward else len(cargo),
        ),
    )


def _some(things: list[int], size: int, chance: Chance) -> Cargo:
    left = things.copy()
    return frozenset([left.pop(chance.below(len(left))) for _ in range(size)])
