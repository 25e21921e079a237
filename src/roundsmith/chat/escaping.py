"""Making what users typed harmless in Discord."""

import re

_ZERO_WIDTH_SPACE = "\u200b"
# Markup characters, and the colon that would open a `:goat:` code or a link.
_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|:(?=[\w+-]+:|//)")
# The place for a backslash in a line that would be a heading or a list item. The keycap #️⃣ is neither.
_LINE_OPENER = re.compile(r"^[ \t]*(?:(?=-|\+ |#(?![\ufe0f\u20e3]))|\d+(?=[.)](?:\s|$)))", re.MULTILINE)


def inert(text: str) -> str:
    """`text` as it must be posted to show unchanged, with no formatting, link or mention."""
    # A backslash hides a mention's highlight but does not stop its ping; an invisible space does.
    escaped = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@" + _ZERO_WIDTH_SPACE)
    return escape_line_openers(escaped)


def escape_line_openers(text: str) -> str:
    return _LINE_OPENER.sub(r"\g<0>\\", text)
