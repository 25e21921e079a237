"""What the pictures and captions of Faulty GPS are given.

`RoundView` and `AnnouncementView` have no field for an answer or a meaning, so they cannot leak one.
"""

from dataclasses import dataclass
from typing import Literal

ColourName = Literal["red", "orange", "yellow", "green", "blue", "purple", "black"]
FacingName = Literal["north", "east", "south", "west"]
PaletteName = Literal["standard", "colour-blind"]
# For each row and square, the initials of the facings from which a statement is true, such as "NE".
TruthMap = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class RoundView:
    """Public: all that players know as a round begins."""

    title: str
    number: int
    round_count: int
    grid: tuple[tuple[ColourName, ...], ...]  # rows, from the top
    statements: tuple[str, ...]  # as announced
    palette: PaletteName = "standard"


@dataclass(frozen=True)
class AnnouncementView:
    """Public: the match's settings."""

    title: str
    round_count: int
    first_to: int
    round_seconds: int
    lockout_seconds: int
    example: RoundView  # made up
    palette: PaletteName = "standard"
    duellists: tuple[str, ...] = ()
    dmo: str | None = None
    definitions: tuple[tuple[str, str], ...] = ()  # term and meaning
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class AnswerView:
    """A square and facing from which one statement is false. All three numbers count from 0."""

    column: int
    row: int
    facing: FacingName
    false_statement: int


@dataclass(frozen=True)
class KeyView:
    """Secret: the host's key to a round."""

    round: RoundView
    answers: tuple[AnswerView, ...]
    readings: tuple[str, ...]  # how each statement was read
    grade: str = ""
    measures: tuple[tuple[str, str], ...] = ()  # label and value
    holds: tuple[TruthMap, ...] = ()  # for each statement


@dataclass(frozen=True)
class RevealView:
    """Public once the round is over: its answers and the score."""

    round: RoundView
    answers: tuple[AnswerView, ...]
    scorer: str | None
    score: tuple[tuple[str, int], ...]  # player and points
