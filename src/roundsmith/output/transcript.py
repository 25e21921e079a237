"""A refereed match as files: one folder for each reader, with that reader's messages in order."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count

from roundsmith.referee.messages import EVERYONE, HOST, Message
from roundsmith.referee.session import Session

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]|^[. ]|[. ]$')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_MOST_BYTES = 200


@dataclass(frozen=True)
class Filed:
    """A message and its place, such as `public/0007`, to which `.txt` and `.png` are added."""

    line: int
    message: Message
    name: str
    is_cancelled: bool = False

    @property
    def image(self) -> str | None:
        return f"{self.name}.png" if self.message.picture else None


def file_messages(session: Session) -> list[Filed]:
    """Each folder is numbered by itself: the log's line numbers would show when others spoke in private."""
    folders = {player: f"private/{name}" for player, name in folder_names(session.referee.players).items()}
    folders |= {EVERYONE: "public", HOST: "host"}
    sent: Counter[str] = Counter()
    filed = []
    for outcome in session.outcomes:
        for position, message in enumerate(outcome.messages):
            sent[message.to] += 1
            name = f"{folders[message.to]}/{sent[message.to]:04}"
            filed.append(Filed(outcome.line, message, name, session.is_cancelled(outcome.line, position)))
    return filed


def transcript_files(filed: Iterable[Filed], refusals: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """Names and contents for `write_folder`."""
    from roundsmith.drawing.png import encode
    from roundsmith.output.posts import text_files

    for entry in filed:
        yield from text_files(entry.name, entry.message.text)
        if entry.message.picture:
            yield f"{entry.name}.png", encode(entry.message.picture())
    if refusals:
        yield "host/refused.txt", "".join(f"{line}\n" for line in refusals).encode("utf-8", "replace")


def folder_names(players: Sequence[str]) -> dict[str, str]:
    """A folder for each player that every system accepts, and that no system takes for another's."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    # Names that are fine as they are go first, so that none is lost to another's stand-in.
    for player in sorted(players, key=lambda player: _safe(player) != player):
        choices = chain([_safe(player)], (f"{_safe(player)}-{number}" for number in count(2)))
        names[player] = next(name for name in choices if _as_compared(name) not in taken)
        taken.add(_as_compared(names[player]))
    return names


def _safe(player: str) -> str:
    short = player.encode("utf-8", "replace")[:_MOST_BYTES].decode("utf-8", "ignore")
    name = _UNSAFE.sub("_", short)
    return f"_{name}" if _DEVICE.match(name) else name


def _as_compared(name: str) -> str:
    return unicodedata.normalize("NFD", name).upper().casefold()
