"""Splits text into what a reader sees as single characters, so that no emoji or accent is cut in two."""

import re

_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
# Accents, the keycap frame, variation selectors, skin tones, and the tags of regional flags.
_MODIFIERS = "[\u0300-\u036f\u20e3\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
JOINER = "\u200d"
_GRAPHEME = re.compile(f"{_FLAG}|.{_MODIFIERS}(?:{JOINER}[^\\x00-\\x7f]{_MODIFIERS})*", re.DOTALL)


def graphemes(text: str) -> list[str]:
    """The visible characters of `text`; joined together they give it back."""
    return _GRAPHEME.findall(text)
