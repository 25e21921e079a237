"""One edit in the text of a YAML file."""

import re
from collections.abc import Mapping
from dataclasses import replace

from roundsmith.files.document import Document, parse_document
from roundsmith.files.editing import yaml_writer as writer
from roundsmith.files.editing.brackets import (
    above_comments,
    below_comments,
    line_end,
    line_start,
    opens_line,
    with_entry,
    without_entry,
)
from roundsmith.files.editing.edits import Edit, Value, as_typed, edited
from roundsmith.files.editing.yaml_outline import Piece, outline
from roundsmith.files.yaml_reader import read_yaml
from roundsmith.problems import KeyPath, Problem

_HEADER_COMMENT = re.compile(r"(?:\s|[&!]\S*)*?(?:[|>][-+0-9]*)?([ \t]+#[^\n]*)")


def splice(document: Document, edit: Edit) -> str:
    root = outline(document.text)
    if root is None or not edit.at:
        assert isinstance(edit.value, Mapping)
        kept = document.text[: root.start] if root else document.text
        return kept + "\n" * bool(kept and not kept.endswith("\n")) + writer.yaml_text(edit.value)
    edit = _within_reach(document, root, edit)
    if sharer := _last_sharer(root, edit):
        return splice(parse_document(document.path, _spelt_out(document.text, sharer), []), edit)
    if not document.text.endswith("\n"):
        return splice(parse_document(document.path, _with_last_line_ended(document.text, root), []), edit)
    aliased = {piece.anchor for piece in root.walk() if piece.kind == "alias"}
    return _without_idle_anchors(_changed(document.text, root, edit), aliased)


def _with_last_line_ended(text: str, root: Piece) -> str:
    """A block of text that ends the file needs a `-` in its header, or it would gain the new line end."""
    *_, last = root.walk()
    if last.style in ("|", ">") and last.end == len(text):
        text = text[: last.start] + re.sub(r"([|>]\d?)[-+]?", r"\1-", text[last.start :], count=1)
    return text + "\n"


def _find(root: Piece, at: KeyPath) -> Piece | None:
    piece: Piece | None = root
    for step in at:
        piece = piece.child(step) if piece else None
    return piece


def _within_reach(document: Document, root: Piece, edit: Edit) -> Edit:
    """An edit inside an alias or a merged key becomes one that writes out that use in full."""
    for depth in range(1, len(edit.at)):
        piece, node = _find(root, edit.at[:depth]), document.node(edit.at[:depth])
        assert node is not None
        loses_key = edit.action == "remove" and depth == len(edit.at) - 1
        if piece is None or piece.kind == "alias" or (loses_key and piece.child("<<")):
            inner = replace(edit, at=edit.at[depth:])
            return Edit.set(edit.at[:depth], edited(as_typed(node.data()), inner))
    return edit


def _last_sharer(root: Piece, edit: Edit) -> Piece | None:
    """An alias elsewhere whose value the edit would change or take away."""
    target = None if edit.action == "insert" else _find(root, edit.at)
    replaced = {id(piece) for piece in target.walk()} if target else set()
    touched = replaced | {id(_find(root, edit.at[:depth])) for depth in range(len(edit.at))}
    is_touched: dict[str | None, bool] = {}
    sharer = None
    for piece in root.walk():
        if piece.kind != "alias":
            is_touched[piece.anchor] = id(piece) in touched
        elif is_touched[piece.anchor] and id(piece) not in replaced:
            sharer = piece
    return sharer


def _spelt_out(text: str, alias: Piece) -> str:
    """`text` with a copy of an alias's value in its place."""
    # Under a key of its own, the value can be looked up even if the alias is merged into a mapping.
    at: KeyPath = ()
    piece, renamed = alias, text
    while piece.parent:
        if piece.key == "<<":
            renamed = renamed[: piece.lead] + "<>" + renamed[piece.lead + 2 :]
        position = next(index for index, child in enumerate(piece.parent.children) if child is piece)
        at, piece = (position if piece.key is None else piece.key.replace("<<", "<>"), *at), piece.parent
    node = read_yaml(renamed, [])[1]
    for step in at:
        node = node.child(step) or node
    return _replaced(text, alias, as_typed(node.data()))


def _without_idle_anchors(text: str, aliased: set[str | None]) -> str:
    """The reader takes `say: &word` for a slip once nothing refers to the word."""
    problems: list[Problem] = []
    read_yaml(text, problems)
    lines = text.split("\n")
    for problem in sorted(problems, key=lambda problem: -problem.column):
        line, column = lines[problem.line - 1], problem.column - 1
        anchor = re.match(r"&(\S+) *", line[column:])
        if anchor and anchor[1] in aliased:
            lines[problem.line - 1] = line[:column] + line[column + anchor.end() :]
    return "\n".join(lines)


