from pathlib import Path

import jsonschema
import pytest
import yaml

from roundsmith.files.schemas import json_schema
from roundsmith.games.divide.game import GAME
from roundsmith.pipeline import read
from tests.games.divide import naive


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"rounds": [(1, 1), (2, 3)]}, "schema", "3 claims but only 2 lines"),
        ({"rounds": [(2, 2)]}, "schema", "exactly one claim"),
        ({"rounds": [(1, 1), (2, 2), (3, 2)]}, "schema", "cannot split evenly"),
        ({"line": [0, 2]}, "schema", "3 numbers, too few"),
        ({"line": [9, 0]}, "schema", "backwards"),
        ({"players": 4}, "schema", "too few for 3 tokens"),
        ({"players": ["Ada", "Bo", "Cy", "Di", "ADA"]}, "schema", "Two players"),
        ({"players": ["Ada", "Bo", "Cy", "Di", "host"]}, "schema", "cannot be a player's name"),
        ({"contracts": [{"name": "A"}, {"name": "a"}]}, "schema", "Two contracts"),
        ({"tokens": ["most"]}, "schema", "share of a token"),
        ({"line": [0, 10**12]}, "too-large", "numbers"),
        ({"players": [f"p{n}" for n in range(500)]}, "too-large", "500 players"),
        ({"rounds": [(1, 1), (10**9, 2)]}, "too-large", "lines"),
        ({"rounds": [(1, 1)] * 50}, "too-large", "50 rounds"),
        ({"rounds": [(2**n, 1) for n in range(6)]}, "too-large", "32 lines"),
    ],
)
def test_settings_that_cannot_work(keys, code, words):
    examined = naive.examined(**keys)
    assert examined.findings is None
    assert any(p.code == code and words in p.message and p.hint for p in examined.problems)


def test_doubtful_settings_are_warnings():
    examined = naive.examined(rounds=[(1, 1), (2, 2), (2, 1)], contracts=[])
    assert examined.ok and {p.code for p in examined.problems} == {"unsplit-round", "spare-token"}


def test_tokens_may_be_typed_loosely():
    assert naive.examined(tokens=["¾", "1 / 4", 0]).match.tokens == ("3/4", "1/4", "0")


@pytest.mark.parametrize("text", [GAME.starter(), Path("puzzles/divide-and-conquer.yaml").read_text("utf-8")])
def test_the_starter_and_the_puzzle_spell_out_the_standard_match(text):
    jsonschema.validate(yaml.safe_load(text), json_schema(GAME.model(), [GAME.name]))
    match, standard = read(Path("a.yaml"), text).match, naive.examined().match
    for setting in ("players", "numbers", "rounds", "in_steps", "tokens", "contracts"):
        assert getattr(match, setting) == getattr(standard, setting)
