"""Text that a host wrote and that will be drawn for the players."""

import re
from collections.abc import Iterable, Sequence

from roundsmith.drawing.glyphs import missing_glyphs
from roundsmith.files.decoding import SAVE_AS_UTF8
from roundsmith.problems import KeyPath, Problem
from roundsmith.text.phrasing import listed

CUSTOM_EMOJI = re.compile(r"<a?:(\w+):\d+>")
_SHORT_CODE = re.compile(r"(?<![\w<]):[\w+-]+:(?!\d+>)")
# What an emoji becomes when it is saved as Windows text, or when UTF-8 is opened as that and saved again.
_LOST_EMOJI = re.compile(r"(?<!\S)\?\?(?![?!\w])|ðŸ|â€")


def with_emoji(text: str) -> str:
    """`:goat:` as 🐐. A code that names no emoji stays as it is."""
    if not _SHORT_CODE.search(text):
        return text
    import emoji

    return _SHORT_CODE.sub(
        lambda code: _known_or(emoji.emojize(code[0].lower(), language="alias"), code[0]), text
    )


def typed_offset(typed: str, offset: int) -> int:
    """Where a character of `with_emoji(typed)` stands in the text as it was typed."""
    for code in _SHORT_CODE.finditer(typed):
        if code.start() >= offset:
            break
        offset += len(code[0]) - len(with_emoji(code[0]))
    return offset


def _known_or(converted: str, typed: str) -> str:
    return typed if converted.isascii() else converted


def announced(text: str, at: KeyPath, problems: list[Problem], is_secret: bool = False) -> str:
    """The text with its emoji, and a warning if a picture cannot show all of it."""
    text = with_emoji(text)
    warn_if_undrawable(text, at, problems, is_secret)
    return text


def read_notes(notes: Sequence[str], problems: list[Problem]) -> tuple[str, ...]:
    """The host's own paragraphs for the announcement."""
    return tuple(announced(note, ("notes", index), problems) for index, note in enumerate(notes))


def warn_of_names(names: Iterable[str], key: str, problems: list[Problem]) -> None:
    """Players' names are drawn just as they are typed, since logs must match them."""
    for index, name in enumerate(names):
        warn_if_undrawable(name, (key, index), problems)


def warn_if_undrawable(text: str, at: KeyPath, problems: list[Problem], is_secret: bool = False) -> None:
    if text != "??" and _LOST_EMOJI.search(text):
        message = "An emoji or a quote in this text seems to have been damaged when the file was saved."
        problems.append(Problem("missing-glyph", message, SAVE_AS_UTF8, "warning", at=at))
    if missing := missing_glyphs(text):
        message = "Pictures have no letter shape for some of this text, and will show its code instead"
        full = f"{message}: {listed(missing[:8])}."
        hint = "Use Latin, Greek or Cyrillic letters, or emoji. The text to paste keeps it as typed."
        public, spoiler = (f"{message}.", full) if is_secret else (full, "")
        problems.append(Problem("missing-glyph", public, hint, "warning", at=at, spoiler=spoiler))
    if CUSTOM_EMOJI.search(text):
        message = "Pictures cannot show a Discord custom emoji, and will show its code instead."
        problems.append(
            Problem("missing-glyph", message, "Use a word or a standard emoji.", "warning", at=at)
        )
