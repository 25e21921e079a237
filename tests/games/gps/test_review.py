"""Statements that lie close to a wrong reading."""

from dataclasses import replace

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.language.grammar import Doubt
from roundsmith.problems import ProblemsFound
from tests.wording.gps_outcomes import outcome

ROW = "for s in squares if s.row == me.row"
NEXT = "{s.colour for s in neighbours(me)}"
# Two correct format 1. It dropped "other than my own" after "behind me", and took a bare "red" for "the red".
MEANINGS = {
    "I'm right above a blue": "any(s.colour == blue and (s.north, s.east) == (-1, 0) for s in squares)",
    "I don't have a single red neighbour": f"red not in {NEXT}",
    "Red is behind me.": "any(s.colour == red and s.ahead < 0 for s in squares)",
    "Blue is not in my row.": f"not any(s.colour == blue {ROW})",
    "I am next to red but not blue.": f"{NEXT} & {{red, blue}} == {{red}}",
    "I am next to red, blue and green.": f"{NEXT} >= {{red, blue, green}}",
    "My row contains 2 colours other than mine.": f"len({{s.colour {ROW}}} - {{me.colour}}) == 2",
    "There are 2 colours behind me other than my own.": (
        "len({s.colour for s in squares if s.ahead < 0} - {me.colour}) == 2"
    ),
    "The red squares in my row are both to my left.": (
        f"[s.right < 0 {ROW} and s.colour == red] == [True, True]"
    ),
    "There is a red square in my row and another in my column.": (
        "any(s != t and s.colour == t.colour == red and (s.row, t.column) == (me.row, me.column)"
        " for s in squares for t in squares)"
    ),
}
REFUSED = [
    "There is a red square to my left, and another red square behind me.",
    "There is a red square to my left, and there are no other red squares in my row.",
    "I am next to a red square, and there are 2 other red squares in my row.",
    "The square ahead is red, and there is another red square in my column.",
    "The square ahead is red, and every other square next to me is blue.",
    "I am next to a blue square and no other blue square is within 3 steps.",
    "The nearest red square is 2 steps away, and every other red square is behind me.",
    "One square in my row is red, and all other squares in my row are blue.",
    "The squares to my left and right are red and blue.",
    "The ends of my row are red and blue.",
    "Two of my neighbours are red and blue.",
    "All my neighbours are red and blue.",
    "I am next to a red square and a blue square on an edge.",
    "I am next to a red square but not a blue square in a corner.",
    "I am next to the black square and red.",
    "If I turned right, there would be a red square ahead, and there are 2 blue squares behind me.",
    "If I turned left I would be facing north, and the square ahead of me is red.",
    "I am on an edge and would be next to a red square if I stepped back.",
    "If I stepped forward, I would be on red, and I am now on blue.",
    "I am on blue but would be on red if I stepped forward.",
    "The squares beside me are both red.",
    "Both squares beside me are red.",
    "I am north of red but not blue.",
    "The black square is next to red but not blue.",
    "I am not next to red but blue.",
    "There are no reds and blues behind me.",
    "There are no red squares, blue squares, and green squares behind me.",
    "There aren't any red squares and blue squares behind me.",
    "There is no red and blue in my row.",
    "My row has no reds and greens.",
    "There are 3 reds and blues behind me.",
    "There are an even number of reds and blues behind me.",
    "There are 2 non-red or blue squares behind me.",
    "Red and blue are not in my row.",
    "A red square is not next to me.",
    "A red square isn't adjacent to me.",
    "A red square and a blue square are not next to me.",
    "I'm next to a different colour",
    "my row isn't one colour",
    "red squares are at least 3 steps away",
    "there's a red 1 north of me",
]
DOUBTFUL = [
    "There are more red squares directly in front of me than behind me.",
    "There are as many red squares to my direct left as to my right.",
    "There are more red squares to my left than to my right in my row.",
    "There are more red squares in my column north of me than south of me.",
    "There are more red squares to my left than to my right within 2 steps.",
    "There are more red squares on an edge to my left than to my right.",
    "There are twice as many red squares directly to my left as to my right.",
    "There are more red edge squares behind me than blue.",
    "There are 2 red squares directly behind me and 3 in front.",
    "There is a red square directly to my left but not to my right.",
    "There is a red square to my left and a blue square to my right in my row.",
    "Exactly one square in my row shares my colour.",
    "I share my colour with 2 squares in my row.",
    "I am the same colour as exactly one square in my column.",
    "Two squares in my column match mine.",
    "No square in my row shares my colour.",
    "I don't share my colour with any square in my row.",
    "Every square in my row is a different colour from mine.",
    "A square in my row is the same colour as mine.",
    "The nearest square of my colour is 2 steps away.",
    "All squares of my colour are behind me.",
    "No square of my colour is within 2 steps.",
    "No colour appears twice in my row, except mine.",
    "No colour appears twice in my row or column.",
    "No colour appears twice in my row or in my column.",
    "There are more reds in front of me than to my left or right.",
    "There are fewer reds behind me than blues or greens.",
    "I am next to a red square and a blue square in my row.",
    "I am north of a red square and a blue square in my column.",
    "There are 2 red squares in my row, but none in a corner.",
    "There is a red square in my row, but none to my left.",
    "There are 3 red squares behind me, but only one in my column.",
    "There are at least 2 red and 2 blue squares behind me.",
    "There are red squares both in front of me and to my left.",
    "There is a red square to my left or behind me within 2 steps.",
    "There isn't a red square and a blue square behind me.",
    "There is not a red square to my left and a blue square to my right.",
    "There are red squares in front of me but not to my left.",
    "I am looking east at a blue square.",
    "I am looking north at the edge.",
    "The square to my left is red and to my right is blue.",
    "The square directly in front of me is red and directly behind me is blue.",
    "There are no red squares diagonal to me.",
    "There is a red square next to a blue square behind me.",
    "The squares beside me are the same colour.",
    "my neighbours are a different colour",
    "there's no different colour next to me",
    "my column is not a single colour",
    "one square ahead is red and 2 squares ahead is blue",
    "one square to the left is red",
    "there are 2 reds right behind me",
]
# The wordings that the warnings advise, and their near neighbours.
CLEAR = [
    "There are more red squares directly in front of me than directly behind me.",
    "There are more red squares directly in front of me than anywhere behind me.",
    "There are more red squares in my row than behind me.",
    "There is a red square directly ahead, and there is a blue square behind me.",
    "Exactly one other square in my row shares my colour.",
    "Exactly one square in my row shares my colour, including my square.",
    "There are 2 squares of my colour in my row.",
    "There are no red or blue squares behind me, and there is a blue square to my left.",
    "At least one red square is not in my row.",
    "There is a red square next to a blue square that is behind me.",
    "There are red squares in front of me, but there are no red squares to my left.",
    "I am on red, and there is another red square in my row.",
    "I am next to a red square and next to a blue square.",
    "There are at least 2 red and exactly 2 blue squares behind me.",
    "There is a red square to my left, but none to my right.",
    "There are 3 colours in my row, not counting my own square.",
    "If I turned right, there would be a red square ahead, and there would be a blue square behind me.",
    "(If I turned right, there would be a red square ahead), and there are 2 blue squares behind me.",
]


