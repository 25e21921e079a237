"""A live match's log on disk, which one program at a time may write."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from roundsmith.files.atomic import write_file, writing
from roundsmith.files.decoding import read_bytes
from roundsmith.files.editing import encoded_like
from roundsmith.files.limits import MAX_FILE_BYTES, too_large
from roundsmith.problems import Problem, ProblemsFound
from roundsmith.referee.log import decode_log

NOTE_ENDINGS = ("lock", "owner", "clock", "record")


def note_path(log: Path, ending: str) -> Path:
    """A hidden file beside a log: `.a.log.clock` for `a.log`."""
    return log.with_name(f".{log.name}.{ending}")


def read_note(log: Path, ending: str) -> str:
    """Empty if there is none."""
    with suppress(ProblemsFound):
        return read_bytes(note_path(log, ending)).decode("utf-8", "replace")
    return ""


class LogInUse(ProblemsFound):
    """Another program, or another match in this one, is writing the log."""


class Logbook:
    """Holds the log's lock until `close`. The system frees the lock of a program that is killed."""

    def __init__(self, path: Path, program: str) -> None:
        self.path = path
        self._lock = FileLock(note_path(path, "lock"), thread_local=False)
        with writing(path):
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                message = f"{path.name} is being written by {read_note(path, 'owner') or 'another program'}."
                hint = "Go on with the match there, or stop it there first."
                raise LogInUse(Problem("log-in-use", message, hint)) from None
            # Windows lets nobody else read a locked file, so the name has a file of its own.
            with suppress(OSError):
                note_path(path, "owner").write_text(f"{program} (process {os.getpid()})", "utf-8")

    def close(self) -> None:
        self._lock.release()

    def content(self) -> bytes:
        return read_bytes(self.path) if self.path.exists() else b""

    def append(self, line: str) -> None:
        """Returns only when the line is on the disk. A log from another editor keeps its encoding."""
        assert self._lock.is_locked, "The match has been closed."
        old = self.content()
        new = encoded_like(old, "\n".join([*lines_of(old), line, ""]))
        if len(new) > MAX_FILE_BYTES:
            raise too_large("The log is full.", "Start a new log.")
        if not old or not new.startswith(old):
            write_file(self.path, new)
            return
        with writing(self.path), self.path.open("ab", buffering=0) as file:
            try:
                file.write(new[len(old) :])
                os.fsync(file.fileno())
                if file.tell() < len(new):
                    raise OSError("the disk is full")
            except OSError:
                # Half of "claim 40" would be a move of its own.
                file.truncate(len(old))
                raise


def lines_of(content: bytes) -> list[str]:
    text = decode_log(content)
    return text.removesuffix("\n").split("\n") if text else []
