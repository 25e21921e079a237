"""The games, by name. A new game is a folder with a `game.py` that holds `GAME`, and a line here."""

from __future__ import annotations

import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from roundsmith.games.kit.offers import Offers

if TYPE_CHECKING:
    from roundsmith.games.kit.interface import AnyGame

# The name in files, then the folder and other names that people use.
_REGISTRY = {
    "crossy-river": ("river",),
    "faulty-gps": ("gps",),
    "boundaries": ("boundaries", "boundaries-of-life-and-death"),
    "divide-and-conquer": ("divide",),
}
NAMES = tuple(_REGISTRY)


def spellings(name: str) -> list[str]:
    return list(dict.fromkeys([name, *_REGISTRY[name]]))


def folder_of(name: str) -> Path:
    """Where a game's own files are. The game is not loaded."""
    return Path(__file__).with_name(_REGISTRY[name][0])


def offers_of(name: str) -> Offers:
    """What a game adds to the command line. The game is not loaded."""
    return getattr(import_module(f"{__name__}.{_REGISTRY[name][0]}"), "OFFERS", Offers())


def find_game(typed: str) -> AnyGame | None:
    """The game that a name stands for, in any case and with spaces or hyphens."""
    for name, (folder, *_) in _REGISTRY.items():
        if _letters(typed) in map(_letters, spellings(name)):
            game: AnyGame = import_module(f"{__name__}.{folder}.game").GAME
            return game
    return None


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower().replace("&", "and"))
