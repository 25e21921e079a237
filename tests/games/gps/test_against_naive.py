"""Sentences, search and proof together, against the slow way."""

import random

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.search.board import Board
from tests.games.gps.naive import POINTS, Me, statements
from tests.matches import codes, examine_round, facts

COLOURS = ["red", "orange", "yellow", "green", "blue", "purple", "black"]


def random_setting(chance):
    width, height = chance.choice([(1, 4), (5, 1), (2, 2), (3, 4), (5, 3), (5, 5), (6, 4)])
    a, b, lone, *others = chance.sample(COLOURS, 5)
    cells = [a, b, lone, *chance.choices([a, b, *others], k=width * height - 3)]
    chance.shuffle(cells)
    grid = [cells[row * width : (row + 1) * width] for row in range(height)]
    stances = [Me(grid, x, y, facing) for x in range(width) for y in range(height) for facing in POINTS]
    return grid, stances, statements(chance, a, b, lone)


@pytest.mark.parametrize("seed", range(20))
def test_every_wording_is_true_from_the_right_stances(seed):
    grid, stances, made = random_setting(random.Random(seed))
    board = Board(tuple(map(tuple, grid)))
    for text, expected in made.items():
        truth = board.truth(STATEMENTS.understand(text + "."))
        assert [bool(truth >> bit & 1) for bit in range(len(stances))] == list(map(expected, stances)), text


@pytest.mark.parametrize("seed", range(100, 160))
def test_random_rounds(seed):
    chance = random.Random(seed)
    grid, stances, made = random_setting(chance)
    chosen = dict(chance.sample(list(made.items()), chance.randint(1, 5)))
    answers = [me for me in stances if sum(not holds(me) for holds in chosen.values()) == 1]
    constants = sum(len({bool(holds(me)) for me in stances}) == 1 for holds in chosen.values())

    examined = examine_round("faulty-gps", grid=grid, statements=list(chosen))

    assert facts(examined)[0]["answers"] == [
        f"{'ABCDEF'[me.x]}{me.y + 1} {me.facing.title()}" for me in answers
    ]
    verdict = {0: ["no-answer"], 1: []}.get(len(answers), ["many-answers"])
    # "No squares of my colour in my row" is also told why it is constant.
    found = [code for code in codes(examined) if code != "doubtful-sentence"]
    assert found == verdict + ["constant-statement"] * constants
