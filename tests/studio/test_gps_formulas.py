"""A Faulty GPS formula, typed in a real browser."""

from playwright.sync_api import expect

from tests.studio.pages import button, visit
from tests.studio.samples import GPS


def test_a_formula_is_read_back_shown_on_the_grid_and_saved(page, server, put):
    path = put(GPS)
    visit(page, server, "write", path)
    button(page, "Add a formula").click()
    page.get_by_placeholder("What the players are told").fill("I stand on grass.")
    formula = page.get_by_placeholder("Such as: count(patch(me))")
    formula.fill("me.colour == pink")
    expect(page.get_by_text("Formulas have no such name").first).to_be_visible()
    formula.fill("")
    formula.fill("me.colour == green")
    expect(page.get_by_text("Read as: my square is green.")).to_be_visible()
    expect(page.locator(".shaded")).to_have_id("square-A1")
    page.keyboard.press("Control+s")
    expect(button(page, "Saved")).to_be_visible()
    assert "formula: me.colour == green" in path.read_text()
