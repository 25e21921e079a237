"""A sentence that has been understood."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from roundsmith.games.river.language.claims import Parties
from roundsmith.games.river.language.terms import Condition

# Where a stretch of the sentence starts and ends. None is the sentence's end.
Span: TypeAlias = tuple[int, int | None]


@dataclass(frozen=True)
class Round:
    weights: tuple[int, ...]
    boat: int
    names: Sequence[str]


# The verbs of an event whose two objects are most likely in one place.
PREYING = r"(?:eat|bite|kill|attack|chase|fight|catch|gobble|devour|hunt|steal|nibble)(?:e?s)?"


class Piece(NamedTuple):
    """A stretch of the sentence that is announced, or `words` in place of one, and what goes before it."""

    start: int
    end: int | None
    joint: str = " "
    words: str = ""


@dataclass(frozen=True)
class Rule:
    condition: Condition
    # Whom it is about: those that are there with the subject first, and those that are otherwise named.
    parties: Parties = ()
    absent: Parties = ()
    alone: Parties = ()  # those that are "alone together"
    is_demand: bool = False
    is_free: bool = False  # whether it is in prose, and too long to be a stock wording
    may_say_more: bool = False  # whether its event has words such as "must" or "if"
    is_afloat: bool = False  # whether it is about the boat alone
    plain: Span | None = None  # the condition, if that is all in one piece
    event: tuple[Piece, ...] = ()
    # What the pronoun at each offset stands for, where the reading settled that: objects, "boat" or "bank".
    meant: tuple[tuple[int, Parties | str], ...] = ()
