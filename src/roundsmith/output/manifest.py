"""The record, kept in an output folder, of which files Roundsmith made there and from what."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from roundsmith.files.atomic import write_file, writing

PREFIX = ".roundsmith-"


@dataclass(frozen=True)
class Manifest:
    """`maker` is the command that writes, so that two commands can share a folder."""

    folder: Path
    maker: str

    @property
    def path(self) -> Path:
        return self.folder / f"{PREFIX}{self.maker}.json"

    def source(self) -> Path | None:
        source = self._read().get("source")
        if not isinstance(source, str) or "\0" in source:
            return None
        return Path(os.path.realpath(self.folder / source))

    def names(self) -> set[str]:
        names = self._read().get("files")
        return {name for name in names if isinstance(name, str)} if isinstance(names, list) else set()

    def record(self, names: Iterable[str], source: Path | None) -> None:
        content = {"source": source and self._way_to(source), "files": sorted(names)}
        write_file(self.path, json.dumps(content, indent=1).encode())

    def remove(self) -> None:
        with writing(self.path):
            self.path.unlink(missing_ok=True)

    def _way_to(self, source: Path) -> str:
        """Relative where possible, so that the folder still knows its source when both are moved."""
        real = os.path.realpath(source)
        try:
            return Path(os.path.relpath(real, os.path.realpath(self.folder))).as_posix()
        except ValueError:
            return real

    def _read(self) -> dict[str, object]:
        try:
            content = json.loads(self.path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return content if isinstance(content, dict) else {}
