"""Swapping two rounds."""

from pathlib import Path

import pytest

from roundsmith.files.document import parse_document
from roundsmith.files.editing import Edit, apply_edits
from roundsmith.problems import ProblemsFound
from roundsmith.studio.reordering import discarded
from roundsmith.studio.reordering import swapped as swapped_at

SHARED = "rounds:\n  - objects: &cast [a, b]\n  - objects: *cast\n    boat: 2{}\n"


def swapped(ending, text, index=0):
    return swapped_at(parse_document(Path(f"a.{ending}"), text, []), ("rounds", index))


@pytest.mark.parametrize(
    ("ending", "frame", "first", "second"),
    [
        ("yaml", "rounds:\n%s\n\n%s\n# End.\n", "  # One.\n  - grid: |\n      R G", "  - boat: 2  # Two."),
        ("yaml", "Rounds:\n%s\n%s", "- boat: 1", "# Two.\n- boat: 2\n  objects: [a]"),
        (
            "yaml",
            "rounds:\n%s\n%s\n  # More.\n",
            "  - boat: 1\n    # answer: C1\n\n    # Sure.",
            "  - boat: 2",
        ),
        ("toml", "%s\n\n%s\n", "[[rounds]]\nboat = 1\n# answer: C1", "# Two.\n[[rounds]]\nboat = 2"),
        ("yaml", "rounds: [%s, %s]\n", "{boat: 1}", "{boat: 2}"),
        ("json", '{"rounds": [\n %s,\n %s\n]}', '{"boat": 1}', '{"boat": [2,\n 3]}'),
        ("toml", "rounds = [%s, %s]\n", "{boat = 1}", "{boat = 2}"),
        (
            "toml",
            "%s\n\n%s\n\n[clock]\nturn = 5\n",
            '# One.\n[[rounds]]\nboat = 1\n[[rounds.interactions]]\nwhen = "x"  # Why.',
            "[[rounds]]\nboat = 2",
        ),
    ],
)
def test_rounds_take_their_comments_and_layout_with_them(ending, frame, first, second):
    assert swapped(ending, frame % (first, second)) == frame % (second, first)


@pytest.mark.parametrize(
    ("ending", "head", "round_", "added"),
    [
        ("yaml", "rounds:\n", "  # Round {0}.\n  - boat: {0}\n    # answer {0}\n", "  - boat: 9\n"),
        ("toml", "", "# Round {0}.\n[[rounds]]\nboat = {0}\n# answer {0}\n\n", "[[rounds]]\nboat = 9\n\n"),
    ],
)
def test_no_comment_is_left_on_another_round(ending, head, round_, added):
    first, second = round_.format(1), round_.format(2)
    document = parse_document(Path(f"a.{ending}"), head + first + second, [])
    assert discarded(document, ("rounds", 0)).strip() == (head + second).strip()
    assert discarded(document, ("rounds", 1)).strip() == (head + first).strip()
    assert apply_edits(document, [Edit.insert(("rounds", 1), {"boat": 9})]) == head + first + added + second
    last = apply_edits(document, [Edit.insert(("rounds", 2), {"boat": 9})])
    assert last.strip() == (head + first + second + added).strip()


def test_an_alias_that_would_pass_its_anchor_is_written_out():
    rounds = parse_document(Path("a.yaml"), swapped("yaml", SHARED.format("")), []).data["rounds"]
    assert rounds == [{"objects": ["a", "b"], "boat": "2"}, {"objects": ["a", "b"]}]


@pytest.mark.parametrize(("text", "index"), [(SHARED.format("  # Mine."), 0), (SHARED.format(""), 1)])
def test_a_move_that_loses_a_comment_or_has_nowhere_to_go_is_refused(text, index):
    with pytest.raises(ProblemsFound):
        swapped("yaml", text, index)
