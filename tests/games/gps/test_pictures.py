from dataclasses import replace
from itertools import combinations

import pytest

from roundsmith.chat.splitting import split_posts
from roundsmith.drawing.card import draw_card
from roundsmith.drawing.png import encode
from roundsmith.games.gps.show import captions
from roundsmith.games.gps.show.pictures.announcement import announcement_card
from roundsmith.games.gps.show.pictures.compass import HEADINGS
from roundsmith.games.gps.show.pictures.key import key_posts
from roundsmith.games.gps.show.pictures.reveal import draw_reveal
from roundsmith.games.gps.show.pictures.round_card import draw_round
from roundsmith.games.gps.show.pictures.squares import PALETTES, square
from roundsmith.games.gps.show.views import (
    AnnouncementView,
    AnswerView,
    KeyView,
    PaletteName,
    RevealView,
    RoundView,
)

ROUND = RoundView("", 1, 19, (("red", "black"), ("blue", "green")), ("I am *here*.", "I am in a corner."))
ANSWER = AnswerView(1, 0, "east", 1)


def draw_key(view):
    return next(key_posts(view)).draw()


def test_marking_a_key_leaves_no_trace_on_the_public_card() -> None:
    before = encode(draw_round(ROUND))
    draw_key(KeyView(ROUND, (ANSWER,), ("one", "two")))
    assert encode(draw_round(ROUND)) == before


@pytest.mark.parametrize("palette", PALETTES)
def test_squares_differ_in_shape_as_well_as_hue(palette: PaletteName) -> None:
    def letter_pixels(colour: str) -> set[tuple[int, int]]:
        grey = square(colour, palette, 27).convert("L")
        inside = [(x, y) for x in range(4, 23) for y in range(4, 23)]
        return {place for place in inside if abs(grey.getpixel(place) - grey.getpixel((3, 13))) > 50}

    for first, second in combinations(map(letter_pixels, PALETTES[palette]), 2):
        assert len(first ^ second) > 10


@pytest.mark.parametrize(("columns", "rows"), [(1, 2), (2, 1), (26, 1), (1, 26), (26, 26)])
def test_the_last_square_of_any_grid_is_on_the_card(columns: int, rows: int) -> None:
    red_row = ("red",) * columns
    view = replace(ROUND, grid=(red_row,) * rows)
    assert draw_round(view) != draw_round(replace(view, grid=(*view.grid[:-1], (*red_row[:-1], "blue"))))
    assert all(post.count("```") in (0, 2) for post in split_posts(captions.round_text(view)))


def test_each_facing_is_marked_differently_on_the_grid() -> None:
    keys = [draw_key(KeyView(ROUND, (replace(ANSWER, facing=facing),), ("", ""))) for facing in HEADINGS]
    assert len({key.crop((0, 0, key.width // 3, 390)).tobytes() for key in keys}) == 4


def test_the_caption_holds_the_grid_and_inert_statements() -> None:
    text = captions.round_text(ROUND)
    assert "```\n    A B\n  +----\n1 | R K\n2 | B G\n```" in text
    assert r"1. I am \*here\*." in text


def test_the_reveal_names_the_answer_and_the_scorer() -> None:
    reveal = RevealView(ROUND, (ANSWER,), "Ada", (("Ada", 1), ("Bo", 0)))
    assert captions.reveal_text(reveal).splitlines() == [
        "## Round 1: Ada scores",
        "Answer: **B1, East**. Statement 2 is false: I am in a corner.",
        "Score: Ada **1**, Bo **0**",
    ]
    assert draw_reveal(reveal) != draw_reveal(replace(reveal, scorer=None))


def test_the_announcement_shows_the_clocks_and_the_palette() -> None:
    view = AnnouncementView("", 19, 10, 300, 45, ROUND)
    assert "locks you out for 45 seconds" in captions.announcement_text(view)
    assert draw_card(*announcement_card(view)) != draw_card(
        *announcement_card(replace(view, palette="colour-blind"))
    )
