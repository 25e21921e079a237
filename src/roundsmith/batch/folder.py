"""The opened folder. Every file that the studio or the bot is asked for is found through it."""

import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path, PureWindowsPath
from typing import Any

from roundsmith import games
from roundsmith.batch.recognition import is_plainly_no_match
from roundsmith.files.atomic import write_file
from roundsmith.files.decoding import decode, encoding_of, read_bytes, tidy
from roundsmith.files.document import parse_document, syntax_of
from roundsmith.files.editing import encoded_like
from roundsmith.files.limits import MAX_FILE_BYTES, too_large
from roundsmith.output.naming import stem_of
from roundsmith.problems import ProblemsFound, refusal
from roundsmith.referee.live.logbook import NOTE_ENDINGS, note_path
from roundsmith.referee.live.notes import Record
from roundsmith.text.phrasing import quoted

MOST_LISTED = 500
_MOST_FOLDERS = 2_000
_MATCH_ENDINGS = "End its name with .yaml, .json or .toml."


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def hidden_name(name: str, ending: str) -> str:
    """Where the studio keeps a note about a file: `.a.yaml.unsaved` for `a.yaml`."""
    return Path(name).with_name(f".{Path(name).name}.{ending}").as_posix()


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._saving = threading.Lock()

    def inside(self, name: str) -> Path:
        """Where a name leads, after any links. Refuses all but ordinary files in the folder, old or new."""
        try:
            path = (self.root / name).resolve()
            is_fit = path.is_relative_to(self.root) and (path.is_file() or not os.path.lexists(path))
        except (OSError, ValueError, RuntimeError):
            is_fit = False
        if not is_fit or PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
            message = f"{quoted(name)} is not a file in the opened folder."
            raise refusal("outside-folder", message, "Use a plain name, or start the studio in its folder.")
        return path

    def match_file(self, name: str) -> Path:
        path = self.inside(name)
        if not syntax_of(path):
            raise refusal("schema", f"{quoted(name)} is not the name of a match file.", _MATCH_ENDINGS)
        return path

    def log_file(self, name: str) -> Path:
        """A link in place of one of the log's notes must not lead out of the folder either."""
        path = self.inside(name)
        for ending in NOTE_ENDINGS:
            self.inside(self.name_of(note_path(path, ending)))
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def matches(self) -> list[dict[str, Any]]:
        return list(islice(filter(None, map(self._entry, self._candidates())), MOST_LISTED))

    def open(self, name: str) -> dict[str, Any]:
        """A file with damaged characters opens too, so that they can be typed again."""
        data = read_bytes(self.match_file(name))
        try:
            text, is_damaged = decode(data), False
        except ProblemsFound:
            text, is_damaged = tidy(data.decode(encoding_of(data), "replace")).replace("\0", "\ufffd"), True
        return {"text": text, "version": version_of(data), "damaged": is_damaged}

    def save(self, name: str, text: str, version: str) -> str:
        """Replaces the file only if it is still as it was at `version`. Gives the new version."""
        path = self.match_file(name)
        with self._saving:
            old = read_bytes(path) if path.exists() else None
            new = _within_limit(encoded_like(old or b"", text))
            if old is None or (version_of(old) != version and old != new):
                message = (
                    f"{path.name} was {'removed' if old is None else 'changed'} in another editor or tab."
                )
                raise refusal(
                    "conflict", message, "Nothing was overwritten, and your changes are still here."
                )
            write_file(path, new)
        return version_of(new)

    def unused(self, name: str) -> Path:
        """Where a new match may go."""
        path = self.match_file(name)
        if path.exists():
            raise refusal("exists", f"There is already a file called {quoted(name)}.", "Choose another name.")
        if any(part.startswith(".") for part in path.relative_to(self.root).parts):
            raise refusal(
                "schema", f"{quoted(name)} would be a hidden file.", "Start its name with a letter."
            )
        return path

    def create(self, name: str, text: str) -> str:
        with self._saving:
            path = self.unused(name)
            write_file(path, _within_limit(text.encode("utf-8", "replace")))
        return self.name_of(path)

    def save_copy(self, name: str, text: str) -> str:
        path = self.match_file(name)
        ending = path.name[len(stem_of(path)) :]
        copies = (path.with_name(f"{stem_of(path)}-copy{f'-{n}' if n > 1 else ''}{ending}") for n in count(1))
        return self.create(self.name_of(next(copy for copy in copies if not os.path.lexists(copy))), text)

    def logs(self, name: str) -> list[str]:
        """A match's logs, oldest first, and then the name for a new one: `a.log`, `a.2.log` and so on."""
        path, names = self.match_file(name), list[str]()
        beside = {other.name: stem_of(other) for other in path.parent.iterdir() if syntax_of(other)}
        for number in count(1):
            stem = f"{stem_of(path)}.{number}" if number > 1 else stem_of(path)
            log = path.with_name(f"{stem}.log")
            # `a.2.log` may be the first log of `a.2.yaml`, and `a.log` that of `a.json`.
            owner = Record.of(log).match_file if os.path.lexists(log) else ""
            if owner != path.name if owner in beside else number > 1 and stem in beside.values():
                continue
            names.append(self.name_of(log))
            if not os.path.lexists(log):
                break
        return names

    def _candidates(self) -> Iterator[Path]:
        for folder, below, files in islice(os.walk(self.root), _MOST_FOLDERS):
            here = Path(folder)
            below[:] = sorted(name for name in below if _may_hold_matches(here / name))
            yield from (here / name for name in sorted(files, key=str.casefold) if not name.startswith("."))

    def _entry(self, candidate: Path) -> dict[str, Any] | None:
        name = self.name_of(candidate)
        try:
            if not syntax_of(candidate) or is_plainly_no_match(self.match_file(name)):
                return None
        except ProblemsFound:
            return None
        entry = {"path": name, "game": None, "title": None}
        with suppress(ProblemsFound):
            document = parse_document(candidate, self.open(name)["text"], [])
            game, title = (
                node.value if (node := document.node((key,))) else None for key in ("game", "title")
            )
            found = games.find_game(game) if isinstance(game, str) else None
            entry |= {
                "game": found.name if found else None,
                "title": title if isinstance(title, str) else None,
            }
        return entry


def _may_hold_matches(folder: Path) -> bool:
    is_tools = folder.name == "node_modules" or os.path.lexists(folder / "pyvenv.cfg")
    return not (folder.name.startswith(".") or is_tools)


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(f"The file would be over {MAX_FILE_BYTES // 1_000_000} MB.", "Split the match.")
    return data
