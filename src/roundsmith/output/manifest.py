"""The record, kept in an output folder, of which files Roundsmith made there and from what."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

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

    def belongs_to_another(self, source: Path | None) -> bool:
        """A folder whose source has gone is free again."""
        own = self.source()
        return own is not None and os.path.lexists(own) and own != (source and Path(os.path.realpath(source)))

    def content(self, names: Iterable[str], source: Path | None) -> bytes:
        content = {"source": source and self._way_to(source), "files": sorted(names)}
        return json.dumps(content, indent=1).encode()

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
