import errno
import json
import os
from pathlib import Path

import pytest

from roundsmith.files.atomic import Unwritable, write_file
from roundsmith.games.kit.records import Post
from roundsmith.output import moves
from roundsmith.output.folders import clear_folder, write_folder
from roundsmith.output.naming import assign_folders, stem_of
from roundsmith.output.posts import post_files
from tests.cli.matches import contents, write


def visible(folder):
    return {name: data for name, data in contents(folder).items() if not name.endswith(".json")}


def test_a_full_disk_keeps_the_old_file(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write(tmp_path / "a.yaml", "old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Unwritable, match=r"a\.yaml cannot be written: No space"):
        write_file(path, b"new")
    assert contents(tmp_path) == {"a.yaml": b"old"}


def test_replacing_keeps_links_and_permissions(tmp_path):
    real = write(tmp_path / "real", "old")
    real.chmod(0o600)
    (tmp_path / "link").symlink_to(real)
    write_file(tmp_path / "link", b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)


def test_an_interrupted_folder_is_unchanged(tmp_path):
    def files():
        yield "public/a.png", b"new"
        raise KeyboardInterrupt

    write_folder(tmp_path, [("public/a.png", b"old"), ("host/b.png", b"old")], "build")
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path, files(), "build")
    assert contents(tmp_path) == before


def test_two_commands_share_a_folder(tmp_path):
    write_folder(tmp_path / "out", [("public/a.png", b"a")], "build")
    write_folder(tmp_path / "out", [("private/Ada/1.txt", b"1"), ("public/2.txt", b"2")], "replay")
    write_folder(tmp_path / "out", [("public/2.txt", b"3")], "replay")
    assert visible(tmp_path / "out") == {"public/2.txt": b"3", "public/a.png": b"a"}
    assert not (tmp_path / "out/private").exists()
    assert [clear_folder(tmp_path / "out", maker) for maker in ("build", "replay", "build")] == [1, 1, 0]
    assert [*tmp_path.iterdir()] == []


@pytest.mark.parametrize("names", [["../a"], ["/a"], [""], ["a", "a"]])
def test_a_name_cannot_escape_or_repeat(tmp_path, names):
    with pytest.raises(ValueError, match="no name for an output file"):
        write_folder(tmp_path / "out", [(name, b"") for name in names], "build")
    assert [*tmp_path.iterdir()] == []


def test_an_edited_manifest_removes_nothing_outside(tmp_path):
    precious = write(tmp_path / "kept/precious", "mine")
    names = ["../kept/precious", str(precious), "link/precious", "", 7]
    write(tmp_path / "out/.roundsmith-build.json", json.dumps({"files": names}))
    (tmp_path / "out/link").symlink_to(precious.parent)
    assert clear_folder(tmp_path / "out", "build") == 0
    assert precious.read_text() == "mine"


@pytest.mark.parametrize("damage", ["", "[]", '{"files": 3, "source": 4}', "<<<<<<< HEAD"])
def test_a_damaged_manifest_is_replaced(tmp_path, damage):
    write(tmp_path / "a/.roundsmith-build.json", damage)
    assert assign_folders([Path("a.yaml")], tmp_path) == {Path("a.yaml"): tmp_path / "a"}
    write_folder(tmp_path / "a", [("b.txt", b"b")], "build")
    assert clear_folder(tmp_path / "a", "build") == 1


def test_long_text_goes_on_in_more_files():
    lines = [letter * 1500 for letter in "abc"]
    files = dict(post_files([Post("public", "rules", None, "\n".join(lines))]))
    assert [*files] == ["public/rules.txt", "public/rules-2.txt", "public/rules-3.txt"]
    assert [data.decode() for data in files.values()] == lines


@pytest.mark.parametrize(
    ("name", "stem"),
    [("a.YML", "a"), ("a.yaml.txt", "a"), ("v1.2.json", "v1.2"), ("a.txt", "a"), ("...yaml", "match")],
)
def test_stems(name, stem):
    assert stem_of(Path(name)) == stem


def test_numbers_avoid_real_names_and_other_cases(tmp_path):
    sources = [Path(name) for name in ("a.yaml", "A.json", "a-2.yaml")]
    folders = assign_folders(sources, tmp_path)
    assert [folders[source].name for source in sources] == ["a", "A-3", "a-2"]


def test_a_folder_follows_a_moved_project_and_is_freed_by_a_moved_file(tmp_path):
    write_folder(tmp_path / "old/render/a", [], "build", write(tmp_path / "old/a.yaml", ""))
    project = (tmp_path / "old").rename(tmp_path / "new")

    def folder_of(name):
        return assign_folders([project / name], project / "render")[project / name].name

    assert (folder_of("a.yaml"), folder_of("a.yml")) == ("a", "a-2")
    (project / "a.yaml").rename(project / "a.yml")
    assert folder_of("a.yml") == "a"


def test_a_file_of_the_hosts_is_set_aside_when_its_name_is_needed(tmp_path):
    for place in ("set-aside", "set-aside-2"):
        clear_folder(tmp_path, "build")
        write(tmp_path / "public/a.txt", place)
        write(tmp_path / "public/same.txt", "new")
        written = write_folder(tmp_path, [("public/a.txt", b"new"), ("public/same.txt", b"new")], "build")
        assert written.set_aside == (tmp_path / place / "public/a.txt",)
    assert visible(tmp_path) == {
        "public/a.txt": b"new",
        "public/same.txt": b"new",
        "set-aside/public/a.txt": b"set-aside",
        "set-aside-2/public/a.txt": b"set-aside-2",
    }


def test_a_folder_in_the_way_changes_nothing(tmp_path):
    write_folder(tmp_path, [("public/a", b"old")], "build")
    write(tmp_path / "public/b/mine", "mine")
    before = contents(tmp_path)
    with pytest.raises(Unwritable, match="b cannot be written"):
        write_folder(tmp_path, [("public/a", b"new"), ("public/b", b"new")], "build")
    assert contents(tmp_path) == before


def test_what_the_first_release_left_is_taken_over(tmp_path):
    """As after a kill: both builds are listed, some of each is there, and drafts lie about."""
    listed = {"source": None, "files": ["public/a", "public/b", "public/stale"]}
    write(tmp_path / ".roundsmith-build.json", json.dumps(listed))
    for name in ("public/a", "public/stale", ".roundsmith-build.tmp/1", ".roundsmith-replay.tmp/0", "mine"):
        write(tmp_path / name, "old")
    write_folder(tmp_path, [("public/a", b"new"), ("public/b", b"new")], "build")
    assert visible(tmp_path) == {"mine": b"old", "public/a": b"new", "public/b": b"new"}


def test_the_folder_stays_the_same_folder_and_keeps_what_is_saved_meanwhile(tmp_path, monkeypatch):
    folder, move = tmp_path / "out", moves._move
    write_folder(folder, [("public/a", b"old")], "build")

    def meanwhile(*names):
        write(folder / "notes/mine", "mine")
        move(*names)

    before = [path.stat().st_ino for path in (folder, folder / "public")]
    monkeypatch.setattr(moves, "_move", meanwhile)
    write_folder(folder, [("public/a", b"new")], "build")
    assert visible(tmp_path) == {"out/notes/mine": b"mine", "out/public/a": b"new"}
    assert [path.stat().st_ino for path in (folder, folder / "public")] == before


def test_an_edited_plan_moves_nothing_outside(tmp_path):
    precious = write(tmp_path / "precious", "mine")
    write(tmp_path / "out/last", "")
    plan = [[".roundsmith-build.tmp/0", "../precious"], ["last", "other"]]
    write(tmp_path / "out/.roundsmith-build.tmp/plan.json", json.dumps(plan))
    write_folder(tmp_path / "out", [], "build")
    assert precious.read_text() == "mine"
