"""Swapping two rounds."""

from pathlib import Path

import pytest

from roundsmith.files.document import parse_document
from roundsmith.problems import ProblemsFound
from roundsmith.studio.reordering import swapped_rounds

SHARED = "rounds:\n  - objects: &cast [a, b]\n  - objects: *cast\n    boat: 2{}\n"


def swapped(ending, text, index=0):
    return swapped_rounds(parse_document(Path(f"a.{ending}"), text, []), index)


@pytest.mark.parametrize(
    ("ending", "frame", "first", "second"),
    [
        ("yaml", "rounds:\n%s\n\n%s\n# End.\n", "  # One.\n  - grid: |\n      R G", "  - boat: 2  # Two."),
        ("yaml", "Rounds:\n%s\n%s", "- boat: 1", "# Two.\n- boat: 2\n  objects: [a]"),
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


def test_an_alias_that_would_pass_its_anchor_is_written_out():
    rounds = parse_document(Path("a.yaml"), swapped("yaml", SHARED.format("")), []).data["rounds"]
    assert rounds == [{"objects": ["a", "b"], "boat": "2"}, {"objects": ["a", "b"]}]


@pytest.mark.parametrize(("text", "index"), [(SHARED.format("  # Mine."), 0), (SHARED.format(""), 1)])
def test_a_move_that_loses_a_comment_or_has_nowhere_to_go_is_refused(text, index):
    with pytest.raises(ProblemsFound):
        swapped("yaml", text, index)
