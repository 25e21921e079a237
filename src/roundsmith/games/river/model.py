"""The keys of a Crossy River file."""

from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, Field

from roundsmith.files.models import (
    NAME_SCHEMA,
    TEXT_SCHEMA,
    Count,
    Flag,
    Name,
    Names,
    Positive,
    Settings,
    Text,
    TimeAllowed,
    one_of,
)
from roundsmith.games.kit.rounds import RoundsFile

MAX_OBJECTS = 26
MAX_INTERACTIONS = 200

Banks = Annotated[str, one_of("alike", "differ")]


class ObjectKeys(Settings):
    """Something to ferry: an emoji and a name, or either alone."""

    shorthand_schema: ClassVar[dict[str, Any]] = NAME_SCHEMA
    model_config = ConfigDict(json_schema_extra={"anyOf": [{"required": ["name"]}, {"required": ["emoji"]}]})

    name: Name | None = Field(None, description="What rules and players call it.")
    emoji: Name | None = Field(None, description="Its picture, such as 🐐 or :goat:.")
    image: Text | None = Field(
        None, description="A picture file in the match's folder, in place of an emoji."
    )
    aliases: Names = Field([], description="Other names that players may use for it.")
    weight: Count = Field(1, description="Its weight, for rules about the cargo. 1 by default.")

    @classmethod
    def expand(cls, shorthand: object) -> object:
        return {"name": shorthand}


class InteractionKeys(Settings):
    """A hidden rule: `when`, `rule` or `formula`, and `say`; or one sentence that has its own event."""

    shorthand_schema: ClassVar[dict[str, Any]] = TEXT_SCHEMA
    model_config = ConfigDict(
        json_schema_extra={
            "oneOf": [{"required": ["when"]}, {"required": ["rule"]}, {"required": ["formula", "say"]}]
        }
    )

    when: Text | None = Field(None, description="The condition under which it happens, as a sentence.")
    rule: Text | None = Field(
        None, description='In place of `when`: a demand, such as "The pig must ride alone".'
    )
    formula: Text | None = Field(
        None, description="In place of `when`: the condition as a formula, such as goat in cargo."
    )
    say: Text | None = Field(None, description="What the players are told when it happens.")

    @classmethod
    def expand(cls, shorthand: object) -> object:
        return {"when": shorthand}

    @property
    def key(self) -> str:
        """Where the condition is written."""
        return "formula" if self.formula else "rule" if self.rule else "when"

    @property
    def typed(self) -> str:
        return self.formula or self.rule or self.when or ""


class RoundKeys(Settings):
    """One river."""

    boat: Positive = Field(description="How many objects the boat holds.")
    objects: list[ObjectKeys] = Field(min_length=1, description="What is ferried: columns A, B, C and so on.")
    groups: dict[str, Names] = Field(
        {}, description="Names for sets of objects, such as {animals: [goat, wolf]}."
    )
    interactions: list[InteractionKeys] = Field([], description="The hidden rules.")
    crossings: Positive | None = Field(None, description="The length that the shortest solution must have.")
    banks: Banks = Field(
        "alike",
        description="Set to differ if this round's rules may tell the two banks, or the two ways, apart.",
    )
    unique: Flag = Field(
        False, description="Set to true to demand one shortest solution, its reversal aside."
    )


class ClockKeys(Settings):
    """The time limits."""

    turn: TimeAllowed = Field(60, description="The time for a turn. 1m by default.")
    guess: TimeAllowed = Field(180, description="The time for a guess or a counter-guess. 3m by default.")
    skips: Positive | None = Field(None, description="The same as `skips` at the top of the file.")


class RiverFile(RoundsFile):
    """A match of Crossy River."""

    clock: ClockKeys = Field(
        default_factory=lambda: ClockKeys.model_validate({}), description="The time limits."
    )
    skips: Positive = Field(3, description="The skip that loses a round. By default, the third.")
    banks: Banks = Field(
        "alike", description="Set to differ if rules may tell the two banks, or the two ways, apart."
    )
    rounds: list[RoundKeys] = Field(min_length=1, description="The rounds, in the order they are played.")

    @property
    def losing_skip(self) -> int:
        return self.clock.skips or self.skips
