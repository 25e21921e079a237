"""Slips, other tabs and other editors lose none of a host's work."""

from base64 import b64encode

from playwright.sync_api import expect

from tests.studio.pages import box, button, save, section, verdict, visit
from tests.studio.samples import DIVIDE, GPS, RIVER

SECOND_ROUND = GPS.partition("rounds:\n")[2]


def kept_after(page, label, text):
    with page.expect_response("**/api/keep"):
        box(page, label).fill(text)


def come_back_to(page):
    page.evaluate("() => dispatchEvent(new Event('focus'))")


def test_each_tab_keeps_its_own_edits_and_saving_merges_them(page, server, put):
    visit(page, server, "write", path := put(DIVIDE))
    kept_after(page, "Tokens", "1/3")
    visit(other := page.context.new_page(), server, "write", path)
    expect(box(other, "Tokens")).to_have_value("1/2")
    kept_after(other, "Line", "0, 19")
    page.once("dialog", lambda warning: warning.accept())
    page.reload()
    expect(box(page, "Tokens")).to_have_value("1/3")
    expect(box(page, "Line")).to_have_value("0, 9")
    save(other)
    save(page)
    expect(box(page, "Line")).to_have_value("0, 19")
    assert path.read_text() == DIVIDE.replace("1/2", "1/3").replace("9]", "19]")


def test_undo_never_takes_back_another_editors_change(page, server, put):
    visit(page, server, "write", path := put(DIVIDE))
    box(page, "Tokens").fill("1/3")
    save(page)
    path.write_text(path.read_text().replace("Ada", "Ann"))
    come_back_to(page)
    expect(box(page, "Players")).to_have_value("Ann, Bo, Cy")
    button(page, "Undo").click()
    expect(box(page, "Tokens")).to_have_value("1/2")
    save(page)
    assert path.read_text() == DIVIDE.replace("Ada", "Ann")

    box(page, "Line").fill("0, 29")
    path.write_text(theirs := DIVIDE.replace("9]", "39]"))
    page.keyboard.press("Control+s")
    expect(page.get_by_role("group", name="Where they clash")).to_contain_text("line: [0, 29]\nline: [0, 39]")
    button(page, "Load the other version").click()
    expect(box(page, "Line")).to_have_value("0, 39")
    button(page, "Undo").click()
    page.keyboard.press("Control+s")
    button(page, "Merge, with my lines").click()
    assert path.read_text() == theirs
    save(page)
    assert path.read_text() == DIVIDE.replace("9]", "29]")


def test_a_new_match_does_not_open_as_a_deleted_one(page, server, put):
    visit(page, server, "write", path := put(DIVIDE))
    kept_after(page, "Title", "Deleted")
    path.unlink()
    page.get_by_role("link", name="Roundsmith").click()
    page.get_by_role("article", name="Divide and Conquer").get_by_role("button", name="Start").click()
    box(page, "File name").fill(path.name)
    page.keyboard.press("Enter")
    expect(box(page, "Title")).to_have_value("My first match")
    assert server.ask("open", path=path.name)["kept"] is None


def test_slips_with_the_mouse_are_small(page, server, put):
    riddle = GPS.replace("I am facing north.", "text: Brr.\n        means: I am facing north.")
    visit(page, server, "write", path := put(riddle + SECOND_ROUND * 2))
    section(page, "Round 2").click()
    expect(page.get_by_text("Round 2 of 3")).to_be_visible()
    button(page, "Delete round").dblclick(delay=150)
    section(page, "Round 1").click()
    expect(page.get_by_text("Round 1 of 2")).to_be_visible()

    button(page, "Paint black").click()
    page.locator("#square-A1").click()
    page.locator("#square-B1").click()
    button(page, "Undo").click()
    expect(page.locator(".square")).to_have_text(["K", "G"])
    button(page, "Remove a column").click()
    button(page, "Add a column").click()
    button(page, "Riddle").nth(1).click()
    expect(box(page, "Riddle 2")).to_have_count(0)
    button(page, "Riddle").nth(1).click()
    expect(box(page, "Riddle 2")).to_have_value("Brr.")
    save(page)
    assert path.read_text() == riddle.replace("R G", "K G") + SECOND_ROUND

    button(page, "Add a statement").click()
    expect(verdict(page)).to_contain_text("Round 1 is not finished")
    expect(page.locator(".problem.error")).to_have_count(0)
    button(page, "Download public images").click()
    expect(page.get_by_role("status").last).to_contain_text("Round 1: Statement 4 is still to be filled in.")


def test_typing_waits_while_the_server_is_away(page, server, put):
    visit(page, server, "write", path := put(DIVIDE))
    expect(verdict(page)).to_contain_text("is proved")
    page.route("**/api/*", lambda route: route.abort())
    box(page, "Title").press_sequentially("Mine")
    expect(page.get_by_text("The studio has stopped.")).to_be_visible()
    box(page, "Tokens").fill("1/3")
    expect(box(page, "Title")).to_have_value("Mine")
    page.unroute("**/api/*")
    expect(page.get_by_text("The studio has stopped.")).to_have_count(0)
    page.wait_for_selector("main.write[aria-busy=false]")
    save(page)
    assert path.read_text() == DIVIDE.replace("1/2", "1/3") + "title: Mine\n"


def test_a_river_with_no_objects_opens_again(page, server, put):
    visit(page, server, "write", put(RIVER.replace("🐐 goat, 🥬 cabbage, 🐺 wolf", "🦊 fox")))
    with page.expect_response("**/api/keep"):
        button(page, "Remove object A").click()
    page.once("dialog", lambda warning: warning.accept())
    page.reload()
    button(page, "Discard them").click()
    expect(box(page, "Name of A")).to_have_value("fox")


def test_cancelling_generate_makes_no_file(page, server):
    page.goto(server.address)
    page.get_by_role("article", name="Crossy River").get_by_role("button", name="Generate").click()
    box(page, "File name").fill("cancelled")
    box(page, "Rounds").fill("1")
    box(page, "Seed").fill("1")
    held = []
    page.route("**/api/compose", lambda route: held.append(route))
    with page.expect_request("**/api/compose"):
        button(page, "Create").click()
    expect(button(page, "Working…")).to_be_visible()
    made = held[0].fetch()
    assert "crossy-river" in made.json()["text"]
    button(page, "Cancel").click()
    held[0].fulfill(response=made)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not (server.path / "cancelled.yaml").exists()


def test_a_large_picture_is_told_the_limit_for_pictures(server, put):
    content = b64encode(bytes(10_000_000)).decode()
    _, answer = server.post("upload", path=put(RIVER).name, name="big.png", content=content)
    assert answer["problems"][0]["message"].endswith("is over 8 MB.")
