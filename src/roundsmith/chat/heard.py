"""What one chat message from a player amounts to."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Heard:
    """A move goes into the log, table talk gets no reply, and a near miss gets its hint.

    A move's `lines` are the exact words to log, each after the player's name. There is one, unless the
    game lets a message hold several. The referee may still refuse them, as when they are out of turn.

    `hint` is plain text that may quote the player. Table talk may have one too, for a host who asks why.

    `secret` says that the message is, or tries to be, a move that other players must not see. Its hint
    and any refusal are then for its player alone.
    """

    kind: Literal["move", "talk", "near miss"]
    lines: tuple[str, ...] = ()
    hint: str = ""
    secret: bool = False


def move(*lines: str, secret: bool = False) -> Heard:
    return Heard("move", tuple(" ".join(line.split()) for line in lines), secret=secret)


def talk(hint: str = "") -> Heard:
    return Heard("talk", hint=hint)


def near_miss(hint: str, secret: bool = False) -> Heard:
    return Heard("near miss", hint=hint, secret=secret)
