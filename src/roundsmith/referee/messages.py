"""What a referee says, and to whom."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

EVERYONE = "everyone"
HOST = "host"


@dataclass(frozen=True)
class Message:
    """Text ready to paste into chat, for `EVERYONE`, `HOST` or one player.

    Whatever a user typed, names included, must have passed through `inert`. `picture` is called
    only if the picture is wanted, so it imports and draws nothing until then.
    """

    to: str
    text: str
    picture: Callable[[], Image] | None = field(default=None, compare=False)


class RefusedWords(Exception):
    """Words that are unreadable or illegal. They change nothing.

    The reason is plain text, not chat markup. The host may pass it on to the player who spoke, so it
    may quote that player's words, but must hold nothing that they are not meant to know.
    """
