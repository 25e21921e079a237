"""Whatever is done to the forms, the file holds what the page shows."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import roundsmith
from tests.studio.pages import box, button, paste, save, section, verdict, visit
from tests.studio.samples import BOUNDARIES, DIVIDE, GPS, RIVER

CONTROLS = ".editor :is([id^=at-]:not(small), [type=checkbox], button):not([aria-disabled=true])"
WORDS = ["1", "300", "goat", "Cy", "a, b", "1.5", " ", "No", "#x: y", "2m", "🦊", '"']
# Everything in the editor that stands for something in the file.
SHOWN = """() => [...document.querySelectorAll(".editor :is([id^=at-]:not(button), :checked, .square)")]
  .map((control) => [control.id, control.value || control.textContent])"""


def fumble(page, chance):
    controls = page.locator(CONTROLS)
    kinds = controls.evaluate_all("(all) => all.map((one) => one.checkVisibility() && one.type)")
    index = chance.choice([at for at, kind in enumerate(kinds) if kind])
    control, kind = controls.nth(index), kinds[index]
    if kind == "select-one":
        control.select_option(index=chance.randrange(control.locator("option").count()))
    elif kind in ("text", "textarea"):
        control.focus()
        page.keyboard.press(chance.choice(["Control+a", "End"]))
        page.keyboard.type(word := chance.choice(WORDS))
        for _ in range(chance.choice([0, 0, 1, len(word)])):
            page.keyboard.press("Backspace")
    else:
        control.dispatch_event("click")
        page.keyboard.press("Escape")
    # The next control is chosen from the page as this change leaves it.
    page.wait_for_selector("main.write[aria-busy=false]")


@pytest.mark.parametrize(
    ("text", "tab"),
    [
        (BOUNDARIES, "Settings"),
        (DIVIDE, "Settings"),
        (GPS, "Round 1"),
        (RIVER, "Round 1"),
    ],
    ids=["boundaries", "divide", "gps", "river"],
)
def test_after_random_edits_a_reload_shows_the_same_page(page, server, put, text, tab):
    # The proofs and pictures of half-written matches would only slow this down.
    page.route(re.compile("/api/(verdict|preview)"), lambda route: route.abort())
    visit(page, server, "write", path := put(text))
    chance = Random(text + tab)
    section(page, tab).click()
    for _ in range(20):
        fumble(page, chance)
    section(page, tab).click()
    save(page)
    shown = page.evaluate(SHOWN)
    page.reload()
    section(page, tab).click()
    page.wait_for_selector("main.write[aria-busy=false]")
    assert page.evaluate(SHOWN) == shown
    assert path.read_text() != text


def test_a_number_that_is_typed_and_deleted_is_not_saved(page, server, put):
    visit(page, server, "write", path := put(text := BOUNDARIES.replace("Cy: 77, ", "") + "default: 0\n"))
    box(page, "Cy").press_sequentially("77")
    expect(button(page, "Save")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Backspace")
    save(page)
    assert path.read_text() == text

    box(page, "Di").fill("")
    expect(page.get_by_text("There are no submissions yet.")).to_be_visible()
    save(page)
    assert "submissions" not in path.read_text()


def test_no_tokens_differ_from_the_standard_ones_and_a_pasted_list_is_names(page, server, put):
    visit(page, server, "write", path := put(DIVIDE))
    box(page, "Tokens").fill("")
    expect(box(page, "Tokens")).to_have_attribute("placeholder", "3/4, 1/4, 0/4")
    box(page, "No tokens").check()
    box(page, "Players").fill("")
    paste(page, "1. Ada Lovelace\n2. Bo, junior\n3. Cy\n")
    box(page, "Notes").fill("Be kind, always.\n\nHave fun.")
    save(page)
    saved = roundsmith.load(path).data
    assert saved["notes"] == ["Be kind, always.", "Have fun."]
    assert (saved["tokens"], saved["players"]) == ([], ["Ada Lovelace", "Bo, junior", "Cy"])


def test_no_round_is_green_while_the_settings_have_an_error(page, server, put):
    visit(page, server, "write", put(GPS + GPS.partition("rounds:\n")[2]))
    expect(page.locator(".round.good")).to_have_count(2)
    button(page, "Settings").click()
    box(page, "Lockout").fill("soon")
    expect(verdict(page)).to_contain_text("The file has 1 error")
    expect(page.locator(".round.good")).to_have_count(0)


def test_objects_are_renamed_moved_and_removed_as_things(page, server, put):
    visit(page, server, "write", path := put(RIVER))
    # On the way, the name is empty, and then that of another object.
    box(page, "Name of A").fill("")
    box(page, "Name of A").press_sequentially("wolf cub")
    expect(box(page, "Rule 1")).to_have_value("the wolf and the wolf cub are alone together")
    box(page, "Name of B").fill("wolf")
    page.wait_for_selector("main.write[aria-busy=false]")
    button(page, "Move object A down").click()
    expect(page.get_by_role("status").last).to_contain_text("already called")
    expect(box(page, "Name of A")).to_have_value("cabbage")
    button(page, "Remove object C").click()
    expect(page.get_by_role("dialog")).to_contain_text("wolf is named in rule 1.")
    button(page, "Remove its rules too").click()
    save(page)
    [round_] = roundsmith.load(path).data["rounds"]
    assert round_["objects"] == ["🥬 cabbage", "🐐 wolf cub"]
    assert round_["interactions"] == [
        "If the wolf cub and the cabbage are alone together, then the salad is gone."
    ]


def test_contributors_take_their_submissions_with_them(page, server, put):
    visit(page, server, "write", path := put(BOUNDARIES))
    box(page, "Contributor 1").fill("")
    box(page, "Contributor 1").press_sequentially("Diana")
    button(page, "Move Diana down").click()
    box(page, "New contributors").fill("Ed, Flo")
    page.keyboard.press("Enter")
    expect(box(page, "Contributor 4")).to_have_value("Flo")
    button(page, "Remove Di").click()
    button(page, "Remove both").click()
    save(page)
    assert path.read_text() == BOUNDARIES.replace("Cy, Di", "Diana, Ed, Flo").replace(
        "Cy: 77, Di: 1", "Diana: 77"
    )
