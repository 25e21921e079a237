"""Giving a key another name."""

import json
import re
from contextlib import suppress

from roundsmith.files.document import Document
from roundsmith.files.editing.applying import apply_edits
from roundsmith.files.editing.edits import Edit, as_typed
from roundsmith.problems import KeyPath, ProblemsFound


def with_key_renamed(document: Document, at: KeyPath, name: str) -> Document:
    """Where it can, the key keeps its place and its comments. `at` ends with the key as it is written."""
    holder, old, text = document.node(at[:-1]), str(at[-1]), document.text
    assert holder is not None and isinstance(holder.value, dict)
    if name == old:
        return document
    meant = {name if key == old else key: node.data() for key, node in holder.value.items()}
    if written := re.compile(rf"([\"']?){re.escape(old)}\1").match(text, holder.key_starts[old]):
        for spelt in (name, json.dumps(name, ensure_ascii=False)):
            with suppress(ProblemsFound):
                after = document.with_text(text[: written.start()] + spelt + text[written.end() :])
                if (node := after.node(at[:-1])) and node.data() == meant:
                    return after
    edits = [Edit.set((*at[:-1], name), as_typed(meant[name])), Edit.remove(at)]
    return document.with_text(apply_edits(document, edits))
