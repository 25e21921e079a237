"""Writing one file so that nobody ever sees half of it."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from roundsmith.problems import Problem, ProblemsFound

Result = TypeVar("Result")

# Windows will not replace a file that anything has open, even for a moment, as a virus scanner does.
_RETRIES = 100 if sys.platform == "win32" else 0
_BETWEEN_RETRIES = 0.02
_NOT_IN_WINDOWS_NAMES = frozenset('<>:"|?*')
_IN_THE_WAY = "Move what has that name out of the way, or write somewhere else."
_HINTS = {
    errno.ENOSPC: "Make room on the disk, and try again.",
    errno.ENAMETOOLONG: "Use a shorter name.",
    errno.EEXIST: _IN_THE_WAY,
    errno.EISDIR: _IN_THE_WAY,
    errno.ENOTDIR: "A file has the name that a folder needs. Move it, or write somewhere else.",
}


class Unwritable(ProblemsFound):
    """The system would not let a file be written or removed."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's complaints about `path` into `Unwritable`."""
    try:
        yield
    except OSError as error:
        hint = "Close any program that has it open, or choose a folder that you may write to."
        is_refused_name = error.errno == errno.EINVAL or sys.platform == "win32"
        if is_refused_name and not _NOT_IN_WINDOWS_NAMES.isdisjoint(str(path).removeprefix(path.anchor)):
            message = f'{path} cannot be written: on Windows, a name cannot hold < > : " | ? or *.'
            hint = "Leave that sign out of the name. A match's title may keep it."
            raise Unwritable(Problem("unwritable", message, hint)) from None
        message = f"{path} cannot be written: {error.strerror or error}."
        raise Unwritable(Problem("unwritable", message, _HINTS.get(error.errno or 0, hint))) from None


def patiently(action: Callable[[], Result]) -> Result:
    """Rename or open a file, waiting briefly if another program is using it."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(_BETWEEN_RETRIES)
    return action()


def write_file(path: Path, data: bytes) -> None:
    """Make or replace a file, and the folders above it. If that fails, the old content is still there."""
    with writing(path):
        if path.exists() and not path.is_file():
            # A device or a pipe must be written to, not replaced.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".roundsmith-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            patiently(lambda: draft.replace(target))
        finally:
            draft.unlink(missing_ok=True)
