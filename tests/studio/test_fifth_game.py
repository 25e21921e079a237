"""A copy of the package gains one folder and one line, and has a whole new game."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import roundsmith
from tests.cli.matches import GPS, ROOT, launch, write
from tests.studio.pages import box, button, verdict, visit
from tests.studio.server import Server

LINE = '    "quick-sums": ("sums",),\n'


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    copy = shutil.copytree(Path(roundsmith.__file__).parent, tmp_path_factory.mktemp("src") / "roundsmith")
    shutil.copytree(ROOT / "tests/games/fifth/sums", copy / "games/sums")
    registry = copy / "games/__init__.py"
    write(registry, registry.read_text("utf-8").replace("_REGISTRY = {\n", "_REGISTRY = {\n" + LINE))
    return copy


@pytest.fixture
def match(package, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    assert launch("new", "Quick Sums", "-o", tmp_path / "sums.yaml").returncode == 0
    yield tmp_path / "sums.yaml"
    shutil.rmtree(package / "games/sums/studio", ignore_errors=True)


def answered(*arguments):
    return json.loads(launch(*arguments, "--format", "json").stdout)


def test_it_is_checked_drawn_and_refereed(match, tmp_path):
    [file] = answered("build", match, "--spoilers", "-o", tmp_path / "render")["files"]
    assert (file["ok"], file["rounds"]) == (True, [{"answer": 3}, {"answer": 4}])
    with Image.open(tmp_path / "render/sums/public/round-02.png") as picture:
        picture.load()
    log = write(tmp_path / "a.log", "host: round 1\nBo: 4\nAda: 3\nhost: round 2\nBo: four\nAda: 4\n")
    report = answered("replay", match, log)
    assert (report["winner"], report["score"]) == ("Ada", {"Ada": 2, "Bo": 0})
    assert [refusal["line"] for refusal in report["refused"]] == [5]
    assert "part" in json.loads(launch("schema", "sums").stdout)["$defs"]["Sum"]["properties"]


def test_its_flag_joins_the_generator_and_no_other_game_takes_it(match):
    assert "quick-sums: what every sum" in " ".join(launch("generate", "--help").stdout.decode().split())
    assert b"total: 47" in launch("generate", "sums", "--seed", 7, "--first-part", 40).stdout
    refused = launch("generate", "gps", "--first-part", 40)
    assert (refused.returncode, b"--first-part cannot be used" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("file", "line", "broken"),
    [
        ("games/sums/load.py", "", []),
        ("games/sums/load.py", "import roundsmith.games.gps.model", ["No game knows another"]),
        ("games/kit/extra.py", "import roundsmith.games.sums.game", ["No game knows another"]),
        ("cli/extra.py", "import roundsmith.games.sums.game", ["Shared code knows no game"]),
    ],
)
def test_the_import_contracts_cover_it_unasked(package, monkeypatch, file, line, broken):
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    added = write(package / file, line)
    script = "from importlinter.cli import lint_imports_command as lint; lint()"
    said = subprocess.run([sys.executable, "-c", script, "--no-cache"], cwd=ROOT, capture_output=True).stdout
    added.unlink()
    assert " KEPT" in said.decode()
    assert re.findall(r"^(.*) BROKEN", said.decode(), re.MULTILINE) == broken


THROWS = "export function roundEditor() { return null.x; }\nexport function pad() { return null.x; }"


@pytest.mark.parametrize("script", [None, "export const icon = ;", THROWS], ids=["none", "garbled", "throws"])
def test_it_is_written_and_run_in_the_studio_without_a_sound_script(package, match, page, script):
    if script:
        write(package / "games/sums/studio/script.js", script)
    other = write(match.with_name("gps.yaml"), GPS)
    with Server(match.parent) as server:
        page.goto(server.address)
        expect(page.get_by_role("article", name="Quick Sums")).to_be_visible()
        visit(page, server, "write", match)
        expect(page.get_by_alt_text("Round 1, as the players will see it")).to_be_visible()
        expect(page.get_by_text("plain controls stand in")).to_have_count(1 if script else 0)
        box(page, "Total").fill("1")
        expect(verdict(page)).to_contain_text("The total is below its part.")
        box(page, "Total").fill("9")
        expect(verdict(page)).to_contain_text("Round 1 is proved")
        with page.expect_response("**/api/save"):
            page.keyboard.press("Control+s")

        visit(page, server, "run", match)
        button(page, "Open round 1").click()
        expect(page.get_by_text("2 and what make 9?").first).to_be_visible()
        box(page, "Their words").fill("Bo: 7")
        button(page, "Rule on it").click()
        expect(page.get_by_role("region", name="Standing")).to_contain_text("Ada 0, Bo 1")

        visit(page, server, "write", other)
        expect(button(page, "Paint red")).to_be_visible()
        expect(page.get_by_text("plain controls stand in")).to_have_count(0)
