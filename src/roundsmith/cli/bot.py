"""`roundsmith bot`."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from roundsmith.cli import options, terminal


@click.command("bot")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), default=".")
@options.time_limit_option
def command(folder: Path, time_limit: float) -> None:
    """Referee a folder's matches in Discord.

    FOLDER is by default the current one. The bot's token comes from DISCORD_TOKEN, or else is asked
    for. It is never stored.

    \b
    Examples:
      roundsmith bot
      roundsmith bot season-2
    """
    from roundsmith.bot.serving import serve

    # Taken out, so that no worker process inherits it.
    token = os.environ.pop("DISCORD_TOKEN", "")
    if not token.strip() and sys.stdin.isatty():
        question = "Paste the bot's token (it will not show), or press Enter to learn how to get one"
        token = click.prompt(question, default="", hide_input=True, show_default=False)
    with suppress(KeyboardInterrupt):
        serve(folder, token, time_limit, terminal.say)
