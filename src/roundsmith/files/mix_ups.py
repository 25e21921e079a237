"""Files that are not in the format that their name promises."""

import re

from roundsmith.problems import Problem, ProblemsFound

_OPENING_FENCE = re.compile(r"\A(\s*+)```\w*+ *+$", re.MULTILINE)
_GAME_LINES = {
    "toml": re.compile(r"^game *+= *+[\"'“]", re.MULTILINE | re.IGNORECASE),
    "yaml": re.compile(r"^game: ", re.MULTILINE | re.IGNORECASE),
}
_SAVE_AS_TEXT = "Paste its text into Notepad, and save it from there."


def unfenced(text: str) -> str:
    """The text less the code fence that comes with it from a chat. Each line keeps its number."""
    text, fences = _OPENING_FENCE.subn(r"\1", text)
    return text.rstrip().removesuffix("```").rstrip(" ") if fences else text


def refuse_rich_text(data: bytes) -> None:
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        message = "This is a word processor's or a spreadsheet's file, not plain text."
        raise ProblemsFound(Problem("syntax", message, _SAVE_AS_TEXT, line=1, column=1))


def refuse_other_syntax(text: str, syntax: str) -> None:
    """For a text that could not be read as `syntax`: say so if it is plainly written in another."""
    written = [name for name, game_line in _GAME_LINES.items() if game_line.search(text)]
    is_equals_throughout = written != ["toml"] or not re.search(r"^\w++:", text, re.MULTILINE)
    is_colons_throughout = written != ["yaml"] or not re.search(r"^\w++ *+=", text, re.MULTILINE)
    if len(written) == 1 and syntax not in written and is_equals_throughout and is_colons_throughout:
        message = f"This file is written in {written[0].upper()}, but its name says {syntax.upper()}."
        raise ProblemsFound(
            Problem("syntax", message, f'Rename it to end in ".{written[0]}".', line=1, column=1)
        )
