"""Adding and removing entries between brackets, as in JSON and in YAML's flow style."""

import re
from collections.abc import Sequence

Span = tuple[int, int]

_COMMENT = r"(?:#|//)[^\n]*"
_COMMA = re.compile(rf"(?:\s|{_COMMENT})*+,")
_REST_OF_LINE = re.compile(rf"[ \t]*,?[ \t]*(?:{_COMMENT})?(?=\n)")


def line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return len(text) if end < 0 else end


def opens_line(text: str, index: int) -> bool:
    return not text[line_start(text, index) : index].strip()


def above_comments(text: str, index: int) -> int:
    """The start of an entry's line, or of the comments that stand over it in the same column."""
    start = line_start(text, index)
    openers = (text[start:index] + "#", text[start:index] + "//")
    while start and text.startswith(openers, line_start(text, start - 1)):
        start = line_start(text, start - 1)
    return start


def below_comments(text: str, start: int, end: int) -> int:
    """The end of an entry's last line, or of the comments that close it.

    Under a dash, those are indented further than it. Under a TOML header, they follow without a gap, and do
    not stand right over the next header.
    """
    margin = start - line_start(text, start)
    under_dash = rf"(?:(?:\n[ \t]*)*\n {{{margin + 1},}}#[^\n]*)*"
    under_header = r"(?:(?:\n[ \t]*#[^\n]*)++(?!\n[ \t]*\[))?"
    closing = re.compile(under_dash if text[start] == "-" else under_header).match(text, line_end(text, end))
    assert closing is not None
    return closing.end()


def with_entry(text: str, close: int, entries: Sequence[Span], position: int, entry: str) -> str:
    """`text` with a new entry, laid out like its neighbour. `close` is the closing bracket's place."""
    if not entries:
        return text[:close] + entry + text[close:]
    start, end = entries[min(position, len(entries) - 1)]
    margin = text[line_start(text, start) : start]
    rest = _REST_OF_LINE.match(text, end)
    has_own_line = opens_line(text, start) and (rest or position == len(entries))
    if has_own_line:
        entry = entry.replace("\n", "\n" + margin)
    if position < len(entries):
        at = above_comments(text, start) if has_own_line else start
        return text[:at] + (f"{margin}{entry},\n" if has_own_line else f"{entry}, ") + text[at:]
    if not has_own_line:
        return f"{text[:end]}, {entry}{text[end:]}"
    if not rest:
        return f"{text[:end]},\n{margin}{entry}{text[end:]}"
    if rest[0].lstrip().startswith(","):
        return f"{text[: rest.end()]}\n{margin}{entry},{text[rest.end() :]}"
    return f"{text[:end]},{rest[0]}\n{margin}{entry}{text[rest.end() :]}"


def without_entry(text: str, entries: Sequence[Span], position: int) -> str:
    start, end = entries[position]
    comma = _COMMA.match(text, end)
    if comma:
        text = text[: comma.end() - 1] + text[comma.end() :]
    rest = _REST_OF_LINE.match(text, end)
    if rest and opens_line(text, start):
        text = text[: line_start(text, start)] + text[rest.end() + 1 :]
    elif opens_line(text, start) or (comma and not rest):
        text = text[:start] + text[end:].lstrip(" ")
    else:
        text = text[:start].rstrip(" ") + text[end:]
    if not comma and position and (before := _COMMA.match(text, entries[position - 1][1])):
        text = text[: before.end() - 1] + text[before.end() :]
    return text
