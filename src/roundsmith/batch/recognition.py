"""Telling match files from the other YAML, JSON and TOML in a folder.

A file is passed over only when it is plainly something else: a broken match must never slip through.
"""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from roundsmith import games
from roundsmith.files.decoding import encoding_of, tidy
from roundsmith.files.document import parse_document
from roundsmith.files.limits import MAX_FILE_BYTES
from roundsmith.files.nodes import canonical_key
from roundsmith.problems import ProblemsFound
from roundsmith.text.phrasing import nearest

_GAME_AT_TOP = re.compile(r"""(?:^|\A\{\s*)["']?game["']?[ \t]*[:=]""", re.IGNORECASE | re.MULTILINE)
_ENTRY = re.compile(r"""\b(\w[\w-]{0,30})["']?[ \t]*[:=][ \t]*["']?([\w &-]{0,40})""")
_INDENTED_KEY = re.compile(r"""^([ \t]*)["']?(\w[\w-]{0,30})["']?[ \t]*[:=]""", re.MULTILINE)
# Keys that any kind of file may have. A project about a game may well be named after it.
_COMMON_KEYS = {"$schema", "description", "format", "name", "title"}


def is_plainly_no_match(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(MAX_FILE_BYTES)
    except OSError:
        return False
    text = tidy(start.decode(encoding_of(start), "replace"))
    if _GAME_AT_TOP.search(text):
        return False
    if not text.strip():
        # It may be a match that was lost in saving, unless it is this very run's `> report.json`.
        return path.suffix == ".json"
    try:
        data = _values(path, text)
    except ProblemsFound:
        keys = _outermost_keys(text)
        return bool(keys) and not _mentions_a_game(text) and not _has_match_keys(keys)
    if not isinstance(data, dict):
        return not _mentions_a_game(text)
    # A match that was indented under a heading of its own is still a match.
    if len(data) == 1 and _mentions_a_game(text):
        return False
    return not (any(_names_the_game(*entry) for entry in data.items()) or _has_match_keys(list(data)))


def _values(path: Path, text: str) -> object:
    # Other programs' JSON can be large, and needs none of the positions that our own reader keeps.
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return parse_document(path, text, []).data


def _outermost_keys(text: str) -> list[str]:
    """As well as they can be told in a file whose syntax is broken."""
    keys = _INDENTED_KEY.findall(text)
    least = min((len(indent) for indent, _ in keys), default=0)
    return [key for indent, key in keys if len(indent) == least] or [key for key, _ in _ENTRY.findall(text)]


def _mentions_a_game(text: str) -> bool:
    return any(_names_the_game(key, value) for key, value in _ENTRY.findall(text))


def _names_the_game(key: str, value: object) -> bool:
    """`game: anything`, `gmae: river` and `type: crossy-river` all do."""
    key = canonical_key(key)
    if key == "game":
        return True
    if key in _COMMON_KEYS or not isinstance(value, str):
        return False
    if nearest(key, ["game"]):
        return bool(nearest(value, [one for name in games.NAMES for one in games.spellings(name)], 0.75))
    return bool(nearest(value, games.NAMES, 0.9))


def _has_match_keys(written: list[str]) -> bool:
    """Whether two of the keys belong to a game, or one if there is hardly anything else."""
    keys = {canonical_key(key) for key in written} - _COMMON_KEYS
    known = len(keys & _keys_of_matches())
    return known >= 2 or (known == 1 and len(keys) <= 2)


@cache
def _keys_of_matches() -> set[str]:
    every = [game for name in games.NAMES if (game := games.find_game(name))]
    return {key for game in every for key in game.model().model_fields}
