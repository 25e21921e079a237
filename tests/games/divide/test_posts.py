import subprocess
import sys

import pytest

from roundsmith.games.divide.game import GAME
from tests.games.divide import naive


def posts(**keys):
    examined = naive.examined(**keys)
    return {f"{post.folder}/{post.name}": post for post in GAME.posts(examined.match, examined.findings)}


def test_the_announcement_follows_the_settings():
    contracts = [{"name": "Big *one*", "shards": 3, "claim_sum": 77}]
    keys = {"line": [1, 50], "distance": "steps", "tokens": ["2/3"], "contracts": contracts}
    text = posts(players=["@everyone!", "Bo", "Cy"], **keys)["public/announcement"].text
    for fact in ("from 1 to 50", "in steps", "2/3", r"Big \*one\* (3 shards)", "77 or more", "Bo, Cy"):
        assert fact in text
    assert "@everyone" not in text and "400" not in text


def test_the_worked_example_follows_the_rules():
    text = posts()["public/scoring"].text
    for line in ("A on 20: 20 + 20 + bonus 20 = 60", "on 40: (20 + 30) ÷ 2 = 25 each", "on 70: 30 + 28 = 58"):
        assert line in text


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"players": 2, "line": [5, 5], "rounds": [(1, 1)], "tokens": [], "contracts": []},
        {"line": [-999, 999], "rounds": [(1, 1), (12, 2)], "contracts": []},
    ],
)
def test_every_post_is_drawn_and_only_the_key_is_secret(keys):
    made = posts(**keys)
    assert {name[:8] for name in made if not name.startswith("public/")} == {"host/key"}
    assert {"public/announcement", "public/round-01"} <= set(made)
    assert all(post.draw().width >= 1100 and post.text for post in made.values())


def test_checking_does_not_load_the_drawing_library():
    code = (
        "import sys, pathlib; from roundsmith.pipeline import examine;"
        "assert examine(pathlib.Path('puzzles/divide-and-conquer.yaml')).ok; print('PIL' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_nobody_is_said_to_fulfil_a_contract_that_has_no_condition():
    pact = posts()["host/key"].text.split("### Contract: Shackles Pact")[1]
    assert "fulfil" not in pact and "nothing to prove" in pact
