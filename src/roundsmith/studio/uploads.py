"""A host's own pictures, which are put beside the match so that it can name them."""

import os
import re
from itertools import count
from pathlib import Path, PureWindowsPath

from roundsmith.batch.folder import Folder
from roundsmith.files.atomic import write_file
from roundsmith.files.limits import MAX_ATTACHMENT_BYTES, too_large
from roundsmith.problems import refusal
from roundsmith.text.phrasing import quoted

_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
_ADVICE = "Save it again as a small PNG file."


def add_picture(folder: Folder, match: str, name: str, data: bytes) -> str:
    """Gives the name that the match can use. No file is replaced, and the same picture is stored once."""
    from roundsmith.drawing.uploads import ImageTooLargeError, UnreadableImageError, inspect_image

    if len(data) > MAX_ATTACHMENT_BYTES:
        raise too_large(f"{quoted(name)} is over {MAX_ATTACHMENT_BYTES // 1_000_000} MB.", _ADVICE)
    try:
        inspect_image(data)
    except (ImageTooLargeError, UnreadableImageError) as reason:
        raise refusal("schema", f"{quoted(name)} cannot be drawn: {reason}.", _ADVICE) from None
    given, home = PureWindowsPath(name), folder.match_file(match).parent
    stem = re.sub(r"[^\w-]+", "-", given.stem).strip("-")[:50] or "picture"
    ending = given.suffix.lower() if given.suffix.lower() in _ENDINGS else ".png"
    paths = (home / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path) or _holds(path, data))
    if not path.exists():
        write_file(path, data)
    return path.name


def _holds(path: Path, data: bytes) -> bool:
    is_plain = path.is_file() and not path.is_symlink()
    return is_plain and path.stat().st_size == len(data) and path.read_bytes() == data
