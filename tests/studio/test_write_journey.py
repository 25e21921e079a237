"""Writing matches in a real browser."""

import zipfile

from playwright.sync_api import expect

import roundsmith
from tests.studio.pages import box, button, paste, save, section, verdict, visit
from tests.studio.samples import BOUNDARIES, DIVIDE, GPS, RIVER, png


def test_painting_a_grid_mending_it_and_downloading(page, server, put):
    path = put(GPS)
    visit(page, server, "write", path)
    expect(verdict(page)).to_contain_text("Round 1 is proved")
    picture = page.get_by_alt_text("Round 1, as the players will see it")
    first_picture = picture.get_attribute("src")

    box(page, "Statement 1").click()
    expect(button(page, "A1, red, true facing north, east, south, west")).to_be_visible()
    expect(page.locator(".shaded")).to_have_id("square-B1")
    button(page, "Add a column").click()
    page.locator("#square-A1").focus()
    for key in ("ArrowRight", "ArrowRight", "y"):
        page.keyboard.press(key)
    expect(page.locator(".square.rival")).to_have_text(["G", "Y"])
    expect(picture).not_to_have_attribute("src", first_picture)

    button(page, "Suggest repairs").click()
    button(page, "Apply").first.click()
    expect(verdict(page)).to_contain_text("Round 1 is proved")
    page.keyboard.press("Control+z")
    expect(verdict(page)).to_contain_text("The round has 2 answers")

    button(page, "Paint red").click()
    page.locator("#square-A1").hover()
    page.mouse.down()
    page.locator("#square-B1").hover()
    page.mouse.up()
    expect(page.get_by_role("list", name="Answers")).to_have_text("C1 North statement 1 is false")
    save(page)
    assert path.read_text() == GPS.replace("R G", "R R Y")

    with page.expect_download() as download:
        button(page, "Download public images").click()
    names = set(zipfile.ZipFile(download.value.path()).namelist())
    pictures = {name for name in names if name.endswith(".png") and not name.startswith("rules-")}
    assert pictures == {"announcement.png", "round-01.png"}


def test_a_river_from_emoji_and_completions(page, server, put):
    path = put(RIVER)
    visit(page, server, "write", path)
    solution = page.get_by_role("region", name="Solution")
    expect(solution).to_contain_text("7 crossings")
    button(page, "Next").click()
    expect(solution.get_by_role("group", name="Far bank").get_by_role("img")).to_have_attribute("alt", "🐐")

    button(page, "Add an object").click()
    page.keyboard.type("cat")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Add an object").click()
    page.keyboard.type("ghost\n")
    expect(box(page, "Name of D")).to_have_value("ghost")
    button(page, "Add an interaction").click()
    expect(box(page, "Rule 3")).to_be_focused()
    page.keyboard.type("the gh")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_text(["ghost"])
    page.keyboard.press("ArrowDown")
    page.keyboard.type("\nis in the boat")
    expect(page.locator(".reading").nth(2)).to_contain_text("ghost")
    page.keyboard.press("Tab")
    page.keyboard.type("Boo.")
    expect(solution).to_contain_text("There is none")
    save(page)
    saved = roundsmith.load(path).data["rounds"][0]
    assert saved["objects"][3] == "👻 ghost"
    assert saved["interactions"][2] == {"when": "the ghost is in the boat", "say": "Boo."}

    page.get_by_role("switch").click()
    expect(page.get_by_text("Secrets are hidden")).to_be_visible()
    expect(verdict(page)).to_contain_text("is not proved")
    assert not [word for word in ("Munch", "Boo", "alone together", "in the boat") if word in page.content()]


def test_own_pictures_and_moving_rounds_in_a_windows_file(page, server, put):
    second = "  # The short one.\n  - boat: 2\n    objects: [🦊 fox, 🐔 hen]\n"
    first = RIVER.partition("rounds:\n")[2].replace("Munch.", '"Munch\\n<b>munch</b>"')
    head = RIVER.partition("rounds:\n")[0] + "rounds:\n"
    path = put((head + first + second).replace("\n", "\r\n"))
    visit(page, server, "write", path)
    expect(box(page, "Message 1")).to_have_value("Munch <b>munch</b>")
    button(page, "Move later").click()
    expect(section(page, "Round 2")).to_have_attribute("aria-pressed", "true")
    expect(box(page, "Name of A")).to_have_value("goat")
    save(page)
    assert path.read_bytes().decode() == (head + second + first).replace("\n", "\r\n")

    button(page, "Change the picture of A").click()
    picker = page.locator("#own-picture")
    picker.set_input_files({"name": "notes.png", "mimeType": "image/png", "buffer": b"Words."})
    expect(page.get_by_role("dialog")).to_contain_text("cannot be drawn")
    picker.set_input_files({"name": "My goat.png", "mimeType": "image/png", "buffer": png("red")})
    expect(button(page, "Change the picture of A").locator("img[src^='data:']")).to_be_visible()
    expect(verdict(page)).to_contain_text("2 rounds proved")
    save(page)
    goat = roundsmith.load(path).data["rounds"][1]["objects"][0]
    assert goat == {"emoji": "🐐", "name": "goat", "image": "My-goat.png"}


