"""The keys of a Faulty GPS file."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from roundsmith.files.models import TEXT_SCHEMA, Duration, Flag, Settings, Text, TimeAllowed, one_of
from roundsmith.games.gps.load.grids import GridField, LegendField
from roundsmith.games.kit.rounds import RoundsFile

MAX_STATEMENTS = 200


class StatementKeys(Settings):
    """A statement: a sentence, or `text` to announce with `means` or `formula` to prove."""

    shorthand_schema: ClassVar[dict[str, Any]] = TEXT_SCHEMA

    text: Text = Field(description="What the players are told.")
    means: Text | None = Field(None, description="What is proved, if the text is a riddle for it.")
    formula: Text | None = Field(
        None, description="What is proved, as a formula such as count(patch(me)) >= 3. It replaces means."
    )

    @classmethod
    def expand(cls, shorthand: object) -> object:
        return {"text": shorthand}


class RoundKeys(Settings):
    """One grid and its statements."""

    grid: GridField = Field(description="Rows of R O Y G B P K (K is black), colour words or emoji squares.")
    legend: LegendField | None = Field(None, description="Other letters for colours, such as {U: blue}.")
    statements: list[StatementKeys] = Field(
        min_length=1, description="What is said from the square. Exactly one must be false there."
    )
    answer: Text | None = Field(None, description="The answer you intend, such as D1, East. It is checked.")
    unique: Flag = Field(True, description="Set to false to allow several answers.")


class ClockKeys(Settings):
    """The time limits."""

    round: TimeAllowed = Field(300, description="How long a round lasts. 5m by default.")
    lockout: Duration = Field(30, description="How long a wrong answer locks a player out. 30s by default.")


class GpsFile(RoundsFile):
    """A match of Faulty GPS."""

    clock: ClockKeys = Field(
        default_factory=lambda: ClockKeys.model_validate({}), description="The time limits."
    )
    palette: Annotated[Literal["standard", "colour-blind"], one_of("standard", "colour-blind")] = Field(
        "standard", description="The colours of the pictures: standard or colour-blind."
    )
    legend: LegendField | None = Field(None, description="A legend for every round that has none of its own.")
    rounds: list[RoundKeys] = Field(min_length=1, description="The rounds, in the order they are played.")
