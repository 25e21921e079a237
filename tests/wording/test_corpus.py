"""Sentences written from the games' rules alone: nearly all are understood, and none is misread."""

import random
from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.terms import COLOURS, FACINGS
from roundsmith.games.gps.search.board import Board
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.load.round import read_interaction
from roundsmith.games.river.model import InteractionKeys
from roundsmith.games.river.puzzle import Thing
from roundsmith.games.river.search.positions import Place, Position, holds
from roundsmith.problems import ProblemsFound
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


def river_places():
    chance = random.Random(0)
    subsets = [
        frozenset(some) for size in range(len(NAMES) + 1) for some in combinations(range(len(NAMES)), size)
    ]
    cargoes = [subset for subset in subsets if len(subset) <= river_wordings.BOAT]
    banks = [Place(subset, attended) for subset in subsets for attended in (False, True)]
    return banks + [
        Place(cargo, True, after(chance.choices(cargoes, k=length)))
        for cargo in cargoes
        for length in (0, 1, 3, 6, 10)
    ]


def after(crossings):
    rides = tuple(sum(thing in cargo for cargo in crossings) for thing in range(len(NAMES)))
    return Position(last_cargo=crossings[-1], rides=rides) if crossings else Position()


def river_outcome(text, expected):
    is_whole = text.lower().startswith(("if ", "when ", "whenever ")) and "," in text
    try:
        keys = InteractionKeys(when=text) if is_whole else InteractionKeys(when=text, say="Oh no.")
        condition = read_interaction(keys, CAST, river_wordings.BOAT, []).condition
    except ProblemsFound:
        return "refused"
    for place in river_places():
        past = place.set_out_from or Position()
        seen = SimpleNamespace(
            things={NAMES[thing] for thing in place.things},
            midstream=place.set_out_from is not None,
            attended=place.attended,
            last_cargo={NAMES[thing] for thing in past.last_cargo},
            rides={name: past.rides_of(thing) for thing, name in enumerate(NAMES)},
        )
        if holds(condition, place) != bool(expected(seen)):
            return "misread"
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
