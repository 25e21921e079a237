"""A `#` that cuts a host's words short is reported, and a real comment never fails a file."""

from pathlib import Path

import pytest

import roundsmith
from roundsmith import games
from roundsmith.files.document import parse_document
from tests.cli.matches import RIVER, ROOT, write


def cut_offs(text):
    problems = []
    parse_document(Path("match.yaml"), text, problems)
    return [problem for problem in problems if problem.code == "cut-off-text"]


@pytest.mark.parametrize(
    ("severity", "text"),
    [
        ("warning", "say: Oh # no"),
        ("warning", "Say: Oh ## no"),
        ("warning", "say: You are #1"),
        ("warning", "say: You are  #1"),
        ("warning", "say: #1 fan"),
        ("warning", "say: You lose. #sad"),
        ("warning", "say: Press #"),
        ("warning", "say: The 🐐 went\n  over the # side"),
        ("warning", "text: The sky is # blue"),
        ("warning", "interactions:\n- If the goat is alone, then it says oh # no"),
        ("warning", "interactions:\n- If the goat is alone, then it says: we are #1"),
        ("warning", "interactions:\n- If the goat is alone, then it says: oh # no"),
        ("warning", "when: the goat is alone # unless the dog is there"),
        ("warning", "rule: The goat must not ride # twice in a row"),
        ("warning", "formula: goat.aboard # and wolf.aboard"),
        ("warning", "means: I am on a red square # or a blue one"),
        ("warning", "statements:\n- There are 2 red squares # to my left"),
        ("warning", "title: Match # 2"),
        ("warning", "title: Ada and # Bo"),
        ("warning", "players:\n- Ada #1"),
        ("note", "when: the goat is alone # the hard one"),
        ("note", "statements:\n- I am facing north # the lie"),
        ("note", "title: The Final # shown on every picture"),
        ("note", "interactions:\n- If the goat is alone, it cries. # unless the dog is there"),
        ("note", "say: Splash. # 2 spaces would be better"),
        (None, "say: Oh  # no"),
        (None, "say: Oh\t# no"),
        (None, "say: Splash! # the hard one"),
        (None, "say: A **splash!** # the hard one"),
        (None, "say: Splash! 💦 # the hard one"),
        (None, 'say: "Oh # no"'),
        (None, 'say: "Oh" # no'),
        (None, "say: C# minor"),
        (None, "say: Press #️⃣ now"),
        (None, "say: |\n  Oh # no"),
        (None, "title: # none yet"),
        (None, "when: the goat is alone   # unless I change my mind"),
        (None, "statements: # in order\n- I am facing north. # the lie"),
        (None, "interactions: # 2 of them\n- when: a\n  say: B."),
        (None, "objects:\n- 🐐 goat # the hero"),
        (None, "boat: 1 # seats"),
        (None, "values:\n- 1 #2"),
    ],
)
def test_how_sure_it_is(severity, text):
    assert [problem.severity for problem in cut_offs(text + "\n")] == ([severity] if severity else [])


def test_it_points_at_the_mark_and_quotes_no_secret(tmp_path):
    match = write(tmp_path / "a.yaml", RIVER.replace("Someone was gobbled.", "Wolfish # gobbling"))
    [problem] = roundsmith.check(match).files[0].problems
    assert (problem.code, problem.round, problem.line, problem.column) == ("cut-off-text", 1, 7, 22)
    assert not any(word in problem.message + problem.hint for word in ("Wolfish", "gobbling"))
    assert not roundsmith.check(match, strict=True).ok


def test_notes_never_crowd_out_a_warning():
    text = "statements:\n" + "- I am facing north # true\n" * 300 + "say: Oh # no\n"
    assert cut_offs(text)[-1].severity == "warning"


def test_the_starters_and_puzzles_have_only_real_comments():
    texts = [games.find_game(name).starter() for name in games.NAMES]
    texts += [path.read_text("utf-8") for path in (ROOT / "puzzles").glob("*.yaml")]
    assert [problem for text in texts for problem in cut_offs(text)] == []
