"""What the page can choose from: the games, and the emoji."""

from functools import cache
from pathlib import Path
from typing import Any

from roundsmith import games
from roundsmith.drawing.assets import emoji_file
from roundsmith.files.document import parse_document
from roundsmith.files.schemas import json_schema
from roundsmith.games.kit.difficulty import GRADES
from roundsmith.games.kit.interface import AnyGame
from roundsmith.games.kit.rounds import RoundsGame
from roundsmith.studio.forms import form_fields
from roundsmith.studio.game_files import script_of
from roundsmith.text.emoji_codes import discord_names

_MOST_EMOJI = 48


@cache
def game_entries() -> list[dict[str, Any]]:
    return [_game_entry(game) for game in map(games.find_game, games.NAMES) if game]


def _game_entry(game: AnyGame) -> dict[str, Any]:
    schema = json_schema(game.model(), [game.name])
    offers = games.offers_of(game.name)
    return {
        "name": game.name,
        "title": game.title,
        "in_rounds": isinstance(game, RoundsGame),
        "grades": list(GRADES),
        "generates": offers.generates,
        "aims": offers.aims,
        "has_opponent": offers.has_opponent,
        "has_script": script_of(game.name).is_file(),
        "fields": form_fields(schema, schema.get("$defs", {})),
        "example": parse_document(Path("starter.yaml"), game.starter(), []).data,
    }


def find_emoji(query: str) -> list[dict[str, str]]:
    """Emoji whose names hold every word typed: whole names first, then whole words, then the shortest."""
    words = query.casefold().replace("_", " ").replace(":", " ").replace("\ufe0f", "").split()
    phrase = " ".join(words)
    ranked = [
        ((phrase not in names, not set(words) <= set(text.split()), len(names[0])), emoji, names[0])
        for emoji, names in _emoji_names()
        if (text := " ".join(names)) and words and all(word in text for word in words)
    ]
    found = [(emoji, name) for _, emoji, name in sorted(ranked)]
    everyday = [(emoji, name) for emoji, name in _everyday_names() if words and name.startswith(phrase)]
    choices: dict[str, str] = {}
    for emoji, name in sorted([*found, *everyday], key=lambda choice: choice[1] != phrase):
        choices.setdefault(emoji, name)
    return [{"emoji": emoji, "name": name} for emoji, name in choices.items()][:_MOST_EMOJI]


@cache
def _everyday_names() -> list[tuple[str, str]]:
    every = filter(None, map(games.find_game, games.NAMES))
    return [pair for game in every for pair in game.workbench().everyday_names()]


@cache
def _emoji_names() -> list[tuple[str, list[str]]]:
    import emoji

    discord: dict[str, list[str]] = {}
    for name, character in discord_names().items():
        discord.setdefault(character, []).append(name)

    def names(character: str, facts: dict[str, Any]) -> list[str]:
        aliases = [alias for alias in facts.get("alias", ()) if alias.strip(":") not in discord_names()]
        every = (facts["en"], *discord.get(character, ()), *aliases)
        return [name.strip(":").replace("_", " ").lower() for name in every]

    return [
        (character, [*names(character, facts), character.replace("\ufe0f", "")])
        for character, facts in emoji.EMOJI_DATA.items()
        if facts["status"] == emoji.STATUS["fully_qualified"]
        and "skin_tone" not in facts["en"]
        and emoji_file(character)
    ]
