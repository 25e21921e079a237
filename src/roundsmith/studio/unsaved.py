"""Unsaved edits, kept in a hidden file beside the match so that they outlive the tab and the studio."""

from contextlib import suppress

from roundsmith.batch.folder import Folder, hidden_name
from roundsmith.files.atomic import write_file, writing
from roundsmith.files.decoding import read_bytes
from roundsmith.files.limits import MAX_FILE_BYTES
from roundsmith.problems import ProblemsFound

_LARGEST = 4 * MAX_FILE_BYTES + 100


def keep(folder: Folder, name: str, text: str | None, version: str) -> None:
    """`version` is the edited file's, so saving still notices a conflict. No `text` forgets."""
    folder.match_file(name)
    path = folder.inside(hidden_name(name, "unsaved"))
    if text is None:
        with writing(path):
            path.unlink(missing_ok=True)
    else:
        write_file(path, f"{version}\n{text}".encode("utf-8", "replace"))


def kept(folder: Folder, name: str) -> dict[str, str] | None:
    """None unless something is kept that differs from the file."""
    with suppress(ProblemsFound, ValueError):
        version, text = (
            read_bytes(folder.inside(hidden_name(name, "unsaved")), _LARGEST).decode().split("\n", 1)
        )
        return None if text == folder.open(name)["text"] else {"text": text, "version": version}
    return None
