import pytest

from roundsmith import games
from tests.cli.matches import invoke, write


@pytest.mark.parametrize("game", games.NAMES)
def test_a_starter_passes_strictly(tmp_path, game):
    path = tmp_path / "season 1/match.yaml"
    assert invoke("new", game, "-o", path).exit_code == 0
    assert path.read_bytes() == invoke("new", game.replace("-", " ").title()).stdout_bytes
    assert invoke("check", path, "--strict").exit_code == 0


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = write(tmp_path / "match.yaml", "an evening's work")
    refused = invoke("new", "gps", "-o", path)
    assert (refused.exit_code, path.read_text()) == (2, "an evening's work")
    assert "--force" in refused.stderr
    assert invoke("new", "gps", "-o", path, "--force").exit_code == 0
    assert "game: faulty-gps" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "said"), [("a.json", "ends in .yaml"), ("file/a.yaml", "cannot be written")]
)
def test_a_name_that_cannot_work_is_refused(tmp_path, name, said):
    write(tmp_path / "file", "")
    result = invoke("new", "gps", "-o", tmp_path / name)
    assert result.exit_code == 2
    assert said in result.stderr
