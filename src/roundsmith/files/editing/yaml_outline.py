"""A YAML file as it is written: unlike the reader's nodes, an alias here is just its own few characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from roundsmith.files.yaml_habits import mask_emoji, unmask_emoji

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# The dash or colon before a value, past any comments and the comma of the entry before.
_INDICATOR = re.compile(r"(?:\s|#[^\n]*|[&!]\S*)*+[-:]?")


@dataclass
class Piece:
    """A value from `start` to `end`, in an entry that starts at `lead` (its key or dash).

    `opened` is just past the entry's colon or dash. `anchor` is the name that it has or refers to.
    """

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    anchor: str | None
    style: str = ""
    key: str | None = None
    lead: int = 0
    opened: int = 0
    parent: "Piece | None" = None
    children: "list[Piece]" = field(default_factory=list)

    @property
    def in_brackets(self) -> bool:
        return self.parent is not None and self.parent.style == "flow"

    def child(self, step: str | int) -> "Piece | None":
        if isinstance(step, int):
            return self.children[step] if step < len(self.children) else None
        return next((child for child in self.children if child.key == step), None)

    def walk(self) -> "Iterator[Piece]":
        yield self
        for child in self.children:
            yield from child.walk()


def outline(text: str) -> Piece | None:
    """The root of valid YAML, or None if it holds nothing."""
    events: Iterator[Any] = yaml.parse(mask_emoji(text), Loader=_LOADER)
    starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
    roots = [_piece(text, next(events), events) for _ in starts]
    return next((root for root in roots if root.start < root.end), None)


def _piece(text: str, event: Any, events: Iterator[Any]) -> Piece:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Piece("alias", start, end, event.anchor)
    if isinstance(event, yaml.ScalarEvent):
        if event.style in ("|", ">"):
            # The parser's end takes in the blank lines that follow.
            end = start + len(re.sub(r"(?:\n *)+\Z", "", text[start:end]))
        return Piece("scalar", start, end, event.anchor, event.style or "")
    is_list = isinstance(event, yaml.SequenceStartEvent)
    piece = Piece("list" if is_list else "mapping", start, start, event.anchor)
    piece.style = "flow" if event.flow_style else "block"
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        key = None if is_list else _piece(text, event, events)
        child = _piece(text, event if is_list else next(events), events)
        child.parent, child.lead, child.opened = piece, child.start, child.start
        if key or piece.style == "block":
            indicator = _INDICATOR.match(text, key.end if key else piece.end)
            assert indicator is not None
            child.opened = indicator.end() if indicator[0].endswith(("-", ":")) else indicator.start()
            child.lead = key.start if key else child.opened - 1
            child.key = unmask_emoji(getattr(event, "value", ""), key.style) if key else None
            if child.start == child.end:
                child.start = child.end = child.opened
        piece.children.append(child)
        piece.end = child.end
    if piece.style == "flow" and event.end_mark:
        piece.end = event.end_mark.index
    return piece
