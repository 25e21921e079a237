import json
from pathlib import Path

import pytest

from roundsmith import authoring, pipeline
from roundsmith.games.kit.records import Proving
from roundsmith.games.river.game import GAME
from tests.games.river import naive_survey

WOLF = "the wolf and the goat are left together"
GOAT = "the goat and the cabbage are left together"
ODD = "the wolf and the cabbage are left together"


def examine(*rules, boat=1, more=(), **promises):
    keys = {"boat": boat, "objects": ["🐐 goat", "🥬 cabbage", "🐺 wolf", *more], **promises}
    if rules:
        keys["interactions"] = [rule if "then" in rule else {"when": rule, "say": "Oh."} for rule in rules]
    text = json.dumps({"game": "crossy-river", "rounds": [keys]}, indent=2, ensure_ascii=False)
    return pipeline.examine(Path("match.json"), Proving(), text)


def mended(examined, aim=None):
    """Each description with its round. The first candidates must all be proved, with no warning."""
    candidates = list(GAME.suggest(examined.match, examined.findings, examined.document, 1, aim))[:4]
    repairs = authoring.repairs(examined, 1, aim)
    assert [repair.description for repair in repairs] == [candidate.description for candidate in candidates]
    rounds = {}
    for repair in repairs:
        after = pipeline.examine(examined.path, Proving(), repair.text)
        assert not after.problems
        (puzzle,) = after.match.rounds
        assert repair.description.endswith(f"has {naive_survey.shortest(puzzle)[0]} crossings.")
        rounds[repair.description] = puzzle
    return rounds


def texts(puzzle):
    return [rule.text for rule in puzzle.interactions]


def test_a_sound_round_needs_nothing():
    assert not mended(examine(WOLF, GOAT, crossings=7, unique=True))
    assert not mended(examine(WOLF, GOAT), "unique")


def test_any_one_of_three_blocking_rules_can_go():
    rounds = mended(examine(WOLF, GOAT, ODD, crossings=7)).values()
    assert [texts(puzzle) for puzzle in rounds] == [[GOAT, ODD], [WOLF, ODD], [WOLF, GOAT]]


def test_a_larger_boat_is_offered_beside_other_kinds_of_change():
    rounds = mended(examine("the wolf is left unattended"))
    assert {"Narrow", "Drop", "Let"} <= {description.split()[0] for description in rounds}


def test_an_unsafe_start_is_narrowed_inside_the_hosts_own_sentence():
    examined = examine("If the :wolf: is with the goat, then it bites.", GOAT, crossings=7)
    first = authoring.repairs(examined, 1)[0]
    assert '"If the :wolf: is with the goat without the boat, then it bites."' in first.text
    assert "change crossings" not in first.description


def test_two_faults_take_two_edits():
    rounds = mended(examine("the wolf is with the goat.", "the goat and the cabbage are together"))
    assert rounds
    assert all("interaction 1" in words and "interaction 2" in words for words in rounds)


def test_a_wrong_length_is_restated_or_made_true():
    first, *others = mended(examine(WOLF, GOAT, crossings=5)).values()
    assert (first.stated_crossings, texts(first)) == (7, [WOLF, GOAT])
    assert others
    assert all(puzzle.stated_crossings == 5 for puzzle in others)


def test_dead_interactions_are_dropped_or_brought_to_life():
    dead = ["the wolf and the cabbage are in the boat", "the cargo weighs more than 1"]
    examined = examine("the wolf and the goat are left unattended", *dead)
    assert "cannot-buzz" in [problem.code for problem in examined.problems]
    assert {(puzzle.boat, len(puzzle.interactions)) for puzzle in mended(examined).values()} == {
        (2, 3),
        (1, 1),
    }


@pytest.mark.parametrize(("promises", "aim"), [({"unique": True}, None), ({}, "unique")])
def test_a_round_is_made_unique(promises, aim):
    rounds = mended(examine(WOLF, GOAT, boat=2, more=["lamp", "Ada"], **promises), aim)
    assert len(rounds) == 4
    assert all(puzzle.unique and naive_survey.shortest(puzzle)[1] <= 2 for puzzle in rounds.values())


def test_a_longer_round_says_that_its_length_is_restated():
    rounds = mended(examine(boat=2, more=["lamp"], crossings=3), "longer")
    assert len(rounds) == 4
    for description, puzzle in rounds.items():
        assert puzzle.stated_crossings > 3
        assert f"change crossings from 3 to {puzzle.stated_crossings}" in description


def test_a_new_interaction_is_written_as_the_host_writes_them():
    repair = authoring.repairs(examine(f"If {WOLF}, then it bites."), 1, "longer")[0]
    _, added = json.loads(repair.text)["rounds"][0]["interactions"]
    assert added.startswith("If ")
    assert ", then " in added
