"""A file's values with their places, the same for every format.

Every scalar is kept as text, and the model gives it a type. That is how `No` stays a name and `1:30`
stays a duration.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from roundsmith.files.decoding import position
from roundsmith.files.limits import MAX_ENTRIES, too_many_entries
from roundsmith.problems import KeyPath, Problem
from roundsmith.text.phrasing import quoted

Data: TypeAlias = "str | list[Data] | dict[str, Data] | None"

BRITISH_KEYS = {"duelists": "duellists"}


@dataclass(slots=True)
class Node:
    """A value, and the characters `start` to `end` of the file's text that hold it."""

    value: "str | list[Node] | dict[str, Node] | None"
    start: int
    end: int
    key_starts: dict[str, int] = field(default_factory=dict)

    def data(self) -> Data:
        if isinstance(self.value, dict):
            return {key: node.data() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.data() for node in self.value]
        return self.value

    def walk(self, at: KeyPath = ()) -> "Iterator[tuple[KeyPath, Node]]":
        """This value and all that it holds, each with its keys."""
        yield at, self
        if isinstance(self.value, dict | list):
            for step, node in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
                yield from node.walk((*at, step))

    def written_key(self, key: str) -> str | None:
        """The key as the file spells it."""
        if not isinstance(self.value, dict):
            return None
        if key in self.value:
            return key
        return next((written for written in self.value if canonical_key(written) == key), None)

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, list) and isinstance(step, int):
            return self.value[step] if step < len(self.value) else None
        key = self.written_key(str(step))
        return self.value[key] if isinstance(self.value, dict) and key is not None else None


def canonical_key(key: str) -> str:
    """`First to`, `first-to` and `first_to` are one key, and so are British and American spellings."""
    words = key.lower().replace("-", " ").replace("_", " ").split()
    return "_".join(BRITISH_KEYS.get(word, word) for word in words)


def is_plain_word(text: str) -> bool:
    """Whether a stray key can be shown to anyone. Anything more may be a rule, an answer or a number."""
    return re.fullmatch(r"[^\W\d]{1,30}", text.replace("-", "_")) is not None


def add_item(items: list[Node], item: Node, start: int, text: str) -> None:
    """Put a value in the list that opens at `start`."""
    if len(items) == MAX_ENTRIES:
        raise too_many_entries(position(text, start)[0])
    items.append(item)


def add_entry(mapping: Node, key: str, key_start: int, value: Node, text: str) -> Problem | None:
    """Put a key in a mapping, unless it is there already."""
    assert isinstance(mapping.value, dict)
    if len(mapping.value) == MAX_ENTRIES:
        raise too_many_entries(position(text, mapping.start)[0])
    if key not in mapping.value:
        mapping.value[key] = value
        mapping.key_starts[key] = key_start
        return None
    line, column = position(text, key_start)
    first_line, _ = position(text, mapping.key_starts[key])
    repeated = f"is given twice, here and on line {first_line}."
    is_plain = is_plain_word(key)
    return Problem(
        "schema",
        f"The key {quoted(key)} {repeated}" if is_plain else f"A key {repeated}",
        "Keep one of them, and move into it what the other holds. If a new list entry was meant to "
        'start here, put "- " before it.',
        line=line,
        column=column,
        spoiler="" if is_plain else f"The key {quoted(key)} {repeated}",
    )


def syntax_problem(text: str, index: int, message: str, hint: str, spoiler_hint: str = "") -> Problem:
    line, column = position(text, min(index, len(text)))
    return Problem("syntax", message, hint, line=line, column=column, spoiler_hint=spoiler_hint)
