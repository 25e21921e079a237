"""Finding and proving every answer of a Faulty GPS round, from the smallest grid to the largest."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import geometric_mean

from benchmarks import drafts
from benchmarks.matches import understood
from benchmarks.measuring import Bench, Cost, agree, best_calls
from benchmarks.peers import clingo_formulas, clingo_grids
from benchmarks.table import Row, faster
from roundsmith.games.gps.proof.findings import solve
from roundsmith.games.gps.puzzle import Puzzle
from roundsmith.games.kit.chance import Chance
from roundsmith.proof.solver import Deadline


def rows(bench: Bench) -> Iterator[Row]:
    for side in bench.pick(full=(5, 8, 12, 18, 26), quick=(5, 26)):
        chance = Chance(side)
        laps = [_lap(drafts.answerable(side, 6, chance)) for _ in range(bench.pick(full=4, quick=1))]
        ours, theirs = (
            Cost(geometric_mean(cost.seconds for cost in costs)) for costs in zip(*laps, strict=True)
        )
        yield faster(f"GPS search and proof: {side} by {side}", "clingo", ours, theirs, least=None)
    for side in bench.pick(full=(5, 8, 12, 26), quick=(5,)):
        yield faster(f"GPS formulas: {side} by {side}", "clingo", *_formula_lap(side), least=None)


def answers(puzzle: Puzzle) -> list[tuple[int, ...]]:
    # A copy, because a puzzle remembers where its statements are true.
    return [tuple(stance) for stance in solve(replace(puzzle), Deadline()).answers]


def _formula_lap(side: int) -> tuple[Cost, Cost]:
    draft = drafts.careless(side, 0, Chance(side))
    statements = [{"text": "A riddle.", "formula": formula} for formula in clingo_formulas.FORMULAS]
    puzzle = understood("faulty-gps", draft.keys() | {"statements": statements})
    agree(f"the formulas on {draft.grid}", answers(puzzle), clingo_formulas.answers(draft.grid))
    ours, theirs = best_calls([lambda: answers(puzzle), lambda: clingo_formulas.answers(draft.grid)], 2)
    return ours, theirs


def _lap(draft: drafts.Draft) -> list[Cost]:
    puzzle = understood("faulty-gps", draft.keys())
    agree(f"the round {draft.keys()}", answers(puzzle), clingo_grids.answers(draft))
    return best_calls([lambda: answers(puzzle), lambda: clingo_grids.answers(draft)], 2)
