"""Notes, sums and turns of phrase, and the near misses that must not be taken for them."""

import pytest

from roundsmith.games.gps.language.sentences import STATEMENTS
from roundsmith.problems import ProblemsFound
from tests.games.gps.test_colloquial import steps_to
from tests.games.gps.test_inventive import number_of
from tests.wording.gps_outcomes import outcome

BEHIND, ROW = "s.ahead < 0", "s.north == 0"


def has(colour, ahead, right):
    return number_of(colour, f"(s.ahead, s.right) == ({ahead}, {right})")


MEANINGS = {
    "row 3": "me.row == 3",
    "my row: no black": f"not {number_of('black', ROW)}",
    "facing N or E": "facing in (north, east)",
    "closest green is 3 away": f"{steps_to('green')} == 3",
    "not touching a single yellow": f"not {number_of('yellow', 's.steps == 1')}",
    "on green unless i'm in row 1": "me.colour == green or me.row == 1",
    "reds > blues in my row": f"{number_of('red', ROW)} > {number_of('blue', ROW)}",
    "greens left = greens right": (
        f"{number_of('green', 's.right < 0')} == {number_of('green', 's.right > 0')}"
    ),
    "reds ahead - reds behind = -2": f"{number_of('red', 's.ahead > 0')} + 2 == {number_of('red', BEHIND)}",
    "Two thirds of the reds are behind me.": (
        f"3 * {number_of('red', BEHIND)} == 2 * {number_of('red', 'True')}"
    ),
    "At most 25% of my neighbours are red.": f"4 * {number_of('red', 's.steps == 1')} <= len(neighbours(me))",
    "Behind me nothing is red.": f"not {number_of('red', BEHIND)}",
    "Red is closer than any other colour.": "me.colour == red",
    "My colour appears more often than red does.": (
        f"{number_of('me.colour', 'True')} > {number_of('red', 'True')}"
    ),
    "The square to the left of the square ahead of me is blue.": has("blue", 1, -1),
    "The square I'd land on if I stepped back is blue.": has("blue", -1, 0),
    "Exactly two of my knight moves land on red.": f"{number_of('red', 'abs(s.north * s.east) == 2')} == 2",
    "I touch red or green, but not both.": "len({s.colour for s in neighbours(me)} & {red, green}) == 1",
    "My row is free of purple, but my column isn't.": (
        f"not {number_of('purple', ROW)} and {number_of('purple', 's.east == 0')}"
    ),
    "I am north of the centre.": "2 * me.row <= height",
    "I'm nearer to the edge on my left than the one on my right.": "sum(s.right for s in squares) > 0",
    "A step back would increase my distance to red.": (
        f"any(t.steps == -t.ahead == 1 and {steps_to('red')} < min(abs(s.ahead + 1) + abs(s.right)"
        " for s in squares if s.colour == red) for t in squares)"
    ),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_it_means_what_it_says(text):
    assert outcome(text, MEANINGS[text], 8) == "right"


@pytest.mark.parametrize(
    "text",
    [
        "A third red square is behind me.",
        "The squares to my left match the squares to my right.",
        "The reds to my left are higher than the reds to my right.",
        "There are exactly 2 yellows in a column next to mine.",
        "The nearest red is 2 steps away, and no other.",
        "There is a row north of me, and it has no green in it.",
        "Two knight moves put me on red.",
        "A knight would never reach a red square.",
        "On an edge the nearest red is 2 steps away.",
        "facing north, there are 2 reds ahead",
        "My row has no red, but my column does not.",
        "There are 2 squares behind me, a red one to my left.",
        "There are 2 squares directly ahead and both match.",
        "If I stepped forward, there would be no more reds ahead of me.",
        "The square behind the square in front of me is red.",
        "Someone on the square ahead would be behind a red.",
        "I have more room ahead than to my left.",
        "I am not definitely on red.",
        "My row has fewer colours than my column: it has more colours.",
        "There is red to my left and right.",
    ],
)
def test_a_near_miss_is_refused(text):
    with pytest.raises(ProblemsFound):
        STATEMENTS.read(text)
