"""A round that has been read and understood."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from roundsmith.games.river.language.terms import Condition, Memory, memories

if TYPE_CHECKING:
    from roundsmith.games.river.load.objects import Cast

# The objects of one crossing, by their columns from 0.
Cargo: TypeAlias = frozenset[int]
Plan: TypeAlias = tuple[Cargo, ...]


@dataclass(frozen=True)
class Thing:
    """It has a name, an emoji, or both."""

    name: str = ""
    emoji: str = ""
    aliases: tuple[str, ...] = ()
    weight: int = 1
    image: bytes | None = None

    @property
    def label(self) -> str:
        return self.name or self.emoji


@dataclass(frozen=True)
class Interaction:
    text: str  # the condition as the host wrote it
    cast: "Cast" = field(repr=False)
    condition: Condition
    message: str
    is_plain: bool = True  # whether `text` is a condition and no more, to which an ending can be added

    @cached_property
    def reading(self) -> str:
        """Made only when it is shown, which a sound file's `check` never does."""
        from roundsmith.games.river.language.readback import reading

        return reading(self.condition, self.cast)


@dataclass(frozen=True)
class Puzzle:
    things: tuple[Thing, ...]
    boat: int
    interactions: tuple[Interaction, ...]
    stated_crossings: int | None = None
    unique: bool = False
    banks_may_differ: bool = False  # the file says so

    @property
    def buzz_threshold(self) -> int:
        """Half of the interactions, rounded up."""
        return (len(self.interactions) + 1) // 2

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        return tuple([interaction.condition for interaction in self.interactions])

    @cached_property
    def memories(self) -> tuple[Memory, ...]:
        return memories(*(half for rule in self.conditions for half in (rule.midstream, rule.landing)))

    def labels(self, cargo: Cargo) -> list[str]:
        return [self.things[thing].label for thing in sorted(cargo)]
