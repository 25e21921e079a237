"""Formulas, search, proof and referee together, against a search that keeps whole trials.

For a longer run: python -m tests.games.river.test_random_formulas FIRST_SEED LAST_SEED
"""

import random
import sys
from collections import Counter

import pytest

from roundsmith.games.river.proof import findings
from roundsmith.games.river.proof.reach import endless
from roundsmith.games.river.search.positions import Position, cross
from roundsmith.games.river.search.space import too_many_positions
from tests.games.river.naive_formulas import Formulas, WholeTrials
from tests.matches import codes, examine_round, facts

NAMES = ["goat", "wolf", "kale", "hen", "fox"]


def random_round(chance):
    size, seats = chance.choice([(2, 1), (3, 1), (3, 1), (3, 2), (3, 2), (4, 2), (4, 2), (4, 3), (5, 3)])
    weights = {name: chance.choice([1, 1, 1, 2, 3]) for name in NAMES[:size]}
    crew = chance.sample(list(weights), chance.randint(2, size))
    formulas, rules, wanted = Formulas(chance, weights, crew), [], chance.randint(1, 3)
    while len(rules) < wanted:
        rule = formulas.rule()
        # Most random rules stop every first crossing, and would leave nothing to search.
        alone = WholeTrials(weights, seats, [rule])
        if len(rule[0]) <= 1000 and (alone.explore(30)[2] or chance.random() < 0.1):
            rules.append(rule)
    keys = {
        "boat": seats,
        "objects": [{"name": name, "weight": weight} for name, weight in weights.items()],
        "groups": {"crew": crew},
        "interactions": [{"formula": text, "say": "No."} for text, _ in rules],
        "unique": chance.random() < 0.5,
    }
    return keys, WholeTrials(weights, seats, rules)


def walk(puzzle, river, chance):
    """Compares the referee on a long safe trial, and gives what fired and whether everything got across."""
    position, trial, alive, arrived = Position(), (), set(), False
    for _ in range(40):
        cargo = chance.choice(river.cargoes(trial))
        fired, longer = river.cross(trial, cargo)
        outcome = cross(puzzle, position, frozenset(map(NAMES.index, cargo)))
        assert list(outcome.fired) == fired
        alive.update(fired)
        if not fired and len(longer) < 16:
            position, trial, arrived = outcome.landed, longer, arrived or longer[-1].far == river.names
    return alive, arrived


def compare(seed, budget):
    keys, river = random_round(chance := random.Random(seed))
    examined = examine_round("crossy-river", **keys)
    [puzzle], [solved], [fact], found = (
        examined.match.rounds,
        examined.findings,
        facts(examined),
        codes(examined),
    )
    solutions, alive, depth = river.explore(budget)
    walked, arrived = walk(puzzle, river, chance)
    if solved is None:
        assert (solutions, arrived) == ([], False), keys
        if found == ["too-large"]:
            return "too large"
        assert found == ["unproved"], keys
        assert endless(puzzle), keys
        assert "no bound" in examined.problems[-1].message, keys
        return "unproved"
    assert (alive | walked).isdisjoint(solved.dead), keys
    assert alive.isdisjoint(solved.unseen), keys
    if depth is None:
        assert alive | set(solved.dead) == set(range(len(puzzle.interactions))), keys
    if not fact["solvable"]:
        assert (solutions, arrived, "unsolvable" in found) == ([], False, True), keys
        return "unsolvable" if depth is None else "unsolvable, as far as trials went"
    assert river.is_solution(plan := fact["solution"]), keys
    if not solutions:
        assert depth < len(plan), keys
        return "solvable, beyond where trials went"
    assert (fact["crossings"], fact["solutions"]) == (len(solutions[0]), len(solutions)), keys
    rivals = [other for other in solutions if other not in (solutions[0], solutions[0][::-1])]
    assert ("many-answers" in found) == bool(keys["unique"] and rivals), keys
    return "solvable"


@pytest.mark.parametrize("batch", range(2))
def test_random_rounds_with_formulas(batch):
    outcomes = Counter(compare(seed, 600) for seed in range(30 * batch, 30 * batch + 30))
    assert outcomes["solvable"] >= 5
    assert outcomes["unsolvable"] >= 2


def test_z3_alone_agrees_with_whole_trials(monkeypatch):
    def too_large(*_):
        raise too_many_positions()

    monkeypatch.setattr(findings, "tables_of", too_large)
    compared = 0
    for seed in range(25):
        keys, river = random_round(random.Random(seed))
        solutions, alive, _ = river.explore(600)
        if solutions:
            [solved] = examine_round("crossy-river", **keys).findings
            assert [frozenset(NAMES[thing] for thing in cargo) for cargo in solved.solution] in solutions, (
                keys
            )
            rivals = [other for other in solutions if other not in (solutions[0], solutions[0][::-1])]
            assert bool(solved.rival) == bool(keys["unique"] and rivals), keys
            assert alive.isdisjoint(solved.dead + solved.unseen), keys
            compared += 1
    assert compared >= 5


@pytest.mark.parametrize("seed", [310, 346, 396])
def test_rounds_with_a_load_that_can_only_go_one_way(seed):
    assert compare(seed, 600).startswith("solvable")


if __name__ == "__main__":
    print(Counter(compare(seed, 2500) for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1)))
