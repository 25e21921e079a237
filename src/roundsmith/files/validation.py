"""Checking a file's values against a model, with pydantic's errors put into a host's words."""

import re
from collections.abc import Collection, Iterator
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from roundsmith.files.limits import MAX_FAULTS
from roundsmith.files.models import Settings
from roundsmith.files.nodes import Data, canonical_key, is_plain_word
from roundsmith.problems import KeyPath, Problem
from roundsmith.text.phrasing import counted, listed, nearest, quoted

Model = TypeVar("Model", bound=Settings)

# A longer value may have swallowed a misplaced line, and that could be a secret.
_HARMLESS_VALUE = re.compile(r"\S{1,20}")


def validate(
    model: type[Model], data: Data, problems: list[Problem], secret_keys: Collection[str] = ()
) -> Model | None:
    """The model, or None with a problem for each fault. Values under a secret key are only spoilers."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[:MAX_FAULTS]
    meant = {(*error["loc"][:-1], _meant_key(model, error)) for error in errors if _is_unknown_key(error)}
    for error in errors:
        # A misspelt key is one fault, not an unknown key and a missing one.
        if error["type"] != "missing" or error["loc"] not in meant:
            problems.append(_problem(model, error, any(step in secret_keys for step in error["loc"])))
    return None


def salvage(
    model: type[Model], data: Data, faults: Collection[Problem], needed: Collection[str] = ()
) -> Model | None:
    """The model less its faulty keys, so that more faults can be found. None if a `needed` key is faulty."""
    assert isinstance(data, dict)
    broken = broken_keys(model, faults)
    if not broken.isdisjoint(needed):
        return None
    return validate(model, {key: data[key] for key in data if canonical_key(key) not in broken}, [])


def broken_keys(model: type[Settings], faults: Collection[Problem]) -> set[str]:
    """The model's own keys that these faults touch, with those that a misspelt key may have meant."""
    written = {canonical_key(str(fault.at[0])) for fault in faults if fault.at}
    return written | {nearest(key, model.model_fields) or key for key in written}


def _is_unknown_key(error: ErrorDetails) -> bool:
    return error["type"] == "extra_forbidden"


def _problem(model: type[Settings], error: ErrorDetails, is_secret: bool) -> Problem:
    at: KeyPath = tuple(step for step in error["loc"] if step != "[key]")
    if _is_unknown_key(error):
        return _unknown_key(model, error, is_secret)
    if error["type"] == "missing" and isinstance(at[-1], str):
        field = _model_at(model, at[:-1]).model_fields.get(at[-1])
        hint = f'Add "{at[-1]}:" here. {field.description or "" if field else ""}'.strip()
        return Problem("schema", f'The key "{at[-1]}" is missing or empty.', hint, at=at)
    wrong, hint, code = _complaint(model, error)
    if error["type"] in ("list_type", "too_short", "too_long") and isinstance(at[-1], str):
        field = _model_at(model, at[:-1]).model_fields.get(at[-1])
        hint = f"{hint} {field.description}" if field else hint
    # The names in a secret table, such as a round's groups, are secret too.
    is_secret_name = is_secret and _is_own_name(model, at)
    message = f"{'This entry' if is_secret_name else _subject(at)} {wrong}."
    if not isinstance(error["input"], str) or not error["input"].strip():
        return Problem(code, message, hint, at=at)
    full = f"{message} The file says {quoted(error['input'])}."
    if is_secret or not at or not _HARMLESS_VALUE.fullmatch(error["input"]):
        return Problem(code, message, hint, at=at, spoiler=full)
    return Problem(code, full, hint, at=at)


def _is_own_name(model: type[Settings], at: KeyPath) -> bool:
    """Whether the last key on the path is one that the host made up."""
    last = max((index for index, step in enumerate(at) if isinstance(step, str)), default=None)
    return last is not None and at[last] not in _model_at(model, at[:last]).model_fields


def _complaint(model: type[Settings], error: ErrorDetails) -> tuple[str, str, str]:
    context: dict[str, Any] = error.get("ctx", {})
    match error["type"]:
        case "roundsmith":
            return context["wrong"], context["hint"], context["code"]
        case "list_type" | "tuple_type":
            hint = 'Start each entry on its own line with "- ", or write them like [first, second].'
            return "must be a list", hint, "schema"
        case "too_short":
            least = counted(context["min_length"], "entry", "entries")
            return f"needs at least {least}", "Add the missing entries, with commas between them.", "schema"
        case "too_long":
            most = counted(context["max_length"], "entry", "entries")
            return f"can hold at most {most}", "Remove the extra entries.", "schema"
        case "model_type":
            keys = listed(_model_at(model, error["loc"]).model_fields)
            return "must hold keys with values", f'Write each as "key: value". The keys are {keys}.', "schema"
        case "dict_type":
            return "must hold names with values", 'Write each on its own line, as "name: value".', "schema"
    return (
        f"is not right: {error['msg'].lower()}",
        "Compare it with the file from `roundsmith new`.",
        "schema",
    )


def _unknown_key(model: type[Settings], error: ErrorDetails, is_secret: bool) -> Problem:
    at, key, meant = error["loc"], str(error["loc"][-1]), _meant_key(model, error)
    known = _model_at(model, at[:-1]).model_fields
    name = canonical_key(key)
    if name in known:
        message = f'The key "{name}" is given twice, in two spellings.'
        return Problem("schema", message, "Keep one of them.", at=at, on_key=True)
    if any(name in other.model_fields for other in _family(model)):
        hint = f"It belongs at another level: check its indentation. The keys here are {listed(known)}."
    elif meant and meant == canonical_key(_first_word(key)):
        hint = f'Put a colon and a space after "{meant}".'
    elif meant:
        hint = f'Did you mean "{meant}"?'
    elif error["input"] is None:
        hint = (
            f"The keys here are {listed(known)}. Inside {{ }}, a comma ends a value: "
            "put text in double quotes, and a list in square brackets."
        )
    else:
        hint = f"The keys here are {listed(known)}."
    full = f"{quoted(key)} is not a key here."
    if not is_plain_word(key) or (is_secret and not meant):
        return Problem("schema", "This is not a key here.", hint, at=at, on_key=True, spoiler=full)
    return Problem("schema", full, hint, at=at, on_key=True)


def _meant_key(model: type[Settings], error: ErrorDetails) -> str | None:
    key, known = str(error["loc"][-1]), _model_at(model, error["loc"][:-1]).model_fields
    # In {turn:90s} and {turn 90s}, the value has become part of the key.
    if error["input"] is None and (first := canonical_key(_first_word(key))) in known:
        return first
    return nearest(canonical_key(key), known)


def _first_word(key: str) -> str:
    return re.split("[:= ]", key, maxsplit=1)[0]


def _subject(at: KeyPath) -> str:
    if not at:
        return "This"
    if isinstance(at[-1], str):
        return quoted(at[-1])
    return f"Entry {at[-1] + 1} of {_subject(at[:-1])}" if at[:-1] else f"Entry {at[-1] + 1}"


def _models_in(annotation: object) -> Iterator[type[Settings]]:
    if isinstance(annotation, type) and issubclass(annotation, Settings):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _family(model: type[Settings]) -> Iterator[type[Settings]]:
    yield model
    for field in model.model_fields.values():
        for inner in _models_in(field.annotation):
            yield from _family(inner)


def _model_at(model: type[Settings], at: KeyPath) -> type[Settings]:
    for step in at:
        if isinstance(step, str) and step in model.model_fields:
            model = next(_models_in(model.model_fields[step].annotation), model)
    return model
