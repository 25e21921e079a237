"""Files, logs and scripts that worked in a release still give the same results.

A failure here is a broken promise: mend the code, and leave `inputs/` and `results.json` as they are.
List a true correction in `CORRECTIONS`.
"""

import json
import re
import shutil

import pytest

import roundsmith
from tests.released.cases import INPUTS, RESULTS, STARTERS, cases
from tests.released.comparing import at_least, differences, exactly
from tests.released.observing import observe, run

STORED = json.loads(RESULTS.read_bytes())
# Stored results that were wrong: a pattern for the case, one for the place in its result, and the reason.
CORRECTIONS = [
    (
        r"json solve \S*(river|wolf-goat|missionaries|jealous)",
        r"result\.key\[\d+\]\.difficulty\.(score|grade) was",
        "Rivers were graded by a learner that was told each rule as it fired, which no player is.",
    ),
]


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    return shutil.copytree(INPUTS, tmp_path_factory.mktemp("released") / "inputs")


@pytest.mark.parametrize("case", STORED, ids=lambda case: case[:90])
def test_the_result_is_as_released(case, inputs, monkeypatch):
    monkeypatch.chdir(inputs)
    corrected = [place for cases_, place, _reason in CORRECTIONS if re.match(cases_, case)]
    found = differences(STORED[case], observe(case))
    assert [one for one in found if not any(re.match(place, one) for place in corrected)] == []


@pytest.mark.parametrize("name", STARTERS)
def test_the_command_writes_the_released_starter(name, tmp_path):
    fresh = tmp_path / (INPUTS / name).name
    assert run(*STARTERS[name].split(), "-o", str(fresh)).exit_code == 0
    assert roundsmith.load(fresh).data == roundsmith.load(INPUTS / name).data


def test_every_case_is_recorded():
    assert set(cases()) == set(STORED)


@pytest.mark.parametrize(
    ("stored", "found", "is_kept"),
    [
        ({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3}, True),
        (at_least("ab"), at_least("abbc"), True),
        ({"a": None}, {}, False),
        ([1], [1, 2], False),
        ([1], [True], False),
        (at_least("abb"), at_least("abc"), False),
        (exactly({}), exactly({"Ada": 30}), False),
        (exactly({"Ada": 1}), exactly({"Ada": 2}), False),
    ],
)
def test_only_additions_are_allowed(stored, found, is_kept):
    assert (not list(differences(stored, found))) == is_kept
