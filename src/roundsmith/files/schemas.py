"""The JSON Schema of a game's file, made from its model."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from roundsmith.files.models import FORMAT, MatchFile, Settings, any_spelling
from roundsmith.files.nodes import BRITISH_KEYS


def json_schema(model: type[MatchFile], game_names: list[str]) -> dict[str, Any]:
    schema = model.model_json_schema(schema_generator=_Generator)
    keys = schema["properties"]
    keys["game"] = {"description": keys["game"]["description"], **any_spelling(game_names)}
    keys["format"] = {"description": keys["format"]["description"], "enum": [FORMAT, str(FORMAT), None]}
    keys["$schema"] = {"description": "Where an editor finds this schema.", "type": "string"}
    return {"$schema": _Generator.schema_dialect, **schema}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        # Defaults are held in inner units, such as seconds, so the descriptions state them instead.
        inner = self.generate_inner(schema["schema"])
        options = inner["anyOf"] if [*inner] == ["anyOf"] else [inner]
        return {"anyOf": options if {"type": "null"} in options else [*options, {"type": "null"}]}

    def dict_schema(self, schema: Any) -> dict[str, Any]:
        # Pydantic would apply the values' schema only to the keys that fit, and let the others through.
        keys, values = (self.generate_inner(schema[part]) for part in ("keys_schema", "values_schema"))
        return {"type": "object", "propertyNames": keys, "additionalProperties": values}

    def model_schema(self, schema: Any) -> dict[str, Any]:
        result = super().model_schema(schema)
        keys = result.get("properties", {})
        keys |= {other: keys[british] for other, british in BRITISH_KEYS.items() if british in keys}
        model: type[Settings] = schema["cls"]
        return {"anyOf": [result, model.shorthand_schema]} if model.shorthand_schema else result
