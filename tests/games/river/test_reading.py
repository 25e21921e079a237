"""Objects, names and the two ways to write an interaction."""

import pytest
from PIL import Image

from roundsmith import pipeline
from tests.matches import codes, examine, facts


def match(objects, *interactions, more=""):
    rules = "".join(f"\n      - {interaction}" for interaction in interactions)
    return (
        f"game: crossy-river\nrounds:\n  - boat: 2\n    objects: {objects}\n{more}    interactions:{rules}\n"
    )


def only_rule(objects, interaction, more=""):
    examined = examine(match(objects, interaction, more=more))
    assert examined.match.rounds[0], examined.problems
    return examined.match.rounds[0].interactions[0]


@pytest.mark.parametrize(
    ("typed", "emoji", "name"),
    [
        ("🐐 goat", "🐐", "goat"),
        ("🐐goat", "🐐", "goat"),
        ("goat 🐐", "🐐", "goat"),
        (":goat: goat", "🐐", "goat"),
        (":goat:", "🐐", ""),
        ("{emoji: :goat:, name: No}", "🐐", "No"),
        ("007", "", "007"),
        ("👩‍🚒 fire fighter", "👩‍🚒", "fire fighter"),
        ("👩🏽 Ada", "👩🏽", "Ada"),
        ("🇺🇸 flag", "🇺🇸", "flag"),
        ("1️⃣ one", "1️⃣", "one"),
        ("#️⃣ hash", "#️⃣", "hash"),
    ],
)
def test_an_object_is_an_emoji_a_name_or_both(typed, emoji, name):
    [thing] = examine(match(f"\n      - {typed}")).match.rounds[0].things
    assert (thing.emoji, thing.name) == (emoji, name)


@pytest.mark.parametrize(
    "name", ["the goat", "GOAT", "🐐", "the 🐐 goat", ":goat:", "billy", '"goat"', "“goat”"]
)
def test_a_rule_may_use_any_name_of_an_object(name):
    rule = only_rule("[{name: goat, emoji: 🐐, aliases: billy}, wolf]", f"If {name} is alone, then no.")
    assert rule.reading == "the goat is the only thing on the unattended bank"


@pytest.mark.parametrize(("declared", "used"), [("❤", "❤️"), ("❤️", "❤"), ("1️⃣", "1⃣")])
def test_a_variation_selector_makes_no_difference(declared, used):
    assert only_rule(f"[{declared} it, wolf]", f"If {used} is alone, then no.").reading.startswith(
        "the it is"
    )


def test_one_emoji_in_two_spellings_is_one_object():
    assert codes(examine(match("[❤, ❤️]"))) == ["schema"]


def first_is_alone():
    return only_rule("[goat, wolf]", "If the goat is alone, then no.").condition


@pytest.mark.parametrize("name", ["salt and pepper", "A", "boat", "empty", "7"])
def test_a_name_that_would_be_misread_needs_quotes(name):
    objects = f"[{name}, wolf]"
    assert only_rule(objects, f'If "{name}" is alone, then no.').condition == first_is_alone()
    [problem] = examine(match(objects, f"If {name} is alone, then no.")).problems
    assert f'"{name}" is alone' in problem.told(True).hint


def test_a_keyword_is_still_a_keyword_beside_an_object_of_that_name():
    assert only_rule("[boat, wolf]", "If the wolf is in the boat, then no.").reading.startswith(
        "the wolf is in the boat"
    )


@pytest.mark.parametrize(
    "name", ["side", "raft", "unguarded", "thing", "bag of beans", "man in black", "King's hat"]
)
def test_a_declared_name_beats_a_wording_that_is_not_reserved(name):
    assert only_rule(f"[{name}, wolf]", f"If the {name} is alone, then no.").condition == first_is_alone()


@pytest.mark.parametrize(
    ("interaction", "message"),
    [
        ("If the goat is alone, then the 🐐 cries, then sleeps.", "The 🐐 cries, then sleeps."),
        ("if the goat is alone then it says: baa", "The goat says: baa"),
        ("When the goat is alone, it cries.", "The goat cries."),
        ("{when: if the goat is alone, say: the :goat: cries}", "the 🐐 cries"),
    ],
)
def test_only_the_message_is_announced(interaction, message):
    assert only_rule("[goat, wolf]", interaction).message == message


@pytest.mark.parametrize(
    ("when", "code", "word", "advice"),
    [
        ("the wolf and the gaot are alone together", "unknown-name", "gaot", "the wolf and the goat are"),
        ("the wolf and the lion are alone together", "unknown-name", "lion", "goat, wolf"),
        ("the wolf and the goat are alone togther", "unreadable-sentence", "togther", "alone together"),
        ("the wolf devours the goat", "unreadable-sentence", "devours", "nearest wording"),
        ("the wolf and the goat are alone", "ambiguous-sentence", "wolf", "left unattended"),
        ("wolf is alone and goat is alone or hen is alone", "ambiguous-sentence", "wolf", "brackets"),
        ("wolf is with goat without hen and fox", "ambiguous-sentence", "hen", '"or"'),
        ("the beasts are left unattended", "ambiguous-sentence", "beasts", "any of the beasts"),
    ],
)
def test_a_faulty_rule_is_pointed_at_and_stays_secret(when, code, word, advice):
    text = match(
        "[goat, wolf, hen, fox]", f"{{when: {when}, say: No}}", more="    groups: {beasts: [wolf, fox]}\n"
    )
    [problem] = examine(text).problems
    assert (problem.code, problem.round) == (code, 1)
    assert text.splitlines()[problem.line - 1][problem.column - 1 :].startswith(word)
    assert advice in problem.told(True).hint
    assert not any(name in repr(problem.told(False)) for name in ("wolf", "goat", "gaot", "lion", "beasts"))


def test_one_run_reports_every_fault_and_proves_the_other_rounds():
    text = match(
        "[goat, wolf]", "the goat is alone", "If the gote is alone, then no.", more="    uniq: true\n"
    )
    examined = examine(text + "  - {boat: 1, objects: [goat]}\n  - {boat: none, objects: [goat]}\n")
    assert [(p.code, p.line) for p in examined.problems] == [
        ("schema", 5),
        ("schema", 7),
        ("unknown-name", 8),
        ("schema", 10),
    ]
    assert facts(examined) == [
        {},
        {"solvable": True, "crossings": 1, "solutions": 1, "solution": [["goat"]]},
        {},
    ]


@pytest.mark.parametrize(("typed", "advice"), [("<:wolf:123> wolf", "image: wolf.png"), ("?? wolf", "UTF-8")])
def test_an_emoji_that_cannot_be_drawn_is_explained(typed, advice):
    [problem] = examine(match(f"\n      - {typed}")).problems
    assert advice in problem.hint


def test_a_missing_glyph_is_a_warning():
    assert codes(examine(match("[山羊]"))) == ["missing-glyph"]


def test_an_image_must_lie_in_the_files_own_folder(tmp_path):
    (folder := tmp_path / "match").mkdir()
    for path in (tmp_path / "outside.png", folder / "inside.png"):
        Image.new("RGB", (8, 8)).save(path)
    (folder / "link.png").symlink_to(tmp_path / "outside.png")

    def messages(image):
        text = match(f"[{{name: wolf, image: '{image}'}}]")
        return [problem.message for problem in pipeline.examine(folder / "a.yaml", text=text).problems]

    assert messages("inside.png") == []
    for image in ("../outside.png", "..\\outside.png", tmp_path / "outside.png", "link.png", "C:\\a.png"):
        assert "outside the match file's folder" in messages(image)[0]
    assert "no file called" in messages("insdie.png")[0]
