"""Discord previews a picture in about 550 by 350."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from roundsmith.games.boundaries.show.pictures.history import draw_history
from roundsmith.games.boundaries.show.views import Ending, HistoryView, Move, Rules, Window
from roundsmith.games.divide.show.pictures.public import draw_results
from roundsmith.games.divide.show.views import Placing, ResultsView
from roundsmith.games.gps.show import views as gps
from roundsmith.games.gps.show.pictures.reveal import draw_reveal
from roundsmith.games.gps.show.pictures.round_card import draw_round as draw_grid
from roundsmith.games.river.show import views as river
from roundsmith.games.river.show.pictures.key import key_posts
from roundsmith.games.river.show.pictures.round_card import draw_round as draw_river
from roundsmith.games.river.show.pictures.trial import draw_trial
from roundsmith.referee.messages import EVERYONE
from roundsmith.referee.session import Session
from tests.matches import examine

PUZZLES = Path(__file__).parents[2] / "puzzles"
STANDARD = ["gps-match", "river-match", "boundaries-fourteen-onlookers", "divide-and-conquer"]
LONG = "The quick brown fox jumps over the lazy dog. " * 22


def previewed_height(picture, words):
    return min(size for _, size in words) * min(550 / picture.width, 350 / picture.height)


@pytest.mark.parametrize("name", STANDARD)
def test_every_picture_of_a_standard_match_can_be_read_in_a_preview(name, written):
    result = examine((PUZZLES / f"{name}.yaml").read_text("utf-8"))
    game, match, findings = result.game, result.match, result.findings
    pictures = {post.name: post.draw for post in game.posts(match, findings) if post.name != "announcement"}
    session = Session(game.referee(match, findings))
    rulings = map(session.feed, (PUZZLES / f"{name}.log").read_text("utf-8").splitlines())
    played = [m.picture for ruling in rulings for m in ruling.messages if m.picture and m.to == EVERYONE]
    assert len(played) > 3
    for label, draw in [*pictures.items(), *enumerate(played)]:
        picture, words = written(draw)
        assert picture.width >= 1.2 * picture.height, label
        assert previewed_height(picture, words) >= 11, label


def grid(side, statements):
    return gps.RoundView("The Final", 19, 19, (("red",) * side,) * side, tuple(statements))


def trial(objects, messages):
    card = river.RoundView("The Final", 3, 3, (river.ObjectView("ice cream van", "🐐"),) * objects, 3, 8, 4)
    action = "Took ice cream van, ice cream van and ice cream van across"
    return river.TrialView(card, "Ada", action, frozenset(), "start", frozenset(), tuple(messages), 3, "Bo")


def history(name):
    rules = Rules("The Final", ("12",), (-1, 0, 1), Window(-14, 14), duellists=(name, "Bo"))
    moves = tuple(Move(number, name, Window(number - 20, 14), "12") for number in range(7, 21))
    return HistoryView(rules, moves, ending=Ending(name, f"{name} challenges.", 3))


@pytest.mark.parametrize(
    "draw",
    [
        partial(draw_grid, grid(8, [LONG[:110]] * 6)),
        partial(draw_trial, trial(9, [LONG[:70]] * 4)),
        partial(draw_history, history("Alexandra")),
    ],
    ids=["long statements", "four messages", "twenty moves"],
)
def test_a_crowded_moment_of_a_standard_match_can_be_read_too(draw, written):
    assert previewed_height(*written(draw)) >= 11


@pytest.mark.parametrize(
    "draw",
    [
        partial(draw_grid, grid(26, ["I am here."])),
        partial(draw_grid, replace(grid(2, [LONG[:60]] * 60), title=LONG)),
        partial(
            draw_reveal,
            gps.RevealView(grid(26, [LONG]), (gps.AnswerView(0, 0, "east", 0),), "W" * 80, (("A", 1),)),
        ),
        partial(draw_river, trial(26, ()).round),
        partial(draw_trial, trial(26, [LONG] * 6)),
        partial(draw_history, history("W" * 80)),
        partial(draw_results, ResultsView("", (Placing("W" * 80, 1, None, True),) * 30)),
    ],
    ids=range(7),
)
def test_an_outsize_picture_is_wide_and_whole(draw, written):
    picture, words = written(draw)
    assert picture.width >= 1.2 * picture.height
    assert "hold." not in dict(words)


def test_more_than_any_picture_holds_is_said_to_be_in_the_text(written):
    picture, words = written(partial(draw_grid, grid(2, [LONG] * 70)))
    assert 1.2 * picture.height <= picture.width <= 4400
    assert "hold." in dict(words)


def test_long_notes_and_many_rounds_go_on_over_the_page(written):
    keys = {"title": LONG, "notes": [LONG, "a\n" * 60], "rounds": [{"boat": 1, "objects": ["goat"]}] * 30}
    result = examine(json.dumps({"game": "crossy-river", **keys}), "match.json")
    pages = [
        post for post in result.game.posts(result.match, result.findings) if post.name.startswith("rules-")
    ]
    drawn = [written(page.draw) for page in pages]
    assert all(previewed_height(*page) >= 11 for page in drawn)
    assert sum(text == "lazy" for _, words in drawn for text, size in words if size == 28) == 22


def test_a_key_of_many_long_interactions_is_paged():
    key = river.KeyView(trial(9, ()).round, (river.InteractionView(LONG, LONG),) * 200, ((0,),), 1)
    pages = list(key_posts(key))
    assert [page.name for page in pages[:2]] == ["round-03-key", "round-03-key-page-02"]
    assert len(pages) > 200 and all(page.draw().height <= 700 for page in pages[::60])
