import json
from pathlib import Path

import pytest

from roundsmith.batch.finding import find
from roundsmith.batch.recognition import is_plainly_no_match
from tests.cli.matches import RIVER, ROOT, invoke, write

OTHER_FILES = {
    "workflow.yml": "name: Crossy River\non: push\njobs: {}\n",
    "package.json": '{"name": "faulty-gps", "version": "1", "contributors": [], "scripts": {}, "main": "a"}',
    "tsconfig.json": '{\n  // comments are not JSON\n  "compilerOptions": {"strict": true},\n}',
    "pyproject.toml": (ROOT / "pyproject.toml").read_text(encoding="utf-8"),
    "mkdocs.yml": "site_name: Season 2\ntheme: river\nemoji: !!python/name:material.emoji\n",
    "cluster.yaml": "kind: Service\n---\nkind: Pod\n",
    "list.json": "[1, 2, 3]",
    "season.yaml": "title: Season 2\ngames: [crossy-river, faulty-gps]\n",
    "being-written.json": "",
    "cut-short-lock.json": json.dumps({"packages": {"a": {"default": 1, "values": 2}}}, indent=2)[:-3],
}
BROKEN_MATCHES = {
    "unknown-game.yaml": "game: chess\n",
    "misspelt.yaml": "gmae: crossy-river\n",
    "misspelt-twice.yaml": "gaem: Crosy River\nrouds: []\n",
    "misspelt.json": '{"title": "x", "gam": "boundaries"}',
    "misspelt.toml": 'games = "faulty-gps"\n',
    "other-key.yaml": "type: divide-and-conquer\n",
    "no-key.yaml": RIVER.partition("\n")[2],
    "named.yaml": "name: boundaries\ncontributors: 3\nvalues: [0, 1]\n",
    "no-space.yaml": "game:crossy-river\n",
    "no-colon.yaml": RIVER.replace("game:", "game"),
    "listed.yaml": "- game: crossy-river\n",
    "nested.yaml": "match:\n  game: crossy-river\n",
    "indented.yaml": "  game: crossy-river\nrounds: [\n",
    "cut-short.json": '{"title": "x", "game": "faul',
    "misspelt-and-cut.json": '{"gmae": "faulty-gps", "rounds": [',
    "emptied.yaml": "",
    "rubbish.yaml": "{{{",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", [*OTHER_FILES, *BROKEN_MATCHES])
def test_only_other_files_are_passed_over(tmp_path, name, encoding):
    (tmp_path / name).write_text((OTHER_FILES | BROKEN_MATCHES)[name], encoding=encoding, newline="\r\n")
    assert is_plainly_no_match(tmp_path / name) == (name in OTHER_FILES)


@pytest.mark.parametrize(
    "words", [["schema", "gps"], ["check", "--format=json"], ["check", "--format=sarif"]]
)
def test_our_own_documents_are_passed_over(tmp_path, words):
    match = [write(tmp_path / "a.yaml", RIVER)] if words[0] == "check" else []
    assert is_plainly_no_match(write(tmp_path / "saved.json", invoke(*words, *match).stdout))


def test_a_walk_finds_each_match_once_in_order(tmp_path):
    wanted = ["a.yaml", "B.YML", "c/d.toml", "c/public/e.json", "f.yaml.txt", "out/g.yaml"]
    unwanted = [".h.yaml", ".git/i.yaml", "node_modules/j.yaml", "env/k.yaml", "env/pyvenv.cfg", "l.txt"]
    for name in [*wanted, *unwanted, "out/.roundsmith-build.json", "out/host/m.yaml"]:
        write(tmp_path / name, RIVER)
    (tmp_path / "c/loop").symlink_to(tmp_path)
    assert find([tmp_path, tmp_path / "c/../a.yaml"]) == [tmp_path / name for name in wanted]


def test_a_named_file_is_never_skipped(tmp_path):
    other = write(tmp_path / "other.json", "[]")
    assert find([tmp_path, other]) == [other]


def test_a_broken_link_is_not_passed_over(tmp_path):
    (tmp_path / "a.yaml").symlink_to("gone.yaml")
    assert find([tmp_path]) == [tmp_path / "a.yaml"]


def test_a_missing_path_raises():
    with pytest.raises(FileNotFoundError):
        find([Path("no-such-folder")])
