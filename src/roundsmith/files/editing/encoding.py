"""Saving new text the way that the file was saved before."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

from roundsmith.files.decoding import decode, encoding_of, tidy
from roundsmith.problems import ProblemsFound

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LINE_END = re.compile(r"\r\n|\r|\n")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def encoded_like(original: bytes, text: str) -> bytes:
    """`text` with the encoding, byte-order mark and line ends of `original`, or in UTF-8 if need be."""
    unmarked = (b"", encoding_of(original))
    mark, encoding = next((pair for pair in _MARKS if original.startswith(pair[0])), unmarked)
    text = _LINE_END.sub("\n", text)
    laid_out = _with_old_lines(original[len(mark) :].decode(encoding, "replace"), text)
    try:
        saved = mark + laid_out.encode(encoding)
        # Windows text has no mark, and a few of its letter pairs would be taken for UTF-8.
        if decode(saved) == tidy(text):
            return saved
    except (UnicodeEncodeError, ProblemsFound):
        pass
    return laid_out.encode("utf-8")


def _with_old_lines(old: str, text: str) -> str:
    """Lines that read as before keep their very characters, and others take the usual line end."""
    line_end = next(iter(Counter(_LINE_END.findall(old)).most_common(1)), ("\n", 0))[0]
    old_lines, new_lines = _LINE.findall(old), _LINE.findall(text)
    lines = [line.replace("\n", line_end) for line in new_lines]
    matcher = SequenceMatcher(None, [tidy(line) for line in old_lines], new_lines)
    for old_start, start, size in matcher.get_matching_blocks():
        lines[start : start + size] = old_lines[old_start : old_start + size]
    kept = "".join(lines)
    # A lone carriage return before a line feed would join two line ends into one.
    return kept if tidy(kept) == tidy(text) else text.replace("\n", line_end)
