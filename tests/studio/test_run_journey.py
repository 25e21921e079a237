"""Running each game in a real browser."""

from playwright.sync_api import expect

from tests.studio.pages import box, button, clipboard, replayed, visit
from tests.studio.samples import BOUNDARIES, DIVIDE, GPS, RIVER, RIVER_SOLUTION
from tests.studio.server import Server


def standing(page):
    return page.get_by_role("region", name="Standing")


def message(page, reader):
    return page.get_by_role("region", name=reader, exact=True).first


def rule(page, words=None):
    if words:
        box(page, "Their words").fill(words)
    box(page, "Their words").press("Enter")
    expect(box(page, "Their words")).to_have_value("")


def test_a_river_match_survives_a_killed_server(page, tmp_path):
    match = tmp_path / "final.yaml"
    match.write_text(RIVER.replace("duellists: [Ada, Bo]\n", ""), "utf-8")
    with Server(tmp_path) as first:
        visit(page, first, "run", match)
        expect(box(page, "Duellist")).to_be_focused()
        page.keyboard.type("Ada")
        page.keyboard.press("Tab")
        page.keyboard.type("ada\n")
        expect(page.get_by_text("Both duellists are called")).to_be_visible()
        expect(button(page, "Save and run")).to_be_visible()
        box(page, "Death Match opponent (DMO)").fill("Bo")
        page.keyboard.press("Enter")
        button(page, "Open round 1").press("Enter")
        expect(button(page, "Ada starts")).to_be_focused()
        page.keyboard.press("Enter")
        expect(box(page, "Their words")).to_be_focused()
        button(page, "cabbage").click()
        rule(page)
        expect(message(page, "For the room")).to_contain_text("Munch.")
        button(page, "Posted: start the clocks").click()
        expect(page.get_by_role("timer")).to_contain_text("0:5")
        first.kill()
        expect(page.get_by_role("alert")).to_contain_text("The studio has stopped.")

    with Server(tmp_path) as second:
        visit(page, second, "run", match)
        expect(standing(page)).to_contain_text("it is Bo's turn")
        expect(page.get_by_role("timer")).not_to_contain_text("1:00")
        expect(message(page, "For the room").get_by_alt_text("The picture for the room")).to_be_visible()
        button(page, "Buzz").click()
        expect(standing(page)).to_contain_text("Bo's guess is due")
        button(page, "goat").click()
        for name in ("Add this crossing", "Add an empty crossing"):
            button(page, name).click()
        rule(page)
        expect(message(page, "For Bo only")).to_contain_text("scores 1")
        rule(page, "\n".join(f"{step}. {cargo}" for step, cargo in enumerate(RIVER_SOLUTION, 1)))
        expect(standing(page)).to_contain_text("Ada has won the match.")
    result = replayed(match)
    assert (result["winner"], result["refused"]) == ("Ada", [])


def test_gps_with_a_strike_and_the_copy_buttons(page, server, put):
    match = put(GPS)
    visit(page, server, "run", match)
    button(page, "Open round 1").click()
    message(page, "For the room").get_by_role("button", name="Copy image").click()
    expect(page.get_by_role("status")).to_contain_text("Copied the image for the room.")
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]

    for name in ("Ada", "A1, red", "North", "Rule on it"):
        button(page, name).click()
    expect(standing(page)).to_contain_text("Ada · locked out")
    message(page, "For the room").get_by_role("button", name="Copy text").click()
    expect(page.get_by_role("status")).to_contain_text("Copied the text for the room.")
    assert clipboard(page).startswith("❌ **Ada** is wrong")

    page.keyboard.press("Alt+h")
    expect(page.get_by_text("Secrets are hidden")).to_be_visible()
    assert "A1" not in page.content()
    page.keyboard.press("Alt+h")
    button(page, "Strike line 2").click()
    expect(standing(page)).not_to_contain_text("locked out")
    page.keyboard.press("Alt+h")
    expect(page.get_by_text("is wrong")).to_have_count(0)
    page.keyboard.press("Alt+h")
    rule(page, "Ada — Today at 20:14\nb1 north")
    expect(standing(page)).to_contain_text("Ada has won the match.")
    button(page, "Play it again, in a new log").click()
    button(page, "Open round 1").click()
    expect(page.get_by_role("article")).to_have_count(1)
    assert match.with_suffix(".2.log").read_text() == "[0:00:00] host: round 1\n"
    assert replayed(match)["score"] == {"Ada": 1, "Bo": 0}


def test_boundaries_with_a_private_number_and_a_time_out(page, server, put):
    match = put(BOUNDARIES.replace("1m", "1s"))
    visit(page, server, "run", match)
    button(page, "Ada starts").click()
    box(page, "High").fill("100")
    button(page, "Cy").click()
    rule(page)
    expect(message(page, "For Ada only")).to_contain_text("Cy's number is 77.")
    rule(page, "[5, 90]")
    expect(page.get_by_text("Refused, so nothing has changed.")).to_be_visible()
    expect(message(page, "For Bo only")).to_be_visible()

    page.get_by_role("switch").click()
    page.reload()
    expect(standing(page)).to_contain_text("The window is [0, 100]")
    assert "77" not in page.locator("main").text_content()
    box(page, "Their words").press("Enter")
    expect(standing(page)).to_contain_text("Ada has won the match.")
    assert replayed(match)["winner"] == "Ada"


def test_divide_and_conquer_leaves_no_trace_of_hidden_claims(page, server, put):
    match = put(DIVIDE)
    visit(page, server, "run", match)
    button(page, "Open round 1").dblclick()
    for name in ("Ada", "1", "Rule on it"):
        button(page, name).click()
    expect(message(page, "For Ada only")).to_contain_text("you claim 1")
    expect(standing(page)).to_contain_text("No claim yet from Bo, Cy.")
    rule(page, "Bo: 4")
    rule(page, "cy: claim 9")
    expect(standing(page)).to_contain_text("Everyone has answered.")
    page.get_by_role("switch").click()
    rule(page, "Cy: 9")
    expect(page.get_by_role("status")).to_contain_text("Cy’s line was taken.")
    expect(standing(page)).to_contain_text("Everyone has answered.")
    expect(page.get_by_role("article")).to_have_count(1)
    expect(page.get_by_role("table")).to_have_count(0)
    page.get_by_role("switch").click()
    button(page, "End the match").click()
    expect(page.get_by_role("row")).to_have_text(["ContractsPoints", "Bo8", "Cy5", "Ada4"])
    result = replayed(match)
    assert (result["points"], result["refused"]) == ({"Ada": "4", "Bo": "8", "Cy": "5"}, [])
