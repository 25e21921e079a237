import json

import pytest
from click.testing import CliRunner
from PIL import Image

from roundsmith.cli import main

RIVER = """
game: crossy-river
duellists: ["A/da: 1", CON]
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: Chomp @everyone.}
      - {when: the goat and the cabbage are alone together, say: Munch.}
"""
GPS = """
game: faulty-gps
duellists: [Ada, Bo]
rounds:
  - grid: [R B, G Y]
    statements: [I am on a red square., I am not on a red square., I am on a blue square., I am facing east.]
  - grid: [R B, G Y]
    statements: [I am on a red square.]
  - grid: [R B, G Y]
    statements: [Colourless green ideas sleep.]
"""
LOG = "host: round 1\nhost: con starts\nCON: cabbage\nCON: goat\nA/da: 1: buzz\nA/da: 1: guess goat\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"river.yaml": RIVER, "gps.yaml": GPS, "match.log": LOG}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return lambda *words, stdin=None: CliRunner().invoke(main, words, input=stdin, catch_exceptions=False)


@pytest.mark.parametrize(
    ("words", "exit_code", "said"),
    [
        (["gps.yaml", "--round", "1", "B1,", "East"], 0, "B1 East is right"),
        (["gps.yaml", "--round", "1", "a1 n"], 1, "statements 2, 3 and 4 are false"),
        (["gps.yaml", "--round", "1", "over there"], 2, "not a square and a facing"),
        (["gps.yaml", "--round", "2", "B1 E"], 1, "many-answers"),
        (["gps.yaml", "--round", "3", "B1 E"], 1, "Nothing was judged"),
        (["gps.yaml", "--round", "4", "B1 E"], 2, "no round 4"),
        (["gps.yaml", "B1 E"], 2, "--round"),
        (["gps.yaml", "--ruond", "1", "B1 E"], 2, "--ruond"),
        (["river.yaml", "A/-/B/A/C/-/A"], 0, "is right"),
        (["river.yaml", "-; the goat"], 1, "Crossing 2 is impossible"),
        (["river.yaml", "- the goat"], 1, "scores 1"),
        (["river.yaml", "gaot"], 2, 'Did you mean "goat"'),
    ],
)
def test_judge_exits_by_its_ruling(run, words, exit_code, said):
    result = run("judge", *words)
    assert result.exit_code == exit_code
    assert said in result.output


def test_judge_reads_stdin_and_prints_only_json(run):
    result = run(
        "judge", "river.yaml", "--format", "json", "-", stdin="\ufeff1. 🐐\r\n2. -\r\n3. 🐺\r\n4. -\r\n"
    )
    expected = {"correct": False, "score": 2, "failed_at": 4, "interactions": [1]}
    assert expected.items() <= json.loads(result.stdout).items()
    assert "error" in json.loads(run("judge", "river.yaml", "--format", "json", "gaot").stdout)


def test_replay_writes_a_folder_for_each_reader(run, tmp_path):
    result = run("replay", "river.yaml", "match.log", "-o", "out", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["refused"][0]["line"], report["state"]["turn"]) == (0, 4, "CON")
    images = [message["image"] for message in report["messages"] if message["image"]]
    assert images == ["public/0001.png", "public/0003.png"]
    Image.open(tmp_path / "out" / images[1]).verify()
    assert "@everyone" not in (tmp_path / "out/public/0003.txt").read_text(encoding="utf-8")
    assert (tmp_path / "out/private/A_da_ 1/0001.txt").read_text() == "Your guess scores **1**."
    assert (tmp_path / "out/host/refused.txt").read_text().startswith("Line 4: ")

    result = run("replay", "river.yaml", "match.log", "-o", "out", "--from", "6")
    assert [path.name for path in (tmp_path / "out/public").iterdir()] == ["0005.txt"]
    assert "CON's counter-guess is due" in result.stdout


@pytest.mark.parametrize(
    ("text", "cause"), [(GPS, "many-answers"), (RIVER.replace("duellists", "#"), "duellists")]
)
def test_replay_does_not_start_on_a_file_with_an_error(run, tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text, encoding="utf-8")
    result = run("replay", "bad.yaml", "match.log", "-o", "out", "--format", "json")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "out").exists()) == (1, True, False)
    assert json.loads(result.stdout)["problems"]
