"""The base of every game's file model, and the kinds of value that the games share.

Each kind reads its value from text and carries the JSON Schema that accepts the same things.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator
from pydantic_core import PydanticCustomError

from roundsmith.files.limits import MAX_TEXT
from roundsmith.files.nodes import canonical_key
from roundsmith.text.durations import DURATION_PATTERN, parse_duration
from roundsmith.text.phrasing import listed, nearest

FORMAT = 1
MAX_NAME = 80
RESERVED_PLAYERS = ("host", "everyone")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# An editor's YAML parser sees `007` as a number and `No` as false, where the models see text.
TEXT_SCHEMA: dict[str, Any] = {
    "type": ["string", "number", "boolean"],
    "pattern": r"\S",
    "maxLength": MAX_TEXT,
}
NAME_SCHEMA = TEXT_SCHEMA | {"maxLength": MAX_NAME}
_MOST_DIGITS = 15


def invalid(wrong: str, hint: str, code: str = "schema") -> PydanticCustomError:
    """An error for a validator to raise. `wrong` follows the key's name: "must be a whole number"."""
    return PydanticCustomError("roundsmith", "{wrong}", {"wrong": wrong, "hint": hint, "code": code})


def read_text(value: object) -> str:
    if isinstance(value, list | dict):
        hint = 'Put the text in double quotes if it starts with a bracket or has ": " in it.'
        raise invalid("must be a piece of text", hint)
    # Normalising takes quadratic time on a run of accents, so it is given no more than could be kept.
    text = unicodedata.normalize("NFC", ("" if value is None else str(value)).strip()[: 5 * MAX_TEXT])
    if not text:
        raise invalid("is empty", 'Fill it in or remove it. Text that starts with "#" needs quotes.')
    if len(text) > MAX_TEXT:
        raise invalid(f"is longer than {MAX_TEXT:,} characters", "Shorten it.", "too-large")
    return text


def read_name(value: object) -> str:
    name = read_text(value)
    if len(name) > MAX_NAME:
        raise invalid(f"is longer than {MAX_NAME} characters", "Use a shorter name.", "too-large")
    return name


def read_player(value: object) -> str:
    name = read_name(value)
    if name.casefold() in RESERVED_PLAYERS:
        hint = '"host" and "everyone" have their own meaning in logs. Give this player another name.'
        raise invalid("cannot be a player's name", hint)
    return name


def read_whole(value: object) -> int:
    text = str(value).strip().replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[+-]?[0-9]+(\.0+)?", text):
        raise invalid("must be a whole number", "Type digits only, such as 2.")
    whole = text.partition(".")[0]
    if len(whole.lstrip("+-")) > _MOST_DIGITS:
        raise invalid("is too large a number", "Use a smaller number.", "too-large")
    return int(whole)


def read_flag(value: object) -> bool:
    if str(value).lower() not in _FLAGS:
        raise invalid("must be true or false", "Type true or false.")
    return _FLAGS[str(value).lower()]


def _read_duration(value: object) -> int:
    seconds = parse_duration(str(value)) if len(str(value)) <= MAX_NAME else None
    if seconds is None:
        raise invalid("must be a length of time with its unit", "Type it like 30s, 5m, 24h or 1:30.")
    return seconds


def _read_time_allowed(value: object) -> int:
    if (seconds := _read_duration(value)) == 0:
        raise invalid("must be longer than 0", "Type it like 30s, 5m, 24h or 1:30.")
    return seconds


