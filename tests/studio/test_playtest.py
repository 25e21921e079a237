import json

import pytest

from tests.studio.pages import box, button, visit

RIVER = """game: crossy-river
rounds:
  - boat: 1
    objects: [🐐 goat, 🥬 cabbage, 🐺 wolf]
    interactions:
      - {when: the wolf and the goat are alone together, say: The 🐺 has eaten the 🐐.}
      - {when: the goat and the cabbage are alone together, say: The 🐐 has eaten the 🥬.}
  - boat: 1
    objects: [goat, cabbage]
    interactions:
      - {when: the goat is in the boat, say: Splash.}
"""


def test_the_computer_beats_a_tester_who_gets_nowhere_and_no_rule_is_sent(server, put):
    asked, answers = {"path": put(RIVER).name, "text": RIVER}, []
    for words in ["", *["wolf"] * 12]:
        lines = answers[-1]["lines"] if answers else []
        answers.append(server.post("playtest", **asked, lines=lines, words=words)[1])
        if answers[-1]["state"]["over"]:
            break
    told = [message["text"] for answer in answers for message in answer["messages"]]
    assert "The guess is perfect, so **Computer** wins round 1." in "\n".join(told)
    assert "alone together" not in json.dumps(answers)
    assert not any(text.startswith(("Your guess", "Computer's guess")) for text in told)


@pytest.mark.parametrize("number", [2, 3])
def test_a_round_that_does_not_pass_is_refused_without_its_rules(server, put, number):
    status, answer = server.post("playtest", path=put(RIVER).name, text=RIVER, round=number)
    assert (status, answer["problems"][0]["message"]) == (400, f"Round {number} does not pass yet.")
    assert "goat" not in json.dumps(answer)


def test_a_tester_slips_buzzes_and_wins_and_then_watches(page, server, put):
    from playwright.sync_api import expect

    visit(page, server, "write", put(RIVER))
    page.get_by_role("link", name="Playtest").click()
    button(page, "Play alone").click()
    updates = page.get_by_role("log")

    def play(words):
        box(page, "Your move").fill(words)
        page.keyboard.press("Enter")

    play("goat and wolf")
    expect(page.get_by_role("alert")).to_have_text("The boat holds 1 object, not 2.")
    box(page, "Your move").fill("")
    button(page, "wolf").click()
    button(page, "Play").dblclick()
    expect(updates.get_by_text("has eaten the")).to_have_count(1)
    button(page, "Buzz").click()
    expect(updates).to_contain_text("buzzes")
    play("guess goat; -; cabbage; goat; wolf; -; goat")
    expect(updates).to_contain_text("The guess is perfect")
    expect(page.get_by_text("alone together")).to_have_count(0)

    button(page, "Watch the computer").click()
    button(page, "Next turn").click()
    expect(updates).to_contain_text("Took")
    expect(updates).not_to_contain_text("Tester")
