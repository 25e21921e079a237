"""A rule's meaning, said back in plain words so that a host can see how it was read.

The words are made from the core terms alone, so they say what is proved and refereed.
"""

from typing import TYPE_CHECKING

from roundsmith.games.river.language.readback.clauses import say
from roundsmith.games.river.language.readback.names import Voice, spelt
from roundsmith.games.river.language.readback.places import whole_claim
from roundsmith.games.river.language.terms import Condition

if TYPE_CHECKING:
    from roundsmith.games.river.load.objects import Cast


def reading(condition: Condition, cast: "Cast") -> str:
    """Words that can follow "When". Conditions that fire differently never read alike."""
    return spelt(say(whole_claim(condition), Voice(cast)).text, cast)
