"""Verdicts on a round, refused sentences, and Z3 turning down a search that lies."""

from dataclasses import replace

import pytest

from roundsmith.games.gps.language.answers import Stance
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.proof import findings as proof
from tests.matches import codes, examine_round, facts

GRID = ["BGRR", "GGGB", "RBGB"]
PUBLISHED = [
    "There are at least 2 red squares behind me.",
    "There is not a green square 1 step to my direct north.",
    "There are no red squares to my right, nor on my current square.",
]
# On the grid R K, these are all true only from A1 North; turning east breaks just the last.
TWO_SQUARES = ["I am on a red square.", "The black square is east of me.", "I am facing north or east."]


def gps(statements, grid=GRID, **keys):
    return examine_round("faulty-gps", grid=grid, statements=statements, **keys)


def error(examined):
    [problem] = [problem for problem in examined.problems if problem.severity == "error"]
    return problem


def test_rival_answers_are_listed_with_their_false_statements():
    examined = gps(PUBLISHED)
    expected = "A1 South, A2 West, C2 South, D1 East, D2 North, D2 East, D2 South, D3 North, D3 South"
    assert facts(examined)[0]["answers"] == expected.split(", ")
    assert "D1 East, statement 3 is false" in error(examined).told(True).message
    assert "D1" not in repr((error(examined).told(False), facts(examined, spoilers=False)))
    assert codes(gps(PUBLISHED, unique=False)) == []


def test_a_round_with_no_answer_shows_its_nearest_misses():
    problem = error(gps(TWO_SQUARES[:2], ["RK"]))
    assert problem.code == "no-answer"
    assert "A1 North, no statement is false" in problem.told(True).message


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("A1, South", []),
        ("west a1", []),
        ("A1 N", ["wrong-answer"]),
        ("C9, East", ["wrong-answer"]),
        ("A1", ["schema"]),
    ],
)
def test_a_stated_answer_is_checked(answer, expected):
    assert codes(gps(TWO_SQUARES, ["RK"], answer=answer, unique=False)) == expected


def test_a_riddle_is_announced_and_its_meaning_is_proved():
    examined = gps([{"text": "My feet are on fire.", "means": TWO_SQUARES[0]}, *TWO_SQUARES[1:]], ["RK"])
    assert facts(examined)[0]["answers"] == ["A1 South", "A1 West"]
    assert examined.match.rounds[0].clues[0].text == "My feet are on fire."


@pytest.mark.parametrize(
    "lie",
    [
        lambda found: replace(found, answers=dict(list(found.answers.items())[1:])),
        lambda found: replace(found, answers={**found.answers, Stance(0, 0, 0): 1}),
        lambda found: replace(found, answers=dict.fromkeys(found.answers, 2)),
        lambda found: replace(found, answers={}),
        lambda found: replace(found, constants={1: True}),
    ],
)
def test_a_wrong_search_is_unproved(monkeypatch, lie):
    real = proof.search
    monkeypatch.setattr(proof, "search", lambda puzzle: lie(real(puzzle)))
    examined = gps(PUBLISHED, unique=False)
    assert (codes(examined), facts(examined)) == (["unproved"], [{}])


@pytest.mark.parametrize(
    ("statement", "rewordings"),
    [
        ("There is a red square 2 steps north of me.", 3),
        ("There is a red square to my left and right.", 2),
        ("There is a red square north of me and east of me.", 2),
        ("There are between 1 and 4 red squares behind me.", 2),
    ],
)
def test_an_ambiguous_statement_is_refused_with_its_rewordings(statement, rewordings):
    problem = error(gps([statement]))
    offered = problem.hint.split('"')[1::2][:rewordings]
    assert problem.code == "ambiguous-sentence"
    assert len({STATEMENTS.understand(text) for text in offered}) == rewordings


@pytest.mark.parametrize(
    ("statement", "code", "advice"),
    [
        (
            "There are at leest 2 red sqares behind me.",
            "unreadable-sentence",
            "There are at least 2 red squares behind",
        ),
        ("There are 2 red squares behind.", "unreadable-sentence", "behind me"),
        ("There are -1 red squares behind me.", "unreadable-sentence", "red squares behind me"),
        ("The red square is behind me.", "ambiguous-sentence", "every red square"),
        ("The nearest purple square is 2 steps away.", "unknown-name", "purple"),
        ("I am on an edge and I am facing north or I am on a red square.", "ambiguous-sentence", "brackets"),
        ("I am on an edge, and " * 45 + "I am on an edge.", "too-large", "shorter"),
    ],
)
def test_a_faulty_statement_says_what_to_type(statement, code, advice):
    problem = error(gps([statement]))
    assert (problem.code, advice in problem.hint) == (code, True)


def test_completion_follows_the_grammar():
    assert STATEMENTS.completions("There are at le") == ["least"]
    assert {"north", "south", "east", "west"} <= set(STATEMENTS.completions("I am facing "))
    assert STATEMENTS.completions("Colourless green ideas ") == []
