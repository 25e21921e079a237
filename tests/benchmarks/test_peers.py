"""The benchmark's peers give Roundsmith's answers, so its ratios compare like with like."""

import pytest

pytest.importorskip("clingo")

from benchmarks import drafts, rivers
from benchmarks.matches import understood
from benchmarks.peers import clingo_grids, clingo_rivers, z3_rivers
from benchmarks.peers.river import River
from benchmarks.sections.grids import answers
from roundsmith.games.kit.chance import Chance

WOLF_GOAT_CABBAGE = rivers.Case(River("pairs", 3, 1, ((0, 1), (0, 2))), 7)
CASES = [
    WOLF_GOAT_CABBAGE,
    *rivers.conflicts(5, 2, 2),
    *rivers.conflicts(7, 2, 1),
    *(case for case in rivers.classics() if case.river.size <= 8),
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_planner_finds_the_same_length(case):
    puzzle = rivers.puzzle_of(case.river)
    plans = [
        rivers.search(puzzle),
        rivers.prove(puzzle),
        clingo_rivers.shortest_plan(case.river),
        clingo_rivers.shortest_plan(case.river, patience=60),
        z3_rivers.shortest_plan(case.river),
    ]
    assert [plan and len(plan) for plan in plans] == [case.crossings] * len(plans)


@pytest.mark.parametrize("memory", rivers.MEMORIES)
def test_clingo_agrees_on_rivers_with_memory(memory):
    for case in rivers.conflicts(7, 2, 1, memory):
        plan = clingo_rivers.shortest_plan(case.river)
        assert (plan and len(plan)) == case.crossings


def test_clingo_finds_one_of_the_two_known_plans():
    plan = clingo_rivers.shortest_plan(WOLF_GOAT_CABBAGE.river)
    known = [["0"], [], ["1"], ["0"], ["2"], [], ["0"]]
    assert plan in (known, known[::-1])


@pytest.mark.parametrize("seed", range(12))
def test_clingo_finds_the_same_gps_answers(seed):
    draft = drafts.answerable(5 + seed % 3, 3 + seed % 4, Chance(seed))
    theirs = clingo_grids.answers(draft)
    assert theirs
    assert answers(understood("faulty-gps", draft.keys())) == theirs
