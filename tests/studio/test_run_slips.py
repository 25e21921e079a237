"""What must not go wrong on match night, with the screen shared and the host in a hurry."""

from playwright.sync_api import expect

from tests.studio.pages import box, button, replayed, visit
from tests.studio.samples import BOUNDARIES, DIVIDE, GPS, RIVER


def logged(match, *lines):
    match.with_suffix(".log").write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return match


def test_a_rehearsal_stays_off_a_shared_screen(page, server, put):
    visit(page, server, "run", match := logged(put(GPS), "host: round 1", "Ada: B1, North"))
    page.get_by_title("Open at full size").first.click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_be_visible()
    page.keyboard.press("Alt+h")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_role("link", name="Write").click()
    expect(page.get_by_text("Secrets are hidden")).to_be_visible()
    page.get_by_role("link", name="Run").click()
    expect(page.get_by_text("has been played before")).to_be_visible()
    assert "B1" not in page.content()
    button(page, "Start afresh, in a new log").click()
    expect(button(page, "Open round 1")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Nothing has happened yet.")).to_be_visible()
    assert replayed(match)["winner"] == "Ada"


def test_a_facing_is_added_to_a_pasted_square(page, server, put):
    visit(page, server, "run", logged(put(GPS), "host: round 1"))
    box(page, "Their words").fill("b1")
    for facing in ("East", "North"):
        button(page, facing).click()
    expect(box(page, "Their words")).to_have_value("b1, North")


def test_a_double_click_and_an_edit_leave_the_clocks_as_they_say(page, server, put):
    visit(
        page,
        server,
        "run",
        match := logged(put(text := BOUNDARIES.replace("1m", "100h")), "host: Ada starts"),
    )
    box(page, "Their words").fill("[0, 100]")
    for name in ("Di", "Cy"):
        button(page, name).click()
    expect(box(page, "Their words")).to_have_value("[0, 100] learn Cy")
    button(page, "Rule on it").dblclick(delay=300)
    expect(page.get_by_text("Cy's number is 77.")).to_be_visible()
    button(page, "Posted: start the clocks").dblclick(delay=300)
    expect(button(page, "Stop the clocks")).to_be_visible()
    assert page.get_by_role("timer").evaluate_all(
        "(all) => all.every((one) => one.scrollWidth <= one.clientWidth)"
    )

    match.write_text(text + "title: Final\n", "utf-8")
    expect(page.get_by_role("alert")).to_contain_text("the clocks have stopped")
    button(page, "Posted: start the clocks").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Stop the clocks").click()


def test_a_void_round_is_replayed_and_a_level_match_is_decided(page, server, put):
    visit(page, server, "run", logged(put(RIVER), "host: round 1", "host: void round"))
    button(page, "Replay round 1").click()
    expect(button(page, "Ada starts")).to_be_visible()
    page.get_by_text("More orders").click()
    button(page, "End the match").click()
    button(page, "Open round 1 as a decider").click()
    expect(page.get_by_text("whoever wins this round wins it")).to_be_visible()


def test_points_are_mixed_numbers(page, server, put):
    # Ada and Bo share 4 + 5 points, and Cy has 5 + 0.
    match = logged(put(DIVIDE), "host: round 1", "Ada: claim 4", "Bo: claim 4", "Cy: claim 9", "host: end")
    visit(page, server, "run", match)
    expect(page.get_by_role("row")).to_have_text(["ContractsPoints", "Cy5", "Ada4 1/2", "Bo4 1/2"])
