"""Edits give the meant data, by the standard parsers' reading too, and leave the rest of the text alone."""

import copy
import json
import random
import re
import tomllib
from pathlib import Path

import pytest
import yaml

from roundsmith.files.document import parse_document
from roundsmith.files.editing import Edit, apply_edits, yaml_text
from roundsmith.problems import ProblemsFound

YAML = """\
# top
game: faulty-gps   # which
clock: {round: 5m, lockout: 30s}
names: [
  Ada,  # first
  Bo
]
rounds:
  # one
  - grid: |   # colours
      R G
      B K

    statements:
    - I am on a red square.  # easy
    - text: 🐐 sky
      means: "I am on a blue square."
  # two
  - {grid: [R G, B K], unique: false}
  - - 1
    - 2
last: >
  folded
  text
# end
"""
ALIASED = """\
base: &base
  boat: 1
  objects: &all [goat, wolf]
  say: &word splash
rounds:
  - <<: *base
    boat: 2
  - objects: *all
    say: *word
  - *base
"""
JSON = """\
{
  "game": "x",
  "clock": {"round": "5m", "lockout": "30s"},
  "rounds": [
    {
      "grid": ["R G", "B K"],
      "n": 1
    },
    {"a": []}
  ]
}
"""
TOML = """\
# top
game = "x"  # which
limits.low = 1
limits.high = 2
names = [
  "Ada",  # first
  "Bo",
]

[clock]
round = "5m"

# one
[[rounds]]
grid = '''
R G
'''
objects = [{name = "goat", weight = 2}, "wolf"]

[[rounds.interactions]]
when = "a"

[[rounds.interactions]]
when = "b"

[rounds.groups]
pets = ["goat"]

# two
[[rounds]]
boat = 2
# end
"""
TEXTS = [
    *["goat", "No", "007", "1:30", "a: b", "x #1", "🐐 goat", ":goat: goat", "#️⃣", "", " pad ", "it's", "~"],
    *['say "hi"', "“curly”", "a, “b”, c", "- x", "[x]", "a, b", "R G\nB K\n", "two\nlines", " in\nset\n"],
    *["no\u00a0break", "back\\slash", "*star", "&co", "1e3", "2024-99-99", "what?", "tab\there", "a\n\n"],
]
LOADERS = {"yaml": yaml.safe_load, "json": json.loads, "toml": tomllib.loads}


def applied(text, *edits, syntax="yaml"):
    return apply_edits(parse_document(Path(f"a.{syntax}"), text, []), edits)


def random_value(rng, depth=0):
    kind = rng.randrange(7 if depth < 2 else 5)
    if kind == 5:
        return [random_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    if kind == 6:
        keys = rng.sample(["a", "say", "no", "one long key", "🐐"], rng.randrange(4))
        return {key: random_value(rng, depth + 1) for key in keys}
    return rng.choice([rng.choice(TEXTS)] * 3 + [rng.randint(-5, 99), rng.random() < 0.5])


def containers(data, at=()):
    if isinstance(data, dict | list):
        yield at, data
        for step in data if isinstance(data, dict) else range(len(data)):
            yield from containers(data[step], (*at, step))


def random_edit(rng, data):
    """Changes `data` in place, and returns the edit that says the same."""
    at, holder = rng.choice(list(containers(data)))
    steps = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
    action, value = rng.choice(["set", "add", "remove"]) if steps else "add", random_value(rng)
    if action == "add" and isinstance(holder, list):
        position = rng.randint(0, len(holder))
        holder.insert(position, copy.deepcopy(value))
        return Edit.insert((*at, position), value)
    step = f"new{rng.randrange(99)}" if action == "add" else rng.choice(steps)
    if action == "remove":
        del holder[step]
        return Edit.remove((*at, step))
    holder[step] = copy.deepcopy(value)
    return Edit.set((*at, step), value)


@pytest.mark.parametrize(
    ("syntax", "start"), [("yaml", YAML), ("yaml", ALIASED), ("json", JSON), ("toml", TOML)]
)
def test_random_edits_give_the_meant_data(syntax, start):
    for seed in range(60):
        rng, text = random.Random(seed), start
        data = json.loads(json.dumps(LOADERS[syntax](text)))
        for _ in range(5):
            edit, before = random_edit(rng, data), text
            text = applied(text, edit, syntax=syntax)
            assert LOADERS[syntax](text) == data, (seed, edit, before)
        assert re.findall("# top|# end", text) == re.findall("# top|# end", start), seed


def test_random_new_files_load_as_their_data():
    for seed in range(150):
        rng = random.Random(seed)
        data = {key: random_value(rng) for key in "abc"}
        assert yaml.safe_load(yaml_text(data)) == data


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Edit.set(("game",), "No"), "faulty-gps   #", '"No"   #'),
        (Edit.set(("clock", "round"), "1:30"), "round: 5m", 'round: "1:30"'),
        (Edit.set(("clock", "extra"), 2), "30s}", "30s, extra: 2}"),
        (Edit.remove(("clock", "round")), "round: 5m, ", ""),
        (Edit.remove(("clock", "lockout")), ", lockout: 30s", ""),
        (Edit.insert(("names", 2), "Cy"), "  Bo\n", "  Bo,\n  Cy\n"),
        (Edit.remove(("names", 1)), "Ada,  # first\n  Bo\n", "Ada  # first\n"),
        (Edit.set(("rounds", 0, "grid"), "Y Y\nO O\n"), "R G\n      B K\n", "Y Y\n      O O\n"),
        (Edit.set(("rounds", 0, "answer"), "D1, East"), '."\n', '."\n    answer: D1, East\n'),
        (Edit.remove(("rounds", 0, "statements", 0)), "    - I am on a red square.  # easy\n", ""),
        (Edit.remove(("rounds", 0, "statements", 1, "text")), "text: 🐐 sky\n      ", ""),
        (Edit.insert(("rounds", 0), "x"), "  # one\n", "  - x\n  # one\n"),
        (Edit.insert(("rounds", 1), {"boat": 1}), "  # two\n", "  - {boat: 1}\n  # two\n"),
        (Edit.set(("more", "turn"), "1m"), "# end", "more: {turn: 1m}\n# end"),
        (Edit.insert(("more", 0), "a"), "# end", "more: [a]\n# end"),
    ],
)
def test_yaml_changes_only_where_it_must(edit, old, new):
    assert applied(YAML, edit) == YAML.replace(old, new)


