"""Batches of statements written from the rules alone, without sight of the grammar or the manual.

They are model-written and model-labelled. A label is a Python expression, or null where the manual says that
such a wording is refused. The grammar was fitted to batches 1 to 28. Batch 29 gives the manual's figure.
Batches 23, 25 and 28 have only the statements that needed a change, out of larger batches.
A label marked "relabelled" was corrected afterwards, because it went against the manual.
One marked "misread" is still read against its label.
"""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from tests.wording.gps_outcomes import outcome

LEAST_RIGHT = {1: 108, 2: 106, 3: 86, 4: 109, 5: 109, 6: 107, 7: 109, 8: 108}
LEAST_RIGHT |= {9: 175, 10: 177, 11: 176, 12: 161, 13: 168, 14: 168, 15: 207, 16: 185}
LEAST_RIGHT |= {17: 200, 18: 193, 19: 181, 20: 138, 21: 295, 22: 263, 23: 238, 24: 298}
LEAST_RIGHT |= {25: 330, 26: 287, 27: 328, 28: 30, 29: 328}


def batch(number):
    lines = Path(__file__).with_name(f"gps-{number}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("number", LEAST_RIGHT)
def test_statements_are_read_rightly_or_refused(number):
    outcomes = [(entry, outcome(entry["text"], entry["means"], 3)) for entry in batch(number)]
    counts = Counter(result for _, result in outcomes)
    print(number, dict(counts))
    assert [
        entry["text"] for entry, result in outcomes if result == "misread" and "misread" not in entry
    ] == []
    assert counts["right"] >= LEAST_RIGHT[number]


LIMITS = ["not", "never", "must", "diagonally", "twice", "first", "except in a corner", "unless I am on red"]


@pytest.mark.parametrize("seed", range(12))
def test_a_limiting_word_is_never_dropped(seed):
    text = random.Random(seed).choice([entry["text"] for entry in batch(4 + seed % 4)])
    if not STATEMENTS.is_clear(text):
        text = "The nearest red square that is on an edge is behind me."
    meaning, words = STATEMENTS.understand(text), text.rstrip(".").split()
    for limit in LIMITS:
        for at in range(len(words) + 1):
            limited = " ".join([*words[:at], limit, *words[at:]])
            if STATEMENTS.is_clear(limited):
                assert not STATEMENTS.same(STATEMENTS.understand(limited), meaning), limited
