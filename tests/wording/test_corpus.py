"""Sentences written from the games' rules alone: nearly all are understood, and none is misread."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.terms import COLOURS, FACINGS
from roundsmith.games.gps.search.board import Board
from roundsmith.games.river.load.interaction import read_interaction
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Thing
from roundsmith.problems import ProblemsFound
from tests.games.river.naive import random_trial, trial_spots
from tests.games.river.naive_survey import halves
from tests.wording import gps_wordings, more_wordings, river_wordings
from tests.wording.gps_view import View


def random_grid(seed, once):
    chance = random.Random(seed)
    width, height = chance.choice([(4, 5), (6, 4), (5, 5), (7, 6)])
    others = [colour for colour in COLOURS if colour not in once]
    cells = [*COLOURS, *chance.choices(others, [chance.random() ** 2 for _ in others], k=width * height - 7)]
    chance.shuffle(cells)
    return tuple(tuple(cells[row * width : (row + 1) * width]) for row in range(height))


def gps_outcome(text, expected, once=()):
    try:
        meaning = STATEMENTS.understand(text)
    except ProblemsFound:
        return "refused"
    for seed in range(6):
        board = Board(grid := random_grid(seed, once))
        truth = board.truth(meaning)
        for stance in board.stances(board.everywhere):
            view = View(grid, stance.column, stance.row, FACINGS[stance.facing])
            if bool(truth & board.bit(stance)) != bool(expected(view)):
                return "misread"
    return "understood"


EMOJI, NAMES = zip(*(entry.split(" ", 1) for entry in river_wordings.OBJECTS), strict=True)
CAST = Cast(
    tuple(
        Thing(name, emoji, weight=river_wordings.WEIGHTS.get(name, 1))
        for emoji, name in zip(EMOJI, NAMES, strict=True)
    ),
    tuple(
        Group(name, frozenset(map(NAMES.index, members))) for name, members in river_wordings.GROUPS.items()
    ),
)


def river_trials():
    chance = random.Random(0)
    return [random_trial(len(NAMES), river_wordings.BOAT, 16, chance) for _ in range(40)]


def seen_as(spot):
    return SimpleNamespace(
        things={NAMES[thing] for thing in spot.there},
        midstream=spot.boat,
        attended=spot.attended,
        last_cargo={NAMES[thing] for thing in spot.last},
        rides={name: spot.rides[thing] if spot.boat else 0 for thing, name in enumerate(NAMES)},
    )


def river_outcome(text, expected):
    is_whole = text.lower().startswith(("if ", "when ", "whenever ")) and "," in text
    try:
        keys = InteractionKeys(when=text) if is_whole else InteractionKeys(when=text, say="Oh no.")
        condition = read_interaction(keys, CAST, river_wordings.BOAT, problems := []).condition
    except ProblemsFound:
        return "refused"
    for plan in river_trials():
        spots = trial_spots(range(len(NAMES)), plan)
        for held, (boat, banks) in zip(halves(condition, len(NAMES), plan), spots, strict=True):
            if held != (bool(expected(seen_as(boat))), any(expected(seen_as(bank)) for bank in banks)):
                return (
                    "refused" if "doubtful-sentence" in [problem.code for problem in problems] else "misread"
                )
    return "understood"


CORPORA = {
    "gps first": (gps_wordings.FIRST, gps_outcome),
    "gps second": (gps_wordings.SECOND, gps_outcome),
    "gps third": (more_wordings.GPS, gps_outcome),
    "river first": (river_wordings.FIRST, river_outcome),
    "river second": (river_wordings.SECOND, river_outcome),
    "river third": (more_wordings.RIVER, river_outcome),
}


@pytest.mark.parametrize("name", CORPORA)
def test_hosts_wordings_are_understood_and_never_misread(name):
    corpus, outcome = CORPORA[name]
    outcomes = {item[0]: outcome(*item) for item in corpus}
    print(name, dict(Counter(outcomes.values())))
    assert [text for text, result in outcomes.items() if result == "misread"] == []
    refused = [text for text, result in outcomes.items() if result == "refused"]
    assert len(refused) <= 0.05 * len(corpus), refused
