"""An announcement defines whatever its match relies on, and what it says is so."""

import re

import pytest

from roundsmith.games.gps.language.answers import parse_answer
from roundsmith.games.gps.language.glossary import Entry
from roundsmith.games.gps.language.reliance import FOR_A_RIDDLE, relied_on
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.puzzle import Clue
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.edge_cases import edge_case
from roundsmith.problems import ProblemsFound
from tests.matches import examine_round
from tests.released.test_sentences import stored
from tests.wording.test_gps_batches import batch

ROWS = ["red blue green", "blue green green", "red black red"]
BOARD = Board(tuple(tuple(row.split()) for row in ROWS))
# What a player must be told, judged from the words alone.
NEEDED = {
    r"next to|adjacent to|neighbou?r": "never diagonal",
    r"nearest|closest|closer to an? ": "counts, at 0",
    r"my (row|column)\b": "my own square included",
    r"\beither\b": "or if both are",
    r"(north|south)-?(east|west)": "not only the diagonal",
    r"\beven\b": "zero is even",
    r"\b(every|all)\b": "True if there are no such squares",
    r"the square directly": "one square 1 step",
    r"\bwithin\b": "includes my own square",
    r"\bif\b": "whenever the first part is false",
    r"\bknight": "8 squares",
    r"\bpatch": "joined to it by sides",
    r"\b(edge|corner)\b": "first or last row",
}
# The same, judged from each edge case that a statement can meet, by a word of its description.
MET = {
    "every": {Entry.EVERY},
    "even": {Entry.PARITY},
    "beyond": {Entry.ONE_SQUARE},
    "not there": {Entry.NEAREST, Entry.UTMOST, Entry.THE_ONLY, Entry.EVERY, Entry.WALKING},
    "squares tie": {Entry.NEAREST, Entry.UTMOST},
    "colours tie": {Entry.COMMONEST},
    "my own": {Entry.NEAREST},
    "none with none": {Entry.COMPARISON},
    "half": {Entry.HALF},
    "either": {Entry.EITHER},
    '"if"': {Entry.IF},
}


def announcement(*statements):
    result = examine_round("faulty-gps", grid=ROWS, statements=statements)
    return next(result.game.posts(result.match, result.findings)).text


@pytest.mark.parametrize("sample", ["released", 1, 4, 8])
def test_whatever_a_sentence_relies_on_is_defined(sample):
    is_stored = sample == "released"
    texts = (
        [row[1] for row in stored("gps")[1][::4]] if is_stored else [item["text"] for item in batch(sample)]
    )
    stances = [*map(parse_answer, ["A1 North", "B2 East", "C2 East", "A2 South"])]
    read = 0
    for text in texts:
        try:
            meaning = STATEMENTS.understand(text)
        except ProblemsFound:
            continue
        read += 1
        entries = relied_on([(text, meaning)])
        told = " ".join(entry.meaning for entry in entries)
        assert all(fact in told for words, fact in NEEDED.items() if re.search(words, text, re.I)), text
        for case in filter(None, (edge_case(BOARD, Clue(text, meaning), stance) for stance in stances)):
            assert any(word in case and defining & {*entries} for word, defining in MET.items()), (text, case)
        assert FOR_A_RIDDLE.issuperset(relied_on([("", meaning)])), text
    assert read > 80


@pytest.mark.parametrize(
    ("sentence", "stance", "truth"),
    [
        ("Every square directly in front of me is purple or black.", "A1 North", True),
        ("There is an even number of purple squares in my row.", "A1 North", True),
        ("There are as many purple squares as yellow squares in my row.", "A1 North", True),
        ("Most of the squares north of me are red.", "A1 North", False),
        ("Half of the squares north of me are red.", "A1 North", True),
        ("I am next to a green square.", "A1 North", False),
        ("There is a red square within 1 step.", "A1 North", True),
        ("There is a red square in my row.", "A1 East", True),
        ("The square directly east of me is green.", "A1 North", False),
        ("There is a green square directly east of me.", "A1 North", True),
        ("The square 2 steps directly north of me is not red.", "A1 North", False),
        ("There is no red square 2 steps directly north of me.", "A1 North", True),
        ("There is a black square southeast of me.", "A1 North", True),
        ("The nearest red square is 0 steps away.", "A1 North", True),
        ("The nearest red square is north of me.", "A2 North", False),
        ("The southernmost red square is east of me.", "B1 North", False),
        ("I am on an edge.", "A1 North", True),
        ("I am in the top half.", "A2 North", False),
        ("There is a square of my colour in my row.", "A1 North", True),
        ("No colour appears twice north of me.", "A1 North", True),
        ("My square and the square directly ahead are the same colour.", "A1 North", False),
        ("Red is the most common colour in my row.", "A1 North", False),
        ("My patch has exactly 3 squares.", "B2 North", True),
        ("Walking forward, I reach a red square before a green one.", "A1 South", True),
        ("Walking forward, I reach a red square before a blue one.", "A1 South", False),
        ("If I took one step forward, I would not be on a red square.", "A1 North", False),
        ("Either I am on a red square, or I am facing north.", "A1 North", True),
        ("If I am on a blue square, then I am facing south.", "A1 North", True),
    ],
)
def test_the_definitions_are_what_is_proved(sentence, stance, truth):
    assert bool(BOARD.truth(STATEMENTS.understand(sentence)) & BOARD.bit(parse_answer(stance))) is truth


def test_an_announcement_holds_its_own_terms_and_no_others():
    text = announcement("Every square directly in front of me is purple or black.")
    assert "True if there are no such squares" in text and "Knight" not in text and "Nearest" not in text


def test_a_riddle_brings_the_same_definitions_whatever_it_means():
    meanings = [{"means": "I am in a corner."}, {"formula": "count(patch(me)) % 2 == 0"}]
    first, second = (announcement({"text": "Guess!", **meaning}) for meaning in meanings)
    assert first == second and "zero is even" in first


def test_the_worked_example_is_right_and_is_no_round_of_the_match():
    def example(grid):
        result = examine_round("faulty-gps", grid=grid, statements=["I am facing north."])
        text = next(result.game.posts(result.match, result.findings)).text.split("### How to answer")[1]
        return re.findall(r"^\d \| (.*)", text, re.M), re.findall(r"^\d\. (.*)", text, re.M), text

    grid, statements, text = example(ROWS)
    result = examine_round("faulty-gps", grid=grid, statements=statements)
    assert result.game.facts(result.findings, True)["rounds"][0]["answers"] == ["A1 East"]
    assert result.match.rounds[0].false_statements(parse_answer("A1 East")) == [2]
    assert '"A1, East"' in text and "only statement 2" in text
    assert example(grid)[0] != grid
