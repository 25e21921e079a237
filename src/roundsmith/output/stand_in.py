"""Keeping a folder whole for its readers while its files are being moved.

A copy made of hard links takes the folder's place, in one step, and gives it back afterwards. If the program
is killed in between, the copy simply stays. The folder itself is not replaced, so that a terminal or a window
that is open in it still works.
"""

import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from roundsmith.output.manifest import PREFIX

_ENDING = ".swap"
_MOST_ENTRIES = 20_000


class _Unfit(OSError):
    """The folder is more than a place for output."""


@contextmanager
def stand_in(folder: Path, skipped: str, is_wanted: bool) -> Iterator[Path]:
    """Gives where the folder is for now: where it was, if this system or this folder allows no stand-in.

    If the block raises, the stand-in stays for good. It lacks the folder's entry `skipped`.
    """
    real = Path(os.path.realpath(folder))
    aside, linked = _aside(real), None
    try:
        if is_wanted and sys.platform != "win32":
            with suppress(OSError):
                copied = _link_all(real, aside, skipped)
                _exchange(real, aside)
                linked = copied
        yield real if linked is None else aside
        if linked is not None:
            _exchange(real, aside)
            _hand_over(aside, real, linked)
    finally:
        remove_stand_in(real)


def remove_stand_in(folder: Path) -> None:
    shutil.rmtree(_aside(Path(os.path.realpath(folder))), ignore_errors=True)


def _aside(folder: Path) -> Path:
    return folder.parent / f"{PREFIX}{zlib.crc32(os.fsencode(folder.name.casefold())):08x}{_ENDING}"


def _link_all(folder: Path, copy: Path, skipped: str) -> dict[Path, int]:
    """Gives the inode of each file, by its place in the copy."""
    linked: dict[Path, int] = {}
    folders = [(folder, copy)]
    for original, twin in folders:
        twin.mkdir()
        shutil.copystat(original, twin)
        for entry in list(os.scandir(original)):
            # Another command may be at work in an output folder that lies inside this one.
            is_nested = entry.name.startswith(PREFIX) and (original != folder or entry.name.endswith(_ENDING))
            if is_nested or entry.is_symlink() or len(linked) + len(folders) > _MOST_ENTRIES:
                raise _Unfit
            if not entry.is_dir():
                os.link(entry.path, twin / entry.name)
                linked[twin / entry.name] = (twin / entry.name).stat().st_ino
            elif entry.name != skipped:
                folders.append((Path(entry.path), twin / entry.name))
    return linked


def _hand_over(copy: Path, folder: Path, linked: dict[Path, int]) -> None:
    """Whatever another program saved into the stand-in goes on into the folder."""
    for parent, _, names in os.walk(copy):
        for file in (Path(parent, name) for name in names):
            with suppress(OSError):
                if linked.get(file) != file.lstat().st_ino:
                    target = folder / file.relative_to(copy)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    file.replace(target)


def _exchange(first: Path, second: Path) -> None:
    """Python has no call that swaps two names at once, but the C libraries of Linux and macOS do."""
    import ctypes

    library, names = ctypes.CDLL(None, use_errno=True), (os.fsencode(first), os.fsencode(second))
    here, swap = -100, 2  # AT_FDCWD, and RENAME_EXCHANGE or RENAME_SWAP
    if hasattr(library, "renameat2"):
        failed = library.renameat2(here, names[0], here, names[1], swap)
    elif hasattr(library, "renamex_np"):
        failed = library.renamex_np(*names, swap)
    else:
        raise _Unfit
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