@pytest.mark.parametrize(
    ("syntax", "edit", "old", "new"),
    [
        ("json", Edit.set(("rounds", 0, "m"), "🐐"), '"n": 1\n', '"n": 1,\n      "m": "🐐"\n'),
        ("json", Edit.remove(("rounds", 1)), '},\n    {"a": []}', "}"),
        ("toml", Edit.set(("game",), "y"), '"x"', '"y"'),
        ("toml", Edit.set(("clock", "turn"), "1m"), '"5m"\n', '"5m"\nturn = "1m"\n'),
        ("toml", Edit.insert(("rounds", 1), {"boat": 3}), "# two", "[[rounds]]\nboat = 3\n\n# two"),
        ("toml", Edit.remove(("rounds", 0, "groups")), '[rounds.groups]\npets = ["goat"]\n\n', ""),
    ],
)
def test_other_formats_change_only_where_they_must(syntax, edit, old, new):
    text = JSON if syntax == "json" else TOML
    assert applied(text, edit, syntax=syntax) == text.replace(old, new)


def test_other_uses_of_an_anchor_keep_their_value():
    text = "a: &x [1, 2]\nb: *x\n"
    assert applied(text, Edit.remove(("a", 0))) == "a: &x [2]\nb: [1, 2]\n"
    assert applied(text, Edit.remove(("b", 0))) == "a: &x [1, 2]\nb: [2]\n"


def test_a_key_keeps_the_spelling_of_the_file():
    assert applied("First to: 2\n", Edit.set(("first_to",), 3)) == "First to: 3\n"


def test_a_sentence_with_a_colon_is_one_entry():
    text = "rules:\n  - If a, then b: c\n  - :goat: goat\n"
    assert applied(text, Edit.set(("rules", 0), "x")) == "rules:\n  - x\n  - :goat: goat\n"


@pytest.mark.parametrize("text", ["", "# only this", "a:", "a: 1", "a: |\n  x"])
def test_bare_files_take_a_key(text):
    assert yaml.safe_load(applied(text, Edit.set(("b",), 2))) == (yaml.safe_load(text) or {}) | {"b": 2}


@pytest.mark.parametrize(
    "edit",
    [
        Edit.remove(("nothing",)),
        Edit.set(("rounds", 9), 1),
        Edit.set(("rounds", -1), 1),
        Edit.insert(("game", 0), 1),
        Edit.set(("<<",), {"z": 1}),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(edit):
    with pytest.raises(ProblemsFound, match="cannot change"):
        applied(YAML, edit)


def test_a_new_file_is_readable():
    round_ = {"grid": "R G\nB K\n", "objects": ["🐐 goat", "No"], "statements": ["I am on a red square."]}
    assert yaml_text({"game": "x", "clock": {"turn": "1m"}, "rounds": [round_]}) == (
        "game: x\nclock: {turn: 1m}\nrounds:\n  - grid: |\n      R G\n      B K\n"
        '    objects: [🐐 goat, "No"]\n    statements:\n      - I am on a red square.\n'
    )
