"""Forms for a game's settings, made from its JSON Schema so that they cannot drift from the file's keys."""

import re
from typing import Any

from roundsmith.files.models import TEXT_SCHEMA
from roundsmith.files.nodes import BRITISH_KEYS

Schema = dict[str, Any]

_UNSHOWN = {"game", "format", "$schema", *BRITISH_KEYS}
# A setting that may be written in two places gets one box.
_SECOND_NAME = "The same as"


def form_fields(schema: Schema, definitions: Schema) -> list[dict[str, Any]]:
    """A field's `kind` is text, paragraphs, flag, choice, list or map; or group or table, with `fields`."""
    return [
        {"key": key, "help": _help(keys.get("description", "")), **_shape(keys, definitions)}
        for key, keys in schema["properties"].items()
        if key not in _UNSHOWN and not keys.get("description", "").startswith(_SECOND_NAME)
    ]


def _help(description: str) -> str:
    """Without the parts that are about writing YAML."""
    plain = description.replace("Set to true", "Choose Yes").replace("Set to false", "Choose No")
    plain = plain.replace("Set to differ", "Choose Differ")
    return re.sub(
        r", such as \{.*\}|[][`]", "", plain.replace("the keys that are left out", "the empty boxes")
    )


def _shape(schema: Schema, definitions: Schema) -> dict[str, Any]:
    first, *others = _options(schema, definitions)
    if "properties" in first:
        return {"kind": "group", "fields": form_fields(first, definitions)}
    if first.get("type") == "array":
        entry = _shape(first.get("items", {}), definitions)
        if entry["kind"] == "group":
            return {"kind": "table", "fields": entry["fields"]}
        if first.get("items") == TEXT_SCHEMA:
            return {"kind": "paragraphs"}
        return {"kind": "list", "may_be_empty": not first.get("minItems") and {"type": "null"} in others}
    if first.get("type") == "object":
        value = first.get("additionalProperties")
        return {"kind": "map", "entry": _shape(value if isinstance(value, dict) else {}, definitions)}
    if "enum" in first:
        options = [option for option in map(str, first["enum"]) if "color" not in option]
        return {"kind": "choice", "options": options}
    return {"kind": "flag" if first.get("type") == "boolean" else "text"}


def _options(schema: Schema, definitions: Schema) -> list[Schema]:
    """Each form that a value may take, the plainest first."""
    if "$ref" in schema:
        return _options(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema and "properties" not in schema:
        return [option for inner in schema["anyOf"] for option in _options(inner, definitions)]
    return [schema]
