"""What a frame can hold besides plain parties."""

from dataclasses import dataclass

from roundsmith.games.river.language.claims import Party, Range

# The player, or the boat with the player in it, where a sentence names it like an object.
PLAYER = Party(frozenset(), 0, "you")
NONE = Range(0, 0)
_OBJECTS = "objects"


@dataclass(frozen=True)
class Repeat:
    """`times` or more."""

    times: int
    in_a_row: bool = False


def everything(size: int) -> Party:
    return Party(frozenset(range(size)), size, _OBJECTS)


def anything(size: int) -> Party:
    return Party(frozenset(range(size)), 1, _OBJECTS)


def is_of_anything(party: Party) -> bool:
    return party.name == _OBJECTS
