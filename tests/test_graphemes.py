import emoji
import pytest

from roundsmith.text.graphemes import graphemes


def test_every_emoji_is_one_character():
    every = [sign for sign, facts in emoji.EMOJI_DATA.items() if facts["status"] != emoji.STATUS["component"]]
    assert graphemes("".join(every)) == every


@pytest.mark.parametrize("parts", [[], ["a", " ", "b"], ["Z", "o", "e\u0308"], ["\r\n", "x"], ["कि", "ता"]])
def test_marks_stay_with_their_letters(parts):
    assert graphemes("".join(parts)) == parts


def test_a_stray_joiner_does_not_spoil_an_emoji():
    assert graphemes("👩‍🌾\u200d 🐐\u200c") == ["👩‍🌾", "\u200d", " ", "🐐", "\u200c"]
