"""A match's messages and refusals, each for one reader and each with a name that never changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from roundsmith.chat.escaping import inert
from roundsmith.referee.messages import HOST
from roundsmith.referee.session import Outcome, Session

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Post:
    """Chat text for `EVERYONE`, `HOST` or one player.

    `id` is the same whenever the log is replayed. Show neither it nor `line` to players, who could
    count the private lines from them. A refusal is for whoever spoke, and may quote their secret.
    """

    id: str
    line: int
    to: str
    text: str
    picture: Callable[[], Image] | None = field(default=None, compare=False)
    is_refusal: bool = False
    is_cancelled: bool = False  # by a later correction


def posts_of(session: Session, outcome: Outcome) -> Iterator[Post]:
    line = outcome.line
    for position, message in enumerate(outcome.messages):
        is_cancelled = session.is_cancelled(line, position)
        yield Post(f"{line}.{position}", line, message.to, message.text, message.picture, False, is_cancelled)
    if outcome.refusal and (event := session.event(line)):
        to, is_cancelled = event.speaker or HOST, not session.refusal(line)
        yield Post(f"{line}.refusal", line, to, inert(outcome.refusal), None, True, is_cancelled)
