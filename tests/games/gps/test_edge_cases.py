import pytest

from roundsmith.games.gps.language.answers import parse_answer
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.puzzle import Clue, Puzzle
from roundsmith.games.gps.search.edge_cases import edge_cases
from tests.matches import examine_round

GRID = (("red", "blue", "green"), ("blue", "green", "green"), ("red", "black", "red"))


@pytest.mark.parametrize(
    ("sentence", "stance", "word"),
    [
        ("Every square directly in front of me is purple or black.", "A1 North", "every"),
        ("Every square directly in front of me is purple or black.", "A2 North", None),
        ("All of the squares north of me are the same colour.", "A1 East", "every"),
        ("A red square is more south than every purple square.", "A1 East", "every"),
        ("A red square is more south than every blue square.", "A1 East", None),
        ("There is an even number of black squares in my row.", "A1 East", "even"),
        ("There is an even number of red squares in my row.", "A3 East", None),
        ("The square directly in front of me is not red.", "C1 East", "beyond"),
        ("The square directly in front of me is not red.", "B1 East", None),
        ("There are no red squares north of me.", "A1 East", None),
        ("The nearest red square is 0 steps away.", "A1 East", "my own"),
        ("The nearest red square is 1 step away.", "A2 East", None),
        ("There are as many red squares as black squares in my row.", "A2 East", "none with none"),
        ("There are as many red squares as blue squares in my row.", "A1 East", None),
        ("Either I am on a red square, or I am facing east.", "A1 East", "either"),
        ("Either I am not on a red square, or I am facing east.", "A1 East", None),
        ("If I am on a blue square, then I am facing north.", "A1 East", "if"),
        ("If I am on a red square, then I am facing north.", "A1 East", None),
        ("Walking forward, I reach a blue square before a black one.", "A1 East", "not there"),
        ("Walking forward, I reach a blue square before a green one.", "A1 East", None),
        ("Walking forward, I reach a red square before a black one.", "A1 East", None),
        ("Red is the most common colour in my row.", "A1 East", "tie"),
        ("Blue is the most common colour in my row.", "A2 East", None),
        # The other half settles it, whatever a player makes of the edge case.
        ("I am on a blue square, and every square north of me is red.", "A1 East", None),
        ("I am on a red square, and every square north of me is red.", "A1 East", "every"),
    ],
)
def test_a_statement_rests_on_an_edge_case_only_where_one_decides_it(sentence, stance, word):
    puzzle = Puzzle(GRID, (Clue(sentence, STATEMENTS.understand(sentence)),))
    found = edge_cases(puzzle, parse_answer(stance))
    assert word in found[1] if word else not found


def test_the_note_keeps_the_answer_from_a_shared_log():
    statements = [
        "I am on a red square.",
        "I am on a black square.",
        "I am facing north.",
        "Every square directly to my left is purple.",
    ]
    result = examine_round("faulty-gps", grid=["R K"], statements=statements)
    (note,) = result.problems
    assert (note.code, note.severity) == ("edge-case", "note")
    assert "From A1 North, statement 4 is true" in str(note)
    assert not {"A1", "4"} & set(note.told(spoilers=False).message.split())
