"""Finding statements that lead to one chosen answer, with none to spare."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from roundsmith.games.gps.generate.wordsmith import Wordsmith
from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.terms import Grid
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.games.gps.search.board import Board, tally
from roundsmith.games.gps.search.difficulty import effort, solving
from roundsmith.games.gps.search.edge_cases import edge_case
from roundsmith.games.kit.chance import Chance

_DRAWS = 120
_MOST_OPTIONS = 16
_SHAPES_TRIED = 12
_STARTS = 30
_PASSES = 3


class Aim(NamedTuple):
    most_work: int
    least_score: float
    most_score: float


class _Option(NamedTuple):
    clue: Clue
    truth: int
    effort: int


class Draft:
    """A grid and its answer, waiting for statements."""

    def __init__(self, grid: Grid, answer: Stance, chance: Chance) -> None:
        self._board, self._answer, self._chance = Board(grid), answer, chance
        self._smith, self._target = Wordsmith(self._board, chance), self._board.bit(answer)

    def deal(self, decks: Sequence[Iterator[str]]) -> list[str] | None:
        """A different shape from each deck, which can be true and can be false at the answer."""
        shapes: list[str] = []
        for deck in decks:
            fresh = (shape for shape in islice(deck, _SHAPES_TRIED) if shape not in shapes)
            if (shape := next(filter(self._goes_either_way, fresh), None)) is None:
                return None
            shapes.append(shape)
        return shapes

    def written(self, shapes: Sequence[str], false_one: int, aim: Aim) -> Puzzle | None:
        """A round with a sentence of each shape, or None if the search finds none that meets the aim."""
        slots = []
        for at, shape in enumerate(shapes):
            slots.append(list(islice(self._options(shape, at != false_one), _MOST_OPTIONS)))
            if not slots[-1]:
                return None
        for _ in range(_STARTS):
            chosen = [self._chance.pick(options) for options in slots]
            for at in [*range(len(slots))] * _PASSES:
                flaws, chosen = self._improved(chosen, at, slots[at], aim)
                if flaws == 0:
                    return Puzzle(self._board.grid, tuple(option.clue for option in chosen), self._answer)
        return None

    def _goes_either_way(self, shape: str) -> bool:
        return all(next(self._options(shape, is_true), None) for is_true in (True, False))

    def _options(self, shape: str, is_true: bool) -> Iterator[_Option]:
        """Sentences that are beyond doubt at the answer, and true from at most half of the stances."""
        board = self._board
        for clue in islice(self._smith.clues(shape), _DRAWS):
            truth = board.truth(clue.meaning)
            is_telling = 0 < 2 * truth.bit_count() <= board.size
            if (
                is_telling
                and bool(truth & self._target) == is_true
                and not edge_case(board, clue, self._answer)
            ):
                yield _Option(clue, truth, effort(clue.meaning))

    def _improved(
        self, chosen: list[_Option], at: int, options: list[_Option], aim: Aim
    ) -> tuple[float, list[_Option]]:
        """The best sentence for one place, with its flaws: the rival answers, or else a fraction of 1."""
        before, after = chosen[:at], chosen[at + 1 :]
        none, one, _ = tally([option.truth for option in before + after], self._board.everywhere)
        scored = []
        for option in options:
            rivals = (one & option.truth | none & ~option.truth).bit_count() - 1
            scored.append(rivals or self._shortfall([*before, option, *after], aim))
        least = min(scored)
        best = [option for option, flaws in zip(options, scored, strict=True) if flaws == least]
        return least, [*before, self._chance.pick(best), *after]

    def _shortfall(self, chosen: list[_Option], aim: Aim) -> float:
        """Counts statements that could be dropped or that repeat another, and how far the aim is missed."""
        truths, everywhere = [option.truth for option in chosen], self._board.everywhere
        without = (truths[:at] + truths[at + 1 :] for at in range(len(truths)))
        spare = sum(tally(fewer, everywhere)[1] == self._target for fewer in without)
        work, _, _, score = solving(truths, [option.effort for option in chosen], everywhere)
        missed = max(work / aim.most_work - 1, 0) + max(aim.least_score - score, score - aim.most_score, 0)
        total = spare + len(truths) - len(set(truths)) + missed
        return total / (1 + total)
