"""Joining this page's changes with another editor's."""

from pathlib import Path
from random import Random

import pytest

from roundsmith.studio.merging import Clash, merged

PATH = Path("a.yaml")
BASE = "a: 1\nb: 2\nc: 3\n"


@pytest.mark.parametrize("seed", range(30))
def test_changes_to_different_lines_are_all_kept(seed):
    chance = Random(seed)
    base, mine, theirs, both = ([f"key{n}: old\n" for n in range(12)] for _ in range(4))
    for line in chance.sample(range(12), 6):
        chance.choice([mine, theirs])[line] = both[line] = f"key{line}: new\n"
    result = merged(PATH, *map("".join, (base, mine, theirs)))
    assert (result.mine, result.clashes) == ("".join(both), ())


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("z: 0\n" + BASE, "a: 1\nb: 2\n", "z: 0\na: 1\nb: 2\n"),
        ("a: 5\nb: 2\nc: 7\n", "a: 5\nb: 6\nc: 3\n", "a: 5\nb: 6\nc: 7\n"),
        (BASE + "d: 4\n", "a: 1\nb: 2\nc: 9", "a: 1\nb: 2\nc: 9\nd: 4\n"),
    ],
)
def test_additions_removals_and_equal_changes_merge(mine, theirs, both):
    assert merged(PATH, BASE, mine, theirs).mine == merged(PATH, BASE, theirs, mine).mine == both


def test_a_clash_is_shown_and_the_rest_is_merged_either_way():
    result = merged(PATH, BASE, "a: 5\nb: 6\nc: 3\n", "a: 1\nb: 7\nc: 8\n")
    assert result.clashes == (Clash("b: 6\n", "b: 7\n"),)
    assert (result.mine, result.theirs) == ("a: 5\nb: 6\nc: 8\n", "a: 5\nb: 7\nc: 8\n")


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ("d: 4\n" + BASE, BASE + "d: 5\n"),
        ("a: 1\nc: 3\n", "a: 1\nb: 6\nc: 3\n"),
        (BASE + "d: 4\n", BASE + "e: 5\n"),
    ],
)
def test_changes_that_do_not_go_together_clash(mine, theirs):
    result = merged(PATH, BASE, mine, theirs)
    assert (result.mine, result.theirs, bool(result.clashes)) == (mine, theirs, True)
