"""JSON into nodes. The standard parser judges the syntax; a walk over the tokens adds positions."""

import json
import re
from collections.abc import Iterator

from roundsmith.files import limits
from roundsmith.files.decoding import position
from roundsmith.files.nodes import Node, add_entry, add_item, syntax_problem
from roundsmith.problems import Problem, ProblemsFound

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s\[\]{{}},:"]+')
_EXTRAS = re.compile(rf"({_STRING}|\"[^\n]*)|//[^\n]*|,(?=\s*+[\]}}])")


def read_json(text: str, problems: list[Problem]) -> tuple[str, Node]:
    """The text as it was understood, and its root. Raises `ProblemsFound` if it is not JSON."""
    first_error = None
    for attempt in (text, re.sub("[“”„]", '"', text)):
        # Comments and trailing commas have one meaning, so they are blanked out, not refused.
        strict = _EXTRAS.sub(lambda extra: extra[1] or " " * len(extra[0]), attempt)
        try:
            json.loads(strict, parse_int=str, strict=False)
        except RecursionError:
            raise limits.too_deep(1) from None
        except json.JSONDecodeError as error:
            first_error = first_error or error
        else:
            walk = _Walk(strict, problems)
            return attempt, walk.node(walk.token(), 0)
    assert first_error is not None
    raise ProblemsFound(_explain(first_error, text))


def _explain(error: json.JSONDecodeError, text: str) -> Problem:
    index, before = error.pos, text[: error.pos].rstrip()
    if "escape" in error.msg:
        cause, hint = "a backslash starts a special code", "Use a forward slash, or two backslashes."
    elif not text[index:].strip():
        index = max(len(before) - 1, 0)
        cause, hint = "a bracket is never closed", "Give each { its } and each [ its ]."
    elif "Unterminated" in error.msg:
        cause, hint = "this quote is never closed", "End the text with a straight double quote."
    elif "','" in error.msg and "\n" in text[len(before) : index] and text[index] not in "]}":
        index = len(before) - 1
        cause, hint = "a comma is missing after this", "Put a comma between one entry and the next."
    elif "':'" in error.msg:
        cause, hint = "a colon is missing after a key", 'Write each as "key": value.'
    else:
        cause = "a comma, a bracket or a quote is missing or out of place here"
        hint = (
            'Put keys, text and durations in straight double quotes, as in "turn": "1m". '
            'Inside text, type a quote as \\". Write true and false in small letters.'
        )
    return syntax_problem(text, index, f"This is not valid JSON: {cause}.", hint)


class _Walk:
    def __init__(self, text: str, problems: list[Problem]) -> None:
        self.text = text
        self.problems = problems
        self.tokens: Iterator[re.Match[str]] = _TOKEN.finditer(text)
        self.end = 0
        self.size = 0

    def token(self) -> re.Match[str]:
        token = next(self.tokens, None)
        if token is None or '"' in self.text[self.end : token.start()]:
            message = "This text runs over the end of its line."
            hint = "Close the quote on the same line, and type \\n for a line break."
            raise ProblemsFound(syntax_problem(self.text, self.text.find('"', self.end), message, hint))
        self.end = token.end()
        return token

    def node(self, token: re.Match[str], depth: int) -> Node:
        self.size += 1
        if depth > limits.MAX_DEPTH or self.size > limits.MAX_VALUES:
            line, _ = position(self.text, token.start())
            raise limits.too_deep(line) if depth > limits.MAX_DEPTH else limits.too_many_values(line)
        if token[0] == "[":
            items: list[Node] = []
            while (inner := self.token())[0] != "]":
                add_item(items, self.node(inner, depth + 1), token.start(), self.text)
            return Node(items, token.start(), inner.end())
        if token[0] == "{":
            return self.mapping(token.start(), depth)
        return Node(None if token[0] == "null" else self.scalar(token), token.start(), token.end())

    def mapping(self, start: int, depth: int) -> Node:
        mapping = Node({}, start, start)
        while (key := self.token())[0] != "}":
            value = self.node(self.token(), depth + 1)
            if repeat := add_entry(mapping, self.scalar(key), key.start(), value, self.text):
                self.problems.append(repeat)
                if len(self.problems) > limits.MAX_REPEATED_KEYS:
                    raise ProblemsFound()
        mapping.end = key.end()
        return mapping

    def scalar(self, token: re.Match[str]) -> str:
        value: str = json.loads(token[0], strict=False) if token[0][0] == '"' else token[0]
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            message = "This text holds half of an emoji's code."
            raise ProblemsFound(syntax_problem(self.text, token.start(), message, "Type the emoji again."))
        return value
