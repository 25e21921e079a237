"""Which folder each match file is built into, so that two files with one stem never share one."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from roundsmith.files.document import syntax_of
from roundsmith.output.manifest import PREFIX, Manifest

BUILD = "build"


def stem_of(path: Path) -> str:
    """`final` for `final.yaml`, and for Notepad's `final.yaml.txt`. Never `..` or a hidden name."""
    doubled = path.suffix.lower() == ".txt" and syntax_of(path)
    return (Path(path.stem) if doubled else path).stem.strip(". ") or "match"


def assign_folders(sources: Sequence[Path], output: Path) -> dict[Path, Path]:
    """A file keeps the folder that it had. Otherwise it gets its stem, or `stem-2` if that is taken."""
    owners = _owners(output)
    owned = {source: name for name, source in owners.items()}
    names = {source: owned[real] for source in sources if (real := Path(os.path.realpath(source))) in owned}
    # Windows and macOS take names that differ only in case for one.
    taken = {name.casefold() for name in owners}
    # Stems are dealt out before numbers, so that `a-2.yaml` does not lose its name to a second `a`.
    for source in sources:
        if source not in names and stem_of(source).casefold() not in taken:
            names[source] = stem_of(source)
            taken.add(names[source].casefold())
    for source in sources:
        if source not in names:
            numbered = (f"{stem_of(source)}-{number}" for number in count(2))
            names[source] = next(name for name in numbered if name.casefold() not in taken)
            taken.add(names[source].casefold())
    return {source: output / name for source, name in names.items()}


def _owners(output: Path) -> dict[str, Path]:
    """The folders built earlier, with their match files. One whose file has gone is free again."""
    try:
        folders = sorted(folder for folder in output.iterdir() if not folder.name.startswith(PREFIX))
    except OSError:
        return {}
    sources = {folder.name: Manifest(folder, BUILD).source() for folder in folders}
    return {name: source for name, source in sources.items() if source and os.path.lexists(source)}
