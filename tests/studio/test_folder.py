"""Opening and saving."""

import codecs
from concurrent.futures import ThreadPoolExecutor

import pytest

from roundsmith.batch.folder import Folder
from roundsmith.problems import ProblemsFound
from roundsmith.studio import unsaved
from roundsmith.studio.uploads import add_picture
from tests.studio.samples import GPS, png


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.yaml").write_text(GPS)
    return Folder(tmp_path)


def test_matches_are_listed_even_when_broken(folder):
    for name, text in {
        "night/b.yml": "game: gps\ntitle: [",
        "other.yaml": "colour: red\nsize: 3\n",
        ".git/c.yaml": GPS,
    }.items():
        (folder.root / name).parent.mkdir(exist_ok=True)
        (folder.root / name).write_text(text)
    assert folder.matches() == [
        {"path": "a.yaml", "game": "faulty-gps", "title": "Tiny"},
        {"path": "night/b.yml", "game": None, "title": None},
    ]


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_a_save_keeps_the_encoding_and_line_ends(folder, mark, encoding):
    def saved(text):
        return mark + text.replace("\n", "\r\n").encode(encoding)

    (folder.root / "a.yaml").write_bytes(saved(GPS))
    opened = folder.open("a.yaml")
    folder.save("a.yaml", opened["text"].replace("Tiny", "Zoë"), opened["version"])
    assert (folder.root / "a.yaml").read_bytes() == saved(GPS.replace("Tiny", "Zoë"))


def test_of_simultaneous_saves_one_wins_and_the_rest_are_refused(folder):
    version = folder.open("a.yaml")["version"]
    with ThreadPoolExecutor(8) as tabs:
        saves = {
            f"# tab {n}\n": tabs.submit(folder.save, "a.yaml", f"# tab {n}\n", version) for n in range(8)
        }
    assert [text for text, save in saves.items() if not save.exception()] == [folder.open("a.yaml")["text"]]
    assert [path.name for path in folder.root.iterdir()] == ["a.yaml"]


def test_a_removed_file_is_not_brought_back_unasked(folder):
    version = folder.open("a.yaml")["version"]
    (folder.root / "a.yaml").unlink()
    with pytest.raises(ProblemsFound, match="was removed"):
        folder.save("a.yaml", GPS, version)


def test_new_files_and_copies_replace_nothing(folder):
    with pytest.raises(ProblemsFound, match="already a file"):
        folder.create("a.yaml", "")
    assert [folder.save_copy("a.yaml", "mine") for _ in range(2)] == ["a-copy.yaml", "a-copy-2.yaml"]
    assert folder.open("a.yaml")["text"] == GPS


def test_a_damaged_file_opens_with_the_damage_marked(folder):
    (folder.root / "a.yaml").write_bytes("title: é".encode() + b"\xff!")
    opened = folder.open("a.yaml")
    assert (opened["text"], opened["damaged"]) == ("title: é\ufffd!", True)


def test_unsaved_text_is_there_for_the_next_studio_until_it_is_saved(folder):
    version, text = folder.open("a.yaml")["version"], GPS + "# More.\n"
    unsaved.keep(folder, "a.yaml", edits := unsaved.Kept(text, version, GPS, "0123456789ab"))
    assert unsaved.kept(Folder(folder.root), "a.yaml") == [edits]
    assert [match["path"] for match in folder.matches()] == ["a.yaml"]
    folder.save("a.yaml", text, version)
    assert unsaved.kept(folder, "a.yaml") == []
    unsaved.forget(folder, "a.yaml", edits.tab)
    assert [path.name for path in folder.root.iterdir()] == ["a.yaml"]


def test_unsaved_text_from_the_first_release_comes_back(folder):
    (folder.root / ".a.yaml.unsaved").write_bytes(b"abc\ntitle: Mine\n")
    assert unsaved.kept(folder, "a.yaml") == [unsaved.Kept("title: Mine\n", "abc")]


def test_a_picture_goes_beside_its_match_and_replaces_nothing(folder):
    given = [("goat.png", "red"), ("goat.png", "blue"), ("goat.png", "red"), ("../a.yaml", "red")]
    names = [add_picture(folder, "night/b.yaml", name, png(colour)) for name, colour in given]
    assert names == ["goat.png", "goat-2.png", "goat.png", "a.png"]
    assert (folder.root / "night/goat.png").read_bytes() == png("red")
    with pytest.raises(ProblemsFound):
        add_picture(folder, "../b.yaml", "goat.png", png("red"))
