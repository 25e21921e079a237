"""The keys of a Divide and Conquer file."""

import re
import unicodedata
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from roundsmith.files.models import (
    Count,
    Flag,
    MatchFile,
    Name,
    Player,
    Positive,
    Settings,
    Text,
    Whole,
    invalid,
    one_of,
    read_text,
)

_TOKEN = "^[0-9]{1,3}(?: ?/ ?[1-9][0-9]{0,2})?$"


def _read_token(value: object) -> str:
    # Phones and word processors turn 3/4 into one character.
    text = unicodedata.normalize("NFKC", read_text(value)).replace("⁄", "/").removesuffix(".0")
    if not re.match(_TOKEN, text):
        raise invalid("must be a share of a token", "Type a fraction, such as 3/4.")
    return text.replace(" ", "")


Token = Annotated[
    str,
    BeforeValidator(_read_token),
    WithJsonSchema(
        {
            "type": ["string", "integer"],
            "pattern": f"^ *{_TOKEN[1:-1]}(?:\\.0)? *$|^[¼-¾⅐-⅞]$",
            "minimum": 0,
            "maximum": 999,
        }
    ),
]


class RoundKeys(Settings):
    """One round."""

    lines: Positive = Field(description="How many lines the numbers split into, by remainder.")
    claims: Positive = Field(
        description="The most new claims: one on the home line, and the rest on different other lines."
    )


class ContractKeys(Settings):
    """A side goal. It is fulfilled when all of its conditions hold."""

    name: Name = Field(description="What players call it.")
    shards: Count = Field(1, description="The reward. By default, 1.")
    claim_sum: Whole | None = Field(None, description="The player's claims must add up to this or more.")
    alone_on_home_line: Flag = Field(False, description="Nobody may share the player's last home line.")
    bonuses: Count = Field(0, description="The player must earn this many bonuses or more.")
    optional: Flag = Field(False, description="Anyone may accept it, as well as the contract they pick.")
    text: Text | None = Field(None, description="Further terms, which are announced but not checked.")


class DivideFile(MatchFile):
    """A match of Divide and Conquer."""

    players: list[Player] = Field(description="Everyone, with the best earlier result first.")
    line: Annotated[list[Whole], Field(min_length=2, max_length=2)] | None = Field(
        None, description="The lowest and the highest number. By default, [0, 99]."
    )
    distance: Annotated[str, one_of("difference", "steps")] = Field(
        "difference", description="The difference of two numbers (the default), or steps along their line."
    )
    tokens: list[Token] | None = Field(
        None, description="The Tokens of Life, best first. By default, [3/4, 1/4, 0/4]."
    )
    rounds: Annotated[list[RoundKeys], Field(min_length=1)] | None = Field(
        None, description="By default, 1, 2 and 4 lines with 1, 2 and 3 claims."
    )
    contracts: list[ContractKeys] | None = Field(
        None, description="By default, Large Numbers, Loneliness, Balance and the Shackles Pact."
    )
