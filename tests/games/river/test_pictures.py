from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from roundsmith.drawing.card import draw_card
from roundsmith.drawing.png import encode
from roundsmith.games.river.show import captions
from roundsmith.games.river.show.pictures.announcement import announcement_card
from roundsmith.games.river.show.pictures.key import key_posts
from roundsmith.games.river.show.pictures.objects import Tiles
from roundsmith.games.river.show.pictures.round_card import draw_round
from roundsmith.games.river.show.pictures.trial import draw_trial
from roundsmith.games.river.show.rules import announcement_text
from roundsmith.games.river.show.views import (
    AnnouncementView,
    InteractionView,
    KeyView,
    ObjectView,
    RoundView,
    TrialView,
)

GOAT = ObjectView("goat", "🐐")
ROUND = RoundView("", 1, 3, (GOAT, ObjectView("cabbage", "🥬"), ObjectView("wolf", "🐺")), 1, 2, 1)
TRIAL = TrialView(ROUND, "Ada", "Took the goat across", frozenset({0}), "far")


def test_the_same_round_gives_the_same_bytes_whatever_was_drawn_between() -> None:
    first = encode(draw_round(ROUND))
    draw_trial(TRIAL)
    assert encode(draw_round(ROUND)) == first


@pytest.mark.parametrize(
    "item",
    [
        ObjectView("goat"),
        ObjectView(emoji="🐐"),
        ObjectView("goat", image=encode(Image.new("RGB", (5, 9), "red"))),
    ],
)
def test_every_kind_of_object_shows(item: ObjectView) -> None:
    assert draw_round(replace(ROUND, objects=(item,))) != draw_round(replace(ROUND, objects=(GOAT,)))


def test_an_object_keeps_its_column_on_both_banks() -> None:
    crossed, waiting = draw_trial(TRIAL), draw_trial(replace(TRIAL, far_bank=frozenset()))
    changed = ImageChops.difference(crossed, waiting).getbbox()
    assert changed is not None
    left, top, right, bottom = changed
    assert right - left < 180 and bottom - top > 350


def test_cramped_names_get_a_legend() -> None:
    assert not Tiles.measure(ROUND, 82, 80).needs_legend
    assert Tiles.measure(replace(ROUND, objects=(ObjectView("hippopotamuses"),)), 82, 80).needs_legend


def test_a_failure_in_midstream() -> None:
    failed = replace(
        TRIAL, far_bank=frozenset(), boat="midstream", aboard=frozenset({0}), messages=("*Splash*",)
    )
    assert draw_trial(failed) != draw_trial(replace(failed, aboard=frozenset({1})))
    text = captions.trial_text(failed)
    assert r"\*Splash\*" in text
    assert "Start bank: B 🥬 cabbage, C 🐺 wolf" in text
    assert "midstream, carrying A 🐐 goat" in text
    assert "1 more to unlock the buzz" in text


def test_the_key_grows_with_the_solution() -> None:
    key = KeyView(ROUND, (InteractionView("the goat is alone", "Baa."),), ((0,), (), (1,)), 2**70, "easy")
    assert len([*key_posts(replace(key, solution=key.solution * 11))]) >= len([*key_posts(key)]) + 2
    assert "1. Take A 🐐 goat across\n2. Take nothing back" in captions.key_text(key)


def test_the_announcement_follows_the_settings() -> None:
    view = AnnouncementView("Final", ((5, 1),), 1, 90, 180, 3, ("Ada", "@here"), "@here")
    text = announcement_text(view)
    assert "1 minute 30 seconds" in text
    assert "@here" not in text
    assert draw_card(*announcement_card(view)) != draw_card(*announcement_card(replace(view, skips=2)))
