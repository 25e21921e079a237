"""The rarer wordings and the rephrasings, against labels that Python evaluates and against Z3."""

import random
import re

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.language.sentences.wider.rephrasing import RULES
from roundsmith.games.gps.proof.findings import solve
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.proof.solver import Deadline
from tests.games.gps.naive_formulas import truths
from tests.matches import examine_round, facts
from tests.wording.gps_outcomes import grids, outcome
from tests.wording.test_gps_batches import LEAST_RIGHT, batch

AHEAD = "s.right == 0 and s.ahead > 0"
ROW = "[s.colour for s in sorted(squares, key=lambda s: s.column) if s.north == 0]"


def number_of(colour, place):
    return f"count(s for s in squares if s.colour == {colour} and {place})"


def at(ahead, right):
    return f"next((s.colour for s in squares if (s.ahead, s.right) == ({ahead}, {right})), None)"


def runs_of(colours):
    return f"[len([*run]) for _, run in __import__('itertools').groupby({colours})]"


LENGTH = "(count(s for s in squares if s.right == 0))"
SAID = {
    "I am not in the middle of my row.": "2 * me.column != width + 1",
    "My row has no red, but the row above has a red square in it.": (
        f"{number_of('red', 's.north == 0')} == 0 and {number_of('red', 's.north == 1')} > 0"
    ),
    "My row number times my column number is more than 8.": "me.row * me.column > 8",
    "The number of reds in my row times the number of blues in my column is 2.": (
        f"{number_of('red', 's.north == 0')} * {number_of('blue', 's.east == 0')} == 2"
    ),
    "My row number minus my column number is at most 1.": "me.row - me.column <= 1",
    "My row number minus my column number is even.": "(me.row - me.column) % 2 == 0",
    "My column number divides my row number.": "me.row % me.column == 0",
    "With red worth 2 and blue worth -1, my row scores less than 1.": (
        f"2 * {number_of('red', 's.north == 0')} - {number_of('blue', 's.north == 0')} < 1"
    ),
    "If the grid wrapped around, the square 6 steps ahead would be red.": (
        f"any(s.colour == red and s.right == 0 and (s.ahead - 6) % {LENGTH} == 0 for s in squares)"
    ),
    "I can reach a blue square in at most 2 steps without stepping on red.": (
        "me.colour == blue or any(s.colour != red and blue in [s.colour, *(t.colour for t in neighbours(s))]"
        " for s in neighbours(me))"
    ),
    "If red squares were walls, I could see a blue square directly ahead.": (
        f"any(s.colour == blue and {AHEAD} and red not in [t.colour for t in squares"
        " if t.right == 0 and 0 < t.ahead < s.ahead] for s in squares)"
    ),
    "A bishop on my square could reach a blue square without crossing a red one.": (
        "any(s.colour == blue and abs(s.north) == abs(s.east) > 0 and not any(t.colour == red"
        " and t.north * s.east == t.east * s.north and t.north * s.north > 0 and t.steps < s.steps"
        " for t in squares) for s in squares)"
    ),
    "If red and blue swapped, I would be next to two blues.": f"{number_of('red', 's.steps == 1')} == 2",
    "Someone on the square to my left, facing me, would have a red square immediately to their right.": (
        f"{at(-1, -1)} == red"
    ),
    "If I took one step forward, I would have more red neighbours than I do now.": (
        "any(s.ahead == 1 and count(t for t in neighbours(s) if t.colour == red)"
        " > count(t for t in neighbours(me) if t.colour == red) for s in neighbours(me))"
    ),
    "One step forward would bring me closer to a red square.": (
        "min(abs(s.ahead - 1) + abs(s.right) for s in squares if s.colour == red)"
        " < min(s.steps for s in squares if s.colour == red)"
    ),
    "The colour changes exactly twice along my row.": f"len({runs_of(ROW)}) == 3",
    "The longest run of one colour in my row is exactly 2 squares.": f"max({runs_of(ROW)}) == 2",
    "My patch is a perfect rectangle.": (
        "len(patch(me)) == len({s.row for s in patch(me)}) * len({s.column for s in patch(me)})"
    ),
    "Red forms exactly 2 separate patches.": (
        "len({frozenset(patch(s)) for s in squares if s.colour == red}) == 2"
    ),
    "I am part of a 2x2 block containing exactly two red squares.": (
        f"any(None not in (block := [{at('a', 0)}, {at(0, 'b')}, {at('a', 'b')}, me.colour])"
        " and block.count(red) == 2 for a in (1, -1) for b in (1, -1))"
    ),
    "If I swapped my row and column numbers, I would land on red.": (
        "any(s.colour == red and (s.row, s.column) == (me.column, me.row) for s in squares)"
    ),
    "The square ahead comes before the square behind me in the alphabet.": (
        f"None not in ({at(1, 0)}, {at(-1, 0)}) and {at(1, 0)} < {at(-1, 0)}"
    ),
    "The second nearest red square is 2 steps away.": (
        "sorted(s.steps for s in squares if s.colour == red)[1:2] == [2]"
    ),
    "In my row, every red square is west of every blue square.": (
        "all(s.east < t.east for s in squares for t in squares"
        " if s.north == t.north == 0 and (s.colour, t.colour) == (red, blue))"
    ),
    "The colour just ahead of me appears in the top row.": (
        f"any(s.row == 1 and s.colour == {at(1, 0)} for s in squares)"
    ),
    "Two squares directly ahead of me is red.": f"{at(2, 0)} == red",
    "Two squares directly ahead of me are a warm colour.": (
        f"count(s for s in squares if {AHEAD} and s.colour in (red, orange, yellow)) == 2"
    ),
    "If I stood on A1, there would be a red square directly in front of me.": (
        "any(s.colour == red and s.row + s.column > 2 and (s.row, facing) == (1, east) for s in squares)"
        " or any(s.colour == red and s.row > 1 and (s.column, facing) == (1, south) for s in squares)"
    ),
    "The row just north of mine has no red.": f"me.row > 1 and {number_of('red', 's.north == 1')} == 0",
    "There is no red in the row just north of mine.": f"{number_of('red', 's.north == 1')} == 0",
}


