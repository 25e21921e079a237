"""Pronouns, fronted places, paths and the like, each against a label that Python evaluates."""

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from tests.games.gps.test_inventive import AHEAD, at, number_of
from tests.wording.gps_outcomes import outcome

ROW, BEHIND, NEXT = "s.north == 0", "s.ahead < 0", "s.steps == 1"


def some(colour, place):
    return f"{number_of(colour, place)} > 0"


def colours(place):
    return f"[s.colour for s in squares if {place}]"


def steps_to(colour, place="True"):
    return f"min([s.steps for s in squares if s.colour == {colour} and {place}], default=99)"


PRONOUNS = {
    "There is exactly one red square in my row, and it's to my left.": (
        f"[s.right < 0 for s in squares if s.colour == red and {ROW}] == [True]"
    ),
    "There are two reds in my row, both east of me.": (
        f"[s.east > 0 for s in squares if s.colour == red and {ROW}] == [True, True]"
    ),
    "There are at least two squares directly ahead, and none is red.": (
        f"len({colours(AHEAD)}) >= 2 and red not in {colours(AHEAD)}"
    ),
    "There is no red square on my right, but there is one on my left.": (
        f"not {some('red', 's.right > 0')} and {some('red', 's.right < 0')}"
    ),
    "Exactly one of my neighbours is red, and the rest are blue.": (
        f"[c for c in {colours(NEXT)} if c != blue] == [red]"
    ),
    "There is a red square two steps away, but none closer.": f"{steps_to('red')} == 2",
    "The square ahead is red, but the one after it isn't.": (
        f"{at(1, 0)} == red and {at(2, 0)} not in (red, None)"
    ),
    "None of the squares I touch is red.": f"red not in {colours(NEXT)}",
    "Either my square or the one right in front of me is blue, but not both.": (
        f"(me.colour == blue) != ({at(1, 0)} == blue)"
    ),
}
PLACES = {
    "To my east lie more reds than to my west.": (
        f"{number_of('red', 's.east > 0')} > {number_of('red', 's.east < 0')}"
    ),
    "Some but not all of the reds are behind me.": f"{some('red', BEHIND)} and {some('red', 's.ahead >= 0')}",
    "All the squares directly ahead, if any, are red.": f"set({colours(AHEAD)}) <= {{red}}",
    "My square is bordered by two blues.": f"{number_of('blue', NEXT)} == 2",
    "My square matches none of its neighbours.": f"me.colour not in {colours(NEXT)}",
    "My next step forward is onto a blue square.": f"{at(1, 0)} == blue",
    "I'm standing on blue, next to a red.": f"me.colour == blue and red in {colours(NEXT)}",
    "I have a red neighbour to the north or south.": some("red", f"{NEXT} and s.east == 0"),
    "A blue square lies directly behind me, two steps back.": f"{at(-2, 0)} == blue",
    "The red square furthest behind me is two rows or columns back.": (
        "min(s.ahead for s in squares if s.colour == red) == -2"
    ),
    "My row has no red, and neither does my column.": f"not {some('red', 's.north * s.east == 0')}",
    "There are blue squares behind me, but no more than two.": f"0 < {number_of('blue', BEHIND)} <= 2",
    "There are more than one but fewer than four blues behind me.": f"1 < {number_of('blue', BEHIND)} < 4",
    "Either my left or my right neighbour is blue.": f"blue in ({at(0, 1)}, {at(0, -1)})",
    "Two squares to my left, in a straight line, is a red square.": f"{at(0, -2)} == red",
    "More red than blue lies behind me.": f"{number_of('red', BEHIND)} > {number_of('blue', BEHIND)}",
    "The ends of my row match, but the ends of my column don't.": (
        f"len(set({colours(f'{ROW} and s.column in (1, width)')})) == 1"
        f" and len(set({colours('s.east == 0 and s.row in (1, height)')})) == 2"
    ),
    "This is a red square.": "me.colour == red",
    "Green is not the colour of the square just behind me.": f"{at(-1, 0)} not in (green, None)",
    "My colour differs from that of the square behind me.": f"{at(-1, 0)} not in (me.colour, None)",
    "Of the squares behind me, the nearest red is two steps away.": f"{steps_to('red', BEHIND)} == 2",
    "Directly ahead, all the squares are the same colour.": f"len(set({colours(AHEAD)})) < 2",
    "I have an equal number of reds in front of and behind me.": (
        f"{number_of('red', 's.ahead > 0')} == {number_of('red', BEHIND)}"
    ),
    "There is no red directly ahead or behind.": f"not {some('red', 's.right == 0 and s.steps')}",
    "Only one row lies to the south of me.": "me.row == height - 1",
    "I am two rows from the top and on red.": "me.row == 3 and me.colour == red",
    "My column is the second from the right.": "me.column == width - 1",
    "Neither end of my row is blue.": f"not {some('blue', f'{ROW} and s.column in (1, width)')}",
    "There is a red square at half past four.": some("red", "s.right == -s.ahead > 0"),
    "I have as many red neighbours as there are blues in my row.": (
        f"{number_of('red', NEXT)} == {number_of('blue', ROW)}"
    ),
    "It takes me more steps to reach the nearest red square than there are blues in my row.": (
        f"{steps_to('red')} > {number_of('blue', ROW)}"
    ),
    "My colour comes first alphabetically in my row.": f"me.colour == min({colours(ROW)})",
    "Of the colours in my row, the last alphabetically is red.": f"max({colours(ROW)}) == red",
    "Reading the grid like a book, I'm the second red square.": (
        f"me.colour == red and {number_of('red', '(s.row, s.column) < (me.row, me.column)')} == 1"
    ),
    "I'm at one end of a line of three squares of my colour.": " or ".join(
        f"{at(a, r)} == {at(2 * a, 2 * r)} == me.colour" for a, r in ((1, 0), (-1, 0), (0, 1), (0, -1))
    ),
}
SUPPOSITIONS = {
    "If I turned around, the square just ahead would be the same colour as the one just ahead now.": (
        f"{at(1, 0)} and {at(1, 0)} == {at(-1, 0)}"
    ),
    "Spinning on the spot, I would see a red square directly ahead in all four directions.": " and ".join(
        some("red", f"s.{along} {sign} 0 == s.{across}")
        for along, across in (("north", "east"), ("east", "north"))
        for sign in "<>"
    ),
    "I could take three steps onto red, then blue, then green, in that order.": (
        "any((s.colour, t.colour, u.colour) == (red, blue, green)"
        " for s in neighbours(me) for t in neighbours(s) for u in neighbours(t))"
    ),
    "Take one step forward, turn left and take two more: you're on red.": f"{at(1, -2)} == red",
    "If I kept stepping forward and turning right, I'd pass four different colours before getting home.": (
        f"len({{me.colour, {at(1, 0)}, {at(1, 1)}, {at(0, 1)}}} - {{None}}) == 4"
    ),
    "A step forward would take me further from red.": (
        f"{at(1, 0)} and min(abs(s.ahead - 1) + abs(s.right) for s in squares if s.colour == red)"
        f" > {steps_to('red')}"
    ),
    "If I painted my square red, there would be 3 reds in my row.": (
        f"{number_of('red', f'{ROW} and s.steps')} == 2"
    ),
    "Take away my row and column, and exactly two reds are left.": (
        f"{number_of('red', 's.north and s.east')} == 2"
    ),
    "If I walked off the edge ahead and wrapped around, I'd arrive on blue.": (
        "min((s for s in squares if s.right == 0), key=lambda s: s.ahead).colour == blue"
    ),
    "Someone one step ahead of me, facing me, would have red on their immediate left.": f"{at(1, 1)} == red",
    "If I dropped a ball south, it would pass over two reds.": (
        f"{number_of('red', 's.east == 0 and s.north < 0')} == 2"
    ),
}
CORRECTED = {
    "I am not on D4.": "(me.column, me.row) != (4, 4)",
    "There are between 2 and 4 red squares behind me.": f"2 <= {number_of('red', BEHIND)} <= 4",
    "Neither my row nor my column has more than one red in it.": (
        f"{number_of('red', ROW)} < 2 and {number_of('red', 's.east == 0')} < 2"
    ),
    "No square of my colour is closer to the top of the grid than I am.": (
        f"not {some('me.colour', 's.north > 0')}"
    ),
    "I can reach the top row without stepping on red, my own square included.": (
        "me.colour != red and any(s.row == 1 for s in __import__('functools').reduce(lambda seen, _: seen"
        " | {t for s in seen for t in neighbours(s) if t.colour != red}, range(20), {me}))"
    ),
    "No red square is further south than the southernmost blue square.": (
        f"any(s.colour == blue and s.north < 0 and not {some('red', 's.north < t.north')} for t in squares"
        " for s in [t])"
    ),
}
WARNED = {
    "I can walk to the edge in front of me without stepping on red.": f"not {some('red', AHEAD)}",
    "I am between two red squares.": (
        f"2 in ({number_of('red', 'abs(s.east) == s.steps == 1')},"
        f" {number_of('red', 'abs(s.north) == s.steps == 1')})"
    ),
    "I share a row or a column with a red square.": some("red", "s.north * s.east == 0"),
    "The nearest red square behind me is less far back than the nearest blue one.": (
        f"{some('red', BEHIND)} and {some('blue', BEHIND)} and all(t.ahead > u.ahead"
        f" for t in squares if (t.colour, t.steps) == (red, {steps_to('red', BEHIND)}) and t.ahead < 0"
        f" for u in squares if (u.colour, u.steps) == (blue, {steps_to('blue', BEHIND)}) and u.ahead < 0)"
    ),
    "Of the squares behind me, the nearest red is less far back than the nearest blue.": (
        f"{some('blue', BEHIND)} and any(t.colour == red and t.ahead < 0"
        f" and not {some('blue', 't.ahead <= s.ahead < 0')} for t in squares)"
    ),
    "There are two reds ahead of me and none behind.": (
        f"{number_of('red', 's.ahead > 0')} == 2 and not {some('red', BEHIND)}"
    ),
    "One of my neighbours is red.": f"{number_of('red', NEXT)} == 1",
    "If I face east, there is a red square behind me.": f"facing != east or {some('red', BEHIND)}",
    "No red square is both directly left and directly right of me.": "True",
    "My row is higher than 3.": "me.row > 3",
    "No red square is further left than the furthest blue square.": (
        f"any(t.colour == blue and t.right < 0 and not {some('red', 's.right < t.right')} for t in squares)"
    ),
}
FIRM = PRONOUNS | PLACES | SUPPOSITIONS | CORRECTED


