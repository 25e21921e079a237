"""YAML into nodes, from the parser's events, so that limits apply before anything is built."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from roundsmith.files import limits, yaml_habits
from roundsmith.files.nodes import Node, add_entry, syntax_problem
from roundsmith.files.yaml_errors import explain, needs_quotes
from roundsmith.problems import Problem, Refusal

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TEXT_KEYS = {"name", "dmo", "say", "text"}
_MOST_REPEATS = 20


def read_yaml(text: str, problems: list[Problem]) -> tuple[str, Node]:
    """The text as it was understood, and its root. Raises `Refusal` if it is not YAML."""
    text = yaml_habits.straighten_quotes(yaml_habits.expand_tabs(text))
    try:
        return text, _Composer(text, problems).root()
    except yaml.YAMLError as error:
        raise Refusal(explain(error, text)) from None


def _closes(event: Any) -> bool:
    return isinstance(event, yaml.CollectionEndEvent)


class _Composer:
    def __init__(self, text: str, problems: list[Problem]) -> None:
        self.text = text
        self.problems = problems
        self.events: Iterator[Any] = yaml.parse(yaml_habits.mask_emoji(text), Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, int] = {}
        self.size = 0

    def root(self) -> Node:
        roots = [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            message = "A second match starts here, after a line of three dashes."
            hint = 'Keep one match in each file, or remove the "---" line.'
            raise Refusal(syntax_problem(self.text, roots[1].start, message, hint))
        # `say: &co fell in` would otherwise lose its first word without a sound.
        self.problems.extend(needs_quotes(self.text, start) for start in self.unused_anchors.values())
        return roots[0] if roots else Node(None, 0, 0)

    def node(self, event: Any, depth: int, key: str | None = None) -> Node:
        start = event.start_mark.index
        if depth > limits.MAX_DEPTH:
            raise limits.too_deep(event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise Refusal(needs_quotes(self.text, start))
        size_before = self.size
        self.grow(event, 1)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(event, depth)
        else:
            node = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - size_before
            if key in _TEXT_KEYS and isinstance(event, yaml.ScalarEvent) and not event.style:
                self.unused_anchors[event.anchor] = start
        return node

    def grow(self, event: Any, values: int) -> None:
        self.size += values
        if self.size > limits.MAX_VALUES:
            raise limits.too_many_values(event.start_mark.line + 1)

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            raise Refusal(needs_quotes(self.text, event.start_mark.index))
        self.unused_anchors.pop(event.anchor, None)
        node, size = self.anchors[event.anchor]
        self.grow(event, size)
        return node

    def scalar(self, event: Any, key: str | None) -> Node:
        value = yaml_habits.unmask_emoji(event.value)
        node = Node(value, event.start_mark.index, event.end_mark.index)
        # Long text weighs more, or a few aliases of it could stand for gigabytes.
        self.grow(event, len(value) // 200)
        if not event.style:
            if value == "" or (value in ("~", "null") and key is not None and key not in _TEXT_KEYS):
                node.value = None
            if warning := yaml_habits.cut_off_warning(self.text, node, key):
                self.problems.append(warning)
        return node

    def sequence(self, opening: Any, depth: int) -> Node:
        items: list[Node] = []
        while not _closes(event := next(self.events)):
            items.append(self.rejoined(self.node(event, depth + 1)))
        end = event.end_mark.index if opening.flow_style or not items else items[-1].end
        return Node(items, opening.start_mark.index, end)

    def rejoined(self, item: Node) -> Node:
        """`- If a, then b: c` is a sentence with a colon in it, though YAML sees a key."""
        if isinstance(item.value, dict) and len(item.value) == 1 and self.text[item.start] not in "{\"'":
            [(key, rest)] = item.value.items()
            if key.count(" ") >= 2 and not isinstance(rest.value, dict):
                sentence = re.sub(r"\s*\n\s*", " ", self.text[item.start : rest.end])
                return Node(sentence.strip(), item.start, rest.end)
        return item

    def mapping(self, opening: Any, depth: int) -> Node:
        entries: dict[str, Node] = {}
        mapping = Node(entries, opening.start_mark.index, opening.end_mark.index)
        merged: list[Node] = []
        while not _closes(event := next(self.events)):
            key = self.node(event, depth + 1)
            if not isinstance(key.value, str):
                raise Refusal(needs_quotes(self.text, key.start))
            value = self.node(next(self.events), depth + 1, key.value.lower())
            mapping.end = max(mapping.end, key.end, value.end)
            if key.value == "<<":
                merged += value.value if isinstance(value.value, list) else [value]
            elif repeat := add_entry(mapping, key.value, key.start, value, self.text):
                self.problems.append(repeat)
                if len(self.problems) > _MOST_REPEATS:
                    raise Refusal()
        for source in merged:
            if not isinstance(source.value, dict):
                raise Refusal(needs_quotes(self.text, source.start))
            for name in [name for name in source.value if name not in entries]:
                add_entry(mapping, name, source.key_starts[name], source.value[name], self.text)
        if opening.flow_style:
            mapping.end = event.end_mark.index
        return mapping
