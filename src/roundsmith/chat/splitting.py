"""Fitting text into posts that Discord will accept."""

import re
from collections.abc import Iterator

from roundsmith.chat.escaping import escape_line_openers, without_controls
from roundsmith.text.graphemes import graphemes

POST_LIMIT = 2000

_CODE_BLOCK_OR_LINE = re.compile(r"^```\w*\n(?s:.*?)\n```$|^.*$", re.MULTILINE)
_LAST_HEADINGS = re.compile(r"(?:^#{1,3} .*\n*)+\Z", re.MULTILINE)


def split_posts(text: str) -> list[str]:
    """`text` as posts that Discord will accept, split at line ends where possible."""
    posts: list[str] = []
    for part in _parts_that_fit(without_controls(text)):
        if posts and _length(posts[-1]) + 1 + _length(part) <= POST_LIMIT:
            posts[-1] += "\n" + part
        elif (
            posts
            and (headings := _LAST_HEADINGS.search(posts[-1]))
            and (room := POST_LIMIT - _length(headings[0]) - 1) > POST_LIMIT // 2
        ):
            # A heading goes with what follows, which is cut shorter if it must be.
            posts[-1] = posts[-1][: headings.start()]
            first, *rest = _split_line(part, room) if "\n" not in part else [part]
            posts += [f"{headings[0]}\n{first}", *rest] if _length(first) <= room else [headings[0], first]
        else:
            posts.append(part)
    return [post.strip("\n") for post in posts if post.strip()]


def _length(text: str) -> int:
    """The length in UTF-16 units, the stricter of the ways that Discord's clients count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _parts_that_fit(text: str) -> Iterator[str]:
    for part in _CODE_BLOCK_OR_LINE.findall(text):
        if _length(part) <= POST_LIMIT:
            yield part
            continue
        for line in part.split("\n"):
            yield from _split_line(line)


def _split_line(line: str, limit: int = POST_LIMIT) -> Iterator[str]:
    while _length(line) > limit:
        cut = _last_safe_cut(line, limit)
        yield line[:cut]
        # The rest now opens a line, where a dash or a hash would turn into markup.
        line = escape_line_openers(line[cut:])
    yield line


def _last_safe_cut(line: str, limit: int) -> int:
    """Where to end a full post: after a late space, or else between two characters that can be parted."""
    position = length = after_character = after_space = 0
    escaping = False
    for character in graphemes(line[: limit + 2]):
        length += _length(character)
        if length > limit:
            break
        position += len(character)
        escaping = character == "\\" and not escaping
        if not escaping:
            after_character = position
        if character == " " and length > limit // 2:
            after_space = position
    # Only one endless "character" leaves no safe place.
    return after_space or after_character or limit // 2
