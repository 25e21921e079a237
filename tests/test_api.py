import dataclasses
import re
import subprocess
import sys

import pytest

import roundsmith
from tests.cli import matches
from tests.cli.matches import ROOT, codes, write

PAGE = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")


def test_importing_loads_nothing_else():
    script = "import sys, roundsmith; print([name for name in sys.modules if name.startswith('roundsmith.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_the_public_names_are_documented():
    assert roundsmith.__all__ == ["FileResult", "Match", "Problem", "Report", "build", "check", "load"]
    types = (roundsmith.FileResult, roundsmith.Match, roundsmith.Report)
    fields = [field.name for kind in types for field in dataclasses.fields(kind)]
    assert [name for name in roundsmith.__all__ + fields if f"`{name}" not in PAGE] == []
    assert not hasattr(roundsmith, "no_such_name")


def test_the_documented_script_runs_once_without_a_guard(tmp_path):
    for name in "ab":
        write(tmp_path / f"puzzles/{name}.yaml", matches.BOUNDARIES)
    script = write(tmp_path / "script.py", re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    output = subprocess.check_output([sys.executable, script], cwd=tmp_path, text=True)
    assert (output.count("a.yaml ok"), output.count("files in render")) == (1, 2)


def test_load_understands_but_does_not_prove(tmp_path):
    match = roundsmith.load(write(tmp_path / "a.yaml", matches.UNSOLVABLE))
    assert (match.ok, match.game, match.data["rounds"][0]["boat"]) == (True, "crossy-river", "1")
    assert "unsolvable" in codes(roundsmith.check(match).files[0])


def test_secrets_come_only_when_asked_for(tmp_path):
    path = write(tmp_path / "a.yaml", matches.MISSPELT_RULE)
    for function in (roundsmith.load, roundsmith.check):
        assert "gaot" not in repr(function(str(path)))
        assert "gaot" in repr(function(str(path), spoilers=True))


def test_skipped_files_are_kept_apart(tmp_path):
    match, other = write(tmp_path / "a.yaml", matches.DEAD_RULE), write(tmp_path / "b.json", "[]")
    report = roundsmith.check([tmp_path])
    assert [file.path for file in report.files] == [match]
    assert [file.path for file in report.skipped] == [other]
    assert (report.ok, roundsmith.check(tmp_path, strict=True).ok) == (True, False)


def test_misuse_raises(tmp_path):
    for function in (roundsmith.load, roundsmith.check, roundsmith.build):
        with pytest.raises(FileNotFoundError):
            function(tmp_path / "gone.yaml")
    for arguments in ({"paths": []}, {"paths": tmp_path, "jobs": 0}, {"paths": tmp_path, "time_limit": 0}):
        with pytest.raises(ValueError):
            roundsmith.check(**arguments)
