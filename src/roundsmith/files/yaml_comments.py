"""Text that YAML cuts short, because a space and a `#` in it start a comment."""

import re

from roundsmith.files.decoding import position
from roundsmith.files.nodes import Node
from roundsmith.problems import Problem, Severity

# Words that the players are told. Nothing can show whether they are whole.
_MESSAGES = {"say", "text", "interactions"}
# Whole without a full stop. A sentence that is not whole gets an error of its own.
_PHRASES = {"when", "rule", "formula", "means", "statements", "title", "name"}

_COMMENT = re.compile(r"(?P<gap> ++)(?P<marks>#++)(?P<rest>.*)")
_FINISHED = re.compile(r"[.!?…][\"'”’)*_~|]*+[^\w,;:]*+$")
_JOINING = "and|or|nor|but|unless|except|without|with|if|when|while|then|than|of|on|in|to"
_UNFINISHED = re.compile(rf"(?:[,:(]|\b(?:{_JOINING}|an?|the|is|are|am|not))$")
_GOES_ON = re.compile(
    rf" *(?:{_JOINING}|only|not|provided|as long as|whenever|until|before|after|twice|directly|alone)\b",
    re.IGNORECASE,
)


def cut_off(text: str, node: Node, key: str | None, is_entry: bool) -> Problem | None:
    """A warning if a comment after `node` is probably the rest of its text, and a note if it may be.

    `key` is the one that the value stands under. With `is_entry`, the value is in that key's list.
    """
    comment, kept = _COMMENT.match(text, node.end), str(node.value or "")
    is_words = key in _MESSAGES or key in _PHRASES
    if not comment or not (is_words or (is_entry and not kept.isdigit())):
        return None
    severity = _severity(kept, comment, key if is_words else None)
    if severity is None:
        return None
    line, column = position(text, comment.end("gap"))
    happened = "was cut off" if severity == "warning" else "is not read"
    return Problem(
        "cut-off-text",
        f'The rest of this line {happened}, because "#" after a space starts a comment.',
        'Put the whole text in double quotes to keep it. If it is a comment, type two spaces, "#" and '
        "another space.",
        severity,
        line=line,
        column=column,
    )


def _severity(kept: str, comment: re.Match[str], key: str | None) -> Severity | None:
    rest, is_aligned = comment["rest"], len(comment["gap"]) > 1
    is_tag = comment["marks"] == "#" and bool(rest[:1].strip())
    if is_tag and (rest[0].isdigit() or not is_aligned):
        return "warning"
    if is_aligned:
        return None
    is_number = comment["marks"] == "#" and rest[1:2].isdigit()
    goes_on = is_number or bool(_GOES_ON.match(rest))
    if _FINISHED.search(kept[-40:]):
        return "note" if goes_on else None
    if key is None or not kept:
        return "warning" if is_number else None
    return "warning" if key in _MESSAGES or goes_on or _UNFINISHED.search(kept[-40:]) else "note"
