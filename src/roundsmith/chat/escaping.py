"""Making what users typed harmless in Discord."""

import re

_ZERO_WIDTH_SPACE = "\u200b"
# Markup characters, and the colon that would open a `:goat:` code or a link.
_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|:(?=[\w+-]+:|//)")
# The place for a backslash in a line that would be a heading or a list item. The keycap #️⃣ is neither.
_LINE_OPENER = re.compile(r"^[ \t]*(?:(?=-|\+ |#(?![\ufe0f\u20e3]))|\d+(?=[.)](?:\s|$)))", re.MULTILINE)
# Control characters and overrides of the writing direction, which can hide or reorder what follows them.
_UNSEEN = str.maketrans(
    dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], "")
    | dict.fromkeys(map(ord, "\t\v\f\x85\u2028\u2029"), " ")
    | {ord("\n"): "\n"}
)


def without_controls(text: str) -> str:
    return text if text.isprintable() else text.translate(_UNSEEN)


def inert(text: str) -> str:
    """`text` as it must be posted to show unchanged, with no formatting, link or mention."""
    # A backslash hides a mention's highlight but does not stop its ping; an invisible space does.
    escaped = _MARKUP.sub(r"\\\g<0>", without_controls(text)).replace("@", "@" + _ZERO_WIDTH_SPACE)
    return escape_line_openers(escaped)


def escape_line_openers(text: str) -> str:
    return _LINE_OPENER.sub(r"\g<0>\\", text)
