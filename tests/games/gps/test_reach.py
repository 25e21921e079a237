"""Statements in which a place or an exception could be put on the wrong squares."""

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.problems import ProblemsFound
from tests.wording.gps_outcomes import outcome

REDS = "s for s in squares if s.colour == red"
IN_MY_ROW = f"count({REDS} and s.row == me.row)"
AHEAD = "for t in squares if (t.ahead, t.right) == (1, 0)"
BLACK = "for t in squares if t.colour == black"
REDS_BY_IT = "count(s for s in neighbours(t) if s.colour == red and s != me)"
MEANINGS = {
    "The square ahead has no red neighbours other than me": f"any({REDS_BY_IT} == 0 {AHEAD})",
    "The square ahead has 1 red neighbour, not counting me": f"any({REDS_BY_IT} == 1 {AHEAD})",
    "Other than me, the square ahead has no red neighbours": f"any({REDS_BY_IT} == 0 {AHEAD})",
    "The square ahead is next to a red square other than me": f"any({REDS_BY_IT} > 0 {AHEAD})",
    "The black square has a red neighbour other than me": f"any({REDS_BY_IT} > 0 {BLACK})",
    "Every black square is next to a red square other than me": f"all({REDS_BY_IT} > 0 {BLACK})",
    "There is 1 red next to the black square other than me": f"any({REDS_BY_IT} == 1 {BLACK})",
    "There are 2 reds in my row, one to my west and one to my east": (
        f"{IN_MY_ROW} == 2 and [s.east < 0 for s in squares if s.colour == red and s.row == me.row"
        " and s != me] in ([True, False], [False, True])"
    ),
    "There are more reds to the left of the black square than to the right": (
        f"any(count({REDS} and s.right < t.right) > count({REDS} and s.right > t.right) {BLACK})"
    ),
    "There are 2 reds to the east of the black square and 1 to the west": (
        f"any(count({REDS} and s.east > t.east) == 2 and count({REDS} and s.east < t.east) == 1 {BLACK})"
    ),
    "There are fewer blacks in total than reds in my row": f"count(t {BLACK}) < {IN_MY_ROW}",
    "There are more red corners than reds in my row": (
        f"count({REDS} and s.row in (1, height) and s.column in (1, width)) > {IN_MY_ROW}"
    ),
    "The red square furthest behind me is in my column": (
        f"count({REDS} and s.ahead < 0) > 0 and all(t.column == me.column for t in squares"
        f" if t.colour == red and count({REDS} and s.ahead < t.ahead) == 0)"
    ),
    "In my row, a red square is directly north of a blue square": (
        "any((s.colour, t.colour, s.row, s.column) == (red, blue, me.row, t.column) and t.row > s.row"
        " for s in squares for t in squares)"
    ),
}
REFUSED = [
    "If I stood on any corner, I would be next to a red square",
    "There is a red square north of the black square and a blue square south of me",
    "There is a red square north of the nearest black square and a blue square south of me",
    "There is a red square north of the square ahead and a blue square south of me",
    "The nearest square in my row is blue",
]
DOUBTFUL = [
    "There is a red square next to a blue square other than me",
    "The nearest red square has 2 blue neighbours other than me",
    "Every red square is next to a blue square, other than me",
    "There are 2 reds behind me, one to my left and one to my right",
    "There are 2 reds in my row, one red to my left and one red to my right",
    "I am closer to the north edge than any red square",
    "I am further from the north edge than the black square",
    "I am closer to the north edge than the square ahead",
    "There are 2 reds north of the black square and 1 to the west",
    "There are more reds to the left of the nearest black square than to the right",
    "There are more red corners than blues in my row",
    "My row has more reds than there are black squares",
    "If I took one step left, there would be 2 reds in my current column",
    "If I stood on a red square, I would be next to a blue square",
    "If I stood in the top row, I would be next to a blue square",
    "There are no reds both directly ahead and directly to my left",
    "If I moved left, I would step on a red square",
    "There are 2 reds in my row but not in my column",
]
# The wordings that are advised, and their near neighbours.
CLEAR = [
    "Other than me, every red square is next to a blue square",
    "There are 2 reds to my left, one to my right and one behind me",
    "I am closer to the north edge than to the black square",
    "I am closer to the north edge than the west edge",
    "The black square is further from the north edge than me",
    "There are more reds to the left of the black square than to the right of me",
    "There are more reds in a corner than blues in my row",
    "My row has more reds than there are black squares on the grid",
    "If I turned left, there would be 2 reds in my current column",
    "If I stood on the black square, I would be next to a blue square",
    "There is a red square north of the black square, and there is a blue square south of me",
    "The nearest other square in my row is blue",
    "If I moved left to the edge, I would step on a red square",
    "If I moved one step left, I would be on a red square",
    "There are 2 reds in my row that are not in my column",
    "There is a red square in my row but not in my column",
]


@pytest.mark.parametrize("text", MEANINGS)
def test_it_means_what_it_says(text):
    assert outcome(text, MEANINGS[text], 12) == "right"


@pytest.mark.parametrize("text", REFUSED)
def test_it_is_refused_sooner_than_guessed_at(text):
    with pytest.raises(ProblemsFound):
        STATEMENTS.read(text)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_choice_of_readings_is_warned_of(text):
    assert [problem.code for problem in STATEMENTS.read(text)[1]] == ["doubtful-sentence"]


@pytest.mark.parametrize("text", [*MEANINGS, *CLEAR])
def test_a_plain_wording_gets_no_warning(text):
    assert STATEMENTS.read(text)[1] == []