def test_unsaved_edits_outlive_the_page_and_overwrite_nothing(page, server, put):
    path = put(DIVIDE)
    visit(page, server, "write", path)
    with page.expect_response("**/api/keep"):
        box(page, "Title").fill("Mine")
    path.write_text(theirs := DIVIDE + "title: Theirs\n")
    page.once("dialog", lambda warning: warning.accept())
    page.reload()
    expect(box(page, "Title")).to_have_value("Mine")
    page.keyboard.press("Control+s")
    page.get_by_role("dialog", name="There are two versions").get_by_role("button", name="Cancel").click()
    with page.expect_response("**/api/keep"):
        button(page, "Discard them").click()
    expect(box(page, "Title")).to_have_value("Theirs")
    assert (path.read_text(), server.ask("open", path=path.name)["kept"]) == (theirs, None)


def test_a_rule_with_its_own_event_needs_no_message(page, server, put):
    path = put(RIVER)
    visit(page, server, "write", path)
    button(page, "Add an interaction").click()
    box(page, "Rule 3").fill("the goat rides more than 5 times")
    expect(page.locator(".reading").nth(2)).to_contain_text("6th time")
    expect(verdict(page)).to_contain_text("Interaction 3 is still to be filled in")
    box(page, "Rule 3").fill("The goat faints if it rides more than 5 times")
    expect(verdict(page)).to_contain_text("Round 1 is proved")
    save(page)
    saved = roundsmith.load(path).data["rounds"][0]["interactions"][2]
    assert saved == {"when": "The goat faints if it rides more than 5 times"}


def test_forms_and_a_change_in_another_editor(page, server, put):
    path = put(BOUNDARIES)
    visit(page, server, "write", path)
    box(page, "Edition").select_option("nine-onlookers")
    expect(box(page, "Values")).to_have_value("")
    expect(box(page, "Total")).to_have_attribute("placeholder", "15m")
    button(page, "Undo").click()
    expect(box(page, "Edition")).to_have_value("")
    box(page, "Values").fill("0, 1")
    expect(box(page, "Cy")).to_have_attribute("aria-invalid", "true")
    box(page, "Cy").fill("0")
    box(page, "Reveal").select_option("public")
    expect(verdict(page)).to_contain_text("lie in [0, 2]")

    path.write_text(theirs := BOUNDARIES.replace("77", "7") + "title: Theirs\n")
    page.keyboard.press("Control+s")
    button(page, "Keep both").click()
    expect(box(page, "Title")).to_have_value("Theirs")
    mine = path.with_stem(f"{path.stem}-copy").read_text()
    assert path.read_text() == theirs
    assert mine == BOUNDARIES.replace(", 77]", "]").replace("77", "0") + "reveal: public\n"

    visit(page, server, "write", put(DIVIDE, ".yml"))
    button(page, "Add to contracts").click()
    box(page, "Contracts 1: Name").fill("Greed")
    box(page, "Contracts 1: Claim sum").fill("10")
    expect(verdict(page)).to_contain_text("the highest possible sum is 9")


def test_a_syntax_error_is_mended_in_the_source_and_markup_stays_text(page, server, put):
    title = "<img src=x onerror=alert(1)>"
    path = put(GPS.replace("Tiny", "[Tiny"))
    visit(page, server, "write", path)
    expect(verdict(page)).to_contain_text("bracket is not closed")
    box(page, "Source").fill(GPS.replace("Tiny", title))
    expect(verdict(page)).to_contain_text("The file passes")
    save(page)
    page.get_by_role("link", name="Roundsmith").click()
    expect(page.get_by_text(title)).to_be_visible()


def test_a_late_verdict_never_replaces_a_newer_one(page, server, put):
    visit(page, server, "write", put(GPS))
    expect(verdict(page)).to_contain_text("The file passes")
    held = []
    page.route("**/api/verdict", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/verdict"):
        box(page, "Statement 1").fill("I am on a green square.")
    expect(verdict(page)).to_contain_text("Proving…")
    box(page, "Statement 1").fill("Gibberish.")
    expect(verdict(page)).to_contain_text("Round 1 is not proved")
    held[0].fulfill(json={"ok": True, "whole": True, "problems": [], "proved": {}})
    expect(verdict(page)).to_contain_text("The file has 1 error")
    expect(verdict(page)).to_contain_text("Round 1 is not proved")


def test_starting_and_generating(page, server):
    page.goto(server.address)
    page.get_by_role("article", name="Crossy River").get_by_role("button", name="Start").click()
    box(page, "File name").fill("first river")
    page.keyboard.press("Enter")
    button(page, "Add a round").click()
    expect(verdict(page)).to_contain_text("Round 2 is not finished")
    button(page, "Add an object").click()
    paste(page, "🦊 fox\r\n🐔 hen\r\n")
    expect(box(page, "Name of B")).to_have_value("hen")
    expect(verdict(page)).to_contain_text("2 rounds proved")
    save(page)

    page.get_by_role("link", name="Roundsmith").click()
    page.get_by_role("article", name="Faulty GPS").get_by_role("button", name="Generate").click()
    box(page, "Rounds").fill("3")
    box(page, "Seed").fill("1")
    expect(page.get_by_role("dialog")).to_contain_text("so short a seed")
    button(page, "Create").click()
    expect(verdict(page)).to_contain_text("3 rounds proved")
    assert roundsmith.check([server.path / "first river.yaml", server.path / "faulty-gps.yaml"], jobs=1).ok


def test_notes_are_typed_as_paragraphs(page, server, put):
    path = put(DIVIDE)
    visit(page, server, "write", path)
    box(page, "Notes").fill("Be kind, and be quick.\n\nGood luck!")
    with page.expect_response("**/api/save"):
        page.keyboard.press("Control+s")
    assert roundsmith.load(path).data["notes"] == ["Be kind, and be quick.", "Good luck!"]
    page.reload()
    expect(box(page, "Notes")).to_have_value("Be kind, and be quick.\n\nGood luck!")
