"""A round that has been read and understood."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from roundsmith.games.river.language.terms import Condition, Memory, memories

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
    reading: str
    condition: Condition
    message: str


@dataclass(frozen=True)
class Puzzle:
    things: tuple[Thing, ...]
    boat: int
    interactions: tuple[Interaction, ...]
    stated_crossings: int | None = None
    unique: bool = False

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
