"""A live match's log on disk, and the note of how far its clocks have run since the last line."""

import os
from contextlib import suppress

from roundsmith.files.atomic import write_file, writing
from roundsmith.files.decoding import read_bytes
from roundsmith.files.editing import encoded_like
from roundsmith.files.limits import MAX_FILE_BYTES, too_large
from roundsmith.problems import ProblemsFound
from roundsmith.referee.log import decode_log
from roundsmith.studio.folder import Folder, hidden_name, version_of


class Logbook:
    def __init__(self, folder: Folder, name: str) -> None:
        self._folder = folder
        self._name = name
        self._note_name = hidden_name(name, "clock")

    def lines(self) -> list[str]:
        return _lines(self._content())

    def append(self, line: str) -> None:
        """Returns only when the line is on the disk. A log from another editor keeps its encoding."""
        path, old = self._folder.inside(self._name), self._content()
        new = encoded_like(old, "\n".join([*_lines(old), line, ""]))
        if len(new) > MAX_FILE_BYTES:
            raise too_large("The log is full.", "Start a new log.")
        if not old or not new.startswith(old):
            write_file(path, new)
            return
        with writing(path), path.open("ab", buffering=0) as file:
            try:
                file.write(new[len(old) :])
                os.fsync(file.fileno())
                if file.tell() < len(new):
                    raise OSError("the disk is full")
            except OSError:
                # Half of "claim 40" would be a move of its own.
                file.truncate(len(old))
                raise

    def note_time(self, seconds: int) -> None:
        write_file(self._folder.inside(self._note_name), f"{version_of(self._content())} {seconds}".encode())

    def noted_time(self) -> int:
        """0 unless the note was made for the log as it is now."""
        with suppress(ProblemsFound, ValueError):
            version, seconds = read_bytes(self._folder.inside(self._note_name)).decode().split()
            return int(seconds) if version == version_of(self._content()) else 0
        return 0

    def drop_note(self) -> None:
        with suppress(OSError):
            (self._folder.root / self._note_name).unlink()

    def _content(self) -> bytes:
        path = self._folder.inside(self._name)
        return read_bytes(path) if path.exists() else b""


def _lines(content: bytes) -> list[str]:
    text = decode_log(content)
    return text.removesuffix("\n").split("\n") if text else []