def _at_least(least: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if (number := read_whole(value)) < least:
            raise invalid(f"must be {least} or more", f"Type a whole number, such as {least + 1}.")
        return number

    return read


def _whole_schema(digits: str, least: int = 1 - 10**_MOST_DIGITS) -> WithJsonSchema:
    pattern, most = rf"^ *(?:{digits})(?:\.0+)? *$", 10**_MOST_DIGITS - 1
    return WithJsonSchema(
        {"type": ["integer", "string"], "pattern": pattern, "minimum": least, "maximum": most}
    )


def _in_any_case(pattern: str) -> str:
    """A schema's patterns have no flag for it."""
    return re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", pattern)


def _read_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def slug(text: str) -> str:
    """`Crossy River` as `crossy-river`."""
    return "-".join(re.findall(r"[^\W_]+", text.lower().replace("&", " and ").replace("color", "colour")))


def one_of(*options: str) -> BeforeValidator:
    """Reads one of a few fixed words, in any case and with spaces or hyphens."""
    by_letters = {option.replace("-", ""): option for option in options}

    def read(value: object) -> str:
        if isinstance(value, str) and (option := by_letters.get(slug(value[:MAX_TEXT]).replace("-", ""))):
            return option
        similar = nearest(str(value), options)
        raise invalid(f"must be {listed(options, 'or')}", f"Type {similar or 'one of those'}.")

    spellings = dict.fromkeys([*options, *(option.replace("colour", "color") for option in options)])
    schema = WithJsonSchema(any_spelling(list(spellings)))
    return BeforeValidator(read, json_schema_input_type=Annotated[str, schema])


def any_spelling(options: list[str]) -> dict[str, Any]:
    """A schema that offers these words for completion, and accepts them in any case."""
    pattern = _in_any_case(f"^({'|'.join(options)})$").replace("-", "[ _-]?")
    return {"anyOf": [{"enum": options}, {"type": "string", "pattern": pattern}]}


_DURATION_SCHEMA = {
    "type": "string",
    "pattern": _in_any_case(DURATION_PATTERN.replace(",? ?", ",? ?(?:and )?")),
}

Text = Annotated[str, BeforeValidator(read_text), WithJsonSchema(TEXT_SCHEMA)]
Name = Annotated[str, BeforeValidator(read_name), WithJsonSchema(NAME_SCHEMA)]
Player = Annotated[
    str,
    BeforeValidator(read_player),
    WithJsonSchema(NAME_SCHEMA | {"not": any_spelling(list(RESERVED_PLAYERS))}),
]
Whole = Annotated[int, BeforeValidator(read_whole), _whole_schema("[-+−–]?[0-9]+")]
Count = Annotated[int, BeforeValidator(_at_least(0)), _whole_schema("[+]?[0-9]+|-0", 0)]
Positive = Annotated[int, BeforeValidator(_at_least(1)), _whole_schema("[+]?0*[1-9][0-9]*", 1)]
Flag = Annotated[
    bool,
    BeforeValidator(read_flag),
    WithJsonSchema({"anyOf": [{"type": "boolean"}, any_spelling([*_FLAGS])]}),
]
Duration = Annotated[
    int, BeforeValidator(_read_duration), WithJsonSchema({"anyOf": [_DURATION_SCHEMA, {"const": 0}]})
]
TimeAllowed = Annotated[
    int,
    BeforeValidator(_read_time_allowed),
    WithJsonSchema(_DURATION_SCHEMA | {"not": {"pattern": "^[^1-9]*$"}}),
]
# A list of one name may be written as that name.
Names = Annotated[list[Name], BeforeValidator(_read_list, json_schema_input_type=list[Name] | Name)]
Paragraphs = Annotated[list[Text], BeforeValidator(_read_list, json_schema_input_type=list[Text] | Text)]


class Settings(BaseModel):
    """A group of keys in a match file. An empty key counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    shorthand_schema: ClassVar[dict[str, Any] | None] = None

    @classmethod
    def expand(cls, shorthand: object) -> object:
        """The keys that a value written without keys stands for. `shorthand_schema` describes it."""
        return shorthand

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return cls.expand(data)
        known, tidied = cls.model_fields, {}
        for key, value in data.items():
            # A second spelling of a key keeps its own, so that it is reported.
            name = key if key in known else canonical_key(key)
            if name not in known or (name != key and (name in data or name in tidied)):
                tidied[key] = value
            elif value is not None:
                tidied[name] = value
        return tidied


class MatchFile(Settings):
    """The keys that every game has."""

    game: Text = Field(description="Which game this match is.")
    format: Positive = Field(FORMAT, description="The version of the file format.")
    title: Text | None = Field(None, description="The match's name, shown on its pictures.")
    notes: Paragraphs = Field([], description="Paragraphs of your own, which end the announcement.")

    @model_validator(mode="before")
    @classmethod
    def _drop_schema_link(cls, data: object) -> object:
        """`$schema` is there for editors."""
        return {key: data[key] for key in data if key != "$schema"} if isinstance(data, dict) else data


class DuelFile(MatchFile):
    """The keys of a match between two players."""

    duellists: Annotated[list[Player], Field(min_length=2, max_length=2)] | None = Field(
        None, description="The two players, such as [Ada, Bo]. Refereeing needs them."
    )
    dmo: Player | None = Field(
        None, description="The duellist who gets the small privileges. By default, the second."
    )
