"""`roundsmith schema`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from roundsmith import games
from roundsmith.cli import options, terminal

if TYPE_CHECKING:
    from roundsmith.games.kit.interface import AnyGame


@click.command("schema", epilog=options.GAMES_HELP)
@options.game_argument
def command(game: AnyGame) -> None:
    """Print the JSON Schema of a game's files, with which an editor completes and explains keys.

    \b
    Example:
      roundsmith schema faulty-gps > faulty-gps.schema.json
    """
    from roundsmith.files.schemas import json_schema

    terminal.say_json(json_schema(game.model(), games.spellings(game.name)))
