"""Generated matches and suggested edits."""

import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from roundsmith import authoring
from roundsmith.cli import main
from roundsmith.games.gps.game import GAME
from roundsmith.games.gps.generate.shapes import SHAPES
from roundsmith.games.gps.generate.wordsmith import Wordsmith
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.gps.search.board import Board
from roundsmith.games.gps.search.difficulty import effort, grade
from roundsmith.games.gps.search.edge_cases import edge_cases
from roundsmith.games.kit.chance import Chance
from roundsmith.games.kit.records import Order
from roundsmith.problems import ProblemsFound
from tests.games.gps.test_against_naive import random_setting
from tests.matches import codes, examine, facts

STILTED = r"(?i)the square directly|\b(more|less|equally)\b|\ba [aeiou]|\b1 \w+s\b|\b1 \w+ squares|[<>(/]"
DRAFT = """\
# My draft
game: faulty-gps
rounds:
  - grid: |   # keep this
      B G R R
      G G G B
      R B G K
    statements:
      - There are at least 2 red squares behind me.  # and this
      - There is not a green square 1 step to my direct north.
      - There are no red squares to my right, nor on my current square.
    answer: D1, East
"""


def generated(name="match.yaml", **order):
    return examine(authoring.generate(GAME, Order(**order), Path(name)), name)


def work(puzzle):
    return int(dict(grade(puzzle).measures)["Work"])


def answers(puzzle):
    every = puzzle.board.stances(puzzle.board.everywhere)
    return [stance for stance in every if len(puzzle.false_statements(stance)) == 1]


def shape(statement):
    loose = r"red|orange|yellow|green|blue|purple|black|\d+|north|south|east|west|left|right|behind|in front"
    filler = r"\b(exactly|at least|at most|an?|no|is|are|to my|of me|me|or)\b|s\b"
    return " ".join(re.sub(filler, "", re.sub(loose, "", statement)).split())


def test_a_standard_match_climbs_and_has_nothing_to_spare():
    examined = generated(seed=3)
    rounds = examined.match.rounds
    assert (codes(examined), len(rounds)) == ([], 19)
    assert all(len(fact["answers"]) == 1 for fact in facts(examined))
    for puzzle in rounds:
        for dropped in puzzle.clues:
            fewer = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue is not dropped))
            assert answers(fewer) != [puzzle.stated_answer]
    sizes = [puzzle.board.size for puzzle in rounds]
    assert sizes == sorted(sizes)
    scores = [grade(puzzle).score for puzzle in rounds]
    assert scores == sorted(scores)
    assert (len(rounds[0].clues), grade(rounds[0]).grade, grade(rounds[-1]).grade) == (3, "easy", "hard")
    assert len({shape(clue.text) for puzzle in rounds for clue in puzzle.clues}) >= 25
    assert examined.match.settings.clock.round == 300
    assert max(map(work, rounds)) <= 600
    for puzzle in rounds:
        assert not edge_cases(puzzle, puzzle.stated_answer)
        assert sum(bool(re.search("(?i)exactly [0-9] (?!s)|at least", c.text)) for c in puzzle.clues) <= 1
    assert not examined.problems


def test_every_shape_is_plain_english_and_means_what_it_says():
    colours = ["orange green purple", "green orange purple", "yellow orange green"]
    board = Board(tuple(tuple(row.split()) for row in colours))
    for written in SHAPES:
        clues = list(Wordsmith(board, Chance(1)).clues(written))
        assert clues, written
        for clue in clues[:12]:
            assert STATEMENTS.read(clue.text) == (clue.meaning, [])
            assert not re.search(STILTED, clue.text)


@pytest.mark.parametrize(
    ("order", "clocks"),
    [
        ({"options": {"clock": "2m"}}, [120]),
        ({"options": {"clock": "2:30"}}, [150]),
        ({"options": {"sizes": "8x8"}}, [300]),
        ({"options": {"sizes": "12x12"}}, range(600, 1260, 60)),
        ({"difficulty": "fiendish"}, range(360, 660, 60)),
    ],
)
def test_the_work_fits_the_clock_that_the_file_states(order, clocks):
    match = generated(seed=1, rounds=2, **order).match
    assert match.settings.clock.round in clocks
    assert max(map(work, match.rounds)) <= 2 * match.settings.clock.round


@pytest.mark.parametrize(
    ("difficulty", "options", "remedy"),
    [
        ("easy", {"sizes": "4x4,26x26"}, "smaller grid"),
        ("fiendish", {"sizes": "8x8,4x4"}, "larger grid"),
        (None, {"clock": "30s"}, "--clock 2m"),
        ("fiendish", {"clock": "5m"}, "--clock 10m"),
        (None, {"clock": "5m", "sizes": "4x4,12x12"}, "smaller grid"),
        (None, {"clock": "5"}, "--clock 3m"),
        (None, {"clock": "0"}, "--clock 3m"),
    ],
)
def test_flags_that_cannot_succeed_are_refused_before_any_round(difficulty, options, remedy):
    begun = []
    with pytest.raises(ProblemsFound) as refusal:
        generated(seed=1, difficulty=difficulty, options=options, progress=lambda *at: begun.append(at))
    assert remedy in refusal.value.problems[0].hint
    assert not begun


