"""Filling a folder with a command's files, in place of those that it made there before.

Under the folder's lock, the new files are written to a hidden folder inside it. Then all the old ones are
moved out and all the new ones moved in, as one plan that is undone unless it is finished.
"""

import errno
import filecmp
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from roundsmith.files.atomic import Unwritable, writing
from roundsmith.output.lock import PATIENCE, locked
from roundsmith.output.manifest import PREFIX, Manifest
from roundsmith.output.moves import Move, lies_in, make_moves, settle, stays_inside
from roundsmith.output.stand_in import remove_stand_in

_SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Written:
    """`set_aside` is where the host's own files went, if they had names that new files needed."""

    files: tuple[Path, ...]
    set_aside: tuple[Path, ...]

    @property
    def remark(self) -> str:
        """Empty if nothing was set aside."""
        moved = ", ".join(map(str, self.set_aside[:3])) + (" and more" if self.set_aside[3:] else "")
        return moved and f"Files that were not Roundsmith's had names that it needs. They are now {moved}."


class Taken(Exception):
    """The folder holds what was made from another source."""


def write_folder(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    maker: str,
    source: Path | None = None,
    *,
    only_own: bool = False,
) -> Written:
    """Write `files`, each a name such as `public/round-01.png` and its content.

    Whatever else `maker` (a command's name) wrote here before is removed, and no other file is lost. Raises
    `Unwritable`, or with `only_own`, `Taken`. The folder is then as it was.
    """
    manifest, work = Manifest(folder, maker), _work(maker)
    with _turn(folder, PATIENCE):
        if only_own and manifest.belongs_to_another(source):
            raise Taken
        drafts = _draft(folder, work, files)
        out = _moves_out(folder, work, manifest.names(), drafts)
        with writing(manifest.path):
            (folder / work / "manifest").write_bytes(manifest.content(drafts, source))
        moves = [*out, *(Move(draft, name) for name, draft in drafts.items())]
        moves.append(Move(f"{work}/manifest", manifest.path.name))
        make_moves(folder, work, moves, _is_only_for_output(folder, source))
    set_aside = (folder / move.target for move in out if not move.target.startswith(work))
    return Written(tuple(folder / name for name in drafts), tuple(set_aside))


def clear_folder(folder: Path, maker: str, source: Path | None = None) -> int:
    """Remove all that `maker` wrote here, and the folder if that empties it. Gives how many files went.

    Given a `source`, what was made from another is left.
    """
    manifest, work = Manifest(folder, maker), _work(maker)
    if not (os.path.lexists(manifest.path) or os.path.lexists(folder / work)):
        return 0
    with _turn(folder, PATIENCE):
        if not os.path.lexists(manifest.path) or (source and manifest.belongs_to_another(source)):
            return 0
        out = _moves_out(folder, work, manifest.names(), {})
        moves = [*out, Move(manifest.path.name, f"{work}/manifest")]
        make_moves(folder, work, moves, _is_only_for_output(folder, source))
    return len(out)


def tidy_folder(folder: Path) -> None:
    """Undo what a killed writer left. If another has the folder by now, it has seen to that."""
    with suppress(Unwritable):
        if os.path.lexists(folder):
            with _turn(folder, patience=0):
                pass


@contextmanager
def _turn(folder: Path, patience: float) -> Iterator[None]:
    with locked(folder, patience):
        with writing(folder):
            _settle_all(folder)
        try:
            yield
        finally:
            # What cannot be put right now is left, with its plan, for the next writer.
            with suppress(OSError):
                _settle_all(folder)


def _settle_all(folder: Path) -> None:
    remove_stand_in(folder)
    for work in list(folder.glob(_work("*"))):
        if work.is_dir() and not work.is_symlink():
            settle(folder, work.name)


def _work(maker: str) -> str:
    return f"{PREFIX}{maker}.tmp"


def _draft(folder: Path, work: str, files: Iterable[tuple[str, bytes]]) -> dict[str, str]:
    """Each file's name, and the name that it has for now."""
    with writing(folder):
        (folder / work).mkdir(exist_ok=True)
    drafts: dict[str, str] = {}
    for name, data in files:
        if name in drafts or not stays_inside(name):
            raise ValueError(f"{name!r} is repeated, or is no name for an output file")
        drafts[name] = f"{work}/new-{len(drafts)}"
        with writing(folder / name):
            (folder / drafts[name]).write_bytes(data)
    return drafts


def _moves_out(folder: Path, work: str, listed: set[str], drafts: dict[str, str]) -> list[Move]:
    """A manifest may have been edited, so it is trusted only with files that really lie in its folder."""
    with writing(folder):
        old = [
            name
            for name in sorted(listed)
            if (name in drafts or lies_in(folder, name)) and (folder / name).is_file()
        ]
    # Windows and macOS take `private/ada` and `private/Ada` for one name.
    known = {name.casefold(): name for name in old}
    set_aside = []
    for name, draft in drafts.items():
        path, namesake = folder / name, known.get(name.casefold())
        with writing(path):
            if not os.path.lexists(path) or (namesake and path.samefile(folder / namesake)):
                continue
            if path.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            if path.is_file() and filecmp.cmp(path, folder / draft, shallow=False):
                old.append(name)
            else:
                set_aside.append(Move(name, _free_name(folder, name)))
    return [*(Move(name, f"{work}/old-{number}") for number, name in enumerate(old)), *set_aside]


def _free_name(folder: Path, name: str) -> str:
    places = chain([_SET_ASIDE], (f"{_SET_ASIDE}-{number}" for number in count(2)))
    return next(f"{place}/{name}" for place in places if not os.path.lexists(folder / place / name))


def _is_only_for_output(folder: Path, source: Path | None) -> bool:
    """A folder that the host works in, as with `-o .`, is never taken from under them."""
    real = os.path.realpath(folder)
    return not any(Path(os.path.realpath(path)).is_relative_to(real) for path in (os.curdir, source or "."))
