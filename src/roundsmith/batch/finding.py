"""From the paths that were named to the files that are meant."""

import errno
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from roundsmith.batch.recognition import is_plainly_no_match
from roundsmith.files.document import syntax_of
from roundsmith.output.manifest import PREFIX
from roundsmith.problems import Problem
from roundsmith.results import FileResult

_TOOLS_FOLDERS = {"node_modules", "__pycache__", "__MACOSX"}
_OUTPUT_FOLDERS = {"public", "host", "private"}
_SKIPPED = Problem(
    "skipped",
    "This is not a match file, so it was skipped.",
    'If it is one, start it with a "game:" line.',
    severity="note",
)
_NONE_FOUND = Problem(
    "no-match-files",
    "There is no match file in this folder.",
    'A match file\'s name ends in .yaml, .yml, .json or .toml. Make one with "roundsmith new".',
)


def find(paths: Sequence[Path], schema: Path | None = None) -> list[Path | FileResult]:
    """Each match file once, in order, among ready verdicts on whatever else was met.

    A file that is named is always taken for a match, unless it is the `schema`. Raises `FileNotFoundError`.
    """
    for path in paths:
        if not os.path.lexists(path):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    named = {os.path.realpath(path) for path in paths}
    seen = {os.path.realpath(schema)} if schema else set()
    found = [item for path in paths for item in _visit(path, named, seen)]
    if not any(isinstance(item, Path) or not item.ok for item in found):
        found += [FileResult(path, False, (_NONE_FOUND,)) for path in dict.fromkeys(paths)]
    return found


def _visit(path: Path, named: set[str], seen: set[str]) -> Iterator[Path | FileResult]:
    real = os.path.realpath(path)
    if real in seen:
        return
    seen.add(real)
    if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises where permission is lacking)
        is_match = real in named or not _is_other_file(path)
        yield path if is_match else FileResult(path, True, (_SKIPPED,), skipped=True)
        return
    try:
        children = _children(path)
    except OSError as error:
        message = f"The folder cannot be opened: {error.strerror}."
        yield FileResult(path, False, (Problem("syntax", message, "Check that you may read it."),))
        return
    for child in children:
        yield from _visit(child, named, seen)


def _is_other_file(path: Path) -> bool:
    try:
        return is_plainly_no_match(path)
    except Exception:
        # Checking it will meet the same fault, and report it without stopping the other files.
        return False


def _children(folder: Path) -> list[Path]:
    with os.scandir(folder) as scan:
        entries = sorted(scan, key=lambda entry: (entry.name.casefold(), entry.name))
    is_output = any(entry.name.startswith(PREFIX) for entry in entries)
    unwanted = _TOOLS_FOLDERS | _OUTPUT_FOLDERS if is_output else _TOOLS_FOLDERS
    return [
        folder / entry.name
        for entry in entries
        if not entry.name.startswith(".") and entry.name not in unwanted and _may_hold_a_match(entry)
    ]


def _may_hold_a_match(entry: os.DirEntry[str]) -> bool:
    path = Path(entry.path)
    try:
        if entry.is_dir():
            return not os.path.lexists(path / "pyvenv.cfg")
        # A broken link may have been a match. A pipe or a device never is, and reading one could hang.
        return bool(syntax_of(path)) and (entry.is_file() or not path.exists())
    except OSError:
        return bool(syntax_of(path))
