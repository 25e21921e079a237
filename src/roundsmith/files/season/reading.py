"""Reading a season's schema, and refusing one that could not be applied."""

import errno
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.protocols import Validator
from jsonschema.validators import validator_for
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from roundsmith.files.decoding import decode, read_bytes
from roundsmith.files.document import Document, parse_document
from roundsmith.files.nodes import Node
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.text.phrasing import quoted

ENDLESS = "The schema refers to itself without end."


@dataclass(frozen=True)
class Season:
    path: Path
    schema: Any

    def validator(self) -> Validator:
        # With a registry of its own, jsonschema fetches nothing.
        return _dialect(self.schema)(self.schema, registry=Registry())


def read_season(path: Path) -> Season:
    """Raises `FileNotFoundError`, or a `ValueError` that says where the schema is wrong."""
    if not os.path.lexists(path):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    problems: list[Problem] = []
    try:
        document = parse_document(path, decode(read_bytes(path)), problems)
        season = Season(path, _as_json(document.root, document))
        problems.extend(map(document.locate, _faults(season, document)))
    except ProblemsFound as refusal:
        problems.extend(refusal.problems)
    if fault := next((problem for problem in problems if problem.severity == "error"), None):
        told = fault.told(spoilers=True)
        raise ValueError(f"{path}:{told.line or 1}:{told.column or 1}: {told.message} {told.hint}")
    _spell_out_bans(_root(season))
    return season


def _dialect(schema: Any) -> type[Validator]:
    is_named = isinstance(schema, dict) and isinstance(schema.get("$schema"), str)
    return validator_for(schema if is_named else {}, default=Draft202012Validator)


def _root(season: Season) -> Resource[Any]:
    return Resource.from_contents(season.schema, default_specification=DRAFT202012)


def _spell_out_bans(resource: Resource[Any]) -> None:
    """jsonschema does not say which key broke `"title": false`, but does for its longer form."""
    for inner in resource.subresources():
        _spell_out_bans(inner)
    for keyword in ("properties", "patternProperties") if isinstance(resource.contents, dict) else ():
        keys = resource.contents.get(keyword, {})
        keys.update({key: {"not": {}} for key in keys if keys[key] is False})


def _as_json(node: Node, document: Document) -> Any:
    """Nodes hold only text. In a schema, one without quotes may be a number, true, false or null."""
    if isinstance(node.value, dict):
        return {key: _as_json(child, document) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [_as_json(child, document) for child in node.value]
    if node.value is None or document.text[node.start] in "\"'|>":
        return node.value
    try:
        return json.loads(node.value.lower(), parse_constant=lambda _: node.value)
    except ValueError:
        return node.value


def _faults(season: Season, document: Document) -> Iterator[Problem]:
    try:
        _dialect(season.schema).check_schema(season.schema)
    except SchemaError as error:
        message = f"This is not a valid JSON Schema: {error.message[:200]}."
        yield Problem("schema", message, "Mend the schema.", at=tuple(error.path))
        return
    root = _root(season)
    for reference in _broken_references(root, Registry().resolver_with_root(root)):
        at = next((at for at, node in document.root.walk() if node.value == reference), ())
        message = f"The $ref {quoted(reference)} names no part of this file, and Roundsmith fetches nothing."
        yield Problem("schema", message, 'Copy that part under "$defs", and type "#/$defs/NAME".', at=at)
        return
    try:
        season.validator().is_valid({})
    except RecursionError:
        yield Problem("schema", ENDLESS, "Remove the $ref that leads back to itself.")


def _broken_references(resource: Resource[Any], resolver: Any) -> Iterator[str]:
    keys = resource.contents if isinstance(resource.contents, dict) else {}
    for reference in (keys[key] for key in ("$ref", "$dynamicRef") if key in keys):
        try:
            is_schema = isinstance(resolver.lookup(reference).contents, dict | bool)
        except (Unresolvable, ValueError, TypeError, AttributeError):
            is_schema = False
        if not is_schema:
            yield str(reference)
    for inner in resource.subresources():
        yield from _broken_references(inner, resolver.in_subresource(inner))
