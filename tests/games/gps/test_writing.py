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
from roundsmith.games.gps.search.difficulty import grade
from roundsmith.games.kit.records import Order
from roundsmith.problems import ProblemsFound
from tests.games.gps.test_against_naive import random_setting
from tests.matches import codes, examine, facts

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
    assert ([p.code for p in examined.problems if p.code != "edge-case"], len(rounds)) == ([], 19)
    assert all(len(fact["answers"]) == 1 for fact in facts(examined))
    for puzzle in rounds:
        for dropped in puzzle.clues:
            fewer = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue is not dropped))
            assert answers(fewer) != [puzzle.stated_answer]
    sizes = [puzzle.board.size for puzzle in rounds]
    assert sizes == sorted(sizes)
    assert (len(rounds[0].clues), grade(rounds[0]).grade, grade(rounds[-1]).grade) == (3, "easy", "fiendish")
    assert len({shape(clue.text) for puzzle in rounds for clue in puzzle.clues}) >= 15


def test_a_seed_gives_the_same_match_in_every_format():
    matches = [generated(name, seed=5, rounds=2).match.rounds for name in ("a.yaml", "a.json", "a.toml")]
    assert matches[0] == matches[1] == matches[2] != generated(seed=6, rounds=2).match.rounds


def test_difficulty_sizes_and_a_hosts_own_grid(tmp_path):
    rounds = generated(seed=1, rounds=2, difficulty="medium", options={"sizes": "6x4"}).match.rounds
    assert {(len(p.grid[0]), len(p.grid), grade(p).grade) for p in rounds} == {(6, 4, "medium")}
    (path := tmp_path / "grid.txt").write_text("RGYBK\nBPRGO\nYRPOG\nGBYRB\n")
    rounds = generated(seed=1, rounds=2, options={"grid": str(path)}).match.rounds
    assert {puzzle.grid[0] for puzzle in rounds} == {("red", "green", "yellow", "blue", "black")}


def test_an_impossible_order_says_what_to_relax(tmp_path, monkeypatch):
    monkeypatch.setattr("roundsmith.games.gps.generate.match._ATTEMPTS", 5)
    (path := tmp_path / "grid.txt").write_text("R R\nR R\n")
    with pytest.raises(ProblemsFound, match="No fiendish round") as refusal:
        generated(seed=1, rounds=1, difficulty="fiendish", options={"grid": str(path)})
    assert "--difficulty" in refusal.value.problems[0].hint


def test_generate_never_overwrites_unasked(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("mine")
    result = CliRunner().invoke(main, ["generate", "faulty-gps", "--rounds", "1", "-o", str(path)])
    assert (result.exit_code, path.read_text()) == (2, "mine")


def test_every_suggestion_keeps_the_stated_answer_and_the_comments():
    repairs = authoring.repairs(examine(DRAFT), 1)
    assert len(repairs) >= 2
    for repair in repairs:
        assert facts(examine(repair.text))[0]["answers"] == ["D1 East"]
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
