from itertools import product

import pytest

from roundsmith.games.divide.game import GAME
from roundsmith.games.divide.proof import findings
from roundsmith.games.kit.records import Proving
from tests.games.divide import naive


def facts(examined):
    return GAME.facts(examined.findings, spoilers=False)["facts"]


def codes(examined):
    return [problem.code for problem in examined.problems if problem.severity == "error"]


def test_the_standard_match():
    examined = naive.examined()
    contracts = dict.fromkeys(["Large Numbers", "Loneliness", "Balance", "Shackles Pact"], True)
    assert facts(examined) == {"max_claim_sum": 579, "max_bonuses": 10, "contracts": contracts}
    assert not examined.problems


@pytest.mark.parametrize(
    ("players", "low", "high", "rounds"),
    [
        (2, 0, 5, [(1, 1), (2, 2)]),
        (2, -3, 3, [(1, 1), (2, 2)]),
        (2, -7, -2, [(1, 1), (3, 2)]),
        (2, 1, 4, [(1, 1), (2, 1), (4, 2)]),
        (2, 0, 5, [(1, 1), (1, 1), (2, 1)]),
        (2, 0, 13, [(2, 1), (2, 1)]),
        (3, 0, 5, [(1, 1), (2, 1)]),
        (3, 0, 3, [(1, 1), (2, 2)]),
        (2, 0, 9, [(1, 1)]),
        (4, 0, 5, [(1, 1)]),
    ],
)
def test_tiny_settings_agree_with_brute_force(players, low, high, rounds):
    outcomes = naive.all_outcomes(range(low, high + 1), rounds, players)
    top_sum, top_bonuses = (max(outcome[part] for outcome in outcomes) for part in (0, 1))
    sums, bonuses = (top_sum - 3, top_sum - 1, top_sum), sorted({1, max(0, top_bonuses - 1), top_bonuses})
    asked = [*product(sums, bonuses, (False, True)), (top_sum + 1, 0, False), (low, top_bonuses + 1, False)]
    contracts = [
        {"name": f"c{index}", "claim_sum": least, "bonuses": count, "alone_on_home_line": alone}
        for index, (least, count, alone) in enumerate(asked)
    ]
    examined = naive.examined(players, rounds, line=[low, high], tokens=[], contracts=contracts)
    possible = [any(all(a >= b for a, b in zip(o, goal, strict=True)) for o in outcomes) for goal in asked]
    assert facts(examined) == {
        "max_claim_sum": top_sum,
        "max_bonuses": top_bonuses,
        "contracts": {f"c{index}": verdict for index, verdict in enumerate(possible)},
    }
    assert codes(examined) == ["impossible-contract"] * possible.count(False)


def test_a_highest_sum_that_skips_numbers_agrees_with_brute_force():
    rounds, numbers = [(1, 1), (3, 1), (6, 2)], range(1, 22)
    best = max(sum(map(sum, career)) for career in naive.careers(numbers, rounds))
    assert facts(naive.examined(5, rounds, line=[1, 21], contracts=[]))["max_claim_sum"] == best


@pytest.mark.parametrize(("players", "high"), [(7, 99), (5, 999), (12, 120)])
def test_each_witness_is_a_legal_match_that_does_what_it_says(players, high):
    numbers, found = range(high + 1), naive.examined(players, line=[0, high]).findings
    for play in [found.claim_sum.witness, found.bonuses.witness, *found.contracts.values()]:
        for index, player in product(range(3), range(players)):
            earlier = [claims[player] for claims in play[:index]]
            assert naive.is_allowed(numbers, naive.STANDARD, earlier, play[index][player])
    reached = {name: naive.outcome(numbers, naive.STANDARD, play) for name, play in found.contracts.items()}
    assert reached["Large Numbers"][0] >= 400 and reached["Balance"][1] >= 4 and reached["Loneliness"][2]
    assert naive.outcome(numbers, naive.STANDARD, found.claim_sum.witness)[0] == 6 * high - 15
    assert naive.outcome(numbers, naive.STANDARD, found.bonuses.witness)[1] == 10


def test_an_impossible_contract_names_the_most_that_is_possible():
    [problem] = naive.examined(contracts=[{"name": "Greed", "claim_sum": 580}]).problems
    assert problem.code == "impossible-contract" and "579" in problem.message and "579" in problem.hint


def test_running_out_of_time_proves_nothing():
    examined = naive.examined(proving=Proving(time_limit=0))
    assert set(codes(examined)) == {"unproved"}
    assert facts(examined) == {"max_claim_sum": None, "max_bonuses": None, "contracts": {}}


def test_a_witness_that_the_scorer_rejects_proves_nothing(monkeypatch):
    honest = findings.highest_sum
    monkeypatch.setattr(findings, "highest_sum", lambda *given: (580, honest(*given)[1]))
    examined = naive.examined()
    assert "unproved" in codes(examined) and facts(examined)["max_claim_sum"] is None
