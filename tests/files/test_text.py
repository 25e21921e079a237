"""Text that is escaped, damaged, secret, long, or not fit for chat."""

import json
from pathlib import Path

import pytest

from roundsmith import build
from roundsmith.chat.escaping import inert
from roundsmith.files.decoding import garbled, tidy
from roundsmith.files.document import parse_document
from tests.cli.matches import GPS, RIVER, invoke, write
from tests.matches import codes, examine, examine_round


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        (r'"\ud83d\udc10"', "🐐"),
        (r'"a \uD83D\uDC10\ud83d\udc3a \u00e9"', "a 🐐🐺 é"),
        (r'"\\\ud83d\udc10"', "\\🐐"),
        (r'"\\ud83d\\udc10"', r"\ud83d\udc10"),
        (r"'\ud83d\udc10'", r"\ud83d\udc10"),
        (r"\ud83d\udc10", r"\ud83d\udc10"),
    ],
)
def test_yaml_joins_escaped_pairs_only_in_double_quotes(typed, value):
    assert parse_document(Path("a.yaml"), f"{typed}: {typed}", []).data == {value: value}


def test_json_with_escaped_emoji_is_yaml_too():
    text = json.dumps({"game": "crossy-river", "rounds": [{"boat": 1, "objects": ["🐐 goat"]}]})
    assert examine(text).match.rounds[0].things[0].emoji == "🐐"
    [problem] = examine(text.replace(r"\udc10", "")).problems
    assert (problem.code, "half of an emoji" in problem.message) == ("syntax", True)


@pytest.mark.parametrize("page", ["cp437", "cp850"])
@pytest.mark.parametrize("word", ["🐐", "🟥🟧", "⬛", "❤️", "it’s", "café", "—"])
def test_text_that_powershell_damaged_is_noticed(page, word):
    damaged = tidy(word.encode().decode(page))
    assert garbled(f"the {damaged} fell") == damaged
    assert not garbled(f"{word} größer Ñandú Über ÇA αβ ≡ ƒ ½ Ôté")


def test_damage_is_an_error_in_an_object_and_a_warning_in_a_message():
    assert "UTF-8" in examine(RIVER.encode().decode("cp437")).problems[0].hint
    assert not examine(RIVER.encode().decode("cp437")).ok
    assert codes(examine(RIVER.replace("Someone", "Zoë".encode().decode("cp437")))).count("missing-glyph")


def test_controls_and_overrides_do_not_reach_chat(tmp_path):
    assert inert("a\x1b[2J\u202eb\x00\x9b\tc\n👩‍🌾 @\u2066everyone") == "a\\[2Jb c\n👩‍🌾 @\u200beveryone"
    keys = r'title: "Fi\e\a\u202Enal"' + "\n" + r'duellists: ["A\u2067da", "B\bo"]' + "\n"
    for name, text in (("river", RIVER.replace("Someone was gobbled.", r'"Gob\x7fbled"')), ("gps", GPS)):
        [result] = build(write(tmp_path / f"{name}.yaml", keys + text), tmp_path / "out").files
        posted = "".join(path.read_text("utf-8") for path in result.written if path.suffix == ".txt")
        assert "Final" in posted
        assert not set(posted) & set("\x1b\a\b\x7f\u202e\u2067")


@pytest.mark.parametrize("weight", ["-737", "737.5", "737kg", "7377777777777777777"])
def test_a_faulty_weight_is_a_spoiler(tmp_path, weight):
    path = write(tmp_path / "a.yaml", RIVER.replace("🐺 wolf]", f"{{name: wolf, Weight: {weight}}}]"))
    assert "737" not in invoke("check", path, "--no-spoilers").stdout.replace(str(path), "")
    assert weight in invoke("check", path, "--spoilers").stdout


@pytest.mark.parametrize(("words", "is_read"), [(146, True), (150, True), (151, False)])
def test_a_sentence_may_have_150_words(words, is_read):
    parts = ["I'm on a non-red square"] * 30
    while len(", and ".join(parts).split()) > words:
        parts.pop()
    while len(", and ".join(parts).split()) < words:
        parts[parts.index("I'm on a non-red square")] = "I am on a non-red square"
    found = examine_round("faulty-gps", grid="RG", statements=[", and ".join(parts) + "."])
    assert ("too-large" not in codes(found)) == is_read
    assert "unreadable-sentence" not in codes(found)
