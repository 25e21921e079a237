"""The manual's examples run, and its lists are whole."""

import re
import runpy
import shlex
import shutil

import pytest

from roundsmith.cli import COMMANDS, main
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.river.language.sentences import rule_language
from roundsmith.games.river.load.objects import Cast, Group
from roundsmith.games.river.puzzle import Thing
from tests.cli.matches import ROOT, invoke, write
from tests.test_shipped_files import schema_faults

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
TEXTS = {name: path.read_text(encoding="utf-8") for name, path in PAGES.items()}


def blocks(language, text):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def section(page, heading):
    return TEXTS[page].split(f"## {heading}\n")[1].split("\n## ")[0]


def commands(text):
    lines = [line for block in blocks("console", text) for line in block.splitlines()]
    found = (re.match(r"(?:py -m )?roundsmith ([^<>|]*)", line) for line in lines)
    return [shlex.split(command[1], comments=True) for command in found if command]


MATCHES = [
    (name, block) for name, text in TEXTS.items() for block in blocks("yaml", text) if "game: " in block
]


@pytest.mark.parametrize(("page", "match"), MATCHES, ids=[page for page, _ in MATCHES])
def test_every_match_passes_and_fits_its_schema(tmp_path, page, match):
    path = write(tmp_path / "match.yaml", match)
    assert invoke("check", "--strict", str(path)).exit_code == 0
    assert schema_faults(path) == []


@pytest.mark.parametrize("page", PAGES)
def test_commands_and_their_flags_exist(page):
    for name, *words in commands(TEXTS[page]):
        assert name in COMMANDS
        known = {
            flag
            for option in main.get_command(None, name).params
            for flag in option.opts + option.secondary_opts
        }
        assert {word for word in words if word.startswith("--")} <= known


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)#?([^)"]*)', TEXTS[page]):
        path = PAGES[page].parent / target
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_a_first_match(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new, check, *later = commands(TEXTS["first-match.md"].split("## Next")[0])
    assert invoke(*new).exit_code == 0
    assert "ok, 1 round proved" in invoke(*check).stdout
    [line], path = blocks("text", TEXTS["first-match.md"]), tmp_path / "match.yaml"
    write(path, path.read_text(encoding="utf-8").replace("    interactions:\n", "    interactions:\n" + line))
    assert "unsolvable" in invoke(*check).stdout
    assert [invoke(*command).exit_code for command in later] == [0] * 4
    assert (tmp_path / "render/match/public/round-01.png").exists()


def test_the_python_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "puzzles").mkdir()
    shutil.copy(ROOT / "puzzles/wolf-goat-cabbage.yaml", "puzzles")
    runpy.run_path(str(write(tmp_path / "example.py", blocks("python", TEXTS["python-api.md"])[0])))
    written = [*tmp_path.glob("render/wolf-goat-cabbage/*/*")]
    assert f"{len(written)} files in" in capsys.readouterr().out


def test_every_river_condition_is_understood():
    names = {"A": "goat", "B": "wolf", "C": "hen", "G": "beasts", "H": "birds"}
    cast = Cast(
        tuple(map(Thing, ["goat", "wolf", "hen"])),
        (Group("beasts", frozenset({0, 1})), Group("birds", frozenset({2}))),
    )
    spans = re.findall(r"`([^`]*)`", section("crossy-river.md", "Conditions"))
    verbs = r" (is|are|rides|outnumber|shares|weighs?|goes|has|must|can\S*|won.t|will|refuses|needs|may) "
    conditions = [span for span in spans if re.search(verbs, span)]
    assert len(conditions) > 30
    for condition in conditions:
        assert rule_language(cast, 2, "condition").is_clear(
            re.sub(r"\b[ABCGH]\b", lambda letter: names[letter[0]], condition)
        ), condition


def test_every_gps_statement_quantity_and_region_is_understood():
    text = section("faulty-gps.md", "Statements")

    def column(heading):
        rows = text.split(f"| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
        return [wording for row in rows for wording in row.split("|")[1].strip().split(", ")]

    statements = re.findall(r"`([A-Z][^`]*\.)`", text)
    statements += [f"There are {quantity} red squares behind me." for quantity in column("Quantity")]
    statements += [f"There is a red square {region}." for region in column("Region")]
    assert len(statements) > 50
    assert [statement for statement in statements if not STATEMENTS.is_clear(statement)] == []


def test_every_problem_code_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    raised = set(re.findall(r'(?:Problem|refusal)\(\s*"([a-z-]+)"', source))
    assert raised == set(re.findall(r"^\| `([a-z-]+)` \|", TEXTS["problems.md"], re.MULTILINE))
