import itertools
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from roundsmith.files.schemas import json_schema
from roundsmith.games.boundaries.game import GAME
from roundsmith.games.boundaries.proof import findings as proof
from roundsmith.games.boundaries.show.key import key_view
from roundsmith.games.boundaries.show.views import Clock, Window
from roundsmith.games.kit.records import Proving
from roundsmith.pipeline import examine
from roundsmith.proof.solver import Deadline, Unproved
from tests.games.boundaries.files import BASE, PUZZLES, edition, examined, facts


def naive_open_game(count, values):
    """The mover's chance, and their chance after a given move, by trying everything."""

    @cache
    def chance(unknown, low, high):
        cases = list(itertools.product(values, repeat=unknown))
        best = Fraction(sum(not low <= sum(case) <= high for case in cases), len(cases))
        for point in range(low, high):
            for window, learns in itertools.product([(point + 1, high), (low, point)], [False, True]):
                best = max(best, after(unknown, *window, learns))
        return best

    def after(unknown, low, high, learns):
        if learns and unknown:
            return 1 - sum(chance(unknown - 1, low - value, high - value) for value in values) / len(values)
        return 1 - chance(unknown, low, high)

    return lambda window: chance(count, *window), lambda window, learns: after(count, *window, learns)


def test_the_facts_of_a_small_match():
    result = examined(default=0, submissions="{Cy: 1, di: +1}")
    assert result.problems == ()
    assert facts(result) == {"sums": [-3, 3], "sum": 2, "open_game_odds": 13 / 27}
    assert "sum" not in facts(result, spoilers=False)
    assert "sum" not in facts(examined(default=0))
    assert facts(examined(default=1, submissions="{Cy: , Di: -1}"))["sum"] == 1


def test_random_settings_agree_with_brute_force():
    rng = random.Random(3)
    for _ in range(60):
        count, values = rng.randint(1, 3), rng.sample(range(-2, 4), rng.randint(1, 3))
        sums = Counter(map(sum, itertools.product(values, repeat=count)))
        low, high = sorted([min(sums) + rng.choice([0, 0, -2, 1]), max(sums) + rng.choice([0, 0, 1, -1])])
        result = examined(contributors=count, values=values, window=[low, high])
        codes = {problem.code for problem in result.problems}
        assert ("bad-window" in codes) == any(not low <= total <= high for total in sums)
        assert ("loose-window" in codes) == (low < min(sums) or high > max(sums))
        key = key_view(result.match, result.findings)
        assert key.ways == tuple(sums[total] for total in range(min(sums), max(sums) + 1))
        chance, after = naive_open_game(count, tuple(values))
        game = key.open_game
        assert game.odds == chance((low, high))
        outside = Fraction(sum(n for total, n in sums.items() if not low <= total <= high), sums.total())
        assert game.odds == (after(game.window, game.learns) if game.window else outside)


@pytest.mark.parametrize(
    ("sums", "total"),
    [((-3, 2), 1), ((-2, 3), 1), ((-4, 3), 1), ((-3, 4), 1), ((-3, 3), 0), ((-3, 3), 9)],
)
def test_z3_rejects_a_wrong_result(sums, total):
    match = examined(default=0, submissions="{Cy: 1}").match
    assert proof.confirm(match, Window(-3, 3), 1, Deadline()) == []
    with pytest.raises(Unproved, match="disagree"):
        proof.confirm(match, Window(*sums), total, Deadline())


