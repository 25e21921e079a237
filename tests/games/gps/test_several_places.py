"""What is said of several places, or of several numbers, is not said of them all lumped together."""

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.problems import ProblemsFound
from tests.games.gps.test_constructions import colours
from tests.games.gps.test_inventive import AHEAD, number_of
from tests.wording.gps_outcomes import outcome

ROW, COLUMN = (number_of("red", place) for place in ("s.north == 0", "s.east == 0"))
RISING, FALLING = (number_of("red", f"s.north == {east} != 0") for east in ("s.east", "-s.east"))
MEANINGS = {
    "Neither my row nor my column has more than one red.": f"{ROW} < 2 and {COLUMN} < 2",
    "Neither my row nor column has exactly 2 reds.": f"2 not in ({ROW}, {COLUMN})",
    "Neither my row nor my column has an even number of reds.": f"{ROW} % 2 and {COLUMN} % 2",
    "Neither of my diagonals has more than one red.": f"{RISING} < 2 and {FALLING} < 2",
    "Both of my diagonals have a red.": f"{RISING} and {FALLING}",
    "My row and my column have exactly 2 reds each.": f"{ROW} == {COLUMN} == 2",
    "There are exactly 2 reds both in my row and in my column.": f"{ROW} == {COLUMN} == 2",
    "There is a red square both to my left and to my right.": (
        f"{number_of('red', 's.right < 0')} and {number_of('red', 's.right > 0')}"
    ),
    "Either my row or column has at least 2 reds.": f"{ROW} > 1 or {COLUMN} > 1",
    "Red appears at most once in both my row and my column.": f"{ROW} < 2 and {COLUMN} < 2",
    "My row and my column both have 3 colours.": (
        f"len(set({colours('s.north == 0')})) == len(set({colours('s.east == 0')})) == 3"
    ),
    "No colour appears both directly ahead of me and directly behind me.": (
        f"set({colours(AHEAD)}).isdisjoint({colours('s.ahead < 0 == s.right')})"
    ),
    "Both in my row and in my column there is a red.": f"{ROW} and {COLUMN}",
    "Neither red nor blue appears more than once in my row.": (
        f"{ROW} < 2 and {number_of('blue', 's.north == 0')} < 2"
    ),
    "I am 2 steps from the north or south edge.": "me.row in (3, height - 2)",
    "There is a red square 1 or 3 steps away.": number_of("red", "s.steps in (1, 3)"),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_each_is_taken_by_itself(text):
    assert outcome(text, MEANINGS[text], 8) == "right"
    assert STATEMENTS.read(text)[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "Neither my row nor my column has two reds.",
        "None of my diagonals has at least 2 reds.",
        "One of my diagonals has no reds.",
        "The top or bottom row has 2 reds.",
        "An even row has no reds.",
        "I am at least 2 steps from the north or south edge.",
        "One of the top two rows is all red.",
        "There are no more than 2 reds on any edge.",
        "There are no more than 2 reds in either my row or my column.",
        "There is a red square 1 or 3 rows north of me.",
        "I am 1 or 3 steps from the north edge.",
    ],
)
def test_it_is_refused_sooner_than_lumped(text):
    with pytest.raises(ProblemsFound):
        STATEMENTS.read(text)


@pytest.mark.parametrize(
    "text",
    [
        "There are at least 2 reds in either my row or my column.",
        "There are 2 reds on one of my diagonals.",
        "There are no reds both in my row and in my column.",
    ],
)
def test_lumping_that_may_be_meant_is_warned_of(text):
    assert [problem.code for problem in STATEMENTS.read(text)[1]] == ["doubtful-sentence"]
