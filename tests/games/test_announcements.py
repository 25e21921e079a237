"""What every game tells its players before play."""

import json
import re

import pytest
import yaml

from roundsmith import games
from roundsmith.chat.splitting import POST_LIMIT, split_posts
from roundsmith.referee.session import replay
from roundsmith.text.phrasing import match_names
from tests.matches import codes, examine

BOAT_FOR_TWO = {"boat": 2, "objects": ["sock", "paperclip", "sponge"]}


def examined(game, **keys):
    starter = yaml.safe_load(games.find_game(game).starter())
    return examine(json.dumps(starter | keys, indent=1), "match.json")


def posts(result):
    return list(result.game.posts(result.match, result.findings))


def announcement(game, **keys):
    return posts(examined(game, **keys))[0].text


@pytest.mark.parametrize("game", games.NAMES)
def test_the_hosts_notes_end_the_announcement_as_plain_text(game):
    plain, noted = (
        posts(examined(game, **keys))[0] for keys in ({}, {"notes": ["# Hi @everyone", ":goat:"]})
    )
    assert noted.text.endswith("### From the host\n\\# Hi @\u200beveryone\n\n🐐")
    assert noted.draw().height > plain.draw().height and "From the host" not in plain.text
    assert announcement(game, notes="One.").endswith("host\nOne.")
    assert codes(examined(game, notes="中")) == ["missing-glyph"]
    assert codes(examined(game, notes=[["nested"]])) == ["schema"]


@pytest.mark.parametrize("game", games.NAMES)
def test_no_post_ends_on_a_heading_or_names_the_game_twice(game):
    name = games.find_game(game).title
    for title in (None, name.upper(), f"{name}: the final"):
        for post in posts(examined(game, title=title)):
            assert post.text.splitlines()[0].casefold().count(name.casefold()) <= 1
            assert not any(part.splitlines()[-1].startswith("#") for part in split_posts(post.text))


def test_a_title_is_kept_unless_it_only_names_the_game():
    assert match_names("Divide and Conquer", "divide & conquer") == ["Divide and Conquer"]
    assert match_names("Faulty GPS", "Faulty GPS 2") == ["Faulty GPS 2"]
    assert match_names("Faulty GPS", "Fault") == ["Faulty GPS", "Fault"]


@pytest.mark.parametrize("following", ["word " * 40, "word " * 900])
@pytest.mark.parametrize("before", range(1975, 2001, 5))
def test_a_heading_goes_with_what_follows_it(before, following):
    text = f"{'x' * before}\n### Rules\n{following}"
    parts = split_posts(text)
    assert all(len(part) <= POST_LIMIT and not part.endswith("Rules") for part in parts)
    assert " ".join(parts).split() == text.split()


def test_the_rivers_example_is_a_winning_guess_in_both_forms_and_no_round():
    example = announcement("crossy-river").split("a guess might be:\n")[1].split("\n###")[0]
    listed, short = example.split("Or, in short: ")
    result = examined("crossy-river", rounds=[BOAT_FOR_TWO])
    assert all(result.game.judge(result.match, 1, guess).correct for guess in (listed, short))
    assert "a boat for 3, a guess" in posts(result)[0].text


def test_the_rivers_families_of_rule_do_not_depend_on_its_rules():
    def text(when, **keys):
        return announcement(
            "crossy-river", rounds=[BOAT_FOR_TWO | {"interactions": [{"when": when, "say": "No."}]}], **keys
        )

    plain = text("the sock and the sponge are alone together")
    assert plain == text("the sock rides twice in a row") == text("the cargo weighs more than 1")
    assert all(f"**{family}" in plain for family in ("Order", "Weight", "Earlier crossings"))
    assert "Banks and directions" not in plain
    assert "Banks and directions" in text("the sock rides twice in a row", banks="differ")


@pytest.mark.parametrize(
    "keys", [{}, {"line": [1, 12], "rounds": [{"lines": 1, "claims": 1}, {"lines": 3, "claims": 2}]}]
)
def test_the_referee_accepts_divide_and_conquers_examples(keys):
    result = examined(
        "divide-and-conquer", players=["Ada", "Bo", "Cy"], tokens=[], contracts=[{"name": "Easy"}], **keys
    )
    text = posts(result)[0].text
    home, later, nothing, query, contract = re.findall(r'"((?:claim|query|contract) .*?)"', text)
    lines = ["host: round 1", *(f"{name}: {home}" for name in ("Ada", "Bo", "Cy")), f"Ada: {query}"]
    lines += [f"Ada: {contract}", "host: round 2", f"Ada: {later}", f"Bo: {nothing}"]
    assert not replay(result.game.referee(result.match, result.findings), "\n".join(lines)).report()[
        "refused"
    ]
    assert "may talk only with them" in text


def test_boundaries_has_rules_on_talking_that_the_host_can_replace():
    assert "may bluff" in announcement("boundaries")
    own = announcement("boundaries", talking="Silence, please.")
    assert "### Talking\nSilence, please." in own and "may bluff" not in own


def test_a_repeated_round_is_noted_however_it_is_dressed():
    def river(*objects):
        rule = {
            "when": f"the goat and the {'fox' if 'fox' in objects else 'wolf'} are alone together",
            "say": "No.",
        }
        return {"boat": 1, "objects": objects, "interactions": [rule]}

    rounds = [river("goat", "wolf", "hay"), river("hay", "wolf", "goat"), river("goat", "fox", "hay")]
    result = examined("crossy-river", rounds=[*rounds, river("goat", "wolf", "hay", "cart")])
    assert [(p.severity, p.round) for p in result.problems if p.code == "same-round"] == [
        ("note", 2),
        ("note", 3),
    ]
    (first, *_) = yaml.safe_load(games.find_game("faulty-gps").starter())["rounds"]
    result = examined("faulty-gps", rounds=[first, first | {"statements": first["statements"][::-1]}])
    assert "Round 2 is the same as round 1." in [problem.message for problem in result.problems]
