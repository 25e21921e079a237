"""Writing a river formula, in a real browser."""

from playwright.sync_api import expect

import roundsmith
from tests.studio.pages import box, button, visit
from tests.studio.samples import RIVER


def test_a_formula_is_typed_mended_and_saved(page, server, put):
    path = put(RIVER)
    visit(page, server, "write", path)
    button(page, "Add a formula").click()
    box(page, "Message 3").fill("Homesick.")
    box(page, "Rule 3").fill("wlof in cargo")
    expect(page.get_by_text("Did you mean wolf?").first).to_be_visible()
    box(page, "Rule 3").fill("")
    page.keyboard.press("Tab")
    box(page, "Rule 3").fill('{"🐺"} <= cargo and going_back')
    expect(page.locator(".reading").last).to_contain_text("going back")
    expect(page.get_by_text("set Banks to differ").first).to_be_visible()
    page.get_by_label("Banks").select_option("differ")
    expect(page.get_by_text("set Banks to differ")).to_have_count(0)
    page.keyboard.press("Control+s")
    expect(button(page, "Saved")).to_be_visible()
    saved = roundsmith.load(path).data["rounds"][0]
    assert saved["interactions"][2] == {"formula": '{"🐺"} <= cargo and going_back', "say": "Homesick."}
    assert saved["banks"] == "differ"
