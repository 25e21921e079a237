"""One edit in the text of a TOML file.

Edits go by position, as in the other formats. TOML libraries file a comment under the table before it,
and would take it out along with that table.
"""

import json
import re
from collections.abc import Iterator, Mapping

from roundsmith.files.document import Document, parse_document
from roundsmith.files.editing.brackets import (
    Span,
    above_comments,
    below_comments,
    line_end,
    line_start,
    with_entry,
    without_entry,
)
from roundsmith.files.editing.edits import Edit, Value, as_typed, edited, resolved
from roundsmith.files.editing.yaml_writer import escaped
from roundsmith.files.nodes import Node
from roundsmith.problems import KeyPath

_ONE_LINE = 72


def splice(document: Document, edit: Edit) -> str:
    if not edit.at:
        assert isinstance(edit.value, Mapping)
        return _pairs(edit.value)
    text, step = document.text, edit.at[-1]
    parent, old = document.node(edit.at[:-1]), document.node(edit.at)
    assert parent is not None
    if edit.action == "set" and old is not None and _is_written_out(document, edit.at):
        may_wrap = not _is_written_out(document, edit.at[:-1])
        return text[: old.start] + _written(edit.value, may_wrap) + text[old.end :]
    if _is_written_out(document, edit.at[:-1]):
        return _in_brackets(document, edit, parent)
    if isinstance(step, int):
        return _in_tables(document, edit, parent)
    return _among_keys(document, edit, old)


def _is_written_out(document: Document, at: KeyPath) -> bool:
    """Whether a value stands in one piece, unlike a table made by a header or by dotted keys."""
    node, parent = document.node(at), document.node(at[:-1])
    return bool(
        at
        and node
        and parent
        and node.start < node.end
        and (node.start, node.end) != (parent.start, parent.end)
    )


def _in_brackets(document: Document, edit: Edit, parent: Node) -> str:
    step = edit.at[-1]
    if isinstance(parent.value, dict):
        entries = [(parent.key_starts[key], node.end) for key, node in parent.value.items()]
        position = list(parent.value).index(str(step)) if step in parent.value else len(entries)
    else:
        assert isinstance(parent.value, list) and isinstance(step, int)
        entries, position = [(node.start, node.end) for node in parent.value], step
    if edit.action == "remove":
        return without_entry(document.text, entries, position)
    entry = _written(edit.value) if isinstance(step, int) else f"{_key(step)} = {_written(edit.value)}"
    return with_entry(document.text, parent.end - 1, entries, position, entry)


def _in_tables(document: Document, edit: Edit, parent: Node) -> str:
    """An edit to a list whose entries each have a header such as `[[rounds]]`."""
    text, tables, position = document.text, parent.value, edit.at[-1]
    assert isinstance(tables, list) and isinstance(position, int)
    if not isinstance(edit.value, Mapping) and (edit.action != "remove" or len(tables) == 1):
        whole = edited(as_typed(parent.data()), Edit(edit.action, (position,), edit.value))
        return splice(document, Edit.set(edit.at[:-1], whole))
    if edit.action == "remove":
        return _without_key(document, edit.at)
    assert isinstance(edit.value, Mapping)
    table = f"[[{'.'.join(_key(step) for step in edit.at if isinstance(step, str))}]]\n{_pairs(edit.value)}"
    if edit.action == "set":
        at, text = line_start(text, tables[position].start), _without_key(document, edit.at)
        return text[:at] + table + "\n" * (at < len(text)) + text[at:]
    if position < len(tables):
        at = above_comments(text, tables[position].start)
        return f"{text[:at]}{table}\n{text[at:]}"
    at = below_comments(text, tables[-1].start, max(end for _, end in _sections(document, edit.at[:-1])))
    return f"{text[:at]}\n\n{table}{text[at + 1 :]}"


def _has_header(document: Document, at: KeyPath) -> bool:
    node, parent = document.node(at), document.node(at[:-1])
    if not (at and node and parent and isinstance(node.value, dict) and node.start == node.end):
        return False
    return isinstance(parent.value, list) or node.start != parent.start


def _header_end(document: Document, at: KeyPath) -> int:
    node = document.node(at)
    return line_end(document.text, node.start) if at and node else 0


def _inside(document: Document, at: KeyPath) -> list[KeyPath]:
    node = document.node(at)
    if node and isinstance(node.value, list):
        return [(*at, position) for position in range(len(node.value))]
    return [(*at, key) for key in node.key_starts] if node else []


def _key_lines(document: Document, at: KeyPath) -> Iterator[Span]:
    """The lines of the `key = value` pairs at or below `at`, up to the next header."""
    node, parent = document.node(at), document.node(at[:-1])
    if node and parent and _is_written_out(document, at):
        yield line_start(document.text, parent.key_starts[str(at[-1])]), line_end(document.text, node.end)
        return
    for inner in _inside(document, at):
        if not _has_header(document, inner):
            yield from _key_lines(document, inner)


def _sections(document: Document, at: KeyPath) -> Iterator[Span]:
    """The lines of each table at or below `at`, from its header to its last pair."""
    node = document.node(at)
    if node and _has_header(document, at):
        last = max((end for _, end in _key_lines(document, at)), default=_header_end(document, at))
        yield line_start(document.text, node.start), last
    if not _is_written_out(document, at):
        for inner in _inside(document, at):
            yield from _sections(document, inner)


def _without_key(document: Document, at: KeyPath) -> str:
    text = document.text
    sections = list(_sections(document, at))
    pairs = [] if _has_header(document, at) else list(_key_lines(document, at))
    for start, end in sorted(sections + pairs, reverse=True):
        rest = text[end + 1 :]
        text = text[:start] + (rest.lstrip("\n") if (start, end) in sections else rest)
    return text


def _among_keys(document: Document, edit: Edit, old: Node | None) -> str:
    """Add, remove or replace a key whose table has a header, is the top one, or is made by dots."""
    text = document.text
    if old is not None:
        emptied = parse_document(document.path, _without_key(document, edit.at), [])
        if edit.action == "set":
            return splice(emptied, resolved(edit, emptied.root))
        # A table that only its keys implied goes with the last of them.
        is_gone = emptied.node(edit.at[:-1]) is None
        return (
            splice(emptied, resolved(Edit.set(edit.at[:-1], {}), emptied.root)) if is_gone else emptied.text
        )
    home = edit.at[:-1]
    while home and not _has_header(document, home):
        home = home[:-1]
    last = max((end for _, end in _key_lines(document, home)), default=_header_end(document, home))
    key = ".".join(_key(str(step)) for step in edit.at[len(home) :])
    line = f"{key} = {_written(edit.value, may_wrap=True)}"
    return f"{text[:last]}\n{line}{text[last:]}" if last else f"{line}\n{text}"


def _pairs(table: Mapping[str, Value]) -> str:
    return "".join(f"{_key(key)} = {_written(value, may_wrap=True)}\n" for key, value in table.items())


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _written(key)


def _written(value: Value, may_wrap: bool = False) -> str:
    if isinstance(value, str) and may_wrap and "\n" in value:
        return '"""\n' + "\n".join(_written(line)[1:-1] for line in value.split("\n")) + '"""'
    if value is None or isinstance(value, str | int):
        return escaped(json.dumps(value, ensure_ascii=False))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(str(key))} = {_written(inner)}" for key, inner in value.items()) + "}"
    entries = [_written(inner) for inner in value]
    line = f"[{', '.join(entries)}]"
    if may_wrap and len(line) > _ONE_LINE:
        return "[\n" + "".join(f"  {entry},\n" for entry in entries) + "]"
    return line
