"""Edits, and what each is meant to do to a file's data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from roundsmith.files.nodes import Data, Node
from roundsmith.problems import KeyPath, Problem, ProblemsFound

Value: TypeAlias = "str | int | bool | Sequence[Value] | Mapping[str, Value] | None"


@dataclass(frozen=True)
class Edit:
    """One change. `at` holds keys and list positions from 0, as they are after the edits before it."""

    action: Literal["set", "insert", "remove"]
    at: KeyPath
    value: Value = None

    @classmethod
    def set(cls, at: KeyPath, value: Value) -> "Edit":
        """Replace a value. Missing keys on the way to it are added."""
        return cls("set", tuple(at), value)

    @classmethod
    def insert(cls, at: KeyPath, value: Value) -> "Edit":
        """Add a list entry, which then has the position that ends `at`. A missing list is started."""
        return cls("insert", tuple(at), value)

    @classmethod
    def remove(cls, at: KeyPath) -> "Edit":
        """Take out a key with its value, or a list entry."""
        return cls("remove", tuple(at))


def cannot_edit(at: KeyPath, reason: str) -> ProblemsFound:
    place = " > ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in at) or "the file"
    message = f"Roundsmith cannot change {place}: {reason}."
    hint = "Nothing was changed. Make this change in a text editor, and check the file again."
    return ProblemsFound(Problem("cannot-edit", message, hint, at=at))


def resolved(edit: Edit, root: Node) -> Edit:
    """The same change with its keys spelt as in the file, and with only its last step possibly new."""
    if not edit.at and (edit.action != "set" or not isinstance(edit.value, Mapping)):
        raise cannot_edit((), "a match file must hold keys with values")
    node = root
    path: KeyPath = ()
    for depth, step in enumerate(edit.at):
        rest = edit.at[depth + 1 :]
        if node.value is None:
            return Edit.set(path, _grown(edit, edit.at[depth:]))
        if isinstance(node.value, dict) and isinstance(step, str):
            key = node.written_key(step)
            if edit.action == "insert" and not rest:
                raise cannot_edit(edit.at, "only a list can have an entry inserted")
            if key is None:
                return Edit.set((*path, step), _grown(edit, rest))
            node, path = node.value[key], (*path, key)
        elif isinstance(node.value, list) and isinstance(step, int):
            if edit.action == "insert" and not rest and step == len(node.value):
                return replace(edit, at=(*path, step))
            if not 0 <= step < len(node.value):
                raise cannot_edit(edit.at, "the list has no such entry")
            node, path = node.value[step], (*path, step)
        else:
            raise cannot_edit(edit.at, f"the file has no {'list' if isinstance(step, int) else 'keys'} there")
    return replace(edit, at=path)


def _grown(edit: Edit, missing: KeyPath) -> Value:
    """The edit's value, inside the keys and lists that the file lacks."""
    if edit.action == "remove" or any(isinstance(step, int) and step for step in missing):
        raise cannot_edit(edit.at, "the file has nothing there")
    value = edit.value
    for step in reversed(missing):
        value = [value] if isinstance(step, int) else {step: value}
    return value


def edited(data: Any, edit: Edit) -> Any:
    """A copy of `data` after a resolved edit."""
    if not edit.at:
        return edit.value
    step, copy = edit.at[0], data.copy()
    if len(edit.at) > 1:
        copy[step] = edited(data[step], replace(edit, at=edit.at[1:]))
    elif edit.action == "set":
        copy[step] = edit.value
    elif edit.action == "insert":
        copy.insert(step, edit.value)
    else:
        del copy[step]
    return copy


def as_read(value: Value) -> Data:
    """A value as the readers give it, with every scalar as text."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, Mapping):
        return {str(key): as_read(inner) for key, inner in value.items()}
    return [as_read(inner) for inner in value]


def as_typed(data: Data) -> Value:
    """Read data with its numbers and flags restored, so that writing it again adds no quotes."""
    if isinstance(data, dict):
        return {key: as_typed(inner) for key, inner in data.items()}
    if isinstance(data, list):
        return [as_typed(inner) for inner in data]
    if data in ("true", "false"):
        return data == "true"
    return int(data) if data and re.fullmatch("0|-?[1-9][0-9]{0,14}", data) else data
