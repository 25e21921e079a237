"""The double-click launchers, on a copy of the project that has nothing to download."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.cli.matches import ROOT, write

pytestmark = pytest.mark.skipif(os.name != "posix", reason="tests/windows/smoke.py tries the other launcher")


@pytest.fixture
def start(tmp_path):
    copy, tools, home = tmp_path / "Round smith é", tmp_path / "tools", tmp_path / "home"
    shutil.copytree(ROOT / "scripts", copy / "scripts")
    shutil.copy(ROOT / "Roundsmith.command", copy)
    write(copy / "src/roundsmith/__main__.py", "import json, sys; print(json.dumps(sys.argv[1:]))")
    for folder in (tools, home):
        folder.mkdir()
    (tools / "dirname").symlink_to(shutil.which("dirname"))

    def run(*arguments, needs="pip", has_python=True):
        write(copy / "pyproject.toml", f'[project]\ndependencies = ["{needs}"]')
        if has_python and not (tools / "python3").exists():
            (tools / "python3").symlink_to(os.path.realpath(sys.executable))
        environment = {"PATH": str(tools), "HOME": str(home), "PIP_NO_INDEX": "1"}
        command = [copy / "Roundsmith.command", *arguments]
        return subprocess.run(command, env=environment, input="", capture_output=True, text=True, cwd=home)

    return run


def test_without_python_it_says_where_to_get_it(start):
    done = start(has_python=False)
    assert (done.returncode, "python.org" in done.stdout) == (1, True)


def test_it_sets_up_once_and_opens_the_studio_on_a_folder(start, tmp_path):
    failed = start(needs="no-such-package")
    assert (failed.returncode, "internet connection" in failed.stderr) == (1, True)
    first, second = start(), start("my matches")
    assert "Setting up" in first.stdout
    assert json.loads(first.stdout.splitlines()[-1]) == ["studio", str(tmp_path / "home/Roundsmith matches")]
    assert (tmp_path / "home/Roundsmith matches").is_dir()
    assert json.loads(second.stdout) == ["studio", "my matches"]


def test_the_batch_file_has_windows_line_ends():
    text = (ROOT / "Roundsmith.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
