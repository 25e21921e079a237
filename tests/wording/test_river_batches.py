"""Batches of rules written from the game's rules alone, without sight of the grammar or the manual.

They are model-written and model-labelled. A label that contradicted the manual, mostly on "outnumber" and
"alone", is marked `relabelled`. One that is still read against its label is marked `misread`.
The grammar was fitted to batches 1 to 30, and to others like them. Batches 19, 21, 23, 28 and 30 are the
rules of those others that needed a change. Batch 26 comes from writers who tried the reader to find
misreadings. Batch 31 gives the manual's figure.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from roundsmith.problems import ProblemsFound
from tests.wording.river_labels import agrees, read

LEAST_RIGHT = {1: 108, 2: 103, 3: 103, 4: 109, 5: 106, 6: 107, 7: 105, 8: 104, 9: 104}
LEAST_RIGHT |= {10: 138, 11: 161, 12: 187, 13: 175, 14: 177, 15: 186, 16: 179, 17: 141}
LEAST_RIGHT |= {18: 287, 19: 267, 20: 271, 21: 159, 22: 276, 23: 112, 24: 278, 25: 499, 26: 160, 27: 243}
LEAST_RIGHT |= {28: 255, 29: 256, 30: 218, 31: 272}


def outcome(entry):
    try:
        rule, problems = read(entry["text"])
    except ProblemsFound:
        return "refused"
    if agrees(rule.condition, entry["means"], 60):
        return "right"
    return "warned" if any(problem.code == "doubtful-sentence" for problem in problems) else "misread"


@pytest.mark.parametrize("number", LEAST_RIGHT)
def test_rules_are_read_rightly_or_refused(number):
    lines = Path(__file__).with_name(f"river-{number}.jsonl").read_text("utf-8").splitlines()
    outcomes = [(entry, outcome(entry)) for entry in map(json.loads, lines)]
    counts = Counter(result for _, result in outcomes)
    print(number, dict(counts))
    assert [
        entry["text"] for entry, result in outcomes if result == "misread" and "misread" not in entry
    ] == []
    assert counts["right"] >= LEAST_RIGHT[number]
