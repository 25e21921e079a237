from functools import partial

import pytest
from PIL import Image

import roundsmith
from roundsmith import games
from roundsmith.drawing.card import Card, Header, draw_card
from roundsmith.drawing.layout import Block, breakable_stack
from roundsmith.drawing.pages import paged
from roundsmith.drawing.table import table
from tests.cli.matches import write


@pytest.mark.parametrize("game", games.NAMES)
def test_every_game_has_its_rules_as_wide_pages(tmp_path, game):
    roundsmith.build(write(tmp_path / "a.yaml", games.find_game(game).starter()), tmp_path)
    pages = sorted((tmp_path / "a/public").glob("rules-*.png"))
    assert len(pages) > 1
    assert [page.name for page in pages] == [f"rules-{n + 1:02}.png" for n in range(len(pages))]
    for page in pages:
        assert page.with_suffix(".txt").is_file()
        with Image.open(page) as picture:
            assert picture.width >= 1.2 * picture.height


def test_each_block_is_on_one_page_and_no_page_ends_on_a_heading():
    painted = []

    def block(name, height, **more):
        return Block(height, lambda canvas: painted[-1].append(name), **more)

    entries = breakable_stack([block(name, 200) for name in "bcd"], gap=10)
    blocks = [block("a", 400), block("Rules", 30, is_heading=True), entries, block("tall", 2000)]
    for page in paged(Card(Header("Kicker", "Title", "RULES"), blocks)):
        painted.append([])
        draw_card(*page)
    assert painted == [["a"], ["Rules", "b", "c"], ["d"], ["tall"]]


def test_a_table_has_its_head_on_every_page(written):
    rows = [(f"row{number}",) for number in range(40)]
    pages = paged(Card(Header("", "", "KEY"), [table(("Head",), rows)]))
    words = [[text for text, _ in written(partial(draw_card, *page))[1]] for page in pages]
    assert len(words) > 2 and all(page.count("Head") == 1 for page in words)
    assert [text for page in words for text in page if text.startswith("row")] == [row for (row,) in rows]
