"""What a clause says, with what it takes to join it to others."""

from dataclasses import dataclass
from typing import TypeAlias

from roundsmith.games.river.language.claims import ANYWHERE, Claim, Parties, Party, Spot
from roundsmith.language.grammar import Doubt


@dataclass(frozen=True)
class Said:
    claim: Claim
    spots: frozenset[Spot] = ANYWHERE  # where the claim can hold
    parties: Parties = ()  # those that are there, the subject first
    absent: Parties = ()
    # Like "the dog is there", it is about the place of some other clause.
    is_guard: bool = False
    # Like "on crossing 3", it is about no place at all.
    is_moment: bool = False
    is_timed: bool = False
    says_when: bool = False
    is_bracketed: bool = False
    on_landing: bool = False
    # Its ending comes after a comma, so it may be meant for the whole sentence.
    is_set_off: bool = False
    # The objects that are "alone together".
    alone: Parties = ()
    # How many liberties the reading takes. Only the readings with the fewest count.
    loose: int = 0

    @property
    def named(self) -> frozenset[int]:
        return frozenset().union(*(party.members for party in self.parties if party.is_fixed))

    @property
    def mentioned(self) -> frozenset[int]:
        parties = (party for party in (*self.parties, *self.absent) if party.name != "objects")
        return frozenset().union(*(party.members for party in parties))

    @property
    def choices(self) -> frozenset[Party]:
        return frozenset(party for party in self.parties if not party.is_fixed and not party.counted)


# None means that the words are no reading at all.
Reading: TypeAlias = Said | Doubt | None
