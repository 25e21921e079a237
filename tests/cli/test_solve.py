import pytest

from tests.cli import matches
from tests.cli.matches import GPS, RIVER, invoke, invoke_json, write

SECOND_IS_BROKEN = RIVER + matches.MISSPELT_RULE.partition("rounds:\n")[2]


def test_the_key_is_shown_even_in_a_pipe(tmp_path):
    result = invoke("solve", write(tmp_path / "a.yaml", GPS))
    assert result.exit_code == 0
    assert result.stdout.startswith("Round 1\n")
    assert "C2" in result.stdout


def test_json_has_the_key(tmp_path):
    [section] = invoke_json("solve", write(tmp_path / "a.yaml", RIVER))["key"]
    assert (section["round"], section["crossings"], section["solution"][0]) == (1, 7, ["goat"])


def test_a_failing_file_still_shows_how_it_was_read(tmp_path):
    result = invoke("solve", write(tmp_path / "a.yaml", matches.UNSOLVABLE))
    key, _, problems = result.stdout.partition("error[unsolvable]")
    assert result.exit_code == 1
    assert "trampled" in key
    assert "hint:" in problems


@pytest.mark.parametrize(("number", "exit_code"), [(1, 0), (2, 1), (3, 2)])
def test_one_round_is_judged_by_itself(tmp_path, number, exit_code):
    result = invoke("solve", write(tmp_path / "a.yaml", SECOND_IS_BROKEN), "--round", number)
    assert result.exit_code == exit_code
    assert ("gaot" in result.output) == (number == 2)


def test_a_game_without_rounds_refuses_the_option(tmp_path):
    path = write(tmp_path / "a.yaml", matches.BOUNDARIES)
    assert invoke("solve", path).exit_code == 0
    assert "leave out --round" in invoke("solve", path, "--round", 1).stderr


def test_an_unreadable_file_gives_its_problem(tmp_path):
    report = invoke_json("solve", write(tmp_path / "a.yaml", "game: [oops"), "--round", 1)
    assert (report["ok"], report["key"], report["problems"][0]["code"]) == (False, [], "syntax")
