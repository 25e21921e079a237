"""An editor's JSON Schema and the models that `check` uses accept the same files."""

import json
import random
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from roundsmith import games, pipeline
from roundsmith.files.validation import validate
from tests.files.samples import SAMPLES, changed
from tests.files.test_damage import misfilled

SCHEMAS = Path(__file__).parents[1] / "schemas"
TRIES = 100
VALUES = [
    *(None, True, False, -1, 0, 1, 2, 2.0, 2.5, 101, 1000, 10**16),
    *("", " ", "x", "x" * 81, "x" * 1001, "host", "Everyone", "2", "+2", "007", "2.0", " 2", "−1", "-0"),
    *("yes", "No", "TRUE", "0", "0s", "30s", "5M", "1:30", "1:75", "2 Minutes", "1m and 30s", "3/4", "¾"),
    *("Public", "color blind", "RED", "steps", "Seven Members"),
    *([], ["x"], [None], [1, 2], ["x", "y"], [1, 2, 3], [["x"]], [{}]),
    *({}, {"x": 1}, {"x": None}, {"x": "red"}, {"": 1}, {"name": "x"}, {"name": None}, {"file": "a.csv"}),
]


@cache
def schema_of(game):
    return json.loads((SCHEMAS / f"{game}.schema.json").read_bytes())


def verdicts(game, data):
    """Whether the schema accepts the data, and whether the model does."""
    examined = pipeline.read(Path("match.json"), json.dumps(data))
    by_schema = jsonschema.Draft202012Validator(schema_of(game)).is_valid(data)
    by_model = validate(examined.game.model(), examined.document.data, []) is not None
    # A few faults of shape, such as an object with no name, are found just after the model.
    return by_schema, by_model and (by_schema or examined.ok)


@pytest.mark.parametrize(
    ("game", "old", "new", "is_good"),
    [
        *((game, "game", "$schema: x.json\ngame", True) for game in SAMPLES),
        *((game, "title", "titel", False) for game in SAMPLES),
        ("crossy-river", "crossy-river", "Crossy River", True),
        ("crossy-river", "duellists", "duelists", True),
        ("crossy-river", "[Ada, Zoë]", "[No, 007]", True),
        ("crossy-river", "[Ada, Zoë]", "[Ada]", False),
        ("crossy-river", "[Ada, Zoë]", "[Ada, Host]", False),
        ("crossy-river", "90s", '"1:30"', True),
        ("crossy-river", "90s", "2 Minutes", True),
        ("crossy-river", "90s", "90", False),
        ("crossy-river", "90s", "0s", False),
        ("crossy-river", "boat: 1", "boat: 0", False),
        ("crossy-river", "boat: 1", "boat:", False),
        ("crossy-river", "[lettuce]", "lettuce", True),
        ("crossy-river", "name: wolf, ", "", False),
        ("crossy-river", "      - goat", "      -", False),
        ("crossy-river", "weight: 2", "weight: -2", False),
        ("crossy-river", "unique: true", 'unique: "Yes"', True),
        ("crossy-river", "unique: true", "unique: maybe", False),
        ("faulty-gps", "colour-blind", "Color Blind", True),
        ("faulty-gps", "colour-blind", "pastel", False),
        ("faulty-gps", "|\n      R G\n      U K", "[[R, G], U K]", True),
        ("faulty-gps", "|\n      R G\n      U K", "{file: a.xlsx, sheet: 2}", True),
        ("faulty-gps", "|\n      R G\n      U K", "{sheet: 2}", False),
        ("faulty-gps", "30s", "0", True),
        ("faulty-gps", "U: blue", "U: teal", False),
        ("faulty-gps", "text: The dawn is ahead.\n        ", "", False),
        ("boundaries", "[Cy, Di, Ed]", "9", True),
        ("boundaries", "[Cy, Di, Ed]", "101", False),
        ("boundaries", "[Cy, Di, Ed]", "[]", False),
        ("boundaries", "[-3, 3]", "[-3, 0, 3]", False),
        ("boundaries", "Di: -1", "Di: ", True),
        ("boundaries", "Di: -1", "Di: 0.5", False),
        ("boundaries", "nine-onlookers", "ten-onlookers", False),
        ("divide-and-conquer", "3/4", "¾", True),
        ("divide-and-conquer", "3/4", "3/0", False),
        ("divide-and-conquer", "lines: 2, ", "", False),
        ("divide-and-conquer", "steps", "miles", False),
        ("divide-and-conquer", "players: [Ada, Zoë, Cy, Di]\n", "", False),
    ],
)
def test_both_give_the_right_verdict(game, old, new, is_good):
    assert verdicts(game, yaml.safe_load(changed(SAMPLES[game], old, new))) == (is_good, is_good)


@pytest.mark.parametrize("game", games.NAMES)
def test_both_agree_on_random_changes(game):
    rng, sound = random.Random(game), yaml.safe_load(SAMPLES[game])
    # These two keys choose the model, and are judged before it.
    chosen = {key: sound.pop(key) for key in ("game", "format") if key in sound}
    files = [chosen | misfilled(sound, rng, VALUES) for _ in range(TRIES)]
    judged = [(data, *verdicts(game, data)) for data in files]
    assert [data for data, by_schema, by_model in judged if by_schema != by_model] == []
    assert TRIES // 10 < sum(by_model for *_, by_model in judged) < TRIES * 9 // 10


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items() if schema.get("type") == "object" else ()
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(inner)


@pytest.mark.parametrize("game", games.NAMES)
def test_every_key_has_a_description(game):
    keys = list(keys_in(schema_of(game)))
    assert {"game", "title"} <= dict(keys).keys()
    assert [name for name, key in keys if not key.get("description")] == []
