"""A match's values as a season's schema sees them, however the file spells them.

The game's own schema says which texts are numbers, so `boat: 2` is one and a player called `007` is not.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from roundsmith.files.models import read_flag, read_whole, slug
from roundsmith.files.nodes import Data, canonical_key

Schema = dict[str, Any]


def typed(data: Data, schema: Schema, definitions: Schema) -> Any:
    options = list(_options(schema, definitions))
    if isinstance(data, dict):
        known = {key: inner for option in options for key, inner in option.get("properties", {}).items()}
        others: Schema = next(
            (option["additionalProperties"] for option in options if "propertyNames" in option), {}
        )
        keys = {key: canonical_key(key) if canonical_key(key) in known else key for key in data}
        return {
            name: typed(data[key], known.get(name, others), definitions)
            for key, name in keys.items()
            if data[key] is not None and key != "$schema"
        }
    if isinstance(data, list):
        items: Schema = next((option["items"] for option in options if "items" in option), {})
        places: list[Schema] = next(
            (option["prefixItems"] for option in options if "prefixItems" in option), []
        )
        return [
            typed(item, places[at] if at < len(places) else items, definitions)
            for at, item in enumerate(data)
        ]
    return None if data is None else _scalar(data, options)


def own_keys(schema: Schema) -> set[str]:
    """The keys that the game has, as against the names that a host makes up."""
    parts = [schema, *schema.get("$defs", {}).values()]
    return {key for part in parts for option in _options(part, {}) for key in option.get("properties", {})}


def _options(schema: Schema, definitions: Schema) -> Iterator[Schema]:
    yield schema
    if "$ref" in schema:
        yield from _options(definitions.get(schema["$ref"].rpartition("/")[2], {}), definitions)
    for option in schema.get("anyOf", ()):
        yield from _options(option, definitions)


def _scalar(text: str, options: list[Schema]) -> Any:
    kinds = [option.get("type") for option in options]
    with suppress(ValueError):
        if "boolean" in kinds:
            return read_flag(text)
        words = [word for option in options for word in option.get("enum", ())]
        if (
            "integer" in kinds
            or ["integer", "string"] in kinds
            or any(isinstance(word, int) for word in words)
        ):
            return read_whole(text)
        letters = slug(text).replace("-", "")
        return next((word for word in words if word and slug(word).replace("-", "") == letters), text)
    return text
