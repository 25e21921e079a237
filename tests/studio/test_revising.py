"""Changes that take more than one edit: emptying a box, painting, and giving something another name."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from roundsmith import pipeline
from roundsmith.problems import ProblemsFound
from roundsmith.studio import drafts, jobs
from tests.studio.samples import BOUNDARIES, DIVIDE, GPS, RIVER

PATH = Path("match.yaml")
COLOURS = {"R": "red", "G": "green", "B": "blue", "K": "black", "Y": "yellow"}
NAMED = """\
game: crossy-river
rounds:
  - boat: 2
    objects: [{emoji} {name}, 🥬 cabbage, {{name: old goat, aliases: [granny]}}]
    groups: {{animals: [{name}, granny]}}
    interactions:
      - when: the {name} and the old goat are alone together  # Why.
        say: {Name}! {article} {name}'s {emoji} beard is "no {name} hair", unlike the old goat's goatee.
      - If {emoji} and the cabbage are in the boat, then the {emoji} {name} is fed.
      - formula: count(animals & cargo) > 1 and {formula} in cargo
        say: Splash.
"""
GOAT = {"emoji": "🐐", "name": "goat", "Name": "Goat", "article": "A", "formula": "goat"}
GOAT_TEXT = NAMED.format(**GOAT)


def changed(text, action, at, value=None, path=PATH):
    change = SimpleNamespace(action=action, at=at, value=value)
    return drafts.edited(drafts.Draft(path, text), [change])["text"]


def with_object(text, column=0, **details):
    return changed(text, "revise", ("rounds", 0, "objects", column), details)


@pytest.mark.parametrize(
    ("before", "at", "after"),
    [
        ("a: 1\nb: 2\n", ("b",), "a: 1\n"),
        ("a: 1\nb: 2  # Why.\n", ("b",), "a: 1\nb:  # Why.\n"),
        ("a: 1\nb: {c: 2}\n", ("b", "c"), "a: 1\n"),
        ("a: 1\nb:\n  c: 2  # Why.\n", ("b", "c"), "a: 1\nb:  # Why.\n"),
        ("a: 1\n", ("b", "c"), "a: 1\n"),
    ],
)
def test_an_emptied_box_says_nothing_and_keeps_its_comment(before, at, after):
    assert changed(before, "clear", at) == after


def test_a_rule_that_is_added_to_an_empty_list_gets_lines_of_its_own():
    head = "rounds:\n  - boat: 1\n    interactions:"
    after = changed(f"{head} []\n", "insert", ("rounds", 0, "interactions", 0), {"when": "", "say": ""})
    assert after == f'{head}\n      - when: ""\n        say: ""\n'


@pytest.mark.parametrize(
    ("before", "painted", "after"),
    [
        (
            "\n      - R U  # Top.\n      - U G  # Foot.",
            "RB BB",
            "\n      - R U  # Top.\n      - U U  # Foot.",
        ),
        (
            "\n      - R G  # Top.\n      - G G",
            "RGB GGR RRR",
            "\n      - R G U  # Top.\n      - G G R\n      - R R R",
        ),
        ("\n      - [R, G]  # Top.\n      - [G, G]", "KG GG", "\n      - [K, G]  # Top.\n      - [G, G]"),
        (" |\n      . A B\n      1 R G\n      2 G G", "RG YG", " |\n      . A B\n      1 R G\n      2 Y G"),
        (" |\n      🟥🟩\n      🟩🟩", "RK GG", " |\n      🟥⬛\n      🟩🟩"),
        (" |\n      red green", "YG", " |\n      yellow green"),
        (" |\n      RG\n      GG", "RY GG", " |\n      RY\n      GG"),
    ],
)
def test_painting_changes_only_the_painted_squares(before, painted, after):
    frame = GPS.replace(" |\n      R G", "%s") + "legend: {U: blue}\n"
    rows = [[COLOURS[letter] for letter in row] for row in painted.split()]
    assert changed(frame % before, "revise", ("rounds", 0, "grid"), rows) == frame % after


def test_a_letter_that_the_legend_has_taken_is_not_painted():
    text = GPS + "legend: {B: black}\n"
    after = changed(text, "revise", ("rounds", 0, "grid"), [["blue", "black"]])
    assert after == text.replace("R G", "🟦 B")


@pytest.mark.parametrize(
    ("details", "words"),
    [
        (
            {"name": "ice elf"},
            {"name": "ice elf", "Name": "Ice elf", "article": "An", "formula": '"ice elf"'},
        ),
        ({"emoji": "🐑"}, {"emoji": "🐑"}),
    ],
)
def test_a_new_name_or_emoji_reaches_whatever_named_the_object(details, words):
    after, meant = with_object(GOAT_TEXT, **details), NAMED.format(**GOAT | words)
    assert pipeline.read(PATH, after).document.data == pipeline.read(PATH, meant).document.data
    assert "# Why." in after


@pytest.mark.parametrize("column", [0, 2])
@pytest.mark.parametrize(
    "details",
    [{"name": name} for name in ("a", "bank", "granny", "salt and pepper", "cargo", "The Kid", "if", "7")]
    + [{"emoji": "🥬"}, {"aliases": []}],
)
def test_no_name_changes_what_the_rules_mean(column, details):
    before, after = (
        pipeline.read(PATH, text) for text in (GOAT_TEXT, with_object(GOAT_TEXT, column, **details))
    )
    assert after.match.rounds[0].conditions == before.match.rounds[0].conditions


@pytest.mark.parametrize("name", ["Cabbage", "animals", ""])
def test_a_name_that_is_taken_or_missing_is_refused(name):
    with pytest.raises(ProblemsFound):
        with_object(GOAT_TEXT, 2, name=name)


def test_an_object_with_a_wrong_weight_keeps_its_name():
    things = drafts.edited(drafts.Draft(PATH, with_object(RIVER, weight="1.5")), [])["sketch"]["things"]
    assert (things[0]["emoji"], things[0]["name"]) == ("🐐", "goat")


def test_one_alias_for_two_objects_is_a_note():
    text = with_object(with_object(RIVER, 0, aliases=["beast"]), 2, aliases=["Beast"])
    problems = pipeline.read(PATH, text).problems
    assert [(problem.code, problem.severity) for problem in problems] == [("shared-alias", "note")]


@pytest.mark.parametrize(
    ("given", "names", "submissions"),
    [
        (["Zoë"], "Zoë, Di", "Zoë: 77, Di: 1"),
        (["No: 1"], '"No: 1", Di', '"No: 1": 77, Di: 1'),
        ([], "Di", "Di: 1"),
    ],
)
def test_a_submission_follows_its_contributor(given, names, submissions):
    after = changed(BOUNDARIES, "revise", ("contributors", 0), given)
    assert after == BOUNDARIES.replace("Cy, Di", names).replace("Cy: 77, Di: 1", submissions)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (GPS.replace("R G", "R B B"), "set Unique to No"),
        (GPS + "      - I am\n", "Or use Riddle, or Add a formula."),
        (GPS + '      - ""\n', "Statement 4 is still to be filled in."),
        (RIVER.replace("say: Munch.", 'say: ""'), "Interaction 1 is still to be filled in."),
        (
            RIVER.replace("boat: 1", "boat: 3\n    unique: true").replace("🐺 wolf]", "🐺 wolf, 🦊 fox]"),
            "set Unique to No",
        ),
        (RIVER.replace("boat: 1", "boat:"), "“Boat” is still to be filled in."),
        (RIVER.replace("boat: 1", "boat: x"), "Boat must be a whole number."),
        (BOUNDARIES.replace(", Di: 1", ""), "set Default to 0"),
        (BOUNDARIES.replace("turn: 1m", "bank: 1m"), "Set Turn to 1m"),
        (BOUNDARIES + "window: [5, 6]\n", "Set Window to 0, 154"),
        (DIVIDE.replace("[]", "[{name: Greed, claim_sum: 10}]"), "Set Claim sum to 9"),
    ],
)
def test_beside_a_form_problems_speak_of_the_form(text, told):
    forms = [problem["form"] for problem in jobs.verdict(drafts.Draft(PATH, text), 60)["problems"]]
    said = " ".join(f"{form['message']} {form['hint']}" for form in forms if form)
    assert told in said
    assert not [word for word in ("YAML", "quotes", "legend", "unique:", "key", "`") if word in said]
