"""A writer fails, or is killed, at each of its steps in turn."""

import json
import os
import subprocess
import sys
from itertools import count

import pytest

from roundsmith.output import stand_in
from roundsmith.output.folders import tidy_folder, write_folder
from tests.cli.matches import ROOT, contents, write
from tests.output.mishaps import NEW, OLD, as_files

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs fork")

OWN = {"notes.txt": "mine", "public/banner.png": "my banner", "drafts/idea.txt": "my idea"}
MANIFEST = ".roundsmith-build.json"


@pytest.fixture(autouse=True)
def without_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(scope="module")
def attempt():
    command = [sys.executable, "-m", "tests.output.mishaps"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:

        def run(folder, *how):
            print(json.dumps([str(folder), *how]), file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield run


@pytest.fixture(params=[True, False], ids=["swapping", "as on Windows"])
def can_swap(request, tmp_path_factory):
    try:
        stand_in._exchange(tmp_path_factory.mktemp("a"), tmp_path_factory.mktemp("b"))
    except OSError:
        if request.param:
            pytest.skip("This file system cannot swap two names.")
    return request.param


def seen(folder):
    return {name: data.decode() for name, data in contents(folder).items() if not name.startswith(".")}


def prepared(folder, old):
    if old:
        write_folder(folder, as_files(old), "build")
    for name, text in OWN.items():
        write(folder / name, text)
    return folder


def assert_whole(folder, builds):
    assert seen(folder) in [build | OWN for build in builds]
    listed = json.loads((folder / MANIFEST).read_bytes())["files"] if (folder / MANIFEST).exists() else []
    assert set(listed) == seen(folder).keys() - OWN.keys()


@pytest.mark.parametrize(
    ("action", "old", "new", "mishap"),
    [
        *(pytest.param("write", OLD, NEW, one, id=one) for one in ("fault", "dead disk", "ctrl-c", "kill")),
        pytest.param("write", {}, NEW, "kill", id="first build, kill"),
        *(pytest.param("clear", OLD, {}, one, id=f"clear, {one}") for one in ("fault", "kill")),
    ],
)
def test_a_folder_ends_as_one_whole_build(tmp_path, attempt, can_swap, mishap, action, old, new):
    for step in count(1):
        folder = prepared(tmp_path / str(step) / "out", old)
        ending = attempt(folder, action, mishap, step, can_swap)
        assert ending != "crashed", step
        if can_swap or mishap in ("fault", "ctrl-c"):
            assert_whole(folder, {"refused": [old], "stopped": [old, new]}.get(ending, [new]))
        else:
            # Files may be missing until the next writer comes, but two builds are never mixed.
            assert any(OWN.items() <= seen(folder).items() <= (one | OWN).items() for one in (old, new))
        tidy_folder(folder)
        assert_whole(folder, {"refused": [old], "stopped": [old, new]}.get(ending, [new]))
        write_folder(folder, as_files({"public/z": "last"}), "build")
        assert contents(folder.parent).keys() == {f"out/{name}" for name in (*OWN, "public/z", MANIFEST)}
        if ending == "untouched":
            break
    assert step > 20


def test_putting_a_folder_right_may_be_killed_too(tmp_path, attempt):
    halfway = next(n for n in count(1) if is_halfway(tmp_path / f"probe-{n}", attempt, n))
    for step in count(1):
        folder = prepared(tmp_path / str(step) / "out", OLD)
        attempt(folder, "write", "kill", halfway, False)
        ending = attempt(folder, "write", "kill", step, False)
        tidy_folder(folder)
        assert_whole(folder, [OLD, NEW])
        if ending == "untouched":
            break


def is_halfway(folder, attempt, step):
    """Whether a kill at this step leaves some of the new files in, and the rest not."""
    assert attempt(prepared(folder, OLD), "write", "kill", step, False) == "stopped"
    return "public/c.txt" in seen(folder)
