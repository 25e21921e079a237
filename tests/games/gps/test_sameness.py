"""Two readings are the same only if nothing tells them apart, however rare."""

import pytest

from roundsmith.games.gps.language.formulas import read_formula
from roundsmith.games.gps.language.sameness import same
from roundsmith.games.gps.language.sentences import STATEMENTS

COMMON = "any(s.colour == red for s in neighbours(me))"


@pytest.mark.parametrize(
    "rare",
    [
        "count(s for s in squares if s.colour == blue and s.north == 0) == 9",
        "count(patch(me)) == 61",
        "all(s.colour == me.colour or s.steps % 2 == 1 for s in squares) and count(patch(me)) == 1",
        "count(s for s in squares if s.colour == green and s.ahead > 0) == 100",
    ],
)
def test_a_rare_pattern_tells_two_readings_apart(rare):
    assert not same(read_formula(COMMON), read_formula(f"{COMMON} and not ({rare})"))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("I am on red, and I am in a corner.", "I am in a corner, and I am on red."),
        ("There is no red square behind me.", "Every square behind me is non-red."),
        ("There is no red or blue square in my row.", "My row has no red, and my row has no blue."),
    ],
)
def test_readings_that_always_agree_are_the_same(first, second):
    assert same(STATEMENTS.understand(first), STATEMENTS.understand(second))
