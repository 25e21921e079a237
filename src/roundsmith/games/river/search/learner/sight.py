"""All that a player sees, and all that a player may do."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from roundsmith.text.graphemes import graphemes


@dataclass(frozen=True)
class Briefing:
    """A round's opening post. Weights and groups are not in it."""

    objects: tuple[tuple[str, str], ...]  # name and emoji, either of which may be empty
    boat: int
    interactions: int
    buzz_threshold: int

    def named_in(self, message: str) -> frozenset[int]:
        words, pictures = message.casefold(), set(graphemes(message.replace("\ufe0f", "")))
        return frozenset(
            column
            for column, (name, emoji) in enumerate(self.objects)
            if emoji.replace("\ufe0f", "") in pictures
            or (name and re.search(rf"(?<!\w){re.escape(name.casefold())}s?(?!\w)", words))
        )


@dataclass(frozen=True)
class Turn:
    """The update after anybody's trial."""

    player: str
    cargo: frozenset[int] | None  # None for an undo
    messages: tuple[str, ...] = ()
    in_boat: bool = False  # whether the picture shows the failure in midstream
    interactions_seen: int = 0


@dataclass(frozen=True)
class Buzz:
    guess: tuple[frozenset[int], ...]


# A set of objects is the cargo of a trial.
Move: TypeAlias = frozenset[int] | Literal["undo"] | Buzz
