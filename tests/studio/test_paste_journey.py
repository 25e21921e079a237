"""Pasting chat into the Run page, in a real browser."""

from playwright.sync_api import expect

from tests.studio.pages import box, button, clipboard, replayed, visit
from tests.studio.samples import RIVER
from tests.studio.test_run_journey import rule, standing


def test_only_the_moves_in_a_paste_reach_the_log(page, server, put):
    match = put(RIVER)
    visit(page, server, "run", match)
    button(page, "Open round 1").click()
    button(page, "Ada starts").click()
    expect(standing(page)).to_contain_text("Ada's turn")
    skipped = page.get_by_role("region", name="Not ruled on")

    box(page, "Their words").fill("Cy — 21:03\nwolf")
    box(page, "Their words").press("Enter")
    expect(page.get_by_text("Nobody in this match is named there.")).to_be_visible()
    rule(page, "Cy — 21:04\ngo Ada!\nADA [ORG],  — 21:04\nI'm back\ngaot")
    expect(skipped).to_contain_text("Skipped as table talk. Ada: I'm back")
    skipped.get_by_role("button", name="Copy text").click()
    expect(page.get_by_role("status")).to_contain_text("Copied")
    assert 'Did you mean "goat"?' in clipboard(page)
    page.keyboard.press("Alt+h")
    expect(page.locator("main")).not_to_contain_text("gaot")
    page.keyboard.press("Alt+h")
    button(page, "Edit").last.click()
    expect(box(page, "Their words")).to_have_value("gaot")

    rule(page, "Ada — Today at 9:05 PM\nwolf pls\nBo — Today at 9:05 PM\nBUZZ!!")
    expect(standing(page)).to_contain_text("Bo's guess is due")
    expect(skipped).to_have_count(0)
    rule(page, "goat, wolf, cabbage")
    expect(skipped).to_contain_text("more than one way")
    rule(page, "> A ->\n> <-\n> B ->\n> <- A\n> C ->\n> <-\n> A ->")
    expect(standing(page)).to_contain_text("Bo has won the match.")
    result = replayed(match)
    assert (result["winner"], result["refused"]) == ("Bo", [])
    assert len(match.with_suffix(".log").read_text("utf-8").splitlines()) == 5
