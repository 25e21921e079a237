"""Real commands, started together on one folder."""

import json
import subprocess
import sys
import threading

import pytest

from roundsmith.output import folders
from roundsmith.output.folders import Taken, clear_folder, write_folder
from roundsmith.output.lock import locked
from roundsmith.problems import ProblemsFound
from tests.cli.matches import BOUNDARIES, PROGRAM, contents, invoke, write

WRITER = """
import sys
from pathlib import Path
from roundsmith.output.folders import clear_folder, write_folder

folder, me = Path(sys.argv[1]), sys.argv[2]
print(flush=True)
input()
for turn in range(25):
    if turn % 3 == 1:
        clear_folder(folder, "replay")
    names = [f"{reader}/{me}-{n}" for reader in ("public", "host") for n in range(3)]
    write_folder(folder, [(name, name.encode()) for name in names], "replay")
"""


def together(*commands):
    processes = [subprocess.Popen([*PROGRAM, *map(str, words)], stdout=subprocess.PIPE) for words in commands]
    printed = [process.communicate(timeout=120)[0] for process in processes]
    assert [process.returncode for process in processes] == [0] * len(commands), printed
    return printed


def visible(folder):
    return {name: data for name, data in contents(folder).items() if not name.endswith(".json")}


def test_many_writers_take_turns(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path / "out", me], **pipes) for me in "abcd"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [(writer.communicate(timeout=120), writer.returncode)[1] for writer in writers] == [0] * 4
    files = visible(tmp_path)
    assert all(name == f"out/{data.decode()}" for name, data in files.items())
    assert (len(files), len({name[-3] for name in files})) == (6, 1)


def test_two_replays_leave_one_of_them_whole(tmp_path):
    match = write(tmp_path / "a.yaml", BOUNDARIES)
    logs = [
        write(
            tmp_path / "a.log", "host: Ada starts\nAda: [1, 4] learn Cy\nBo: [2, 4] learn Di\nAda: challenge"
        ),
        write(tmp_path / "b.log", "host: Bo starts\nBo: nonsense\nBo: [0, 3] learn Di\nAda: [0, 2]\n"),
    ]
    for log in logs:
        invoke("replay", match, log, "-o", tmp_path / log.stem)
    together(*(("replay", match, log, "-o", tmp_path / "out") for log in logs))
    assert visible(tmp_path / "out") in (visible(tmp_path / "a"), visible(tmp_path / "b"))


def test_builds_share_a_folder_and_namesakes_keep_apart(tmp_path):
    files = [write(tmp_path / name / "final.yaml", f"title: Title {name}\n{BOUNDARIES}") for name in "xy"]
    printed = together(*(("build", file, "-o", tmp_path / "out", "--format", "json") for file in files * 2))
    assert sorted(folder.name for folder in (tmp_path / "out").iterdir()) == ["final", "final-2"]
    for name, report in zip("xyxy", printed, strict=True):
        folder = tmp_path / json.loads(report)["files"][0]["folder"]
        assert f"Title {name}" in (folder / "public/announcement.txt").read_text("utf-8")
        assert (folder / "host/key.png").is_file()


def test_a_namesake_that_came_second_takes_and_clears_nothing(tmp_path):
    first, second = (write(tmp_path / name, "") for name in ("a.yaml", "a.json"))
    write_folder(tmp_path / "a", [("public/1", b"first")], "build", first)
    with pytest.raises(Taken):
        write_folder(tmp_path / "a", [("public/1", b"second")], "build", second, only_own=True)
    assert clear_folder(tmp_path / "a", "build", second) == 0
    assert visible(tmp_path / "a") == {"public/1": b"first"}


def test_a_writer_that_waits_too_long_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "PATIENCE", 0.1)
    held, done = threading.Event(), threading.Event()

    def hold():
        with locked(tmp_path / "out", 0):
            held.set()
            done.wait(60)

    (holder := threading.Thread(target=hold)).start()
    assert held.wait(60)
    with pytest.raises(ProblemsFound, match="another Roundsmith command is still writing there"):
        write_folder(tmp_path / "out", [("a", b"")], "build")
    done.set()
    holder.join()
