import random
from fractions import Fraction
from itertools import product

import pytest

from roundsmith.games.divide.puzzle import DivideMatch, Round
from roundsmith.games.divide.referee.claims import claim_fault
from roundsmith.games.divide.referee.scoring import results, standings
from tests.games.divide import naive


def match_of(players, numbers, rounds, **more):
    return DivideMatch(tuple(naive.NAMES[:players]), numbers, tuple(Round(*r) for r in rounds), **more)


@pytest.mark.parametrize("rounds", [naive.STANDARD, [(1, 1), (3, 2), (6, 3)], [(2, 1), (4, 4)]])
def test_the_scorer_agrees_with_a_naive_one(rounds):
    rng = random.Random(1)
    for _ in range(60):
        low, players, in_steps = rng.randint(-9, 9), rng.randint(2, 9), rng.random() < 0.5
        numbers = range(low, low + rng.choice([7, 12, 41, 100]))
        play = naive.random_play(rng, numbers, rounds, players)
        table = standings(match_of(players, numbers, rounds, in_steps=in_steps), play)
        expected = [naive.score(numbers, rounds, play, player, in_steps) for player in range(players)]
        assert [(standing.points, standing.bonuses) for standing in table] == expected


def test_legal_claims_agree_with_the_naive_rule():
    match, play = match_of(1, range(9), naive.STANDARD), (((3,),), ((4, 5),))
    for done, size in product(range(3), range(5)):
        earlier = [claims[0] for claims in play[:done]]
        for new in product(range(-1, 10, 1 if size < 4 else 3), repeat=size):
            is_allowed = naive.is_allowed(range(9), naive.STANDARD, earlier, new)
            assert (claim_fault(match, play[:done], 0, new) is None) == is_allowed


def test_a_shared_number_splits_exactly_and_earns_no_bonus():
    table = standings(match_of(3, range(11), [(1, 1)]), (((5,), (5,), (5,)),))
    assert [standing.points for standing in table] == [Fraction(10, 3)] * 3


def test_ties_go_to_the_higher_sum_and_then_to_the_earlier_player():
    # Each pair splits 2 + 6 points.
    end = results(match_of(4, range(11), [(1, 1)], tokens=("0/4",)), (((2,), (2,), (8,), (8,)),))
    assert [standing.player for standing in end.ranking] == ["Cy", "Di", "Ada", "Bo"]
    assert (end.tokens, end.candidates) == ({"Cy": "0/4"}, ("Ada", "Bo"))


def test_only_the_top_of_a_home_line_wins_a_token():
    # The odd line has only 1 and 3, so Di's claim earns 2; the others share 0 + 4 or own 4 + 0.
    play = (((0,), (0,), (4,), (1,)),)
    end = results(match_of(4, range(5), [(2, 1)], tokens=("3/4", "0/4")), play)
    assert (end.tokens, end.candidates) == ({"Cy": "3/4", "Di": "0/4"}, ("Ada", "Bo"))
