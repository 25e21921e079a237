"""Files as people save and type them, in all three formats."""

import json

import pytest
import tomlkit
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from roundsmith import pipeline
from roundsmith.text.durations import parse_duration
from tests.matches import codes, examine, facts

CLEAN = """\
game: crossy-river
title: "Café: the match"
duellists: ["No", "007"]
clock: {turn: "1:30", guess: 3m}
rounds:
  - boat: 1
    objects: [goat, cabbage, wolf]
    interactions:
      - when: the wolf and the goat are alone together
        say: "Passenger #2 fell"
      - If the goat and the cabbage are alone together, then crunch.
"""
DATA = yaml.safe_load(CLEAN)
TEXTS = {
    "a.yaml": CLEAN,
    "a.json": json.dumps(DATA, indent=2, ensure_ascii=False),
    "a.toml": tomlkit.dumps(DATA),
}


def curly(text):
    return "".join(part + "“”"[at % 2] for at, part in enumerate(text.split('"')))[:-1]


SAVINGS = {
    "plain": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: curly(text).encode("cp1252"),
    "curly quotes": lambda text: curly(text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "tabs": lambda text: text.replace("  ", "\t").encode(),
    "the game's title": lambda text: text.replace("crossy-river", "Crossy River").encode(),
    "other spellings": lambda text: text.replace("duellists", "Duelists").replace("boat", "BOAT").encode(),
}


def assert_is_clean(examined):
    match = examined.match
    assert examined.problems == ()
    assert (match.title, match.duel.duellists, match.settings.clock.turn) == (
        "Café: the match",
        ("No", "007"),
        90,
    )
    assert [rule.message for rule in match.rounds[0].interactions] == ["Passenger #2 fell", "Crunch."]
    assert facts(examined)[0]["crossings"] == 7


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TEXTS)
def test_however_a_file_is_saved_it_reads_the_same(tmp_path, name, saving):
    (path := tmp_path / name.upper()).write_bytes(SAVINGS[saving](TEXTS[name]))
    assert_is_clean(pipeline.examine(path))


def test_yaml_scalars_stay_text():
    assert_is_clean(examine(CLEAN.replace('"No", "007"', "No, 007").replace('"1:30"', "1:30")))


def test_anchors_and_merges_work():
    examined = examine(CLEAN.replace("  - boat", "  - &first\n    boat") + "  - {<<: *first, boat: 3}\n")
    assert [fact["crossings"] for fact in facts(examined)] == [7, 1]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("0:30", 30),
        ("5m", 300),
        ("24h", 86400),
        ("1m 30s", 90),
        ("2 Minutes", 120),
        ("1.5m", 90),
        ("1:00:00", 3600),
    ],
)
def test_durations(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["90", "1:5", "1:75", "soon", "-1m", "0.5s", ""])
def test_what_is_no_duration(text):
    assert parse_duration(text) is None


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "advice"),
    [
        ('"Passenger #2 fell"', "Passenger #2 fell", "cut-off-text", 10, "quotes"),
        ('"Passenger #2 fell"', "**Splash**", "syntax", 10, 'say: "**Splash**"'),
        ('"Passenger #2 fell"', "Splash: gone", "syntax", 10, 'say: "Splash: gone"'),
        ('"Passenger #2 fell"', "@here Splash", "syntax", 10, "quotes"),
        ('"Passenger #2 fell"', "!Splash gone", "syntax", 10, "quotes"),
        ('"Passenger #2 fell"', "&Splash gone", "syntax", 10, "quotes"),
        ('"Passenger #2 fell"', "[Splash]", "schema", 10, "quotes"),
        ('"Passenger #2 fell"', '"Splash', "syntax", 10, "quote"),
        ("    interactions:", "    interactions: []\n    interactions:", "schema", 9, "Keep one"),
        ("    objects", "\tobjects", "syntax", 7, "spaces"),
        ("    objects", "   objects", "syntax", 7, "same column"),
        ("wolf]", "wolf", "syntax", 7, "bracket"),
        ("boat: 1", "baot: 1", "schema", 6, '"boat"'),
        ("boat: 1", "boat: 0", "schema", 6, "whole number"),
        ("3m", "180", "schema", 4, "30s"),
        ('"007"', "Host", "schema", 3, "another name"),
        ("clock:", "dmo: Cy\nclock:", "unknown-name", 4, '"No"'),
        ("clock:", "format: 2\nclock:", "schema", 4, "Upgrade"),
        ("clock:", "first_to: 2\nclock:", "schema", 4, "first_to"),
        ("crossy-river", "crosy river", "schema", 1, '"crossy-river"'),
    ],
)
def test_a_slip_gets_its_line_and_what_to_type(old, new, code, line, advice):
    problem = examine(CLEAN.replace(old, new)).problems[0]
    assert (problem.code, problem.line) == (code, line)
    assert advice in problem.told(True).hint
    assert "Splash" not in repr(problem.told(False))


@pytest.mark.parametrize("name", TEXTS)
def test_a_problem_is_placed_at_its_word_in_every_format(name):
    text = TEXTS[name].replace("the wolf and", "the wulf and")
    [problem] = examine(text, name).problems
    assert text.splitlines()[problem.line - 1][problem.column - 1 :].startswith("wulf and")


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.json", '{"game": "crossy-river",\n"game": "crossy-river"}'), ("a.toml", 'game = "a"\ngame = "a"')],
)
def test_a_repeated_key_is_an_error_in_every_format(name, text):
    assert any("twice" in problem.message and problem.line == 2 for problem in examine(text, name).problems)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 8)}]\n" for n in range(9)
)
OVERSIZED = {
    "size.yaml": CLEAN + "#" * 2_000_000,
    "aliases.yaml": BOMB,
    "deep.yaml": "a: " + "[" * 100_000,
    "deep.json": "[" * 100_000,
    "deep.toml": "a = " + "[" * 100_000,
    "dotted.toml": "a." * 100_000 + "a = 1",
    "rounds.yaml": CLEAN + "  - {boat: 1, objects: [a]}\n" * 500,
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_past_a_limit_is_too_large(tmp_path, name):
    (path := tmp_path / name).write_text(OVERSIZED[name], encoding="utf-8")
    assert codes(pipeline.examine(path)) == ["too-large"]


def test_a_megabyte_and_200_rounds_are_within_the_limits(tmp_path):
    text = CLEAN + "  - {boat: 1, objects: [goat]}\n" * 199 + "# padding\n" * 100_000
    (path := tmp_path / "large.yaml").write_text(text, encoding="utf-8")
    assert [fact["solvable"] for fact in facts(pipeline.examine(path))] == [True] * 200


SLIPS = st.lists(
    st.tuples(
        st.integers(0, 600), st.integers(0, 12), st.text(" \n\t:-#*&![]{},\"'“”\\=.(|>?%0é🐐\0", max_size=3)
    ),
    max_size=3,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(TEXTS)), SLIPS)
def test_any_damage_gives_placed_problems_and_no_traceback(name, slips):
    text = TEXTS[name]
    for at, length, typed in slips:
        text = text[:at] + typed + text[at + length :]
    examined = examine(text, name)
    assert examined.findings or not examined.ok
    assert all(p.line >= 1 and p.column >= 1 and p.message and p.hint for p in examined.problems)