def _changed(text: str, root: Piece, edit: Edit) -> str:
    parent, step = _find(root, edit.at[:-1]), edit.at[-1]
    assert parent is not None
    old = parent.child(step)
    if edit.action == "set" and old:
        return _replaced(text, old, edit.value)
    entries = [(child.lead, child.end) for child in parent.children]
    position = next((index for index, child in enumerate(parent.children) if child is old), len(entries))
    if edit.action == "remove":
        if parent.style == "flow":
            return without_entry(text, entries, position)
        return _without_block_entry(text, parent, position)
    if parent.style == "block":
        return _with_block_entry(text, parent, position, edit)
    if (
        not entries
        and parent.parent
        and not parent.in_brackets
        and "#" not in text[parent.start : parent.end]
    ):
        return _replaced(text, parent, [edit.value] if isinstance(step, int) else {step: edit.value})
    entry = writer.flow(edit.value if isinstance(step, int) else {step: edit.value})
    return with_entry(
        text, parent.end - 1, entries, position, entry if isinstance(step, int) else entry[1:-1]
    )


def _column(text: str, index: int) -> int:
    return index - line_start(text, index)


def _replaced(text: str, old: Piece, value: Value) -> str:
    if old.in_brackets:
        gap = "" if old.start < old.end else " " if text[old.start - 1] == ":" else ": "
        return text[: old.start] + gap + writer.flow(value) + text[old.end :]
    write = writer.after_dash if old.key is None else writer.after_key
    new = write(value, _column(text, old.lead), old.style != "block")
    is_one_line = old.style == "flow" and old.children and "\n" not in text[old.start : old.end]
    if is_one_line and len(writer.flow(value)) <= 90:
        new = new if isinstance(value, str) or value is None else " " + writer.flow(value)
    end = line_end(text, old.end)
    before = text[old.opened : old.start]
    if "\n" not in new and old.style not in ("block", "|", ">") and "#" in before:
        return text[: old.start] + new.lstrip(" ") + text[old.end :]
    # Comments on the entry's first and last lines end up on the first, where no block can swallow them.
    header = _HEADER_COMMENT.match(text, old.opened, line_end(text, old.opened))
    comments = (header[1] if header and header.start(1) < old.end else "") + text[old.end : end].rstrip()
    first, newline, rest = new.partition("\n")
    return _before_tail(text[: old.opened] + first + comments + newline + rest, text[end:], new)


def _before_tail(head: str, tail: str, new: str) -> str:
    """Join the halves. A deeply indented comment or blank line must not slip into a new block of text."""
    if not re.search(r" \|2?-?\n", new):
        return head + tail
    last_line = head[line_start(head, len(head)) :]
    margin = len(last_line) - len(last_line.lstrip())
    stray = re.match(rf"(?:\n *(?=\n)|\n {{{margin},}}#[^\n]*)*", tail)
    assert stray is not None
    return head + re.sub(r"\n +", "\n", stray[0]) + (tail[stray.end() :] or "\n")


def _with_block_entry(text: str, parent: Piece, position: int, edit: Edit) -> str:
    step, siblings = edit.at[-1], parent.children
    neighbour = siblings[min(position, len(siblings) - 1)]
    column = _column(text, neighbour.lead)
    if isinstance(step, str):
        entry = writer.keyed(step, edit.value, column)
    else:
        entry = "-" + writer.after_dash(edit.value, column, neighbour.style != "block")
    if position:
        before = siblings[position - 1]
        end = line_end(text, before.end) if before.key else below_comments(text, before.lead, before.end)
        return _before_tail(f"{text[:end]}\n{' ' * column}{entry}", text[end:], entry)
    if opens_line(text, neighbour.lead):
        start = above_comments(text, neighbour.lead)
        return f"{text[:start]}{' ' * column}{entry}\n{text[start:]}"
    return f"{text[: neighbour.lead]}{entry}\n{' ' * column}{text[neighbour.lead :]}"


def _without_block_entry(text: str, parent: Piece, position: int) -> str:
    old = parent.children[position]
    end = line_end(text, old.end)
    if len(parent.children) == 1:
        empty: Value = [] if parent.kind == "list" else {}
        if parent.parent and "#" not in text[line_end(text, parent.opened) : old.lead]:
            return _replaced(text[: old.end] + text[end:], parent, empty)
        return f"{text[: old.lead]}{'  ' * bool(parent.parent)}{writer.flow(empty)}{text[end:]}"
    if opens_line(text, old.lead):
        return text[: line_start(text, old.lead)] + text[end + 1 :]
    # The entry shares its line with a dash, which the next entry takes over unless a comment lies between.
    following = parent.children[position + 1].lead
    if text[end:following].strip():
        return text[: old.lead].rstrip(" ") + text[end:]
    return text[: old.lead] + text[following:]
