"""One edit in the text of a JSON file."""

import json
import re
from collections.abc import Mapping

from roundsmith.files.document import Document
from roundsmith.files.editing.brackets import line_start, opens_line, with_entry, without_entry
from roundsmith.files.editing.edits import Edit, Value
from roundsmith.files.editing.yaml_writer import escaped
from roundsmith.files.nodes import Node

_ONE_LINE = 72
_MARGIN = re.compile(r"[ \t]*")


def splice(document: Document, edit: Edit) -> str:
    text = document.text
    indented = re.search(r"^[ \t]+(?=\S)", text, re.MULTILINE)
    level = indented[0] if indented else None
    old = document.node(edit.at)
    if edit.action == "set" and old is not None:
        margin = _MARGIN.findall(text[line_start(text, old.start) : old.start])[0]
        new = _written(edit.value, level).replace("\n", "\n" + margin)
        return text[: old.start] + new + text[old.end :]
    parent, step = document.node(edit.at[:-1]), edit.at[-1]
    assert parent is not None
    entries = _entries(parent)
    if edit.action == "remove":
        position = step if isinstance(step, int) else list(parent.key_starts).index(step)
        return without_entry(text, entries, position)
    entry = _written(edit.value, level if entries and opens_line(text, entries[-1][0]) else None)
    if isinstance(step, int):
        return with_entry(text, parent.end - 1, entries, step, entry)
    return with_entry(text, parent.end - 1, entries, len(entries), f"{_written(step, None)}: {entry}")


def _entries(parent: Node) -> list[tuple[int, int]]:
    if isinstance(parent.value, dict):
        return [(parent.key_starts[key], node.end) for key, node in parent.value.items()]
    assert isinstance(parent.value, list)
    return [(node.start, node.end) for node in parent.value]


def _written(value: Value, level: str | None) -> str:
    """JSON on one line if it is short, and otherwise with `level` as each step of indentation."""
    line = escaped(json.dumps(value, ensure_ascii=False))
    if level is None or len(line) <= _ONE_LINE or value is None or isinstance(value, str | int):
        return line
    if isinstance(value, Mapping):
        entries = [f"{_written(str(key), None)}: {_written(inner, level)}" for key, inner in value.items()]
    else:
        entries = [_written(inner, level) for inner in value]
    return line[0] + ("\n" + ",\n".join(entries)).replace("\n", "\n" + level) + "\n" + line[-1]
