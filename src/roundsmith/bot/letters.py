"""The referee's posts and the bot's own notices, as one queue."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from roundsmith.bot.binding import KEY, Binding, Notice
from roundsmith.bot.jobs import Proved
from roundsmith.chat.escaping import inert
from roundsmith.referee.live.match import LiveMatch
from roundsmith.referee.live.posts import Post
from roundsmith.referee.messages import EVERYONE

if TYPE_CHECKING:
    from PIL.Image import Image

    Picture = Callable[[], Image]


class Source(NamedTuple):
    """Where a line of the log came from: which move of which event, and whether all may know its words."""

    event: int = 0
    position: int = 0
    is_open: bool = False

    def __str__(self) -> str:
        return f"discord {self.event} {self.position} {self.is_open:d}"

    @classmethod
    def read(cls, text: str) -> Source:
        match text.split():
            case ["discord", event, position, is_open]:
                return cls(int(event), int(position), is_open == "1")
        return cls()


@dataclass(frozen=True)
class Letter:
    """Made from a `post` or from a `notice`. `about` is the event that it answers."""

    key: str
    to: str
    text: str
    picture: Picture | None
    about: int
    is_news: bool
    post: Post | None = None
    notice: Notice | None = None

    def kept(self) -> Notice:
        """In a form that can be stored."""
        return self.notice or Notice(to=self.to, text=self.text, picture=self.key if self.picture else "")


def owed_letters(binding: Binding, live: LiveMatch | None, proved: Proved | None) -> list[Letter]:
    """In an order that later events never change, so only a reader's first can be half sent."""
    sources = live.sources() if live else {}
    queue = [
        (post.line, 0, _from_post(post, Source.read(sources.get(post.line, ""))))
        for post in (live.owed() if live else ())
    ]
    queue += [(notice.line, notice.number, from_notice(notice, live, proved)) for notice in binding.notices]
    letters = [letter for *_, letter in sorted(queue, key=lambda entry: entry[:2])]
    if proved is None and not binding.is_leaving:
        # Rulings may be owed that would come before these.
        return [letter for letter in letters if letter.to != EVERYONE]
    return letters


def from_notice(notice: Notice, live: LiveMatch | None, proved: Proved | None) -> Letter:
    picture = None
    if proved and (
        built := {KEY: proved.key, **{page.name: page for page in proved.rules}}.get(notice.picture)
    ):
        picture = built.draw
    elif notice.picture and live:
        picture = next((post.picture for post in live.posts() if post.id == notice.picture), None)
    key = f"notice {notice.number}"
    return Letter(key, notice.to, notice.text, picture, notice.about, notice.is_news, notice=notice)


def addressed(player: str, text: str) -> str:
    """An answer to one player that everyone sees."""
    return f"**{inert(player)}:** {text}"


def _from_post(post: Post, source: Source) -> Letter:
    to, text = post.to, post.text
    if post.is_refusal and source.is_open:
        to, text = EVERYONE, addressed(to, text)
    return Letter(post.id, to, text, post.picture, source.event, not post.is_refusal, post=post)
