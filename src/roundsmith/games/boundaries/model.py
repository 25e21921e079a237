"""The keys of a Boundaries file, and what each published edition puts in them."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from roundsmith.files.models import (
    DuelFile,
    Duration,
    Name,
    Player,
    Settings,
    Text,
    TimeAllowed,
    Whole,
    invalid,
    one_of,
    read_whole,
)

MAX_CONTRIBUTORS = 100
MAX_VALUES = 101
SECRET_KEYS = ("submissions",)
MAX_WIDTH = 10_000

EDITIONS: dict[str, dict[str, Any]] = {
    "seven-members": {
        "contributors": 7,
        "values": [0, 1, 2],
        "reveal": "public",
        "clock": {"turn": "24h", "bank": "48h"},
    },
    "nine-onlookers": {"contributors": 9, "values": [0, 1, 2, 3], "clock": {"turn": "3m", "total": "15m"}},
    "fourteen-onlookers": {
        "contributors": 14,
        "values": [-1, 0, 1],
        "default": 0,
        "learn": "required",
        "clock": {"turn": "1m", "bank": "5m"},
    },
}


def _read_contributors(value: object) -> object:
    if not isinstance(value, list) and not re.fullmatch(r" *\+?[0-9]+(\.0+)? *", str(value)):
        raise invalid(
            "must be a list of names, or a count", "Type names like [Cy, Di, Ed], or a number like 9."
        )
    count = len(value) if isinstance(value, list) else read_whole(value)
    if count > MAX_CONTRIBUTORS:
        raise invalid(f"can be at most {MAX_CONTRIBUTORS} people", "Use fewer contributors.", "too-large")
    return value if isinstance(value, list) else [str(number) for number in range(1, count + 1)]


def _limit_values(value: object) -> object:
    if isinstance(value, list) and len(value) > MAX_VALUES:
        raise invalid(f"can hold at most {MAX_VALUES} numbers", "Allow fewer values.", "too-large")
    return value


_NameList = Annotated[list[Player], Field(min_length=1, max_length=MAX_CONTRIBUTORS)]
_COUNT_SCHEMA = {
    "type": ["integer", "string"],
    "pattern": r"^ *\+?0*[1-9][0-9]{0,2}(\.0+)? *$",
    "minimum": 1,
    "maximum": MAX_CONTRIBUTORS,
}
_Count = Annotated[int, WithJsonSchema(_COUNT_SCHEMA)]
_Contributors = Annotated[
    _NameList, BeforeValidator(_read_contributors, json_schema_input_type=_NameList | _Count)
]


class ClockKeys(Settings):
    """The time that each duellist has: a turn and a bank, or a turn and a total."""

    turn: TimeAllowed | None = Field(None, description="The time for one turn, such as 1m.")
    bank: Duration | None = Field(None, description="Each duellist's reserve for turns that run over.")
    total: TimeAllowed | None = Field(None, description="Each duellist's time for all their turns.")


class BoundariesFile(DuelFile):
    """A match of Boundaries of Life and Death."""

    edition: Annotated[str, one_of(*EDITIONS)] | None = Field(
        None, description="A published edition, whose settings fill in the keys that are left out."
    )
    contributors: _Contributors | None = Field(
        None, description="Who submits a number: names such as [Cy, Di, Ed], or a count."
    )
    values: (
        Annotated[list[Whole], Field(min_length=1, max_length=MAX_VALUES), BeforeValidator(_limit_values)]
        | None
    ) = Field(None, description="The numbers that a contributor may submit, such as [-1, 0, 1].")
    default: Whole | None = Field(None, description="The number that stands in for a missed submission.")
    window: Annotated[list[Whole], Field(min_length=2, max_length=2)] | None = Field(
        None, description="The starting window, such as [-3, 3]. By default, all possible sums."
    )
    reveal: Annotated[Literal["private", "public"], one_of("private", "public")] | None = Field(
        None, description="Who is told a number: the asker (private, the default) or everyone (public)."
    )
    learn: Annotated[Literal["optional", "required"], one_of("optional", "required")] | None = Field(
        None, description='If required, every move must say "learn NAME" or "learn nobody".'
    )
    clock: ClockKeys | None = Field(None, description="The time limits. By default there are none.")
    talking: Text | None = Field(
        None, description="Your own rules on talking, announced in place of the usual ones."
    )
    submissions: dict[Name, Whole | None] | None = Field(
        None, description="Secret: each contributor's number, such as {Cy: 1, Di: -1}."
    )
