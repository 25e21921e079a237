import pytest

from roundsmith.games.boundaries.game import GAME
from roundsmith.games.boundaries.show.pictures.history import draw_history
from roundsmith.games.boundaries.show.pictures.number_line import NumberLine
from roundsmith.games.boundaries.show.views import Ending, HistoryView, Move, Window
from tests.games.boundaries.files import edition, examined


def posted(result, folder):
    posts = [post for post in GAME.posts(result.match, result.findings) if post.folder == folder]
    return [(post.name, post.text, post.draw().tobytes()) for post in posts]


def test_public_posts_do_not_depend_on_the_submissions():
    one, other = examined(default=0, submissions="{Cy: 1}"), examined(default=0)
    assert posted(one, "public") == posted(other, "public")
    assert posted(one, "host") != posted(other, "host")


def test_the_announcement_states_the_settings():
    (name, text, _), *_ = posted(edition("fourteen-onlookers", title="'@everyone *hi*'"), "public")
    assert name == "announcement"
    for fact in (
        "Bo (DMO)",
        "1 to 14",
        "-1, 0 or 1",
        "[-14, 14]",
        "counts as 0",
        "Only you",
        "bank of 5 minutes",
    ):
        assert fact in text
    assert "@everyone" not in text


@pytest.mark.parametrize(
    "keys",
    [
        {"contributors": 1, "values": [5], "submissions": "{1: 5}"},
        {"contributors": 100, "values": [-50, 50], "default": 50, "submissions": "{}"},
        {"contributors": 2, "values": [10**13, 10**13 + 3], "duellists": f"[{'W' * 80}, 🐐]"},
    ],
)
def test_extreme_settings_are_drawn(keys):
    result = examined(**keys)
    rules = result.match.rules
    point = Window(rules.window.low, rules.window.low)
    move, ending = Move(30, rules.duellists[0], point, "1"), Ending(rules.duellists[0], "Time.", point.low)
    pictures = [post.draw() for post in GAME.posts(result.match, result.findings)]
    pictures.append(draw_history(HistoryView(rules, (move,), ending=ending)))
    assert all(picture.width >= 1.2 * picture.height for picture in pictures[1:])


def test_the_number_line_is_to_scale():
    line = NumberLine(Window(-14, 14))
    assert line.x(0) - line.x(-14) == line.x(14) - line.x(0) == 2 * (line.x(7) - line.x(0)) > 0


def test_a_contributors_number_is_not_mistaken_for_a_submission():
    result = examined(contributors="2", submissions="{1: 0, 2: 1}")
    assert "Contributor 1 and Contributor 2" in posted(result, "public")[0][1]
    assert "Contributor 2: 1" in posted(result, "host")[0][1]
