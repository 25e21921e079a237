"""What a restart needs and the log does not say, kept in hidden files beside the log."""

import hashlib
import math
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from pydantic import BaseModel, ValidationError

from roundsmith.files.atomic import write_file
from roundsmith.problems import ProblemsFound
from roundsmith.referee.clocks import Seconds
from roundsmith.referee.live.logbook import note_path, read_note
from roundsmith.referee.live.stopwatch import Stopwatch


class ClockNote:
    """How far the clocks have run since the log's last line, and since when if they still do."""

    def __init__(self, log: Path) -> None:
        self._log = log
        self._written: object = None

    def write(self, content: bytes, stopwatch: Stopwatch, wall: Seconds) -> None:
        """At most once a second, unless something else has changed. `content` is the log's."""
        reading = stopwatch.reading(wall)
        if (written := (content, stopwatch, math.floor(reading))) == self._written:
            return
        running = (stopwatch.base, stopwatch.start) if stopwatch.is_running else ()
        text = " ".join(map(str, (_version(content), reading, *running)))
        # The line is safe and its ruling is due, so a note that cannot be made must not stop that.
        with suppress(ProblemsFound):
            write_file(note_path(self._log, "clock"), text.encode())
            self._written = written

    def read(self, content: bytes) -> tuple[Seconds, Stopwatch | None] | None:
        """The reading, and the stopwatch if it was running. None unless the note is for this content."""
        with suppress(ValueError, ZeroDivisionError):
            version, *numbers = read_note(self._log, "clock").split()
            reading, *running = map(Fraction, numbers)
            if version == _version(content):
                return reading, Stopwatch(running[0], running[1], None) if len(running) == 2 else None
        return None


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Record(BaseModel):
    """Whose log it is, where its lines came from, and which of its posts have been delivered."""

    match_file: str = ""
    players: tuple[str, ...] = ()
    sources: dict[int, str] = {}  # by line
    posted: dict[int, set[str]] = {}  # by line

    @classmethod
    def of(cls, log: Path) -> "Record":
        try:
            return cls.model_validate_json(read_note(log, "record"))
        except ValidationError:
            return cls()

    def cut_to(self, lines: int) -> bool:
        """Forgets the lines that the log does not have, and says whether there were any."""
        before = len(self.sources) + len(self.posted)
        self.sources = {line: source for line, source in self.sources.items() if line <= lines}
        self.posted = {line: ids for line, ids in self.posted.items() if line <= lines}
        return len(self.sources) + len(self.posted) < before

    def save(self, log: Path) -> None:
        write_file(note_path(log, "record"), self.model_dump_json().encode())