@pytest.mark.parametrize(
    ("sentence", "cost"),
    [
        ("There is a red square a knight's move away.", 1),
        ("There are 2 red squares behind me.", 2),
        ("Walking forward, I reach a red square before a green one.", 2),
        ("I am next to a red square that is next to a blue square.", 2),
        ("I am between a red square and a blue square in my row.", 2),
        ("The nearest red square is behind me.", 3),
        ("There are more red squares than blue squares behind me.", 4),
    ],
)
def test_a_statement_costs_what_the_manual_says(sentence, cost):
    assert effort(STATEMENTS.understand(sentence)) == cost


def test_a_seed_gives_the_same_match_in_every_format():
    matches = [generated(name, seed=5, rounds=2).match.rounds for name in ("a.yaml", "a.json", "a.toml")]
    assert matches[0] == matches[1] == matches[2] != generated(seed=6, rounds=2).match.rounds


def test_difficulty_sizes_and_a_hosts_own_grid(tmp_path):
    rounds = generated(seed=1, rounds=2, difficulty="medium", options={"sizes": "6x4"}).match.rounds
    assert {(len(p.grid[0]), len(p.grid), grade(p).grade) for p in rounds} == {(6, 4, "medium")}
    (path := tmp_path / "grid.txt").write_text("RGYBK\nBPRGO\nYRPOG\nGBYRB\n")
    rounds = generated(seed=1, rounds=2, options={"grid": str(path)}).match.rounds
    assert {puzzle.grid[0] for puzzle in rounds} == {("red", "green", "yellow", "blue", "black")}


def test_an_impossible_order_says_what_to_relax(tmp_path):
    (path := tmp_path / "grid.txt").write_text("R R\nR R\n")
    with pytest.raises(ProblemsFound, match="No round with one answer") as refusal:
        generated(seed=1, rounds=1, options={"grid": str(path)})
    assert "mixture of colours" in refusal.value.problems[0].hint


def test_generate_never_overwrites_unasked(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("mine")
    result = CliRunner().invoke(main, ["generate", "faulty-gps", "--rounds", "1", "-o", str(path)])
    assert (result.exit_code, path.read_text()) == (2, "mine")


def test_every_suggestion_keeps_the_stated_answer_and_the_comments():
    repairs = authoring.repairs(examine(DRAFT), 1)
    assert len(repairs) >= 2
    for repair in repairs:
        assert facts(examine(repair.text))[0]["answers"] == ["D1 East"]
        [mended] = examine(repair.text).match.rounds
        doubted = [mended.clues[number - 1].text for number in edge_cases(mended, mended.stated_answer)]
        assert all(text in DRAFT for text in doubted)
        assert not re.search(STILTED, repair.description)
        assert re.findall("#.*", repair.text) == ["# My draft", "# keep this", "# and this"]


def test_apply_makes_the_listed_edit_and_keeps_the_files_encoding(tmp_path):
    (path := tmp_path / "draft.yaml").write_bytes(DRAFT.replace("\n", "\r\n").encode("utf-8-sig"))
    command = ["suggest", str(path), "--round", "1"]
    listed = json.loads(CliRunner().invoke(main, [*command, "--format", "json"]).stdout)["suggestions"]
    assert listed[1]["description"] in CliRunner().invoke(main, [*command, "--apply", "2"]).stdout
    assert path.read_bytes().startswith(b"\xef\xbb\xbf# My draft\r\n")
    assert "is sound" in CliRunner().invoke(main, command).stdout


def test_a_square_can_be_recoloured_in_the_grids_own_style():
    draft = "game: faulty-gps\nrounds:\n- grid: |\n    🟥🟦⬛\n    🟥🟦🟩\n  statements:\n"
    draft += "  - I am on a red square.\n  - There is a blue square directly in front of me.\n"
    draft += "  - I am on a red or purple square.\n  - I am facing east.\n  - I am facing north.\n"
    repairs = authoring.repairs(examine(draft), 1, most=10)
    recoloured = [repair for repair in repairs if repair.description.startswith("Make")]
    assert recoloured
    assert all(sum(a != b for a, b in zip(draft, repair.text, strict=True)) == 1 for repair in recoloured)


@pytest.mark.parametrize("seed", range(6))
def test_random_drafts_are_mended(seed):
    chance = random.Random(seed)
    grid, _, made = random_setting(chance)
    draft = json.dumps(
        {"game": "faulty-gps", "rounds": [{"grid": grid, "statements": chance.sample(list(made), 4)}]}
    )
    examined = examine(draft, "a.json")
    repairs = authoring.repairs(examined, 1)
    assert repairs or examined.ok
    assert not any(codes(examine(repair.text, "a.json"), ["error"]) for repair in repairs)
