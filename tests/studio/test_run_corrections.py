"""Putting a live match right in a real browser, and what outlasts a closed page or a kill."""

import time

import pytest
from playwright.sync_api import expect

from roundsmith.batch.folder import Folder
from tests.studio.pages import box, button, replayed, visit
from tests.studio.samples import BOUNDARIES, GPS
from tests.studio.server import Server
from tests.studio.test_run_journey import standing

PLAYED = """\
[0:00:00] host: Ada starts
[0:00:35] Ada: [1, 154] learn Cy
[0:00:50] Bo: [5, 154] learn Di
"""


@pytest.fixture
def match(page, server, put):
    path = put(BOUNDARIES)
    path.with_suffix(".log").write_text(PLAYED)
    visit(page, server, "run", path)
    return path


def effects(page):
    return page.get_by_role("region", name="What it would change")


def test_a_correction_shows_what_else_it_changes_before_it_is_given(page, match):
    button(page, "Correct line 2").click()
    box(page, "What was really said").fill("[900, 154]")
    expect(effects(page)).to_contain_text("would be refused")
    box(page, "What was really said").fill("[9, 154] learn Cy")
    expect(effects(page).get_by_role("listitem")).to_contain_text("Bo: [5, 154] learn Di is refused")
    assert match.with_suffix(".log").read_text() == PLAYED
    button(page, "Correct it").dblclick()
    expect(standing(page)).to_contain_text("The window is [9, 154], and Bo is to move.")
    expect(page.get_by_role("region", name="For Bo only, cancelled")).to_contain_text("Di's number is 1.")
    expect(page.get_by_role("region", name="For Ada only", exact=True)).to_contain_text("Cy's number is 77.")
    assert (replayed(match)["state"]["window"], match.with_suffix(".log").read_text().count("\n")) == (
        [9, 154],
        4,
    )


def test_a_preview_follows_another_tab_and_can_be_left(page, server, match):
    button(page, "Rewind line 2").click()
    expect(effects(page).get_by_role("timer")).to_contain_text("0:25")
    server.ask("say", path=match.name, speaker="Ada", words="challenge")
    expect(effects(page).get_by_role("listitem")).to_have_count(2)
    button(page, "Cancel").click()
    button(page, "Strike line 2").click()
    expect(effects(page)).to_contain_text("It is Ada's turn.")
    page.keyboard.press("Escape")
    page.get_by_text("More orders").click()
    page.keyboard.press("Alt+h")
    box(page, "Another order").fill("rewind 2")
    page.keyboard.press("Enter")
    expect(effects(page)).to_contain_text("hidden with the secrets")
    button(page, "Give it").click()
    expect(standing(page).get_by_role("timer")).to_contain_text("0:25")
    assert "77" not in page.locator("main").text_content()
    assert match.with_suffix(".log").read_text().count("\n") == 5


def test_a_correction_is_not_given_if_the_match_has_moved_on_since_its_preview(server, put):
    asked = {"path": put(BOUNDARIES).name}
    server.ask("say", **asked, speaker="host", words="Ada starts")
    seen = server.ask("foresee", **asked, words="rewind 1")["revision"]
    server.ask("say", **asked, speaker="Ada", words="[1, 154]")
    assert server.refusal("say", **asked, speaker="host", words="rewind 1", foreseen=seen) == "conflict"


def test_time_with_no_page_open_outlasts_a_kill_and_a_second_studio_is_told(tmp_path):
    (tmp_path / "a.yaml").write_text(BOUNDARIES)
    note = tmp_path / ".a.log.clock"
    with Server(tmp_path) as first, Server(tmp_path) as second:
        first.ask("say", path="a.yaml", speaker="host", words="Ada starts", hold=False)
        status, answer = second.post("watch", path="a.yaml")
        assert (status, answer["problems"][0]["code"]) == (409, "log-in-use")
        assert f"the studio (process {first.process.pid})" in answer["problems"][0]["message"]
        started = note.read_text()
        while note.read_text() == started:
            time.sleep(0.1)
        first.kill()
        view = second.ask("watch", path="a.yaml")
    assert view["held"]
    assert view["state"]["clocks"][0]["seconds"] < 60


def test_a_match_never_opens_the_log_of_another(server):
    folder = server.path / "season"
    folder.mkdir()
    for name in ("final.yaml", "final.2.yaml", "final.toml"):
        (folder / name).write_text(GPS)
    for name in ("final.2.yaml", "final.yaml"):
        server.ask("say", path=f"season/{name}", speaker="host", words="round 1")
    logs = Folder(folder).logs
    assert logs("final.yaml") == ["final.log", "final.3.log"]
    assert logs("final.2.yaml") == ["final.2.log", "final.2.2.log"]
    assert logs("final.toml") == ["final.3.log"]
