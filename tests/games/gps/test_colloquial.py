"""Chatty and figurative wordings, with their denials and limits, against labels that Python evaluates."""

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.problems import ProblemsFound
from tests.games.gps.test_inventive import number_of
from tests.wording.gps_outcomes import outcome

ROW, COLUMN, NEXT = "s.north == 0", "s.east == 0", "s.steps == 1"
AHEAD, BEHIND = "s.ahead > 0 == s.right", "s.ahead < 0 == s.right"


def reds(place):
    return number_of("red", place)


def room(place):
    return f"count(s for s in squares if {place})"


def steps_to(colour):
    return f"min(s.steps for s in squares if s.colour == {colour})"


RED, BLUE = steps_to("red"), steps_to("blue")
LONELY = "s.colour == red and len(patch(s)) == 1"
WORDINGS = {
    reds("s.ahead == -1 and s.right == 0"): [
        "If I spun round to face the other way, the square one step ahead would be red.",
        "If I turned on my heel, the square right in front of me would be red.",
        "Turn me half a turn and the next square ahead is red.",
        "Turn around, take one step, look down: red.",
        "If I reversed one step, I'd be on red.",
        "There's a red breathing down my neck, one step behind me.",
    ],
    "facing == east": [
        "A quarter turn clockwise would leave me looking south.",
        "If I pivoted 270 degrees to my right, I'd be facing north.",
        "My left hand points at the top edge of the map.",
        "I've turned my back on the west.",
        "I'm walking toward the sunrise, due east.",
    ],
    f"not {reds(NEXT)}": [
        "Whichever way I take my first step, I won't land on red.",
        "Wherever I step next, I never end up on red.",
        "A single step can't take me onto a red square.",
        "Is there any red next to me? No.",
    ],
    f"not {reds(BEHIND)}": [
        "I could reverse to the edge without touching red.",
        "If I backed up in a straight line, I'd never run over anything red.",
        "Roll a marble straight backwards and it never crosses a red square.",
        "There isn't a speck of red directly behind me.",
    ],
    f"{reds(AHEAD)} > 0": [
        "I couldn't march forward until the board ran out without treading on red.",
        "If I trudged straight ahead to the edge, I'd stumble on a red square.",
        "Throw a stone straight ahead and it flies over at least one red.",
        "There's a red square in my crosshairs.",
        "You'd be wrong to say there's no red directly ahead.",
    ],
    f"{room(AHEAD)} == 2": [
        "I have room for two steps forward but not for a third.",
        "I can take two steps forward, but no more.",
        "Two steps ahead is fine, but one more would take me off the grid.",
        "I can walk exactly two steps forward before I run out of board.",
        "I have two steps of road ahead.",
    ],
    f"{room(AHEAD)} >= {room(BEHIND)}": [
        "I have at least as much elbow room ahead as behind.",
        "There's no more road straight behind me than straight ahead.",
    ],
    f"{RED} < {BLUE}": [
        "In a race to me, red would beat blue.",
        "The nearest blue would lose to the nearest red in a race to my square.",
        "I could get to red sooner than to blue.",
        "The trip to the nearest blue is longer than the trip to the nearest red.",
        "The nearest red is fewer steps away than the nearest blue.",
    ],
    f"{RED} == 2 * {BLUE}": ["The nearest red is exactly twice as many steps away as the nearest blue."],
    f"{RED} <= 2": ["A round trip to the nearest red takes at most five steps."],
    f"{reds(f's.steps == {RED}')} == 1": ["There's a clear winner for nearest red square."],
    f"{reds('s.north > 0')} % 2": [
        "You can pair off the reds north of me with one left over.",
        "How many reds are north of me? An odd number.",
    ],
    f"2 * {reds(NEXT)} - {number_of('blue', NEXT)} == 1": [
        "Scoring 2 for each red neighbour and -1 for each blue one, I score exactly 1.",
        "Pay me two coins for each red next to me and fine me one for each blue, and I'm one coin up.",
    ],
    f"{reds(ROW)} and not {reds(COLUMN)}": [
        "There's some red in my row, but my column has none.",
        "My row has a red, though there isn't one in my column.",
        "Of my row and my column, only my row has a red.",
    ],
    f"not {reds(ROW)} or {reds(COLUMN)}": [
        "If my row has any red, my column has some too.",
        "There's a red in my row only if there's one in my column.",
        "If red appears in my row, it also appears in my column.",
    ],
    f"me.colour != red and {reds(NEXT)}": [
        "I'm not on a red square, but I'm next to one.",
        "I touch a red, yet I'm not standing on one.",
    ],
    f"not any({LONELY} for s in squares if {ROW})": [
        "There is no lonely red square, with no red neighbours, in my row."
    ],
    f"count(s for s in neighbours(me) if {LONELY}) == 2": [
        "I'm next to exactly two lonely red squares (with no red neighbours of their own)."
    ],
    f"not {reds('s.north != 0')}": [
        "Rub out my row and there'd be no red left.",
        "If you sawed off my row, every red square would be gone.",
    ],
    "len(neighbours(me)) < 4": [
        "Peel the outer ring off the board and I'd go with it.",
        "I'm missing at least one neighbour.",
    ],
    "me.colour != yellow": [
        "My square is not the colour of a banana.",
        "I'm not standing on a square the colour of a lemon.",
    ],
    "me.row + me.column != 4": ["I'm not on the diagonal through A3, B2 and C1."],
    "me.row in (1, 2, 5, 6)": ["I am 2 steps from row 3 or 4.", "Row 3 or 4 is 2 steps away."],
    "me.row in (3, height - 2)": ["The north or south edge is 2 steps away."],
    "me.column not in (2, 4)": ["I am not 1 step from column A or C."],
}
REFUSED = [
    "There's a lonely red square in my row.",
    "There's a lonely red square, with no blue neighbours, in my row.",
    "I have room for two steps forward but not for a fourth.",
    "If I reversed, I'd land on red.",
    "Red keeps its distance: some in my row.",
    "Red is in short supply behind me: at least five.",
    "There's a red breathing down my neck, one step ahead of me.",
    "I'm seeing red: there's a blue square directly ahead.",
    "I'm on the diagonal from A1 to C3.",
    "I'm on the diagonal through A1, B2 and C4.",
    "Fold the map so the west edge meets the north edge and I'd land on red.",
    "Column A is somewhere behind me.",
    "The square somewhere ahead is red.",
    "There are exactly 2 reds to my left or to my right, or both.",
    "There are 2 reds in my row, and my column has one too.",
    "If I took one step forward, there would be a blue square ahead, two steps away.",
    "Of the squares of its colour, red appears twice or more.",
]
DOUBTFUL = [
    "One of my neighbours has a red neighbour.",
    "One of my diagonal neighbours is red.",
    "Column A is to my left.",
    "I could walk to the edge in front of me without ever stepping on black.",
    "I am at least 2 steps from row 3 or 4.",
    "My distance to the north or south edge is 2.",
    "I am further from row 1 or 4 than from a red square.",
]


@pytest.mark.parametrize(
    ("text", "label"), [(text, label) for label, texts in WORDINGS.items() for text in texts]
)
def test_it_is_read_as_labelled(text, label):
    assert outcome(text, label, 8) == "right"
    assert STATEMENTS.read(text)[1] == []


@pytest.mark.parametrize("text", REFUSED)
def test_what_is_unclear_or_not_borne_out_is_refused(text):
    with pytest.raises(ProblemsFound):
        STATEMENTS.read(text)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_leaning_gets_a_warning(text):
    assert [problem.code for problem in STATEMENTS.read(text)[1]] == ["doubtful-sentence"]


@pytest.mark.parametrize(
    "text", ["I am within 2 steps of row 3 or 4.", "I am closer to row 1 or 4 than to a red square."]
)
def test_to_be_near_the_nearer_line_is_in_no_doubt(text):
    assert STATEMENTS.read(text)[1] == []
