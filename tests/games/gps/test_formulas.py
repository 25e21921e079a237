"""Formulas: their meaning against Python's own, their faults, their cost, and the commands that take them."""

import json
import os
import random
import re

import pytest
from click.testing import CliRunner

from roundsmith import authoring
from roundsmith.cli import main
from roundsmith.games.gps.language.formulas import read_formula
from roundsmith.games.gps.language.readback import reading
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.search.board import Board
from roundsmith.problems import ProblemsFound
from tests.games.gps.naive_formulas import HEADINGS, truths
from tests.games.gps.random_formulas import Writer, random_round
from tests.matches import codes, examine, examine_round, facts

ROUNDS = int(os.environ.get("GPS_RANDOM_ROUNDS", "60"))
GRID = [["red", "red", "blue"], ["green", "blue", "blue"], ["red", "black", "green"]]
LONELY = (
    "count(s for s in squares if s.ahead > 0 and count(patch(s)) == 1)"
    " > count(s for s in squares if s.ahead > 0 and count(patch(s)) > 1)"
)


def match(*formulas, grid=GRID, unique=False):
    rows = "".join(f"      {' '.join(row)}\n" for row in grid)
    statements = "".join(f"      - text: A riddle.\n        formula: {json.dumps(f)}\n" for f in formulas)
    return (
        f"game: faulty-gps\nrounds:\n  - unique: {unique}\n    grid: |\n{rows}    statements:\n{statements}"
    )


def stance_names(grid):
    return [
        f"{letter}{row} {facing.title()}"
        for letter in "ABCDE"[: len(grid[0])]
        for row in range(1, len(grid) + 1)
        for facing in HEADINGS
    ]


@pytest.mark.parametrize("first", range(0, ROUNDS, 20))
def test_random_rounds_against_python_itself(first):
    for seed in range(first, first + 20):
        grid, made = random_round(random.Random(seed))
        statements = [{"text": "A riddle.", "formula": formula} for formula in made]
        examined = examine_round("faulty-gps", grid=grid, statements=statements, unique=False)
        names = stance_names(grid)
        answers = [
            name for name, *holds in zip(names, *made.values(), strict=True) if holds.count(False) == 1
        ]
        assert facts(examined)[0].get("answers") == answers, (seed, examined.problems)
        puzzle = examined.match.rounds[0]
        for clue, truth, (formula, table) in zip(puzzle.clues, puzzle.truths, made.items(), strict=True):
            assert [bool(truth >> bit & 1) for bit in range(len(names))] == table, (seed, formula)
            assert reading(clue.meaning)


@pytest.mark.parametrize(
    "formula",
    [
        LONELY,
        "any(s.colour == t.colour and s != t for s in neighbours(me) for t in neighbours(me))",
        "facing in (north, west) or me.color == 'red'",
        "count({s for s in squares if s.steps == 2} - patch(me)) in [1, 3]",
        "abs(100 * count(s for s in squares if s.ahead > 0) - 77 * me.row - me.column) % 11 > 4",
        "any(s in {me} for s in squares if s.colour == red)",
    ],
)
def test_other_spellings(formula):
    expected = [
        name for name, holds in zip(stance_names(GRID), truths(formula, GRID), strict=True) if not holds
    ]
    assert facts(examine(match(formula)))[0]["answers"] == expected


def test_a_count_of_tests_is_how_many_pass():
    assert read_formula("count(s.colour == red for s in squares) > 1") == read_formula(
        "count(s for s in squares if s.colour == red) > 1"
    )


def test_a_formula_and_a_sentence_share_their_core():
    formula = "count(s for s in squares if s.colour == red and s.ahead < 0) >= 2"
    assert read_formula(formula) == STATEMENTS.understand("There are at least 2 red squares behind me.")


