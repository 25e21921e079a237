"""The puzzles, starters, schemas and hook that come with Roundsmith."""

import json
import shlex

import jsonschema
import pytest
import yaml

import roundsmith
from roundsmith import games
from roundsmith.files.document import syntax_of
from tests.cli.matches import MISSPELT_RULE, RIVER, ROOT, invoke, write

PUZZLES = sorted(path for path in (ROOT / "puzzles").rglob("*") if syntax_of(path))


def shipped_schema(game):
    return json.loads((ROOT / "schemas" / f"{game}.schema.json").read_bytes())


def schema_faults(path):
    """As an editor finds them, with the file's values typed by an ordinary reader."""
    match = roundsmith.load(path)
    data = match.data if syntax_of(path) == "toml" else yaml.safe_load(path.read_bytes())
    validator = jsonschema.Draft202012Validator(shipped_schema(match.game))
    return [error.message for error in validator.iter_errors(json.loads(json.dumps(data)))]


def test_every_puzzle_passes_without_a_warning():
    report = roundsmith.check(ROOT / "puzzles", strict=True, spoilers=True)
    assert [(file.path.name, file.problems) for file in report.files if not file.ok] == []
    assert sorted(file.path for file in report.files) == PUZZLES


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.name)
def test_every_puzzle_fits_its_schema(path):
    assert schema_faults(path) == []


@pytest.mark.parametrize("game", games.NAMES)
def test_the_shipped_schema_is_current(game):
    jsonschema.Draft202012Validator.check_schema(shipped_schema(game))
    assert json.loads(invoke("schema", game).stdout) == shipped_schema(game), "Run: make schemas"


@pytest.mark.parametrize("game", games.NAMES)
def test_the_schema_takes_the_starter_but_no_unknown_key(tmp_path, game):
    starter = invoke("new", game).stdout
    assert schema_faults(write(tmp_path / "a.yaml", starter)) == []
    assert schema_faults(write(tmp_path / "b.yaml", starter + "\ntitel: Oops\n"))


def test_the_hook_guards_a_repository(tmp_path, monkeypatch):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    _, *words = *shlex.split(hook["entry"]), *hook["args"]
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "settings.yaml", "volume: 11\n")
    write(tmp_path / "a.yaml", RIVER)
    assert invoke(*words).exit_code == 0
    write(tmp_path / "a.yaml", MISSPELT_RULE)
    assert invoke(*words).exit_code == 1
