"""What ties a channel to a match, and all else that a restart needs and the log does not say."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from discord.utils import snowflake_time
from pydantic import BaseModel, ValidationError

from roundsmith.files.atomic import write_file, writing
from roundsmith.files.decoding import read_bytes
from roundsmith.problems import refusal
from roundsmith.referee.messages import HOST

HOME = ".roundsmith-bot"


def time_of(snowflake: int) -> float:
    """When Discord made an id, in seconds."""
    return snowflake_time(snowflake).timestamp()


def home_in(folder: Path) -> Path:
    """The bot's own hidden folder. It holds secrets, so other users and Git are kept out of it."""
    home = folder / HOME
    with writing(home):
        home.mkdir(mode=0o700, exist_ok=True)
        (home / ".gitignore").write_text("*\n", "utf-8")
    return home


class Event(BaseModel):
    """Something that a user did. `id` is that of their message or interaction, and so gives its time.

    A player's `words` may be a move. An `aside` was said in a group's thread. A direct message is
    `ambiguous` if it could be for several matches, and `elsewhere` if another match deals with it.
    """

    kind: Literal["words", "aside", "ambiguous", "elsewhere", "edit", "deletion", "order", "button"]
    id: int
    user: int = 0
    text: str = ""
    channel: int = 0  # where a message was typed; an interaction has none
    was_edited: bool = False  # before the bot had read it

    @property
    def at(self) -> float:
        return time_of(self.id)


class Notice(BaseModel):
    """A message of the bot's own, for `EVERYONE`, `HOST`, one person, or a `thread`."""

    number: int = 0
    line: int = 0  # it follows this line's rulings
    to: str
    text: str
    about: int = 0  # the event that it answers
    picture: str = ""  # the id of the post whose picture goes with it, or a rules page's name, or `KEY`
    thread: int = 0
    is_news: bool = False  # so that, like a ruling, it may carry the host's buttons and a ping
    is_prompt: bool = False  # it has the button that shows private messages


KEY = "key"


class Binding(BaseModel):
    """Numbers are Discord's ids, and times are Discord's, in seconds."""

    channel: int
    start: int  # the command that began it
    file: str
    log: str
    host: int
    players: tuple[str, ...]
    people: dict[str, int]  # the players, and whoever else submits something
    is_practice: bool = False
    has_opponent: bool = False  # whether the computer plays too
    is_collecting: bool = False
    is_leaving: bool = False
    ended_at: float | None = None
    submitted: dict[str, str] = {}
    lines: int | None = None  # how much of the log the bot has seen; None until it is first opened

    read_to: dict[int, int] = {}  # by channel
    unheard: list[Event] = []  # kept while something is wrong
    to_delete: list[int] = []
    deleted: set[int] = set()

    notices: list[Notice] = []
    notice_count: int = 0
    unseen: list[Notice] = []  # private messages that wait behind the button
    warned: set[str] = set()  # of what the host has been told once
    direct: dict[int, int] = {}  # each user's channel for direct messages
    last_sent: dict[int, int] = {}  # by channel
    parts_sent: dict[str, int] = {}  # of a message that is not ticked off yet
    threads: dict[str, int] = {}  # of the groups that are open
    old_threads: set[int] = set()

    skew: float = 0  # how far Discord's clock is ahead of this computer's, at least
    counted_to: float = 0  # held clocks must not run again from any earlier time
    unanswered_at: float | None = None  # of the latest words whose answer is awaited while the clocks run

    @classmethod
    def read(cls, path: Path) -> "Binding":
        try:
            return cls.model_validate_json(read_bytes(path))
        except ValidationError:
            hint = "Delete it, and use /match start in that channel. The log is not lost."
            raise refusal("syntax", f"{path} is damaged.", hint) from None

    def path(self, folder: Path) -> Path:
        return folder / HOME / f"{self.channel}.json"

    def save(self, folder: Path) -> None:
        write_file(self.path(folder), self.model_dump_json().encode())

    def user_of(self, reader: str) -> int | None:
        return self.host if reader == HOST else self.people.get(reader)

    def name_of(self, user: int, among: Iterable[str]) -> str | None:
        return next((name for name in among if self.people.get(name) == user), None)

    def speakers(self) -> set[int]:
        """The users whose messages are read."""
        return {self.people[name] for name in (self.people if self.is_collecting else self.players)}

    def was_on(self, at: float) -> bool:
        return time_of(self.start) <= at and (self.ended_at is None or at <= self.ended_at)

    def tell(self, notice: Notice) -> None:
        self.notice_count += 1
        self.notices.append(notice.model_copy(update={"number": self.notice_count, "line": self.lines or 0}))

    def answer(self, event: Event, to: str, text: str) -> None:
        self.tell(Notice(to=to, text=text, about=event.id))

    def warn_once(self, text: str) -> None:
        if text not in self.warned:
            self.warned.add(text)
            self.tell(Notice(to=HOST, text=text))
