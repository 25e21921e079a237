"""Unsaved edits, kept in hidden files beside the match so that they outlive the tab and the studio.

Each tab has its own file: a line with the match's version and length, the match's text, then the new text.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from roundsmith.batch.folder import Folder, hidden_name
from roundsmith.files.atomic import write_file, writing
from roundsmith.files.decoding import read_bytes
from roundsmith.files.limits import MAX_FILE_BYTES
from roundsmith.problems import ProblemsFound

TAB = "[0-9a-f]{12}"
_LARGEST = 8 * MAX_FILE_BYTES + 100


@dataclass(frozen=True)
class Kept:
    """`base` is the file as it was at `version`, so that later changes to it can be merged."""

    text: str
    version: str
    base: str = ""
    tab: str = ""


def keep(folder: Folder, name: str, edits: Kept) -> None:
    content = f"{edits.version} {len(edits.base)}\n{edits.base}{edits.text}"
    write_file(_path(folder, name, edits.tab), content.encode("utf-8", "replace"))


def forget(folder: Folder, name: str, tab: str) -> None:
    with writing(path := _path(folder, name, tab)):
        path.unlink(missing_ok=True)


def forget_all(folder: Folder, name: str) -> None:
    for tab in _tabs(folder, name):
        forget(folder, name, tab)


def kept(folder: Folder, name: str) -> list[Kept]:
    """Whatever is kept that differs from the file, the newest first."""
    found: list[tuple[float, Kept]] = []
    for tab in _tabs(folder, name):
        with suppress(ProblemsFound, ValueError, OSError):
            path = _path(folder, name, tab)
            head, texts = read_bytes(path, _LARGEST).decode().split("\n", 1)
            version, _, length = head.partition(" ")
            base, text = texts[: int(length or 0)], texts[int(length or 0) :]
            if text != folder.open(name)["text"]:
                found.append((path.stat().st_mtime, Kept(text, version, base, tab)))
    return [edits for _, edits in sorted(found, key=lambda pair: -pair[0])]


def _path(folder: Folder, name: str, tab: str) -> Path:
    folder.match_file(name)
    return folder.inside(hidden_name(name, f"{tab}.unsaved" if tab else "unsaved"))


def _tabs(folder: Folder, name: str) -> list[str]:
    match = folder.root / name
    pattern = re.compile(rf"\.{re.escape(match.name)}(?:\.({TAB}))?\.unsaved")
    return [
        found[1] or "" for path in match.parent.glob(".*.unsaved") if (found := pattern.fullmatch(path.name))
    ]