@pytest.mark.parametrize(
    ("formula", "code", "marked", "cause"),
    [
        ("me.colour == pink", "unknown-name", "pink", "no such name"),
        ("me.height > 1", "unknown-name", "me.height", "no such fact"),
        ("any(t.row > 1 for s in squares)", "unknown-name", "t.row", "no such name"),
        ("__import__('os').system('x')", "unreadable-sentence", "__import__", "no such function"),
        ("me.row > max(1, 2)", "unreadable-sentence", "max", "no such function"),
        ("me.row * me.column > 2", "unreadable-sentence", "me.row *", "fixed number"),
        ("me.row % 0 == 1", "unreadable-sentence", "0", "above 0"),
        ("me.row / 2 == 1", "unreadable-sentence", "me.row /", "sign"),
        ("me.row > 1.5", "unreadable-sentence", "1.5", "not part"),
        ("me.row > 1 and count(squares)", "unreadable-sentence", "count", "needs a truth"),
        ("me.colour == red or blue", "unreadable-sentence", "blue", "needs a truth"),
        ("me.colour == north", "unreadable-sentence", "me.colour", "a colour with a facing"),
        ("me.colour < red", "unreadable-sentence", "me.colour", "no meaning"),
        ("me.row = 1", "unreadable-sentence", "= 1", "does not compare"),
        ("all(s for s in squares if s.row > 1)", "unreadable-sentence", "s for", "always be true"),
        ("count(s.colour for s in squares) > 1", "unreadable-sentence", "s.colour", "must be the square"),
        ("any(me.row > 1 for me in squares)", "unreadable-sentence", "me in", "new name"),
        ("me.row * 999999 * 999999 > 1", "too-large", "me.row *", "could be over"),
        (
            "any(a == d for a in squares for b in squares for c in squares for d in squares)",
            "too-large",
            "d in",
            "4 deep",
        ),
    ],
)
def test_a_fault_has_its_place_and_cause(formula, code, marked, cause):
    [problem] = examine(text := match(formula)).problems
    assert (problem.code, cause in problem.told(False).message) == (code, True)
    assert text.split("\n")[problem.line - 1][problem.column - 1 :].startswith(marked)


@pytest.mark.parametrize(
    "statement",
    [{"formula": "me.row > 1"}, {"text": "Hm.", "means": "I am on red.", "formula": "me.row > 1"}],
)
def test_a_formula_needs_text_and_no_means(statement):
    assert codes(examine_round("faulty-gps", grid=GRID, statements=[statement])) == ["schema"]


def test_damaged_formulas_are_read_as_python_would_or_refused():
    chance, board, outcomes = random.Random(0), Board(tuple(map(tuple, GRID))), set()
    extras = (
        "lambda : * ** // is if else [ ] { } ( ) , . 'x' True None 1e9 - ~ := async await 🟥 \0 @ squares me"
    )
    for _ in range(1500):
        pieces = re.findall(r"\w+|[<>=!]=|\S", Writer(chance, ["red", "blue"]).truth(["me"], 2))
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(pieces))
            pieces[at : at + chance.randint(0, 1)] = [chance.choice([*pieces, *extras.split(), ""])]
        text = " ".join(pieces).strip()
        try:
            meaning = read_formula(text)
        except ProblemsFound as refusal:
            outcomes.add(refusal.problems[0].code)
            assert 0 <= refusal.problems[0].offset <= len(text)
        else:
            outcomes.add("read")
            assert [bool(board.truth(meaning) >> bit & 1) for bit in range(36)] == truths(text, GRID), text
    assert (
        {"read", "unreadable-sentence"}
        <= outcomes
        <= {"read", "unreadable-sentence", "unknown-name", "too-large"}
    )


def test_three_loops_over_the_largest_grid():
    chance = random.Random(1)
    grid = [chance.choices(["red", "green", "blue"], k=26) for _ in range(26)]
    costly = (
        "any(any(any(a.steps + b.ahead == 3 * c.right for c in squares) for b in squares) for a in squares)"
    )
    [problem] = examine(match("me.row > 1", costly, grid=grid)).problems
    assert (problem.code, "statement 2" in problem.message) == ("too-large", True)
    local = (
        "any(any(any(c.colour == red for c in neighbours(b)) for b in neighbours(a)) for a in neighbours(me))"
    )
    assert "answers" in facts(examine(match(local, grid=grid)))[0]
    assert codes(examine(match(local, grid=grid), time_limit=0.001)) == ["unproved"]


def test_the_commands_take_formulas(tmp_path):
    formulas = ("me.colour == black", "facing == north", "me.row == 3")
    (path := tmp_path / "match.yaml").write_text("duellists: [Ada, Bo]\n" + match(*formulas))
    (log := tmp_path / "match.log").write_text("host: round 1\nAda: B3, North\nBo: B3, East\n")

    def run(*words):
        return json.loads(
            CliRunner().invoke(main, [words[0], str(path), *words[1:], "--format", "json"]).stdout
        )

    assert run("judge", "--round", "1", "A3, South")["false_statements"] == [1, 2]
    assert run("replay", str(log))["score"] == {"Ada": 0, "Bo": 1}
    assert "my square is black" in json.dumps(run("solve"))
    repairs = authoring.repairs(examine(match(*formulas, unique=True)), 1)
    assert repairs
    assert all(len(facts(examine(repair.text))[0]["answers"]) == 1 for repair in repairs)
