"""Leaving a setting unsaid, as when its box in a form is emptied."""

from contextlib import suppress

from roundsmith.files.document import Document
from roundsmith.files.editing.applying import apply_edits
from roundsmith.files.editing.edits import Edit
from roundsmith.problems import KeyPath, ProblemsFound


def cleared(document: Document, at: KeyPath) -> Document:
    """A key that has a comment stays, with no value. One that is left holding nothing goes too."""
    if document.node(at) is None:
        return document
    text = apply_edits(document, [Edit.remove(at)])
    if _comments(text) < _comments(document.text):
        with suppress(ProblemsFound):
            emptied = apply_edits(document, [Edit.set(at, None)])
            text = emptied if _comments(emptied) > _comments(text) else text
    after = document.with_text(text)
    holder = after.node(at[:-1])
    if len(at) < 2 or isinstance(at[-2], int) or holder is None or not isinstance(holder.value, dict):
        return after
    return after if any(node.value is not None for node in holder.value.values()) else cleared(after, at[:-1])


def _comments(text: str) -> int:
    return text.count("#") + text.count("//")
