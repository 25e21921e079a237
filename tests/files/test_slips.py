"""Each slip is reported once, at its place, with its cause, and without a secret."""

import json
from pathlib import Path

import pytest

from roundsmith import pipeline
from tests.files.samples import BOUNDARIES, DIVIDE, FORMATS, GPS, RIVER, SAMPLES, changed, marked, written
from tests.matches import codes, examine

SAY = "Splash goes the goat."
RULE = "If the goat and the cabbage are alone together, then crunch."


def read(text, syntax="yaml"):
    return pipeline.read(Path(f"match.{syntax}"), text)


def assert_marks(text, expected, syntax="yaml"):
    """`expected` holds, for each problem, the text that it points at and some words that it must say."""
    problems = [problem.told(False) for problem in read(text, syntax).problems]
    assert len(problems) == len(expected), problems
    for problem, (place, words) in zip(problems, expected, strict=True):
        assert marked(text, problem).startswith(place), problem
        assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize("syntax", FORMATS)
@pytest.mark.parametrize("game", SAMPLES)
def test_a_file_pasted_with_its_code_fence_reads_the_same(game, syntax):
    fenced = read(f"```{syntax}\n{written(SAMPLES[game], syntax)}\n```\n", syntax)
    assert fenced.problems == ()
    assert fenced.match == read(SAMPLES[game]).match