@pytest.mark.parametrize("text", MEANINGS)
def test_it_means_what_it_says(text):
    assert outcome(text, MEANINGS[text]) == "right"


@pytest.mark.parametrize("text", REFUSED)
def test_it_is_refused_sooner_than_guessed_at(text):
    with pytest.raises(ProblemsFound):
        STATEMENTS.read(text)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_choice_of_readings_is_warned_of(text):
    assert [problem.code for problem in STATEMENTS.read(text)[1]] == ["doubtful-sentence"]


def test_what_the_plain_grammar_reads_is_warned_of_and_never_refused():
    refusal = Doubt("is odd")
    language = replace(STATEMENTS, review=lambda _, meaning: (meaning, [refusal]))
    assert [problem.code for problem in language.read("I am on red.")[1]] == ["doubtful-sentence"]
    with pytest.raises(ProblemsFound):
        language.read("My patch touches the edge.")


@pytest.mark.parametrize("text", CLEAR)
def test_a_plain_wording_gets_no_warning(text):
    assert STATEMENTS.read(text)[1] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A blue square is more south than every yellow square.", "further south than every yellow square"),
        ("Exactly two colours do not appear anywhere behind me.", "colours that are not among the squares"),
        ("Two black squares are side by side in my row.", "the first of 2 side by side"),
    ],
)
def test_a_reading_is_plain_english(text, words):
    reading = STATEMENTS.describe(STATEMENTS.understand(text))
    assert words in reading
    assert "such that" not in reading
