"""Every sentence that release 8e95125 accepted keeps its meaning, whatever grammar reads it now.

The sentences were spun, with seed 1, from that release's own templates: first to reach each template and
each alternative in it, then at random, with other spellings (are, isn't, tile, emoji) mixed in. Those that
it accepted were stored with what it made of them. Many are poor English. Never regenerate the tables from
later code: if a meaning has to change, list it in `CORRECTIONS`.

In both files, a line that starts with "@" sets the scene. Any other is a table, a tab and a sentence.

GPS: the table has a word for each grid, with a hex digit for each square, row by row from the north-west.
Its bits say whether the sentence is true facing north (8), east (4), south (2) and west (1). A "-" marks a
grid on which the sentence was refused, as "the red square" is where there are two.

River: a trial is a list of loads from the start, as column letters or "-" for none, and is played on whatever
fires. The table is in base64, highest bit first. One bit says whether the rule fires at the start. Then each
crossing has two: whether it fires in midstream, and whether it fires on the banks after landing, even if it
fired in midstream. A whole "If ..., then ..." is followed by a tab and the message that it announces. Any
other sentence is a `when:` that has a `say:` beside it.
"""

import re
from base64 import b64encode
from pathlib import Path

import pytest

from tests.released.sentence_tables import ProblemsFound, gps_tables, river_table

_SEVERAL = r"any (2|3|two|three)\b"
_EACH = "separated|split|parted|different|before|after|times|not alone"
RIVER_CORRECTIONS = [
    (
        rf"(?i){_SEVERAL}.*({_EACH})|({_EACH}).*{_SEVERAL}",
        "Only the leftmost of the chosen objects was tested.",
    ),
    (r"boat (ever )?goes (across|back) (empty|with nothing)", "The direction was dropped."),
]
GPS_CORRECTIONS = [
    (r"(?i)^neither .* nor .*(\d|two|at most)", "The two lines were counted together, and not each."),
]
# A pronoun in a message pointed into the hidden half. It is now the object's name.
NAMED = re.compile(r"\b(it|they)\b", re.IGNORECASE)
# Deliberate departures from the release, as (a regular expression to search sentences for, the reason).
CORRECTIONS: dict[str, list[tuple[str, str]]] = {"gps": GPS_CORRECTIONS, "river": RIVER_CORRECTIONS}

MOST_SHOWN = 60


def stored(game):
    """The scene, as a list of values for each key, and the fields of every other line."""
    scene, rows = {}, []
    for line in Path(__file__).with_name(f"sentences-{game}.txt").read_text("utf-8").splitlines():
        if line.startswith("@"):
            key, value = line[1:].split(" ", 1)
            scene.setdefault(key, []).append(value)
        else:
            rows.append(line.split("\t"))
    return scene, rows


def packed(truths):
    bits = "".join("01"[truth] for truth in truths) + "0" * (-len(truths) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8)


def gps_judge(scene):
    grids = [tuple(tuple(row.split()) for row in grid.split("/")) for grid in scene["grid"]]

    def fault(table, sentence):
        pairs = zip(table.split(), gps_tables(sentence, grids), strict=True)
        for number, (expected, truths) in enumerate(pairs, 1):
            if expected != "-" and truths is None:
                return f"refused on grid {number}"
            if expected != "-" and packed(truths).hex()[: len(truths) // 4] != expected:
                return f"differs on grid {number}"
        return None

    return fault


def river_judge(scene):
    trials = tuple(
        tuple(tuple(ord(letter) - ord("A") for letter in load.strip("-")) for load in trial.split())
        for trial in scene["trial"]
    )

    def fault(table, sentence, message=None):
        said, truths = river_table(sentence, None if message else "Splash.", scene["round"][0], trials)
        if b64encode(packed(truths)).decode() != table:
            return "differs"
        expected = ".+".join(map(re.escape, NAMED.split(message or said)[::2]))
        return None if re.fullmatch(expected, said, re.IGNORECASE) else f"announces {said!r}"

    return fault


@pytest.mark.parametrize(("game", "judge"), [("gps", gps_judge), ("river", river_judge)])
def test_released_sentences_keep_their_meanings(game, judge):
    scene, rows = stored(game)
    assert len(rows) >= 2000
    fault_of, faults = judge(scene), {}
    for table, sentence, *message in rows:
        try:
            fault = fault_of(table, sentence, *message)
        except ProblemsFound as refusal:
            fault = f"refused ({refusal.problems[0].code})"
        if fault:
            faults[sentence] = fault

    patterns = [pattern for pattern, _reason in CORRECTIONS[game]]
    changed = [
        f"{fault}: {sentence}"
        for sentence, fault in faults.items()
        if not any(re.search(pattern, sentence) for pattern in patterns)
    ]
    if changed:
        heading = f"{len(changed)} of {len(rows)} sentences have changed. The shortest:"
        pytest.fail("\n".join([heading, *sorted(changed, key=len)[:MOST_SHOWN]]), pytrace=False)
    idle = [pattern for pattern in patterns if not any(re.search(pattern, sentence) for sentence in faults)]
    assert not idle, "These corrections cover no sentence that has changed."