@pytest.mark.parametrize(
    ("sample", "old", "new", "place", "words"),
    [
        (RIVER, SAY, "!!Splash goes", "!!Splash", "quotes"),
        (RIVER, SAY, "!!! Splash", "!!!", "quotes"),
        (RIVER, SAY, "&Splash goes", "&Splash", "quotes"),
        (RIVER, SAY, "The ?? fell", "The ??", "UTF-8"),
        (RIVER, SAY, "The ðŸ¥¬ fell", "The ð", "UTF-8"),
        (RIVER, "boat: 1", "boat:1", ":1", "space after it"),
        (RIVER, "game: ", "game = ", "= ", "colon"),
        (RIVER, "- goat", "-goat", "-goat", "space after it"),
        (RIVER, "- goat", "• goat", "•", "dash"),
        (RIVER, "- goat", "* goat", "*", "dash"),
        (GPS, "- I am on", "1. I am on", "1.", "dash"),
        (RIVER, "turn: 90s", "turn:90s", "turn:90s", 'a space after "turn"'),
        (RIVER, "[Ada, Zoë]", "[Ada, @Zoë]", "@Zoë", "starts with @"),
        (RIVER, "[Ada, Zoë]", "[Ada, Zoë, Cy]", "duellists", "[Ada, Bo]"),
        (RIVER, "[Ada, Zoë]\ndmo: Ada", "[Al Lee, al  lee]", "al  lee", "own name"),
        (RIVER, RULE, f"{RULE}\n        - If the boat is empty, then no.", "- If the boat", "too far"),
        (RIVER, "- goat", "- goat\n        - hen", "- hen", "too far"),
        (RIVER, "- goat", f"- goat\n      - {RULE}", "If the goat", "interactions:"),
        (RIVER, "- goat", "- ?? goat", "??", "UTF-8"),
        (RIVER, "- goat", "- goat ??", "goat ??", "UTF-8"),
        (RIVER, "- goat", "- ??", "??", "UTF-8"),
        (RIVER, "- goat", "- :gote: goat", ":gote:", "no emoji called"),
        (RIVER, "weight: 2", "image: https://example.com/a.png", "https", "Download"),
        (RIVER, "the cabbage are alone", ":leafy_green: are aloen", "aloen", "not understood"),
        (GPS, "red square.", ":red_square: sqare.", "sqare", "not understood"),
        (GPS, "U K\n", "????\n", "????", "UTF-8"),
        (GPS, "U: blue", "U: teal", "teal", "must be red"),
        (GPS, "5m", "5", "5,", "unit"),
        (DIVIDE, "one ban.", "one ban, no more", "no more", "comma"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_is_one_problem(sample, old, new, place, words):
    assert_marks(changed(sample, old, new), [(place, words)])


@pytest.mark.parametrize(
    ("sample", "slips"),
    [
        (RIVER, {"Café crossing": "*DM* 3", "Ada,": "@Ada,", SAY: "Splash: gone"}),
        (RIVER, {"title": "titel", "Ada\n": "Cy\n", "90s": "90", "2}": "heavy}", "wolf and": "wulf and"}),
        (GPS, {"5m": "5", "grid": "gird", "red square": "rde square"}),
        (BOUNDARIES, {"title": "titel", "window: [-3, 3]": "window: [3, -3]", "1m": "1", "Di: -1": "Dy: 1"}),
        (DIVIDE, {"Di]": "ada]", "steps": "miles", "shards: 1": "shards: x"}),
    ],
    ids=["quotes", "river", "gps", "boundaries", "divide"],
)
def test_one_run_reports_every_fault(sample, slips):
    text = changed(sample, *(part for slip in slips.items() for part in slip))
    lines = [sample[: sample.index(old)].count("\n") + 1 for old in slips]
    assert [problem.line for problem in read(text).problems if problem.severity == "error"] == lines


def test_no_round_is_proved_without_its_legend():
    text = changed(GPS, "U: blue", "B: blak", "U K", "B K")
    assert examine(text).findings == (None,)


@pytest.mark.parametrize(
    ("syntax", "old", "new", "place", "words"),
    [
        ("json", '"goat",', '"goat"', '"', "comma is missing"),
        ("json", "Café", "a\\w", "\\w", "backslash"),
        ("json", '"90s"', "90s", "s,", "double quotes"),
        ("toml", "Café", "a\\w", " crossing", "backslash"),
        ("toml", 'crossing"', "crossing", "", "never closed"),
        ("toml", '"90s"', "90s", "s", "double quotes"),
    ],
)
def test_json_and_toml_slips_name_their_cause(syntax, old, new, place, words):
    assert_marks(changed(written(RIVER, syntax), old, new), [(place, words)], syntax)


@pytest.mark.parametrize(("syntax", "named"), [("yaml", "json"), ("yaml", "toml"), ("toml", "yaml")])
def test_a_file_with_the_wrong_ending_is_told_the_right_one(syntax, named):
    assert_marks(written(RIVER, syntax), [("game", f'".{syntax}"')], named)


@pytest.mark.parametrize("syntax", FORMATS)
def test_an_empty_file_is_called_empty(syntax):
    assert_marks("\n", [("", "is empty")], syntax)


def test_a_file_saved_by_wordpad_is_told_so(tmp_path):
    (path := tmp_path / "match.yaml").write_text("{\\rtf1\\ansi game: crossy-river\\par}")
    assert "Notepad" in pipeline.read(path).problems[0].hint


@pytest.mark.parametrize("typed", ["🐐 - goat", "goat (🐐)", "goat – 🐐", '"🐐: goat"'])
def test_an_emoji_may_be_set_off_from_its_name(typed):
    goat = read(changed(RIVER, "- goat", f"- {typed}")).match.rounds[0].things[0]
    assert (goat.emoji, goat.name) == ("🐐", "goat")


@pytest.mark.parametrize(
    ("sample", "old", "new", "secret"),
    [
        (RIVER, "unique: true", f"unique: true\n  - {RULE}", "crunch"),
        (RIVER, "unique: true", f"unique: true\n      {RULE}", "crunch"),
        (RIVER, "[goat, wolf]", "[goat, [wolf]]", "quadrupeds"),
        (GPS, "answer: B1, East", "B1: East", "B1"),
        (GPS, "lockout: 30s", "answer:B1", "B1"),
        (BOUNDARIES, "Cy: 1, Di: -1", "Cy:1, Cy:1", "Cy:1"),
    ],
    ids=lambda value: value[:20],
)
def test_a_misplaced_secret_is_not_echoed(sample, old, new, secret):
    examined = read(changed(sample, old, new))
    assert not examined.ok
    assert secret not in repr([problem.told(False) for problem in examined.problems])


@pytest.mark.parametrize(
    ("sample", "word"),
    [
        *((sample, word) for sample in SAMPLES.values() for word in ("Café", "Zoë")),
        (BOUNDARIES, "Ed"),
        (DIVIDE, "Pact"),
        (DIVIDE, "At most"),
    ],
    ids=lambda value: value[:20],
)
def test_text_that_cannot_be_drawn_is_warned_of(sample, word):
    text = changed(sample, word, "中")
    assert codes(read(text)) == ["missing-glyph"]
    assert_marks(text, [("中", "中")])


def test_a_control_character_is_warned_of():
    assert codes(read(changed(RIVER, "Café crossing", '"a\\0"'))) == ["missing-glyph"]


OVERSIZED = {
    "list.yaml": "a: [" + "x, " * 1001 + "]",
    "keys.yaml": "".join(f"k{n}: 1\n" for n in range(1001)),
    "list.json": json.dumps({"a": [1] * 1001}),
    "keys.toml": "".join(f"k{n} = 1\n" for n in range(1001)),
    "tables.toml": "[[a]]\n" * 300_000,
    "dotted.toml": "x = {" + '"é!".' * 30_000 + "a = 1}",
    "number.toml": "a = " + "1" * 5000,
    "accents.yaml": changed(RIVER, "Café", "a" + "\u0301\u0316" * 100_000),
    "spaces.yaml": changed(RIVER, RULE, "a b c:" + " " * 500_000 + "d"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_what_would_take_long_is_too_large(name):
    assert codes(examine(OVERSIZED[name], name)) == ["too-large"]


def test_punctuation_in_toml_text_is_not_counted_as_values():
    assert read(written(RIVER, "toml") + "# a, b = c.\n" * 40_000, "toml").problems == ()


def test_reading_stops_after_many_errors_and_says_so():
    rules = ", ".join(["zz"] * 200)
    rounds = f"  - &bad {{boat: 1, objects: [goat], interactions: [{rules}]}}\n" + "  - *bad\n" * 400
    examined = read(RIVER + rounds)
    assert codes(examined) == ["unreadable-sentence"] * 100
    assert codes(examined, ["note"]) == ["more-problems"]
    assert examined.match.rounds[0] is not None


def test_a_flood_of_warnings_is_cut_short_and_hides_no_error():
    objects = ", ".join(chr(0x4E00 + n) for n in range(26))
    examined = read(RIVER + f"  - {{boat: 1, objects: [{objects}]}}\n" * 40 + "  - {boat: 0, objects: [a]}\n")
    assert len(examined.problems) == 1000
    assert codes(examined, ["error", "note"]) == ["more-problems", "schema"]
