"""Published results, verdicts, and Z3 turning down a search that lies."""

from math import factorial
from pathlib import Path

import pytest

from roundsmith import pipeline
from roundsmith.games.river.proof import findings
from roundsmith.games.river.search.explorer import Explorer
from roundsmith.proof.solver import Solver
from tests.matches import codes, examine, examine_round, facts

PUZZLES = Path(__file__).parents[3] / "puzzles"
CLASSIC = ["wolf and goat are alone together", "goat and cabbage are alone together"]


def river(rules, objects=("goat", "cabbage", "wolf"), boat=1, **keys):
    interactions = [{"when": rule, "say": "No."} for rule in rules]
    return examine_round("crossy-river", boat=boat, objects=objects, interactions=interactions, **keys)


def missionaries(pairs, boat):
    groups = {kind + "s": [f"{kind}{n}" for n in range(pairs)] for kind in ("monk", "ogre")}
    rules = ["the ogres outnumber the monks", "the boat is empty"]
    return river(rules, groups["monks"] + groups["ogres"], boat, groups=groups)


@pytest.mark.parametrize(
    ("name", "crossings", "solutions"),
    [("wolf-goat-cabbage", 7, 2), ("missionaries", 11, 8100), ("jealous-couples", 11, 486)],
)
def test_the_classics(name, crossings, solutions):
    [fact] = facts(pipeline.examine(PUZZLES / f"{name}.yaml"))
    assert (fact["crossings"], fact["solutions"]) == (crossings, solutions)


# A boat for 2 takes 3 pairs and a boat for 3 takes 5; a boat for 4 takes n pairs in 2n - 3 crossings.
@pytest.mark.parametrize(
    ("pairs", "boat", "crossings"),
    [(4, 2, None), (4, 3, 9), (5, 3, 11), (6, 3, None), (8, 4, 13), (13, 4, 23)],
)
def test_larger_parties_of_missionaries(pairs, boat, crossings):
    examined = missionaries(pairs, boat)
    assert facts(examined)[0]["crossings"] == crossings
    assert codes(examined) == ([] if crossings else ["unsolvable"])


def test_counts_are_exact_beyond_64_bits():
    [fact] = facts(river([], [f"crate{n}" for n in range(22)]))
    assert (fact["crossings"], fact["solutions"]) == (43, factorial(22))


def test_an_unsolvable_round_names_a_smallest_blocking_set():
    rules = [
        "the boat is full and wolf is in the boat and goat is in the boat",
        *CLASSIC,
        "goat rides twice in a row",
    ]
    examined = river([*rules, "goat rides more than 2 times"])
    [problem] = [problem for problem in examined.problems if problem.code == "unsolvable"]
    assert examined.findings[0].blocking in [(1, 2, 3), (1, 2, 4)]
    assert CLASSIC[0] in problem.told(True).message
    assert "wolf" not in repr(problem.told(False))


def test_stated_crossings_and_uniqueness_are_checked():
    assert codes(river(CLASSIC, crossings=7, unique=True)) == []
    assert codes(river(CLASSIC, crossings=5)) == ["wrong-answer"]
    assert codes(river([], unique=True)) == ["many-answers"]


def test_dead_interactions_can_lock_the_buzz():
    dead = ["wolf and goat are in the boat", "cabbage shares the boat"]
    assert codes(river([*CLASSIC, *dead])) == ["dead-interaction"] * 2
    assert sorted(codes(river([CLASSIC[0], *dead]))) == [
        "cannot-buzz",
        "dead-interaction",
        "dead-interaction",
    ]


def test_a_rule_that_holds_at_the_start_is_refused():
    examined = river(["wolf is with goat"])
    assert codes(examined) == ["unsafe-start"]
    assert facts(examined) == [{"solvable": False, "crossings": None, "solutions": 0, "solution": None}]


def searching(monkeypatch, rules, objects=("goat", "cabbage", "wolf"), boat=1):
    """Make the search work on other rules than the file's."""
    other = river(rules, objects, boat).match.rounds[0]
    real = findings.tables_of
    monkeypatch.setattr(findings, "tables_of", lambda puzzle, deadline: real(other, deadline))


@pytest.mark.parametrize(
    ("real", "searched"),
    [
        pytest.param(CLASSIC, [CLASSIC[0]] * 2, id="a solution that breaks a rule"),
        pytest.param(CLASSIC, [CLASSIC[0], "cabbage is in the boat"], id="unsolvable, falsely"),
        pytest.param([CLASSIC[0]], ["wolf and goat are in the boat"], id="dead, falsely"),
        pytest.param(["wolf and goat are in the boat"], [CLASSIC[0]], id="alive, falsely"),
        pytest.param([CLASSIC[0]], [" or ".join(CLASSIC)], id="too long a solution"),
    ],
)
def test_a_wrong_search_is_unproved(monkeypatch, real, searched):
    searching(monkeypatch, searched)
    examined = river(real)
    assert (codes(examined), facts(examined)) == (["unproved"], [{}])


@pytest.mark.parametrize("size", [3, 9])
def test_a_longer_solution_is_not_taken_for_the_shortest(monkeypatch, size):
    objects = ["goat", "cabbage", "wolf", *(f"crate{n}" for n in range(size - 3))]
    searching(
        monkeypatch, ["(wolf and goat are left together) or (goat and cabbage are left together)"], objects
    )
    monkeypatch.setattr("roundsmith.games.river.proof.checker.Checker.plays", lambda *_: None)
    assert codes(river(["wolf and goat are left together"], objects)) == ["unproved"]


def test_a_hidden_rival_solution_is_found_by_z3(monkeypatch):
    real = Explorer.plans
    monkeypatch.setattr(Explorer, "plans", lambda self, length, most: real(self, length, 1))
    assert codes(river([], unique=True)) == ["unproved"]


def test_unknown_is_never_a_verdict(monkeypatch):
    real = Solver.ask
    monkeypatch.setattr(Solver, "ask", lambda self, text: real(self, text).replace("unsat", "unknown"))
    assert codes(river(CLASSIC)) == codes(missionaries(4, 2)) == ["unproved"]


def test_running_out_of_time_is_unproved():
    examined = examine((PUZZLES / "missionaries.yaml").read_text(encoding="utf-8"), time_limit=1e-9)
    assert codes(examined) == ["unproved"]
    assert "--time-limit" in examined.problems[0].hint


def test_too_many_positions_are_too_large():
    names = [f"crate{n}" for n in range(26)]
    chain = [f"crate{n} and crate{n + 1} are left together" for n in range(25)]
    assert codes(river([*chain, "crate0 is in the boat"], names, 13)) == ["too-large"]
    assert codes(river([], [*names, "one more"])) == ["too-large"]


def test_a_count_too_high_to_search_leaves_the_buzz_unproved():
    assert sorted(codes(river(["goat rides more than 1000000 times"]))) == ["unproved", "unseen-interaction"]
