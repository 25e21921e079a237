from io import BytesIO

import pytest
from PIL import Image, ImageChops

from roundsmith.drawing import blocks, theme
from roundsmith.drawing.canvas import Canvas
from roundsmith.drawing.card import Header, draw_card
from roundsmith.drawing.charts import bar_chart, line_chart
from roundsmith.drawing.difficulty import difficulty_card
from roundsmith.drawing.layout import Block
from roundsmith.drawing.png import encode
from roundsmith.drawing.stickers import emoji_sticker
from roundsmith.drawing.table import table
from roundsmith.drawing.text import wrap
from roundsmith.drawing.theme import TextStyle

AWKWARD = "A few words 🐐🐺 中文 " + "W" * 80 + "\nand more"

BLOCKS = {
    "paragraph": blocks.paragraph(AWKWARD),
    "heading": blocks.heading(AWKWARD),
    "list": blocks.numbered_list([AWKWARD, ""]),
    "notice": blocks.notice(AWKWARD),
    "chips": blocks.fact_chips([(AWKWARD, AWKWARD)] * 5),
    "table": table(("a", AWKWARD, "c"), [(AWKWARD, "1", AWKWARD)], right_aligned={1}),
    "bars": bar_chart([(str(-number), number / 7) for number in range(900)], unit="%"),
    "flat line": line_chart([("1", 0)]),
}


@pytest.mark.parametrize("block", BLOCKS.values(), ids=BLOCKS)
def test_a_block_paints_only_within_its_own_space(block: Block) -> None:
    border, overhang = 100, 2
    canvas = Canvas.blank(theme.CONTENT_WIDTH + 2 * border, block.height + 2 * border, (0, 0, 0))
    block.paint(canvas.at(border, border))
    painted = canvas.image.getbbox()
    assert painted is not None
    assert min(painted[:2]) >= border - overhang
    assert painted[2] <= border + theme.CONTENT_WIDTH + overhang
    assert painted[3] <= border + block.height + overhang


def test_wrapping_loses_nothing() -> None:
    wrapped = wrap("one two\n\n" + "x" * 90 + "👩‍🚒", theme.BODY, 200)
    lines = ["".join(run.text for run in line.runs) for line in wrapped.lines]
    assert lines[:2] == ["onetwo", ""]
    assert "".join(lines[2:]) == "x" * 90 + "👩‍🚒"
    assert wrapped.width <= 200


def test_a_card_grows_to_fit() -> None:
    short, tall = (draw_card(Header("k", "t"), [Block(height, lambda _: None)]) for height in (10, 510))
    assert (tall.width, tall.height) == (short.width, short.height + 500)


def test_a_black_emoji_gets_a_pale_outline() -> None:
    canvas = Canvas.blank(64, 64, (0, 0, 0))
    canvas.picture(emoji_sticker("⬛", 64), 0, 0)
    assert canvas.image.convert("L").getextrema()[1] > 200


def test_encoding_keeps_every_pixel() -> None:
    image = draw_card(*difficulty_card("Final 🐐", [(1, "easy"), (4.5, "hard")]))
    data = encode(image)
    Image.open(BytesIO(data)).verify()
    assert ImageChops.difference(Image.open(BytesIO(data)), image).getbbox() is None


@pytest.mark.parametrize("width", range(160, 400, 20))
def test_a_letter_stays_with_its_object(width) -> None:
    text = ", ".join(f"{letter}\u00a0🐐\u00a0goat" for letter in "ABCDEF")
    for line in wrap(text, TextStyle(26), width).lines:
        assert line.runs[0].text[0] in "ABCDEF" and line.runs[-1].text.rstrip(",").endswith("goat")
