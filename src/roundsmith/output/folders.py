"""Filling a folder with a command's files, in place of those that it made there before."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from roundsmith.files.atomic import writing
from roundsmith.output.manifest import PREFIX, Manifest


def write_folder(
    folder: Path, files: Iterable[tuple[str, bytes]], maker: str, source: Path | None = None
) -> list[Path]:
    """Write `files`, each a name such as `public/round-01.png` and its content, and give their paths.

    Whatever else `maker` (a command's name) wrote here before is removed, and no other file is touched.
    Nothing changes until the last file is ready. Raises `Unwritable`.
    """
    manifest, staging = Manifest(folder, maker), _staging(folder, maker)
    drafts: dict[str, Path] = {}
    try:
        with writing(folder):
            staging.mkdir(parents=True, exist_ok=True)
        for name, data in files:
            if name in drafts or not _stays_inside(name):
                raise ValueError(f"{name!r} is repeated, or is no name for an output file")
            drafts[name] = staging / str(len(drafts))
            with writing(folder / name):
                drafts[name].write_bytes(data)
        before = manifest.names()
        # Recorded first, so that a run which is cut short leaves nothing that the next cannot tidy.
        manifest.record(before | drafts.keys(), source)
        _remove(folder, before - drafts.keys())
        for name, draft in drafts.items():
            with writing(folder / name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                draft.replace(folder / name)
        if before - drafts.keys():
            manifest.record(drafts, source)
    finally:
        discard_drafts(folder, maker)
    return [folder / name for name in drafts]


def clear_folder(folder: Path, maker: str) -> int:
    """Remove all that `maker` wrote here, and the folder if that empties it. Gives how many files went."""
    manifest = Manifest(folder, maker)
    if not os.path.lexists(manifest.path):
        return 0
    removed = _remove(folder, manifest.names())
    manifest.remove()
    discard_drafts(folder, maker)
    return removed


def discard_drafts(folder: Path, maker: str) -> None:
    """Remove the files that a run had not yet put in place, and the folder if it is then empty."""
    shutil.rmtree(_staging(folder, maker), ignore_errors=True)
    with suppress(OSError):
        folder.rmdir()


def _staging(folder: Path, maker: str) -> Path:
    return folder / f"{PREFIX}{maker}.tmp"


def _stays_inside(name: str) -> bool:
    path = Path(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name


def _remove(folder: Path, names: Iterable[str]) -> int:
    """A manifest may have been edited, so it is trusted only with files that really lie in its folder."""
    real_folder, removed = os.path.realpath(folder), 0
    for name in filter(_stays_inside, names):
        path = folder / name
        with writing(path):
            if not path.is_file() or not Path(os.path.realpath(path.parent)).is_relative_to(real_folder):
                continue
            path.unlink()
        removed += 1
        with suppress(OSError):
            for parent in PurePosixPath(name).parents[:-1]:
                (folder / parent).rmdir()
    return removed
