"""Where a match breaks its season's schema. jsonschema's own messages quote the match, so none is shown."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from jsonschema import ValidationError
from referencing.exceptions import Unresolvable

from roundsmith.files.document import Document
from roundsmith.files.limits import MAX_FAULTS
from roundsmith.files.season.reading import ENDLESS, Season
from roundsmith.files.season.values import Schema, own_keys, typed
from roundsmith.problems import KeyPath, Problem
from roundsmith.text.phrasing import listed, quoted

_DEMANDS = {
    "maxItems": "may have at most {} in its list",
    "minItems": "needs at least {} in its list",
    "maxProperties": "may have at most {} of its keys",
    "minProperties": "needs at least {} of its keys",
    "maxLength": "may have a length of at most {}",
    "minLength": "needs a length of at least {}",
    "maximum": "must be {} or less",
    "minimum": "must be {} or more",
    "exclusiveMaximum": "must be less than {}",
    "exclusiveMinimum": "must be more than {}",
    "multipleOf": "must be a multiple of {}",
    "const": "must be {}",
    "enum": "must be one of {}",
    "type": "must be of the type {}",
    "pattern": "must fit the pattern {}",
    "uniqueItems": "may not have the same entry twice",
    "contains": "lacks a kind of entry that is needed",
    "anyOf": "fits none of the choices",
    "oneOf": "must fit just one of the choices",
    "not": "is not allowed",
    "None": "is not allowed",
}


def season_faults(
    season: Season, document: Document, game_name: str, game_schema: Schema, secret_keys: Collection[str]
) -> list[Problem]:
    values = typed(document.data, game_schema, game_schema.get("$defs", {})) | {"game": game_name}
    try:
        errors = list(islice(season.validator().iter_errors(values), MAX_FAULTS))
    except (RecursionError, Unresolvable) as failure:
        cause = ENDLESS if isinstance(failure, RecursionError) else "A $ref names no part of the schema."
        return [Problem("schema", f"{season.path.name} cannot be applied. {cause}", "Mend the schema.")]
    known = own_keys(game_schema)
    return [problem for error in errors for problem in _problems(error, season, known, secret_keys)]


def _problems(
    error: ValidationError, season: Season, known: set[str], secret_keys: Collection[str]
) -> Iterator[Problem]:
    at: KeyPath = tuple(error.absolute_path)
    rule: Any = error.schema if isinstance(error.schema, dict) else {}
    pointer = "".join(f"/{step}" for step in error.absolute_schema_path)
    hint = f"{rule.get('description', '')} The rule is at #{pointer} in {season.path.name}.".strip()
    start, keyword = f"By {season.path.name},", str(error.validator)
    found: Any = error.instance
    if keyword == "additionalProperties":
        patterns = rule.get("patternProperties", ())
        for key in found:
            if key not in rule.get("properties", ()) and not any(re.search(each, key) for each in patterns):
                message = f"{start} {_subject((*at, key), known)} is not allowed."
                yield Problem("schema", message, hint, at=(*at, key), on_key=True)
        return
    if "propertyNames" in error.absolute_schema_path and isinstance(found, str):
        yield Problem("schema", f"{start} this key is not allowed.", hint, at=(*at, found), on_key=True)
        return
    if keyword == "required" and isinstance(error.validator_value, list):
        demand = "needs " + listed(quoted(key) for key in error.validator_value if key not in found)
    elif keyword in ("minItems", "maxItems") and rule.get("minItems") == rule.get("maxItems"):
        demand = f"needs exactly {error.validator_value} in its list"
    else:
        wanted = json.dumps(error.validator_value, ensure_ascii=False)[:200]
        demand = _DEMANDS.get(keyword, f"breaks its rule {quoted(keyword)}").format(wanted)
    message = f"{start} {_subject(at, known)} {demand}."
    if keyword in ("minItems", "maxItems") and not any(step in secret_keys for step in at):
        yield Problem("schema", f"{message} It has {len(found)}.", hint, at=at)
    elif isinstance(found, list | dict):
        yield Problem("schema", message, hint, at=at)
    else:
        yield Problem("schema", message, hint, at=at, spoiler=f"{message} The file says {quoted(found)}.")


def _subject(at: KeyPath, known: set[str]) -> str:
    """A name that the host made up may be a secret."""
    if not at:
        return "the match"
    if isinstance(at[-1], int):
        return f"entry {at[-1] + 1} of {_subject(at[:-1], known)}"
    return quoted(at[-1]) if at[-1] in known else "this entry"