@pytest.mark.parametrize("text", SAID)
def test_a_statement_is_read_rightly_and_proved(text):
    assert outcome(text, SAID[text], 6) == "right"
    *_, grid = grids(SAID[text], set(), 2)
    examined = examine_round("faulty-gps", grid=grid, statements=[text], unique=False)
    assert len(facts(examined)[0]["answers"]) == truths(SAID[text], grid).count(False)


@pytest.mark.parametrize("number", [number for number in LEAST_RIGHT if number > 8])
def test_z3_confirms_the_search_on_inventive_statements(number):
    [grid] = grids("", {"black"}, 1)
    texts = [entry["text"] for entry in batch(number) if entry["inventive"]]
    for text in filter(STATEMENTS.is_clear, random.Random(number).sample(texts, min(len(texts), 20))):
        solve(Puzzle(grid, (Clue(text, STATEMENTS.understand(text)),)), Deadline())


@pytest.mark.parametrize(
    "text",
    [
        "I am an island: two of my neighbours share my colour.",
        "I am sandwiched: I am facing north.",
        "I am on a traffic light colour.",
        "I am facing the nearest edge.",
        "There is a red square next to a blue one in my row.",
        "My row has a red square next to a blue one.",
        "The nearest red square to my left is less left than the nearest blue square behind me.",
        "The colour just ahead of me is in the top row.",
        "If the grid wrapped around, there would be a red square behind me.",
        "If every red square were painted blue, my patch would have 3 squares.",
        "If black squares were mines, my square would show a 2 in Minesweeper.",
        "There are two red squares at least as far north as me.",
        "There are two red squares at least a step away.",
        "There is a red square in the middle of my column.",
        "The black square is in the middle of my row.",
        "The black square is on the south side.",
        "Red squares and blue squares in my row: none.",
        "Nowhere behind me is there a red square and a blue square.",
        "Looking north, there are 2 red squares behind me.",
        "Walking forward, I always see red.",
        "I am on red, north of the black square and next to it.",
        "I am on a red square, there is a blue square behind me, and I am next to one.",
        "My square matches the square ahead and the square in front of it.",
        "My square and the square ahead are red, and the square behind it is blue.",
        "There is not a red square in every direction.",
        "There is not a red square in both my row and my column.",
        "There is not a red square in every row.",
    ],
)
def test_what_is_unclear_or_not_borne_out_is_refused(text):
    assert not STATEMENTS.is_clear(text)


def test_a_rephrasing_keeps_whatever_it_matches_by_a_wildcard():
    for pattern, words in RULES:
        open_groups, count = [], 0
        for piece in re.findall(r"\(\?<?[=!:]|\\[wS]|\\.|\[\^|.", pattern):
            count += piece == "("
            if piece[0] == "(":
                open_groups.append(f"\\{count}" if piece == "(" else piece)
            elif piece == ")":
                open_groups.pop()
            elif piece in (".", r"\w", r"\S", "[^"):
                assert any(group in words.split() or group[-1] in "=!" for group in open_groups), pattern
