"""The scenes beside a river rule, in a real browser."""

from playwright.sync_api import expect

import roundsmith
from tests.studio.pages import box, button, visit
from tests.studio.samples import RIVER


def test_scenes_follow_the_typing_and_the_boat_and_are_secret(page, server, put):
    visit(page, server, "write", put(RIVER))
    scenes = page.get_by_role("group", name="Scenes")
    expect(scenes.first).to_contain_text("Fires: goat left behind")
    box(page, "Rule 1").fill("the goat and the wolf are in the boat")
    expect(scenes.first).to_have_text("No crossing can set it off.")
    box(page, "Boat").fill("2")
    aboard = "Going across with goat, wolf; left behind: cabbage; waiting ahead: nothing"
    expect(scenes.first.get_by_role("img", name=aboard).first).to_be_visible()
    box(page, "Rule 1").fill("the boat is full")
    expect(page.locator(".reading").first).to_contain_text("at least 2 things")
    box(page, "Rule 1").fill("the boat is")
    expect(scenes).to_have_count(1)
    box(page, "Boat").fill("")
    page.keyboard.press("Tab")
    expect(scenes).to_have_count(0)
    box(page, "Boat").fill("1")
    expect(scenes).to_have_count(1)
    page.get_by_role("switch").click()
    expect(page.get_by_text("Secrets are hidden")).to_be_visible()
    assert "Fires" not in page.content()


def test_a_demand_keeps_its_key(page, server, put):
    path = put(RIVER + "      - rule: The wolf must ride alone\n")
    visit(page, server, "write", path)
    expect(box(page, "Rule 3")).to_have_value("The wolf must ride alone")
    box(page, "Rule 3").fill("")
    box(page, "Rule 3").fill("The goat must ride alone")
    box(page, "Message 3").fill("Too crowded.")
    page.keyboard.press("Control+s")
    expect(button(page, "Saved")).to_be_visible()
    saved = roundsmith.load(path).data["rounds"][0]["interactions"][2]
    assert saved == {"rule": "The goat must ride alone", "say": "Too crowded."}
