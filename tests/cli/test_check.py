import pytest

from roundsmith import games
from tests.cli import matches
from tests.cli.matches import FORMATS, GPS, RIVER, invoke, invoke_json, write


def test_a_sound_file_passes(tmp_path):
    result = invoke("check", path := write(tmp_path / "a.yaml", RIVER))
    assert (result.exit_code, result.stdout, result.stderr) == (0, f"{path}: ok, 1 round proved\n", "")


def test_json_holds_the_facts_with_spoilers(tmp_path):
    write(tmp_path / "a.yaml", RIVER)
    write(tmp_path / "b.yaml", matches.MANY_ANSWERS)
    report = invoke_json("check", tmp_path, "--spoilers")
    river, gps = report["files"]
    assert (report["ok"], river["ok"], gps["ok"]) == (False, True, False)
    assert (river["game"], river["rounds"][0]["crossings"], river["rounds"][0]["solutions"]) == (
        "crossy-river",
        7,
        2,
    )
    assert gps["rounds"][0]["answers"] == ["C2 North", "C2 East", "C2 South", "C2 West"]
    assert ("many-answers", 1) in [(problem["code"], problem["round"]) for problem in gps["problems"]]


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_warning_fails_only_under_strict_and_a_note_never(tmp_path, format_name):
    def exit_code(*more):
        return invoke("check", tmp_path, "--format", format_name, *more).exit_code

    write(tmp_path / "a.yaml", RIVER)
    write(tmp_path / "other.json", '{"colours": 3}')
    assert exit_code("--strict") == 0
    write(tmp_path / "b.yaml", matches.DEAD_RULE)
    assert (exit_code(), exit_code("--strict")) == (0, 1)


def test_running_out_of_time_is_no_pass(tmp_path):
    report = invoke_json("check", write(tmp_path / "a.yaml", RIVER), "--time-limit", "0.0000001")
    assert [problem["code"] for problem in report["files"][0]["problems"]] == ["unproved"]
    assert invoke_json("check", tmp_path, "--time-limit", "1:30")["ok"]


def test_a_folder_without_matches_fails(tmp_path):
    write(tmp_path / "package.json", '{"name": "site", "version": "1.0.0"}')
    result = invoke("check", tmp_path)
    assert result.exit_code == 1
    assert "note[skipped]" in result.stdout
    assert "error[no-match-files]" in result.stdout


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.parametrize("format_name", FORMATS)
def test_no_format_leaks_a_secret(tmp_path, monkeypatch, command, format_name):
    monkeypatch.chdir(tmp_path)
    texts = [
        matches.UNSOLVABLE,
        matches.MISSPELT_RULE,
        matches.MANY_ANSWERS,
        matches.DEAD_RULE + "    crossings: 9\n",
        GPS + "    answer: A1, South\n",
        RIVER.replace("say: Someone", "say: **Someone**"),
        matches.BOUNDARIES.replace("Cy: 2", "Cy: 4711"),
        *([RIVER, GPS] if command == "check" else []),
    ]
    for number, text in enumerate(texts):
        write(tmp_path / f"{number}.yaml", text)
    secrets = ["gobbled", "nibbled", "trampled", "squashed", "wolf", "gaot", "C2", "A1", "4711"]
    hidden = invoke(command, ".", "--format", format_name).output
    shown = invoke(command, ".", "--format", format_name, "--spoilers").output
    assert [secret for secret in secrets if secret in hidden] == []
    assert all(secret in shown for secret in ["gaot", "C2", "4711"])


def test_a_fault_in_one_file_leaks_nothing_and_spares_the_rest(tmp_path, monkeypatch):
    def fail(*arguments):
        raise ValueError("the wolf eats the goat")

    monkeypatch.setattr(type(games.find_game("crossy-river")), "prove", fail)
    write(tmp_path / "a.yaml", RIVER)
    write(tmp_path / "b.yaml", GPS)
    report = invoke_json("check", tmp_path, "--jobs", 1)
    assert [file["ok"] for file in report["files"]] == [False, True]
    assert [problem["code"] for problem in report["files"][0]["problems"]] == ["unproved"]
    assert "wolf" not in str(report)
