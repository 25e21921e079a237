"""What checking and building give back. Secrets are in these only if spoilers were asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from roundsmith.problems import Problem


@dataclass(frozen=True)
class Match:
    """A match file that was read but not proved. `ok` says only that it could be understood."""

    path: Path
    game: str | None
    ok: bool
    problems: tuple[Problem, ...]
    # The file's own values, secrets and all, so they are kept out of logs.
    data: Mapping[str, Any] = field(repr=False)

    def __fspath__(self) -> str:
        return str(self.path)


@dataclass(frozen=True)
class FileResult:
    """The verdict on one file."""

    path: Path
    ok: bool
    problems: tuple[Problem, ...] = ()
    game: str | None = None
    summary: str = ""
    facts: Mapping[str, Any] = field(default_factory=dict)
    # The lines that the problems point at, by number.
    source_lines: Mapping[int, str] = field(default_factory=dict)
    skipped: bool = False
    folder: Path | None = None
    written: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Report:
    """The verdicts on some files, in the order that they were named and found."""

    files: tuple[FileResult, ...]
    skipped: tuple[FileResult, ...] = ()

    @property
    def ok(self) -> bool:
        return all(file.ok for file in self.files)
