"""Themed sets of objects, and what is known of each object."""

import tomllib
from functools import cache
from pathlib import Path

from roundsmith.games.river.load.objects import spelling
from roundsmith.games.river.puzzle import Thing

_LIVING = frozenset({"person", "child", "animal", "creature"})


@cache
def themes() -> dict[str, dict[Thing, frozenset[str]]]:
    """For each theme, its objects and their traits."""
    listed = tomllib.loads(Path(__file__).with_name("themes.toml").read_text(encoding="utf-8"))
    return {
        theme: dict(_entry(label, aliases, traits) for label, (aliases, traits) in entries.items())
        for theme, entries in listed.items()
    }


def _entry(label: str, aliases: str, listed_traits: str) -> tuple[Thing, frozenset[str]]:
    emoji, name = label.split(" ", 1)
    traits = frozenset(listed_traits.split())
    if "helpless" not in traits:
        traits |= {"alive" if traits & _LIVING else "thing"}
    return Thing(name, emoji, tuple(aliases.split(", "))), traits


def traits_of(thing: Thing, theme: str | None = None) -> frozenset[str]:
    """A host's object has the traits of a themed one with its emoji, or with its name if it has no emoji."""
    if theme and thing in themes()[theme]:
        return themes()[theme][thing]
    for entries in themes().values():
        for known, traits in entries.items():
            if spelling(thing.emoji or thing.name) in (spelling(known.emoji), spelling(known.name)):
                return traits
    return frozenset()
