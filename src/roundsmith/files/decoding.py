"""From bytes on disk to clean text, however an editor saved them."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from roundsmith.files.atomic import patiently
from roundsmith.files.limits import MAX_FILE_BYTES, too_large
from roundsmith.files.mix_ups import refuse_rich_text
from roundsmith.problems import Problem, ProblemsFound

SAVE_AS_UTF8 = "Type it again, and save the file as UTF-8 (Notepad: Save as, Encoding)."
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Pasting from a chat or a web page brings in characters that look like a space, or like nothing.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad\x1a", "")
    | dict.fromkeys("\r\x85\u2028\u2029", "\n")
)
# What a match's text holds besides ASCII: accented letters, quotes, symbols and emoji.
_LIKELY_TEXT = re.compile("[\x00-\x7f\xa0-\u017f\u2000-\u2bff\ufe0f\U0001f000-\U0001faff]+")


def read_bytes(path: Path, most: int = MAX_FILE_BYTES) -> bytes:
    try:
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(most + 1)
    except OSError as error:
        message = f"{path.name} cannot be opened: {error.strerror}."
        hint = "Check the name, and close any program that has the file open."
        raise ProblemsFound(Problem("syntax", message, hint)) from None
    if len(data) > most:
        raise too_large(f"{path.name} is larger than {most // 1_000_000} MB.", "Use a smaller file.")
    return data


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) > len(start) // 5:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Any valid multi-byte character shows that this is damaged UTF-8 rather than Windows text.
        return "cp1252" if data.decode("utf-8", "ignore").isascii() else "utf-8"
    return "utf-8"


def decode(data: bytes) -> str:
    """The text with plain line ends and plain spaces."""
    refuse_rich_text(data)
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _not_text(data[: error.start].decode(encoding, "ignore")) from None
    if "\0" in text:
        raise _not_text(text[: text.index("\0")])
    return tidy(text)


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").translate(_LOOKALIKES)


def garbled(text: str) -> str:
    """The first word that is UTF-8 read as Windows text, or by PowerShell in the console's code page."""
    return next((word for word in text.split() if not word.isascii() and _is_garbled(word)), "")


def _is_garbled(word: str) -> bool:
    # Windows-1252 has gaps, so it cannot be undone. In 850, `tidy` took an emoji's first character.
    for page, whole in (("cp437", word), ("cp850", word.replace("ƒ", "\xadƒ").replace("ƒ\xadƒ", "ƒƒ"))):
        with suppress(UnicodeError):
            if _LIKELY_TEXT.fullmatch(whole.encode(page).decode()):
                return True
    return "ðŸ" in word or "â€" in word


def position(text: str, index: int) -> tuple[int, int]:
    """The line and column, from 1, of a character."""
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def _not_text(before: str) -> ProblemsFound:
    line, column = position(before, len(before))
    message = "This is not plain text, or a character here is damaged."
    hint = "Retype the character, and save the file as plain text in UTF-8 (Notepad: Save as, Encoding)."
    return ProblemsFound(Problem("syntax", message, hint, line=line, column=column))
