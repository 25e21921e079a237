"""A sentence that has been understood."""

from dataclasses import dataclass
from typing import TypeAlias

from roundsmith.games.river.language.claims import Parties
from roundsmith.games.river.language.terms import Condition

# Where a stretch of the sentence starts and ends. None is the sentence's end.
Span: TypeAlias = tuple[int, int | None]


@dataclass(frozen=True)
class Rule:
    condition: Condition
    # Whom it is about: those that are there with the subject first, and those that are otherwise named.
    parties: Parties = ()
    absent: Parties = ()
    alone: Parties = ()  # those that are "alone together"
    is_demand: bool = False
    is_afloat: bool = False  # whether it is about the boat alone
    plain: Span | None = None  # the condition, if that is all in one piece
    event: tuple[Span, ...] = ()
    is_sure: bool = True  # of where the event starts
    lacks_subject: bool = False  # as the event of "Leaving them together kills the goat" does
