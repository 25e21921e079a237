import subprocess
import sys

import pytest

from roundsmith.drawing.glyphs import glyphs, has_emoji_picture, missing_glyphs


@pytest.mark.parametrize("emoji", ["👩‍🚒", "👩🏽", "🇺🇸", "1️⃣", "❤", "❤️", "👁️‍🗨️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_an_emoji_is_one_picture(emoji: str) -> None:
    assert has_emoji_picture(emoji)
    assert [glyph.is_emoji for glyph in glyphs(emoji)] == [True]
    assert missing_glyphs(emoji) == []


@pytest.mark.parametrize("text", ["", "1", "goat", "🐐🐺", "<:wolf:123>"])
def test_other_text_has_no_emoji_picture(text: str) -> None:
    assert not has_emoji_picture(text)


def test_only_what_cannot_be_drawn_is_missing() -> None:
    assert missing_glyphs("Zoë Ωмега\t≥ → 中文中\n") == ["中", "文"]


@pytest.mark.parametrize(
    ("text", "shown"), [("中", "[U+4E2D]"), ("≥2", ">=2"), ("𝓐da", "Ada"), ("a\u200bb", "ab")]
)
def test_stand_ins(text: str, shown: str) -> None:
    assert "".join(glyph.text for glyph in glyphs(text)) == shown


def test_checking_glyphs_does_not_load_pillow() -> None:
    script = (
        "import sys; from roundsmith.drawing.glyphs import missing_glyphs;"
        "missing_glyphs('\\u4e2d'); sys.exit('PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
