"""The played logs in puzzles/ give the results that their comments describe."""

from pathlib import Path

import pytest

from tests.referee.matches import report
from tests.referee.toy import heard_by

PUZZLES = Path(__file__).parents[2] / "puzzles"


@pytest.mark.parametrize("retyped", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    ("stem", "winner", "score", "refusals", "told_to_ada"),
    [
        ("wolf-goat-cabbage", "Bo", {"Ada": 0, "Bo": 1}, [], "Your guess scores **2**."),
        ("river-match", "Bo", {"Ada": 1, "Bo": 2}, ['Did you mean "corgi"'], "Your guess scores **2**."),
        ("gps-match", "Ada", {"Ada": 10, "Bo": 7}, ["locked out for another 18 seconds"], "Time is up"),
    ],
)
def test_a_stored_match_plays_to_its_result(stem, winner, score, refusals, told_to_ada, retyped):
    match, log = ((PUZZLES / f"{stem}.{ending}").read_text("utf-8") for ending in ("yaml", "log"))
    played = report(match, retyped(log))
    assert (played["winner"], played["score"]) == (winner, score)
    assert all(cause in line["reason"] for cause, line in zip(refusals, played["refused"], strict=True))
    assert any(told_to_ada in text for text in heard_by(played, "Ada"))
