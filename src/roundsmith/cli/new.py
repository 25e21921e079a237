"""`roundsmith new`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from roundsmith.cli import options, terminal

if TYPE_CHECKING:
    from roundsmith.games.kit.interface import AnyGame


@click.command("new", epilog=options.GAMES_HELP)
@options.game_argument
@click.option("--output", "-o", type=options.OUTPUT_FILE, help="Save it as this .yaml file.")
@options.force_option
def command(game: AnyGame, output: Path | None, force: bool) -> None:
    """Start a match file from a commented example, which passes `check` as it is.

    \b
    Examples:
      roundsmith new crossy-river -o match.yaml
      roundsmith new faulty-gps
    """
    from roundsmith.files.document import syntax_of

    if output is None or str(output) == "-":
        terminal.say_utf8(game.starter())
        return
    if syntax_of(output) not in ("yaml", None):
        raise click.UsageError("The example is YAML, so give it a name that ends in .yaml.")
    terminal.save(output, game.starter(), force)
    terminal.say(f"Wrote {output}. Edit it, then type: roundsmith build {terminal.as_typed(output)}")
