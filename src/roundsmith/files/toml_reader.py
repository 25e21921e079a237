"""TOML into nodes. `tomllib` gives the values; a walk over the tokens finds where each one stands."""

import re
import tomllib
from typing import Any

from roundsmith.files import limits
from roundsmith.files.nodes import Node
from roundsmith.problems import KeyPath, Problem, ProblemsFound

_TOKEN = re.compile(
    r'''#[^\n]*|"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*'|'''
    r"""[\[\]{}=]|\d{4}-\d\d-\d\d \d[^\s\]},#]*|[^\s\[\]{}=,#"']+""",
    re.DOTALL,
)
_TEXT_OR_COMMENT = re.compile(
    r"""#.*|"{3}(?:[^"]|"(?!""))*+"*|'{3}(?:[^']|'(?!''))*+'*|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|“[^”\n]*+"""
)
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[^.\n=,]*+){{{limits.MAX_DEPTH * 2}}}")
_CAUSES = {
    "Unescaped|Invalid hex": (
        "a backslash inside double quotes starts a special code",
        "Use a forward slash, or single quotes round the text.",
    ),
    "Unclosed": (
        "a bracket is not closed, or a comma is missing",
        'Put commas between entries, and close each [ and {. Text that holds a " needs single quotes.',
    ),
    r"Illegal character '\\n'|Unterminated|Expected \"'": (
        "a quote is never closed",
        'End the text with the same kind of quote. Text of several lines starts and ends with """.',
    ),
}


def read_toml(text: str, problems: list[Problem]) -> tuple[str, Node]:
    """The text as it was understood, and its root. Raises `ProblemsFound` if it is not TOML."""
    _check_size(_TEXT_OR_COMMENT.sub("", text))
    first_error = None
    for attempt in (text, re.sub("[“”„]", '"', text)):
        try:
            data = tomllib.loads(attempt, parse_float=str)
        except RecursionError:
            raise limits.too_deep(1) from None
        except ValueError as error:
            first_error = first_error or error
        else:
            _check_entries(data)
            return attempt, _Places(attempt).node(data, (), (0, len(attempt)))
    raise ProblemsFound(_explain(str(first_error), text))


def _check_size(layout: str) -> None:
    """The parser cannot be stopped part way, so its work is judged from the punctuation."""
    if layout.count(",") + 3 * sum(map(layout.count, "=[.")) > limits.MAX_VALUES:
        message = "The file holds too many keys, tables and values."
        raise limits.too_large(message, "Split the match into smaller files.", line=1)
    # Its time grows with the square of a dotted key's length.
    if _LONG_DOTTED_KEY.search(layout):
        raise limits.too_deep(1)


def _check_entries(data: object) -> None:
    waiting = [data]
    while waiting:
        if isinstance(value := waiting.pop(), dict | list):
            if len(value) > limits.MAX_ENTRIES:
                raise limits.too_many_entries(1)
            waiting += value.values() if isinstance(value, dict) else value


def _explain(complaint: str, text: str) -> Problem:
    place = re.search(r"line (\d+), column (\d+)", complaint)
    line, column = (int(place[1]), int(place[2])) if place else (text.rstrip().count("\n") + 1, 1)
    if complaint.startswith("Exceeds the limit"):
        return limits.too_large("A number is too long.", "Use a smaller number.", line=1).problems[0]
    if re.match("Cannot (overwrite|declare|mutate|redefine)|Duplicate", complaint):
        hint = "Keep one of them. Each new round starts with a line that reads [[rounds]]."
        return Problem("schema", "This key is given twice.", hint, line=line, column=column)
    usual = (
        "an equals sign or a quote is missing or out of place here",
        'Write each line as key = value, with text and durations in straight double quotes: turn = "1m". '
        "Write true and false in small letters.",
    )
    cause, hint = next((said for sign, said in _CAUSES.items() if re.match(sign, complaint)), usual)
    return Problem("syntax", f"This is not valid TOML: {cause}.", hint, line=line, column=column)


class _Places:
    """Where each key and value of a valid TOML text stands."""

    def __init__(self, text: str) -> None:
        self.tokens = [token for token in _TOKEN.finditer(text) if token[0][0] != "#"][::-1]
        self.spans: dict[KeyPath, tuple[int, int]] = {}
        self.key_starts: dict[KeyPath, int] = {}
        self.table_counts: dict[KeyPath, int] = {}
        table: KeyPath = ()
        while self.tokens:
            if self.tokens[-1][0] == "[":
                table = self.header()
            else:
                self.value(self.key(table, "="))

    def header(self) -> KeyPath:
        start = self.tokens.pop().start()
        is_list = self.tokens[-1][0] == "["
        if is_list:
            self.tokens.pop()
        path = self.key((), "]")
        if is_list:
            self.tokens.pop()
            self.spans.setdefault(path, (start, start))
            self.table_counts[path] = self.table_counts.get(path, 0) + 1
            path = (*path, self.table_counts[path] - 1)
        self.spans[path] = start, start
        return path

    def key(self, path: KeyPath, closer: str) -> KeyPath:
        while (token := self.tokens.pop())[0] != closer:
            is_quoted = token[0][0] in "\"'"
            for part in [token[0][1:-1]] if is_quoted else filter(None, token[0].split(".")):
                if path in self.table_counts:
                    path = (*path, self.table_counts[path] - 1)
                path = (*path, part)
                self.key_starts.setdefault(path, token.start())
        return path

    def value(self, path: KeyPath) -> None:
        if len(path) > limits.MAX_DEPTH:
            raise limits.too_deep(1)
        first = last = self.tokens.pop()
        if first[0] in ("[", "{"):
            index = 0
            while self.tokens[-1][0] not in ("]", "}"):
                self.value((*path, index) if first[0] == "[" else self.key(path, "="))
                index += 1
            last = self.tokens.pop()
        self.spans[path] = first.start(), last.end()

    def node(self, data: Any, path: KeyPath, outer: tuple[int, int]) -> Node:
        if len(path) > limits.MAX_DEPTH:
            raise limits.too_deep(1)
        span = self.spans.get(path, outer)
        if isinstance(data, dict):
            entries = {key: self.node(value, (*path, key), span) for key, value in data.items()}
            return Node(entries, *span, {key: self.key_starts.get((*path, key), span[0]) for key in data})
        if isinstance(data, list):
            return Node([self.node(item, (*path, index), span) for index, item in enumerate(data)], *span)
        if isinstance(data, int) and data.bit_length() > 64:
            raise limits.too_large("This number is too long.", "Use a smaller number.", at=path)
        return Node(str(data).lower() if isinstance(data, bool) else str(data), *span)
