"""Values as YAML that a host would be glad to have typed."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache

import yaml

from roundsmith.files.decoding import tidy
from roundsmith.files.editing.edits import Value, as_read, cannot_edit
from roundsmith.files.nodes import Data
from roundsmith.files.yaml_reader import read_yaml
from roundsmith.problems import ProblemsFound

_ONE_LINE = 72
_SHORT_TEXT = 24
_FEW_KEYS = 4
_UNPRINTABLE = re.compile("[\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CURLY_QUOTES = "“”„‘’"
# Numbers in YAML 1.2 that PyYAML, which follows 1.1, takes for text.
_NEWER_NUMBER = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|0o[0-7]+")


def yaml_text(data: Mapping[str, Value]) -> str:
    """A whole file."""
    text = "".join(f"{keyed(key, value, 0)}\n" for key, value in data.items()) or "{}\n"
    if not _reads_as(text, as_read(data)):
        raise cannot_edit((), "some of its text cannot be written in YAML")
    return text


def keyed(key: str, value: Value, indent: int) -> str:
    """`key: value`, for a key that starts in column `indent`."""
    return f"{scalar(str(key), '{}: x')}:{after_key(value, indent)}"


def after_key(value: Value, indent: int, one_line: bool = True) -> str:
    """All that follows the colon of a key that starts in column `indent`."""
    if value is None:
        return ""
    if _is_scalar(value) or not value or (one_line and _fits_one_line(value)):
        return f" {_leaf(value, indent, 'x: {}')}"
    return f"\n{' ' * (indent + 2)}{block(value, indent + 2)}"


def after_dash(value: Value, indent: int, one_line: bool = True) -> str:
    """All that follows a dash in column `indent`."""
    if value is None:
        return ""
    # The reader takes `- some long key: text` for a sentence.
    is_like_sentence = isinstance(value, Mapping) and len(value) == 1 and str(*value).count(" ") >= 2
    if _is_scalar(value) or not value or is_like_sentence or (one_line and _fits_one_line(value)):
        return f" {_leaf(value, indent, '- {}')}"
    return f" {block(value, indent + 2)}"


def block(value: Value, indent: int) -> str:
    """A list or mapping with an entry a line. The caller indents the first line."""
    if isinstance(value, Mapping):
        lines = [keyed(key, inner, indent) for key, inner in value.items()]
    else:
        assert isinstance(value, list | tuple)
        alike = all(_fits_one_line(inner) for inner in value if isinstance(inner, Mapping))
        lines = [f"-{after_dash(inner, indent, alike or not isinstance(inner, Mapping))}" for inner in value]
    return f"\n{' ' * indent}".join(lines)


def flow(value: Value) -> str:
    """A value on one line, as it may stand between brackets."""
    if isinstance(value, str):
        return scalar(value, "[x, {}, x]")
    if value is None or isinstance(value, int):
        return json.dumps(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(str(key))}: {flow(inner)}" for key, inner in value.items()) + "}"
    return f"[{', '.join(map(flow, value))}]"


@lru_cache(maxsize=4096)
def scalar(text: str, setting: str) -> str:
    """`text` on one line, in quotes only if it would be misread at the `{}` of `setting`."""
    shapes: dict[str, Value] = {"x: {}": {"x": text}, "{}: x": {text: "x"}, "- {}": [text]}
    data = as_read(shapes.get(setting, ["x", text, "x"]))
    if not re.search(r"[\x00-\x1f]", text):
        plain = setting.format(text)
        if not _NEWER_NUMBER.fullmatch(text) and _reads_as(plain, data) and _loads_as(plain, data):
            return text
    quoted = escaped(json.dumps(text, ensure_ascii=False))
    if (
        '"' in text
        and "'" not in text
        and text.isprintable()
        and _reads_as(setting.format(f"'{text}'"), data)
    ):
        return f"'{text}'"
    return quoted if _reads_as(setting.format(quoted), data) else escaped(quoted, _CURLY_QUOTES)


def escaped(quoted: str, also: str = "") -> str:
    """Text in double quotes, with codes for the characters that reading would drop or change."""
    return "".join(
        f"\\u{ord(char):04x}" if char in also or tidy(char) != char or _UNPRINTABLE.match(char) else char
        for char in quoted
    )


def _leaf(value: Value, indent: int, setting: str) -> str:
    if not isinstance(value, str):
        return flow(value)
    # A block that kept blank lines at its end would swallow those that follow it in the file.
    if "\n" in value and not value.endswith("\n\n"):
        sample = f"x: {_literal(value, 0)}\n"
        if _reads_as(sample, {"x": value}) and _loads_as(sample, {"x": value}):
            return _literal(value, indent)
    return scalar(value, setting)


def _literal(text: str, indent: int) -> str:
    header = "|" + "2" * text.lstrip("\n").startswith(" ") + "-" * (not text.endswith("\n"))
    lines = text.removesuffix("\n").split("\n")
    return "\n".join([header, *(" " * (indent + 2) + line if line else "" for line in lines)])


def _is_scalar(value: Value) -> bool:
    return value is None or isinstance(value, str | int)


def _fits_one_line(value: Value) -> bool:
    return _is_small(value) and len(flow(value)) <= _ONE_LINE


def _is_small(value: Value) -> bool:
    if isinstance(value, str):
        # An empty text is yet to be typed, and may grow to any length.
        return 0 < len(value) <= _SHORT_TEXT and "\n" not in value and value.count(" ") < 3
    if value is None or isinstance(value, int):
        return value is not None
    if isinstance(value, Mapping):
        inner = list(value.values())
        return len(inner) <= _FEW_KEYS and all(_is_small(v) and not isinstance(v, Mapping) for v in inner)
    return all(_is_scalar(item) and _is_small(item) for item in value)


def _reads_as(text: str, data: Data) -> bool:
    try:
        return read_yaml(tidy(text), [])[1].data() == data
    except (ProblemsFound, UnicodeError):
        return False


def _loads_as(text: str, data: Data) -> bool:
    try:
        return bool(yaml.safe_load(text) == data)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError):
        # PyYAML lets other errors out for text such as `2024-99-99` and `!!bool x`.
        return False
