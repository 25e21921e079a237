"""Text that a host wrote and that will be drawn for the players."""

import re
from collections.abc import Iterable, Sequence

from roundsmith.drawing.glyphs import missing_glyphs
from roundsmith.files.decoding import SAVE_AS_UTF8, garbled
from roundsmith.problems import KeyPath, Problem
from roundsmith.text.emoji_codes import with_emoji
from roundsmith.text.phrasing import listed

CUSTOM_EMOJI = re.compile(r"<a?:(\w+):\d+>")
# What an emoji becomes when it is saved as Windows text.
_LOST_EMOJI = re.compile(r"(?<!\S)\?\?(?![?!\w])")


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
    if (text != "??" and _LOST_EMOJI.search(text)) or garbled(text):
        message = "An emoji or a quote in this text seems to have been damaged when the file was saved."
        problems.append(Problem("missing-glyph", message, SAVE_AS_UTF8, "warning", at=at))
    if missing := missing_glyphs(text):
        message = "Pictures have no letter shape for some of this text, and will show its code instead"
        full = f"{message}: {listed(missing[:8])}."
        hint = "Use Latin, Greek or Cyrillic letters, or emoji. Text to paste loses only control codes."
        public, spoiler = (f"{message}.", full) if is_secret else (full, "")
        problems.append(Problem("missing-glyph", public, hint, "warning", at=at, spoiler=spoiler))
    if CUSTOM_EMOJI.search(text):
        message = "Pictures cannot show a Discord custom emoji, and will show its code instead."
        problems.append(
            Problem("missing-glyph", message, "Use a word or a standard emoji.", "warning", at=at)
        )