def test_running_out_of_time_is_no_pass():
    result = examine(Path("match.yaml"), Proving(time_limit=0), GAME.starter())
    assert [problem.code for problem in result.problems] == ["unproved"]
    assert facts(result) == {}


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"window": [-3, 2]}, "bad-window", "submits 1, the sum is 3"),
        ({"window": [3, -3]}, "bad-window", "lower end first"),
        ({"window": [-3, 5]}, "loose-window", "reaches 5"),
        ({"window": [1]}, "schema", "at least 2"),
        ({"default": 2}, "bad-submission", "-1, 0 or 1"),
        ({"edition": "fourteen-onlookers", "values": [1, 2]}, "bad-submission", "edition's default"),
        ({"submissions": "{Cy: 1}"}, "bad-submission", '"Di" and "Ed"'),
        ({"submissions": "{Cy: 5}", "default": 0}, "bad-submission", "submitted 5"),
        ({"submissions": "{Edd: 1}", "default": 0}, "unknown-name", 'Did you mean "Ed"'),
        ({"submissions": "{Cy: 1, CY: 0}", "default": 0}, "schema", "two submissions"),
        ({"contributors": "[Cy, cy]"}, "schema", "Two contributors"),
        ({"contributors": "[Cy, Nobody]"}, "schema", "learn nobody"),
        ({"contributors": "Cy, Di"}, "schema", "list of names"),
        ({"contributors": 0}, "schema", "at least 1"),
        ({"values": [0, 1, 1]}, "schema", "twice"),
        ({"values": [0, 0.5]}, "schema", "whole number"),
        ({"values": None}, "schema", "edition"),
        ({"dmo": "Cy"}, "unknown-name", "duellists"),
        ({"clock": "{turn: 1m, bank: 5m, total: 9m}"}, "schema", "both a bank and a total"),
        ({"clock": "{turn: 3m, total: 2m}"}, "schema", "longer than the total"),
        ({"clock": "{bank: 5m}"}, "schema", "no turn limit"),
        ({"edition": "seven-members"}, "edition-differs", '"Ada" and "Bo"'),
        ({"contributors": 10**9}, "too-large", "at most 100"),
        ({"values": list(range(200))}, "too-large", "at most 101"),
        ({"values": [0, 10**9]}, "too-large", "10,000"),
        ({"window": [-3, 10**9]}, "too-large", "10,000"),
        ({"values": [0, 1, 3000]}, "odds-skipped", "odds"),
    ],
)
def test_a_fault_is_named(keys, code, words):
    [problem] = [problem.told(spoilers=True) for problem in examined(**keys).problems]
    assert problem.code == code
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    "typed", ["{Cy: 77}", "{Cy 77}", "{Cy: 77.5}", "[77]", "Cy 77", "{Zed: 77}", "{Cy: [77]}"]
)
def test_no_submission_is_told_without_spoilers(typed):
    problems = examined(default=0, submissions=typed).problems
    assert problems
    assert "77" not in str([problem.told(spoilers=False) for problem in problems])


@pytest.mark.parametrize(
    ("name", "window", "reveal", "clock", "longest"),
    [
        ("seven-members", (0, 14), "public", Clock(86_400, 172_800), (15 * 24 + 2 * 48) * 3600),
        ("Nine Onlookers", (0, 27), "private", Clock(180, total=900), 2 * 900),
        ("fourteen-onlookers", (-14, 14), "private", Clock(60, 300), 29 * 60 + 2 * 300),
    ],
)
def test_the_editions_are_as_published(name, window, reveal, clock, longest):
    result = edition(name)
    rules = result.match.rules
    assert (result.problems, rules.window, rules.reveal, rules.clock) == ((), window, reveal, clock)
    assert rules.must_learn == (rules.default == 0) == name.startswith("fourteen")
    assert key_view(result.match, result.findings).longest_seconds == longest


def test_a_file_overrides_its_edition():
    rules = edition("fourteen-onlookers", contributors=4, learn="optional", clock="{turn: 2m}").match.rules
    assert (rules.window, rules.must_learn, rules.clock) == ((-4, 4), False, Clock(120, 300))
    assert edition("fourteen-onlookers", clock="{total: 9m}").match.rules.clock == Clock(60, total=540)
    assert edition("fourteen-onlookers", clock="{bank: 0}").match.rules.clock == Clock(60)


@pytest.mark.parametrize(
    ("clock", "seconds"),
    [(None, None), ("{turn: 10s}", 70), ("{total: 1m}", 120), ("{turn: 10s, total: 35s}", 35 + 30)],
)
def test_the_longest_match(clock, seconds):
    result = examined(clock=clock)
    key = key_view(result.match, result.findings)
    assert (key.longest_turns, key.longest_seconds) == (7, seconds)


def test_the_starter_and_puzzles_pass_and_fit_the_schema():
    schema = jsonschema.Draft202012Validator(json_schema(GAME.model(), ["boundaries"]))
    for text in [GAME.starter(), *(path.read_text("utf-8") for path in PUZZLES.glob("boundaries-*.yaml"))]:
        assert examine(Path("match.yaml"), text=text).problems == ()
        schema.validate(yaml.safe_load(text))
    sound = {key: yaml.safe_load(value) for key, value in BASE.items()}
    assert schema.is_valid(sound | {"contributors": 3})
    for wrong in ({"contributors": 0}, {"contributors": "Cy"}, {"values": []}, {"reveal": "loud"}):
        assert not schema.is_valid(sound | wrong)


def test_checking_loads_no_pictures():
    code = (
        "import sys, pathlib, roundsmith.pipeline as pipeline;"
        "print(pipeline.examine(pathlib.Path(sys.argv[1])).ok, 'PIL' in sys.modules)"
    )
    command = [sys.executable, "-c", code, PUZZLES / "boundaries-seven-members.yaml"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "True False\n"
