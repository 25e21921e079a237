"""Seeded random damage to files and sentences: never a traceback, a mark out of place or a leak."""

import copy
import json
import random
import re
from pathlib import Path

import pytest
import yaml

from roundsmith import pipeline
from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.games.river.language.sentences import rule_language
from roundsmith.games.river.load.objects import Cast
from roundsmith.games.river.puzzle import Thing
from tests.files.samples import FORMATS, SAMPLES, marked, written
from tests.matches import examine

TRIES = 60
KEYSTROKES = [*" \n\t:-#*&![]{},\"'“”\\=.(|>?%@`0é🐐\0", ": ", "- ", "  ", "---\n", "<<: ", ":goat:", '"""']
ODD_VALUES = [
    None,
    "",
    "x",
    "-1",
    "0",
    "2",
    "9" * 14,
    "²",
    "🐐",
    "??",
    "a\nb",
    [],
    {},
    [[]],
    [None],
    {"": ""},
]
# The words of the samples that only their rules and answers hold.
SECRETS = re.compile("Splash|crunch|alone together|B1, East")
ODD_WORDS = [
    *"(),\"“'0²٣-🐐🟥",
    "99999999999",
    "'s",
    ":goat:",
    ":red_square:",
    "not",
    "or",
    "if",
    "then",
    "  ",
]


def mistyped(text, rng):
    for _ in range(rng.randint(1, 3)):
        lines, at = text.split("\n"), rng.randrange(len(text))
        row, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        match rng.randrange(6):
            case 0:
                del lines[row]
            case 1:
                lines[row] = " " * rng.randrange(10) + lines[row].lstrip()
            case 2:
                lines.insert(other, lines[row])
            case _:
                lines = [text[:at] + rng.choice(["", *KEYSTROKES]) + text[at + rng.randrange(3) :]]
        text = "\n".join(lines) or " "
    return text


def slots(data):
    """Each list or mapping in the data, with each of its positions."""
    for step in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, step
        yield from slots(data[step])


def misfilled(data, rng, values=ODD_VALUES):
    data = copy.deepcopy(data)
    holder, step = rng.choice(list(slots(data)))
    match rng.randrange(8):
        case 0:
            del holder[step]
        case 1 if isinstance(holder, dict):
            holder[step + "z"] = holder.pop(step)
        case 2:
            holder[step] = [holder[step]]
        case _:
            holder[step] = copy.deepcopy(rng.choice(values))
    return data


def assert_is_explained(examined, text):
    assert examined.match is not None or not examined.ok, text
    lines = (examined.document.text if examined.document else text).expandtabs(2).split("\n")
    for problem in examined.problems:
        assert problem.message and problem.hint, text
        assert 1 <= problem.line <= len(lines), text
        assert 1 <= problem.column <= len(lines[problem.line - 1]) + 1, text
        assert not SECRETS.search(repr(problem.told(False))), text


@pytest.mark.parametrize("syntax", FORMATS)
@pytest.mark.parametrize("game", SAMPLES)
def test_a_mistyped_file_is_explained(game, syntax):
    rng, sound = random.Random(game + syntax), written(SAMPLES[game], syntax)
    for _ in range(TRIES):
        text = mistyped(sound, rng)
        assert_is_explained(pipeline.read(Path(f"match.{syntax}"), text), text)


@pytest.mark.parametrize("game", SAMPLES)
def test_odd_values_are_explained_or_proved(game):
    rng, sound = random.Random(game), yaml.safe_load(SAMPLES[game])
    for _ in range(TRIES // 2):
        text = json.dumps(misfilled(misfilled(sound, rng), rng), indent=1)
        assert_is_explained(examine(text, "match.json"), text)


def jumbled(sentences, rng):
    words = rng.choice(sentences).rstrip(".").split()
    for _ in range(rng.randrange(3)):
        donor, at = rng.choice(sentences).rstrip(".").split(), rng.randrange(len(words) + 1)
        tail = [rng.choice(["and", "or", ","]), *donor]
        words[at : at + rng.randrange(2)] = rng.choice([[rng.choice(ODD_WORDS)], [rng.choice(donor)], tail])
    return " ".join(words)


@pytest.mark.parametrize("game", ["crossy-river", "faulty-gps"])
def test_a_jumbled_sentence_is_proved_or_marked_at_the_word_that_is_named(game):
    rng, data = random.Random(game), yaml.safe_load(SAMPLES[game])
    things = tuple(Thing(name, "", (), 1, None) for name in ("goat", "wolf", "cabbage"))
    examples = (
        rule_language(Cast(things), 2, "condition") if game == "crossy-river" else STATEMENTS
    ).examples
    sentences = [re.sub(r"\w+ group", "quadrupeds", example) for example in examples]
    named = 0
    for _ in range(TRIES):
        sentence = jumbled(sentences, rng)
        if game == "crossy-river":
            data["rounds"][0]["interactions"] = [{"when": sentence, "say": "No."}]
        else:
            data["rounds"][0]["statements"] = [sentence]
        text = json.dumps(data, indent=1, ensure_ascii=False)
        examined = examine(text, "match.json")
        assert_is_explained(examined, text)
        for problem in examined.problems:
            if word := re.match(r'The word "(\w+)"', problem.told(True).message):
                assert marked(text, problem).startswith(word[1]), text
                named += 1
    assert named > TRIES // 10


@pytest.mark.parametrize("quantity", ["at least", "at most", "more than", "fewer than", "exactly", "any"])
@pytest.mark.parametrize("number", ["0", "999999999"])
def test_an_extreme_number_in_a_rule_is_explained_or_proved(quantity, number):
    text = SAMPLES["crossy-river"].replace(
        "the wolf and the goat are alone together", f"{quantity} {number} of the quadrupeds are in the boat"
    )
    assert_is_explained(examine(text), text)
