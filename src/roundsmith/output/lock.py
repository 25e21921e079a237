"""One writer at a time in an output folder."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from roundsmith.files.atomic import Unwritable, writing
from roundsmith.output.manifest import PREFIX
from roundsmith.problems import Problem

LOCK_NAME = f"{PREFIX}folder.lock"
PATIENCE = 300.0
_MOST_TRIES = 50


@contextmanager
def locked(folder: Path, patience: float) -> Iterator[None]:
    """Makes the folder, and waits up to `patience` seconds for it. It is removed again if it is left empty.

    The system frees the lock of a program that is killed. Raises `Unwritable`.
    """
    real = Path(os.path.realpath(folder))
    try:
        with writing(folder):
            held = _acquired(real, patience)
        if held is None:
            message = f"{folder} cannot be written: another Roundsmith command is still writing there."
            raise Unwritable(Problem("unwritable", message, "Let it finish or stop it, and try again."))
        with held:
            try:
                yield
            finally:
                # Safe while it is held: filelock never accepts a lock on a file that has been removed.
                # Windows forbids this, and there filelock removes the file itself.
                with suppress(OSError):
                    (real / LOCK_NAME).unlink()
    finally:
        with suppress(OSError):
            folder.rmdir()


def _acquired(folder: Path, patience: float) -> AbstractContextManager[object] | None:
    from filelock import FileLock, Timeout

    lock = FileLock(folder / LOCK_NAME, timeout=patience)
    for _ in range(_MOST_TRIES):
        try:
            # The last holder may remove the folder while this one waits.
            with suppress(FileNotFoundError, FileExistsError):
                return lock.acquire()
        except Timeout:
            return None
    return lock.acquire()
