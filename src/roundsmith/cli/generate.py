"""`roundsmith generate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from roundsmith.cli import options, terminal
from roundsmith.files.limits import MAX_ROUNDS
from roundsmith.text.phrasing import listed

if TYPE_CHECKING:
    from roundsmith.games.kit.interface import AnyGame


@click.command("generate", epilog="GAME is crossy-river or faulty-gps.")
@options.game_argument
@click.option("--output", "-o", type=options.OUTPUT_FILE, help="Save it as this .yaml, .json or .toml file.")
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same match. By default, a new one."
)
@click.option(
    "--rounds", type=click.IntRange(1, MAX_ROUNDS), metavar="N", help="By default, 3 rivers or 19 grids."
)
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard", "fiendish"], case_sensitive=False),
    help="One grade for every round. By default, the rounds climb.",
)
@click.option("--sizes", metavar="LIST", help="Objects and boat, such as 5/1,7/2, or grids, such as 4x4,6x6.")
@click.option("--theme", metavar="NAME", help="Crossy River: the set of objects. A wrong name lists them.")
@click.option(
    "--objects", metavar="LIST", help='Crossy River: your own objects, such as "🐐 goat, 🐺 wolf, lamp".'
)
@click.option(
    "--grid", type=options.EXISTING_FILE, help="Faulty GPS: your own grid, in a text, CSV or XLSX file."
)
@options.force_option
@options.time_limit_option
def command(
    game: AnyGame,
    output: Path | None,
    seed: int | None,
    rounds: int | None,
    difficulty: str | None,
    force: bool,
    time_limit: float,
    **own: object,
) -> None:
    """Write a whole match, with every round proved.

    \b
    Examples:
      roundsmith generate faulty-gps -o gps.yaml
      roundsmith generate crossy-river --seed 7 --difficulty hard -o river.yaml
    """
    import secrets

    from roundsmith.authoring import generate
    from roundsmith.cli.progress import Progress
    from roundsmith.games.kit.records import Order

    target = None if output is None or str(output) == "-" else output
    if target:
        terminal.refuse_to_replace(target, force)
    # Whoever guesses the seed has the answers, so one that the host did not choose is a long one.
    seed = secrets.randbelow(10**15) if seed is None else seed
    given = {name: str(value) for name, value in own.items() if value is not None}
    if not game.generator_options:
        raise click.UsageError(
            f"{game.title} has no rounds to generate. Start from: roundsmith new {game.name}"
        )
    if foreign := [f"--{option}" for option in given if option not in game.generator_options]:
        raise click.UsageError(f"{listed(foreign)} cannot be used with {game.title}.")
    with Progress() as progress:
        order = Order(
            seed, rounds, difficulty, given, lambda done, total: progress.show(f"Round {done + 1} of {total}")
        )
        text = generate(game, order, target or Path("match.yaml"), time_limit)
    if target is None:
        terminal.say_utf8(text)
        return
    terminal.save(target, text, force)
    terminal.say(
        f"Wrote {target}, with every round proved. Next, type: roundsmith build {terminal.as_typed(target)}"
    )
