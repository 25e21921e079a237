"""Emoji that are typed by name. The pictures expected are those that Discord shows."""

import pytest

from roundsmith.studio.catalogue import find_emoji
from roundsmith.text.emoji_codes import FORMER_PICTURES, discord_names, typed_offset, with_emoji
from tests.matches import codes, examine
from tests.referee.matches import judged, report


def river(*objects, rules="[]"):
    listed = "".join(f"      - {thing}\n" for thing in objects)
    return (
        "game: crossy-river\nduellists: [Ada, Bo]\nrounds:\n  - boat: 1\n"
        f"    objects:\n{listed}    interactions: {rules}\n"
    )


@pytest.mark.parametrize(
    ("code", "picture"),
    [
        (":egg:", "🥚"),
        (":cooking:", "🍳"),
        (":Rhino:", "🦏"),
        (":clown:", "🤡"),
        (":flag_ca:", "🇨🇦"),
        (":piñata:", "🪅"),
        (":one:", "1️⃣"),
        (":dove:", "🕊️"),
        (":wave_tone3:", "👋🏽"),
        (":wave::skin-tone-3:", "👋🏽"),
        (":woman_farmer::skin-tone-5:", "👩🏿‍🌾"),
        (":goat::wolf:", "🐐🐺"),
        (":goat::skin-tone-2:", "🐐:skin-tone-2:"),
        (":canada:", "🇨🇦"),
        (":No_Such_Thing:", ":No_Such_Thing:"),
        ("1:100:3 <:egg:123>", "1:100:3 <:egg:123>"),
    ],
)
def test_a_code_gives_its_picture(code, picture):
    assert with_emoji(f"a {code} b") == f"a {picture} b"
    assert typed_offset(f"a {code} b", len(picture) + 3) == len(code) + 3


def test_every_changed_picture_is_listed():
    from emoji import emojize

    before = {
        f":{name}:": emojize(f":{name}:", language="alias") for name in discord_names() if ":" not in name
    }
    assert {
        code: old for code, old in before.items() if old not in (code, with_emoji(code))
    } == FORMER_PICTURES


@pytest.mark.parametrize("guess", [":egg:; -; :rhino:; -; :wave::skin-tone-3:", "B; -; 🦏; -; :wave_tone3:"])
def test_players_type_discords_names(guess):
    assert judged(river("🍳 pan", "🥚 oval", "🦏 horn", "👋🏽 hand"), guess)["score"] == 3
    rule = "[{when: the oval is in the boat, say: Crack.}]"
    text = river("🍳 pan", "🥚 oval", "🦏 horn", "👋🏽 hand").replace("boat: 1", "boat: 2")
    text = text.replace("[]", rule.replace("is in", "is alone in"))
    assert judged(text, guess)["failed_at"] == 1


def test_a_toned_mood_is_no_part_of_a_move():
    text = river("🐐 goat", "🐺 wolf", rules="[{when: the wolf rides before the goat, say: No.}]")
    assert not report(text, "host: round 1", "host: Ada starts", "Ada: goat :thumbsup::skin-tone-2:")[
        "refused"
    ]


def test_a_changed_picture_gets_one_note_and_the_old_one_still_names_the_object():
    text = river(
        ":egg: oval", "🐺 wolf", rules='[{when: "the 🍳 rides before the wolf", say: "The :egg: broke."}]'
    )
    found = examine(text)
    [note] = found.problems
    assert (note.code, note.severity, note.line) == ("emoji-changed", "note", 6)
    assert "🥚" in note.message and "🍳" in note.message
    assert found.match.rounds[0].things[0].emoji == "🥚"
    assert judged(text, "wolf; -; 🍳")["correct"]


def test_the_note_keeps_a_hidden_rule_hidden():
    found = examine(
        river("🐐 goat", "🐺 wolf", rules='[{when: the wolf rides before the goat, say: ":egg:"}]')
    )
    assert codes(found, ["note"]) == ["emoji-changed"]
    assert "egg" not in found.problems[0].told(False).message


def test_the_studio_finds_discords_names():
    assert [find_emoji(name)[0]["emoji"] for name in (":egg:", "rhino", "flag_ca")] == ["🥚", "🦏", "🇨🇦"]