@pytest.mark.parametrize("text", FIRM)
def test_it_is_read_rightly_and_without_a_warning(text):
    assert outcome(text, FIRM[text], 8) == "right"
    assert STATEMENTS.read(text)[1] == []


@pytest.mark.parametrize("text", WARNED)
def test_the_usual_reading_is_taken_with_a_warning(text):
    assert outcome(text, WARNED[text], 8) == "right"
    assert [problem.code for problem in STATEMENTS.read(text)[1]] == ["doubtful-sentence"]


@pytest.mark.parametrize(
    "text",
    [
        "There are between 2 and 4 reds behind me, inclusive.",
        "To my right there are between two and four reds, inclusive.",
        "The black square is in front of me and to my right.",
        "All but one of my neighbours are red.",
        "If I am facing east, there is a red square behind me.",
        "If I face east, I am on red.",
    ],
)
def test_a_reading_that_needs_no_leaning_gets_no_warning(text):
    assert STATEMENTS.read(text)[1] == []


@pytest.mark.parametrize(
    "text",
    [
        "There is a red square directly ahead, but it isn't next to me.",
        "There are 2 reds in my row, and they are adjacent.",
        "There is a red square in my row, but none is on an edge.",
        "There is exactly one red square in my row, to my left.",
        "If there are 2 reds in my row, both are behind me.",
        "There is red ahead of me and to my left.",
        "There is a red square directly ahead and a blue square behind.",
        "On an edge, I am closer to red than to blue.",
        "In my row, most of the reds are to my left and on the grid.",
        "If my square were red, the square ahead would be blue.",
        "I can take three steps onto red, then blue.",
        "I can't step onto red and blue.",
        "My colour comes last alphabetically among my neighbours.",
        "Someone on the square ahead, facing me, would have a square of my colour on their left.",
        "Painting my square blue would complete a straight line of three blues.",
        "A step forward would bring me closer to the nearest red square.",
        "I am on one of the two long diagonals.",
        "My row has no red, and my column does too.",
        "Three reds are in line with me, directly north or directly south.",
        "There are more than four but fewer than two reds behind me.",
    ],
)
def test_a_near_miss_is_refused(text):
    assert not STATEMENTS.is_clear(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Every row has a red square.", "for every row, (there is at least one red square in that row)"),
        ("No other column has more blues than mine.", "the number of other columns for which"),
        ("If I faced north, I would have a red square behind me.", "if I faced north, this would be true"),
        ("The next three squares ahead are in rainbow order.", "is of a colour that comes, in the rainbow"),
        ("I am on B2.", "I am at B2"),
        ("No colour is further from me than red.", "no other colour's nearest square is further than"),
        ("C4 is behind me.", "at C4"),
        ("I am halfway between two reds in my row.", "halfway between one red square and one red square"),
    ],
)
def test_a_reading_is_plain_english(text, words):
    reading = STATEMENTS.describe(STATEMENTS.understand(text))
    assert words in reading
    assert "such that" not in reading
