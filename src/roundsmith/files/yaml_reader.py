"""YAML into nodes, from the parser's events, so that limits apply before anything is built."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from roundsmith.files import limits, yaml_habits
from roundsmith.files.nodes import Node, add_entry, add_item, syntax_problem
from roundsmith.files.yaml_comments import cut_off
from roundsmith.files.yaml_errors import Misquoted, explain, needs_quotes, refuse_swallowed_entry
from roundsmith.problems import Problem, ProblemsFound

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TEXT_KEYS = {"name", "dmo", "say", "text"}
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}
# How many characters may be parsed again in the search for more text that needs quotes.
_REREADING_BUDGET = 300_000
_MOST_CUT_OFFS = {"warning": limits.MAX_FAULTS, "note": 10}


def read_yaml(text: str, problems: list[Problem]) -> tuple[str, Node]:
    """The text as it was understood, and its root. Raises `ProblemsFound` if it is not YAML."""
    text = yaml_habits.straighten_quotes(yaml_habits.expand_tabs(text))
    try:
        return text, _parse(text, problems)
    except Misquoted as first:
        raise ProblemsFound(*_faults_from(first, text)) from None


def _parse(text: str, problems: list[Problem]) -> Node:
    try:
        return _Composer(text, problems).root()
    except yaml.YAMLError as error:
        raise explain(error, text) from None


def _faults_from(fault: Misquoted, text: str) -> Iterator[Problem]:
    """A host who leaves out quotes once has usually done so on many lines."""
    yield from fault.problems
    for _ in range(min(limits.MAX_FAULTS, _REREADING_BUDGET // len(text))):
        text, done = yaml_habits.disarm(text, fault.start, fault.end), fault.end
        try:
            _parse(text, [])
        except Misquoted as later:
            if later.start >= done:
                fault = later
                yield from fault.problems
                continue
        except ProblemsFound:
            # It may only be the rest of a text that runs over several lines.
            pass
        return


def _closes(event: Any) -> bool:
    return isinstance(event, yaml.CollectionEndEvent)


class _Composer:
    def __init__(self, text: str, problems: list[Problem]) -> None:
        self.text = text
        self.problems = problems
        self.events: Iterator[Any] = yaml.parse(yaml_habits.mask_emoji(text), Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, int] = {}
        self.size = self.repeats = 0
        self.cut_offs = dict.fromkeys(_MOST_CUT_OFFS, 0)

    def root(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        documents = map(self.document, starts)
        roots = list(islice((root for root in documents if root.value is not None), 2))
        if len(roots) > 1:
            message = "A second match starts here, after a line of three dashes."
            hint = 'Keep one match in each file, or remove the "---" line.'
            raise ProblemsFound(syntax_problem(self.text, roots[1].start, message, hint))
        # `say: &co fell in` would otherwise lose its first word without a sound.
        for start in islice(self.unused_anchors.values(), limits.MAX_FAULTS):
            self.problems.extend(needs_quotes(self.text, start).problems)
        return roots[0] if roots else Node(None, 0, 0)

    def document(self, opening: Any) -> Node:
        # An empty document takes as long to parse as several values.
        self.grow(opening, 10)
        return self.node(next(self.events), 0)

    def node(self, event: Any, depth: int, key: str | None = None) -> Node:
        start = event.start_mark.index
        if depth > limits.MAX_DEPTH:
            raise limits.too_deep(event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if event.tag and event.tag not in _TAGS:
            raise needs_quotes(self.text, start)
        size_before = self.size
        self.grow(event, 1)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(event, depth, key)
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
            raise needs_quotes(self.text, event.start_mark.index)
        self.unused_anchors.pop(event.anchor, None)
        node, size = self.anchors[event.anchor]
        self.grow(event, size)
        return node

    def scalar(self, event: Any, key: str | None) -> Node:
        value = yaml_habits.unmask_emoji(event.value, event.style)
        node = Node(value, event.start_mark.index, event.end_mark.index)
        # Long text weighs more, or a few aliases of it could stand for gigabytes.
        self.grow(event, len(value) // 200)
        if not event.style:
            refuse_swallowed_entry(self.text, node.start, node.end)
            if value == "" or (value in ("~", "null") and key is not None and key not in _TEXT_KEYS):
                node.value = None
        return node

    def mind_comment(self, event: Any, node: Node, key: str | None, is_entry: bool) -> None:
        is_bare = not (isinstance(event, yaml.AliasEvent) or getattr(event, "style", None))
        if not is_bare or isinstance(node.value, list | dict):
            return
        problem = cut_off(self.text, node, key, is_entry)
        if problem and self.cut_offs[problem.severity] < _MOST_CUT_OFFS[problem.severity]:
            self.cut_offs[problem.severity] += 1
            self.problems.append(problem)

    def sequence(self, opening: Any, depth: int, key: str | None) -> Node:
        items: list[Node] = []
        while not _closes(event := next(self.events)):
            item = self.rejoined(self.node(event, depth + 1))
            self.mind_comment(event, item, key, is_entry=True)
            add_item(items, item, opening.start_mark.index, self.text)
        end = event.end_mark.index if opening.flow_style or not items else items[-1].end
        return Node(items, opening.start_mark.index, end)

    def rejoined(self, item: Node) -> Node:
        """`- If a, then b: c` is a sentence with a colon in it, though YAML sees a key."""
        if isinstance(item.value, dict) and len(item.value) == 1 and self.text[item.start] not in "{\"'":
            [(key, rest)] = item.value.items()
            if key.count(" ") >= 2 and not isinstance(rest.value, dict):
                lines = self.text[item.start : rest.end].split("\n")
                return Node(" ".join(filter(None, map(str.strip, lines))), item.start, rest.end)
        return item

    def mapping(self, opening: Any, depth: int) -> Node:
        entries: dict[str, Node] = {}
        mapping = Node(entries, opening.start_mark.index, opening.end_mark.index)
        merged: list[Node] = []
        while not _closes(event := next(self.events)):
            key = self.node(event, depth + 1)
            if not isinstance(key.value, str):
                raise needs_quotes(self.text, key.start)
            value = self.node(event := next(self.events), depth + 1, key.value.lower())
            self.mind_comment(event, value, key.value.lower(), is_entry=False)
            mapping.end = max(mapping.end, key.end, value.end)
            if key.value == "<<":
                merged += value.value if isinstance(value.value, list) else [value]
            elif repeat := add_entry(mapping, key.value, key.start, value, self.text):
                self.problems.append(repeat)
                self.repeats += 1
                if self.repeats > limits.MAX_REPEATED_KEYS:
                    raise ProblemsFound()
        for source in merged:
            if not isinstance(source.value, dict):
                raise needs_quotes(self.text, source.start)
            for name in [name for name in source.value if name not in entries]:
                add_entry(mapping, name, source.key_starts[name], source.value[name], self.text)
        if opening.flow_style:
            mapping.end = event.end_mark.index
        return mapping
