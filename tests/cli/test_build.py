import errno
import os
from pathlib import Path

import pytest
from PIL import Image

from roundsmith import games
from roundsmith.games.kit.records import Post
from tests.cli import matches
from tests.cli.matches import RIVER, contents, invoke, invoke_json, write


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def text_only(monkeypatch):
    """Where a test is about folders, a line for each round stands in for its pictures."""

    def posts(game, match, findings):
        return [Post("public", f"round-{n + 1:02}", None, match.title) for n in range(len(match.rounds))]

    monkeypatch.setattr(type(games.find_game("crossy-river")), "posts", posts)


def test_build_writes_pictures_and_their_text(tmp_path):
    write(tmp_path / "final.yaml", RIVER)
    result = invoke("build", "final.yaml")
    assert result.exit_code == 0
    assert "safe to post" in result.stdout
    public = tmp_path / "render/final/public"
    assert {*contents(public)} >= {"round-01.png", "round-01.txt", "announcement.png", "announcement.txt"}
    assert contents(tmp_path / "render/final/host")
    with Image.open(public / "round-01.png") as picture:
        picture.load()


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (RIVER, "the goat and the cabbage are alone", "the wolf and the cabbage are alone"),
        (matches.BOUNDARIES, "Cy: 2", "Cy: 0"),
    ],
)
def test_a_secret_changes_nothing_public(tmp_path, text, old, new):
    write(tmp_path / "a.yaml", text)
    write(tmp_path / "b.yaml", text.replace(old, new).replace("nibbled", "trodden on"))
    assert invoke("build", ".", "-j", 1).exit_code == 0
    assert contents(tmp_path / "render/a/public") == contents(tmp_path / "render/b/public") != {}
    assert contents(tmp_path / "render/a/host") != contents(tmp_path / "render/b/host")


def test_a_rebuild_removes_only_what_it_made(tmp_path, text_only):
    match = write(tmp_path / "a.yaml", RIVER + RIVER.partition("rounds:\n")[2])
    invoke("build", match)
    public = tmp_path / "render/a/public"
    write(public / "round-03.txt", "mine")
    assert [*contents(public)] == ["round-01.txt", "round-02.txt", "round-03.txt"]
    invoke("build", write(match, RIVER))
    assert [*contents(public)] == ["round-01.txt", "round-03.txt"]
    result = invoke("build", write(match, matches.UNSOLVABLE))
    assert result.exit_code == 1
    assert "Removed 1 file" in result.stdout
    assert contents(tmp_path / "render") == {"a/public/round-03.txt": b"mine"}


def test_a_failing_file_gets_no_folder_and_the_others_are_built(tmp_path, text_only):
    write(tmp_path / "a.yaml", matches.DEAD_RULE)
    write(tmp_path / "b.yaml", RIVER)
    assert invoke("build", ".", "--strict", "-j", 1).exit_code == 1
    assert [folder.name for folder in (tmp_path / "render").iterdir()] == ["b"]


@pytest.mark.parametrize("runs", [[["x", "y"]], [["x"], ["y"]], [["x", "y"], ["y"], ["y", "x"]]])
def test_files_with_one_stem_keep_apart(tmp_path, text_only, runs):
    for name in "xy":
        write(tmp_path / name / "final.yaml", f"title: {name}\n{RIVER}")
    outputs = [invoke("build", *paths, "-j", 1).stdout for paths in runs]
    assert "note[same-name]" in outputs[-1]
    texts = {name: data for name, data in contents(tmp_path / "render").items() if name.endswith(".txt")}
    assert texts == {"final/public/round-01.txt": b"x", "final-2/public/round-01.txt": b"y"}


def test_a_failing_namesake_removes_nothing(tmp_path, text_only):
    invoke("build", write(tmp_path / "x/final.yaml", RIVER))
    before = contents(tmp_path / "render")
    assert invoke("build", write(tmp_path / "y/final.yaml", "game: chess")).exit_code == 1
    assert contents(tmp_path / "render") == before != {}


def test_unwritable_output_is_explained(tmp_path, text_only):
    write(tmp_path / "render/a", "in the way")
    [file] = invoke_json("build", write(tmp_path / "a.yaml", RIVER))["files"]
    assert (file["ok"], [problem["code"] for problem in file["problems"]]) == (False, ["unwritable"])
    assert contents(tmp_path / "render") == {"a": b"in the way"}


def test_a_fault_while_drawing_leaves_no_pictures(tmp_path, monkeypatch, text_only):
    invoke("build", write(tmp_path / "a.yaml", RIVER))
    posts = [Post("public", "fine", None, "text"), Post("public", "broken", lambda: 1 / 0, None)]
    monkeypatch.setattr(type(games.find_game("crossy-river")), "posts", lambda *arguments: posts)
    assert "error[unproved]" in invoke("build", "a.yaml").stdout
    assert contents(tmp_path / "render") == {}


def test_a_picture_that_is_open_elsewhere_keeps_the_last_build(tmp_path, monkeypatch, text_only):
    def as_on_windows(source, target):
        if "round-02.txt" in (Path(source).name, Path(target).name):
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        replace(source, target)

    text, replace = RIVER + RIVER.partition("rounds:\n")[2], os.replace
    invoke("build", write(tmp_path / "a.yaml", text))
    before = contents(tmp_path / "render")
    monkeypatch.setattr(os, "replace", as_on_windows)
    [file] = invoke_json("build", write(tmp_path / "a.yaml", f"title: New\n{text}"))["files"]
    assert [problem["code"] for problem in file["problems"]] == ["same-round", "unwritable", "output-kept"]
    assert "round-02.txt cannot be written" in file["problems"][1]["message"]
    assert contents(tmp_path / "render") == before
