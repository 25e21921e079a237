"""After "If ...," any words can be the event, so more of the rule can hide there.

The sentences are model-written and model-labelled, and the checks were fitted only to "you trip" among them.
Those with a label go on with more of the rule. Those without one only tell a story.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from roundsmith.problems import ProblemsFound
from tests.wording.river_labels import read
from tests.wording.test_river_batches import outcome

LINES = Path(__file__).with_name("river-events.jsonl").read_text("utf-8").splitlines()
ENTRIES = [json.loads(line) for line in LINES]


def codes(text):
    try:
        return {problem.code for problem in read(text)[1]}
    except ProblemsFound:
        return {"refused"}


def test_few_rules_pass_for_a_message_without_a_warning():
    counts = Counter(outcome(entry) for entry in ENTRIES if entry["means"])
    print(dict(counts))
    assert counts["misread"] <= 18
    assert counts["right"] >= 101


def test_few_stories_are_taken_for_more_of_the_rule():
    counts = Counter(code for entry in ENTRIES if not entry["means"] for code in codes(entry["text"]))
    print(dict(counts))
    assert counts["doubtful-sentence"] <= 6
    assert counts["no-message"] == 0


@pytest.mark.parametrize(
    "event",
    ["the corn goes with it", "the wolf keeps out", "take only the cat", "the dog is mandatory"],
)
def test_an_event_with_no_word_of_its_own_is_warned_of(event):
    assert codes(f"If the cat rides, {event}.") == {"doubtful-sentence"}


@pytest.mark.parametrize(
    "event",
    ["the river takes you", "the cat is no more", "you trip over it", "the boat goes under", "it has a fit"],
)
def test_a_story_in_plain_words_passes(event):
    assert codes(f"If the cat rides, {event}.") == set()


def test_a_story_with_a_word_of_play_gets_a_note_that_keeps_its_secret():
    _, [note] = read("If the cat rides, every seat gets soaked.")
    assert (note.code, note.severity) == ("check-event", "note")
    assert "soaked" in note.told(True).message
    assert "soaked" not in repr(note.told(False))
