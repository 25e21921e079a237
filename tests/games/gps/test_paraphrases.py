"""Wordings that are read by way of a plainer one, against labels that Python evaluates."""

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.problems import ProblemsFound
from tests.games.gps.test_colloquial import AHEAD, BLUE, COLUMN, NEXT, RED, ROW, reds, room
from tests.games.gps.test_inventive import number_of
from tests.wording.gps_outcomes import outcome

MINE = "s.colour == me.colour"
WORDINGS = {
    "me.colour == red": [
        "I've stopped on a red square.",
        "The square I'm parked on happens to be red.",
        "It's red under my feet.",
        "My feet are planted on a red square.",
        "You are on red.",
        "I'd be lying if I said I was not on red.",
    ],
    "me.colour != red": [
        "You won't catch me on a red square.",
        "Anyone who says I'm on red is wrong.",
        "I'd be lying if I said I was on red.",
    ],
    "facing == east": [
        "It's east that I'm facing.",
        "East is where I'm looking.",
        "I'm facing the direction in which the sun rises.",
        "If I turned twice to the right, I'd be facing west.",
        "I'm a right turn away from facing south.",
        "It would take a single left turn for me to face north.",
    ],
    "facing != east": [
        "I'm facing anywhere except east.",
        "Whichever way I'm facing, it isn't east.",
        "I'm not turned toward the east.",
        "I am not facing where the sun rises.",
    ],
    f"{reds(ROW)} == 0": [
        "Red? There isn't a single square of it in my row.",
        "Looking for red? There's none in my row.",
        "Don't look for red in my row, there is none.",
        "Red skips my row entirely.",
        "My row is completely lacking in red.",
        "From one end of my row to the other, there's no red.",
        "It's a myth that there's a red in my row.",
        "You could search my whole row and never find a red square.",
    ],
    f"{reds(ROW)} == 2": [
        "Count the reds in my row: you get two.",
        "Tally up the reds in my row and it comes to two.",
        "My row holds a pair of reds and no more.",
        "There are 2 reds in your row.",
        "I make it two reds in my row.",
        "Red comes up twice in my row.",
        "If I had a penny for each red in my row, I'd have two pennies.",
        "At a coin for every red, my row is worth two coins.",
    ],
    f"{reds(ROW)} % 2 == 1": ["The reds in my row can't be split evenly into pairs."],
    f"{reds(ROW)} % 3 == 0": ["The reds in my row could be split into groups of three with none left over."],
    f"{reds(ROW)} > {number_of('blue', ROW)}": [
        "Red has the edge over blue in my row.",
        "Blue trails red in my row.",
        "Blue is in the minority compared with red in my row.",
    ],
    f"{reds(ROW)} > {reds(COLUMN)}": ["My row is redder than my column."],
    f"{reds('s.ahead < 0')} > {reds('s.ahead > 0')}": ["There are more reds behind you than ahead of you."],
    f"{reds('s.ahead > 0')} == 2 * {reds('s.ahead < 0')}": [
        "The reds in front of me are exactly double those behind me."
    ],
    f"{reds(NEXT)} == 0": [
        "I do not have a solitary red neighbour.",
        "I am not next to a solitary red square.",
        "Any step I take keeps me off red.",
        "There's no way to step onto red from here in one move.",
    ],
    f"{reds(NEXT)} >= 2": ["Two of my neighbours or more are red."],
    f"{reds(AHEAD)} == 0": [
        "Pretend red is lava and I can walk straight ahead to the edge safely.",
        "Imagine red squares are walls. I can still see the edge straight ahead.",
        "I can walk forward to the edge and not touch red.",
    ],
    f"{reds(AHEAD)} > 0": ["I cannot walk forward to the edge and not touch red."],
    reds("s.right == 2 and s.ahead == 0"): [
        "Turn right. Take two steps. You're on red.",
        "A right turn followed by two steps would put me on red.",
        "Two squares along to my right is a red one.",
    ],
    reds("s.ahead == 1 and s.right == 0"): [
        "Should I step forward, I'd be on red.",
        "Imagine I took a step forward; I would be on red.",
        "The square at my toes is red.",
    ],
    reds("s.north == 2 and s.east == 0"): [
        "There is a red square two steps up from me.",
        "Two squares up from me in my column is a red one.",
    ],
    reds("s.north == -1 and s.east == 0"): ["One square down from mine is red."],
    "me.row == 5": ["I am two steps down from row 3."],
    "me.row == 3": ["I am two steps down from the top row."],
    "me.row > 2": ["Someone on B2 facing east would have me on their right."],
    "me.column == 1": ["Someone on B2 looking north would have me on their left."],
    "me.row == 3 and me.column < 3": ["Someone on C3 looking west would have me directly ahead of them."],
    f"{room(f'{MINE} and {NEXT}')} == 0": [
        "My square is an island: none of its neighbours shares its colour.",
        "My square is a loner, with no neighbour of the same colour.",
        "My square doesn't match any square it touches.",
    ],
    f"{room(f'{MINE} and {ROW}')} > 1": ["I blend in with a square in my row."],
    f"{room(MINE)} == len(patch(me))": [
        "My colour is all in one piece.",
        "I can get to every other square of my colour without leaving that colour.",
    ],
    "any(s.row == 1 for s in patch(me))": [
        "Sticking to my own colour, I can reach the top row.",
        "I can walk to the top row staying on my own colour the whole way.",
    ],
    f"{room(AHEAD)} == 0": [
        "The board runs out right in front of me.",
        "My toes are hanging over the edge of the board.",
        "I can't go forward without falling off.",
        "Another step forward would take me over the edge.",
    ],
    f"{room(f'{MINE} and {NEXT}')} > 0": [
        "I have a neighbour whose colour matches mine.",
        "I've a neighbour in the same colour as me.",
    ],
    f"{room(f'not {MINE} and {NEXT} and s.right == 0')} == 2": [
        "I match neither the square ahead nor the square behind."
    ],
    f"{room(f'{NEXT} and s.right == 0 and ({MINE}) == (s.ahead == 1)')} == 2": [
        "I match the square in front of me but not the one behind me."
    ],
    f"{room('s.right < 0')} == 0": [
        "I could reach out and touch the wall with my left hand.",
        "My left hand can rest on the outer wall.",
        "I'm hugging the wall with my left shoulder.",
    ],
    f"{room(AHEAD)} == 2": ["I can go exactly two steps forward before falling off."],
    f"{reds(COLUMN)} > 0 and {number_of('blue', COLUMN)} > 0": ["Red and blue each appear in my column."],
    f"{reds('s.right < 0 == s.ahead')} > 0": [
        "If I shuffled sideways to my left until the edge, I'd cross a red."
    ],
    f"{RED} == {BLUE}": [
        "My nearest red and my nearest blue are an equal number of steps away.",
        "It takes the same number of steps to reach red as it does to reach blue.",
        "Red and blue are equally close to me.",
        "Red and blue are equally near me.",
    ],
    "all(any(s.colour == t.colour and s.steps <= 3 for s in squares) for t in squares)": [
        "No colour is more than three steps away from me.",
        "I'm never more than three steps from any colour.",
        "All seven colours can be reached within three steps.",
    ],
    f"all(any(s.colour == t.colour and {COLUMN} for s in squares) for t in squares if t.north == 0)": [
        "My row has no colour that my column lacks.",
        "Whatever colour you pick from my row, my column has it too.",
        "There's no colour in my row that isn't also in my column.",
    ],
}
REFUSED = [
    "Imagine I am on the black square: there is a red square ahead.",
    "Pretend I face east: there is a red square to my left.",
    "Suppose my square is red: my row has 3 reds.",
    "My square touches a red, and none of its neighbours is blue.",
    "My square is north of A3 and its neighbours are red.",
    "Look to my left and you won't find any red ahead.",
    "Two squares directly ahead are tinted red.",
    "I've stopped on a $ red square.",
    "There is a lack of red in my row.",
    "I have stopped facing north.",
    "Two steps forward would not change the colour under my feet.",
    "There is a red square between you and me.",
    "There are 2 reds 2 steps away and no closer.",
    "If red is behind me, it is to my left.",
    "Every red square has a blue square next to it on any side.",
    "I am not next to a measly red square.",
    "I have my back to a red square.",
    "The nearest red is at least 2 steps away and the nearest blue 3.",
    "Walk north to the edge, turn left, then walk straight to the edge and I finish on red.",
    "Walk left to the edge, then walk forward to the edge and I end up on red.",
]
DOUBTFUL = [
    "There is a red square two squares across from me.",
    "One of my neighbours is on an edge.",
    "Provided I face east, there is a red square to my left.",
    "My rank is higher than 3.",
    "One square in my row shares my tint.",
    "I am peering north at a red square.",
    "There are more reds in my path than behind me.",
    "There are at minimum 2 red and 2 blue squares in my row.",
    "There is a red square next door to a blue square behind me.",
    "There is a red square bang ahead or behind me.",
    "If I moved leftward, I would set foot on a red square.",
    "Red has a majority in my row or column.",
    "My row has as many reds in it as any other row.",
    "I touch a patch of 3 squares.",
    "Two colours are more than three steps away.",
    "I have a blue square both ahead of me and behind me in a straight line.",
    "Scoring 2 for each red square behind me and 1 for each blue square, I score 4.",
]


@pytest.mark.parametrize(
    ("text", "label"), [(text, label) for label, texts in WORDINGS.items() for text in texts]
)
def test_it_is_read_as_labelled(text, label):
    assert outcome(text, label, 8) == "right"
    assert STATEMENTS.read(text)[1] == []
    assert STATEMENTS.is_clear(text)


@pytest.mark.parametrize("text", REFUSED)
def test_a_paraphrase_does_not_guess(text):
    with pytest.raises(ProblemsFound):
        STATEMENTS.read(text)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_rare_words_get_the_warning_of_plain_ones(text):
    assert [problem.code for problem in STATEMENTS.read(text)[1]] == ["doubtful-sentence"]


def test_a_warning_quotes_what_was_typed_and_offers_whole_sentences():
    text = "There is a red square bang ahead or behind me."
    [warning] = STATEMENTS.read(text)[1]
    assert text in warning.message
    assert "there is a red square directly ahead or directly behind me" in warning.hint
