"""`roundsmith generate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from roundsmith import games
from roundsmith.cli import options, terminal
from roundsmith.files.limits import MAX_ROUNDS
from roundsmith.text.phrasing import listed

if TYPE_CHECKING:
    from roundsmith.games.kit.interface import AnyGame

_OFFERS = {name: offers for name in games.NAMES if (offers := games.offers_of(name)).generates}
_USUAL_ROUNDS = listed([f"{offers.usual_rounds} for {name}" for name, offers in _OFFERS.items()])
_SHORT_SEED = (
    "Note: a player could find so short a seed from one public round, and with it every answer. "
    "For a real match, leave --seed out."
)


def _games_flags(command: options.Command) -> options.Command:
    """One option for each name, with the help of every game that takes it."""
    every = [(game, flag) for game, offers in _OFFERS.items() for flag in offers.flags]
    for name, metavar in reversed({flag.name: flag.metavar for _, flag in every}.items()):
        help = " ".join(f"{game}: {flag.help}" for game, flag in every if flag.name == name)
        command = click.option(f"--{name}", metavar=metavar, help=help)(command)
    return command


def _given_flags(game: AnyGame, typed: dict[str, str | None]) -> dict[str, str]:
    if game.name not in _OFFERS:
        raise click.UsageError(
            f"{game.title} has no rounds to generate. Start from: roundsmith new {game.name}"
        )
    flags = {flag.name: flag for flag in _OFFERS[game.name].flags}
    given = {name.replace("_", "-"): value for name, value in typed.items() if value is not None}
    if foreign := [f"--{name}" for name in given if name not in flags]:
        raise click.UsageError(f"{listed(foreign)} cannot be used with {game.title}.")
    context = click.get_current_context()
    for name, value in given.items():
        if flags[name].is_file:
            options.EXISTING_FILE.convert(value, click.Option([f"--{name}"]), context)
    return given


@click.command("generate", epilog=f"GAME is {listed(_OFFERS, 'or')}.")
@options.game_argument
@click.option("--output", "-o", type=options.OUTPUT_FILE, help="Save it as this .yaml, .json or .toml file.")
@click.option(
    "--seed",
    type=int,
    metavar="N",
    help="The same seed gives the same match, within one release. By default, a new one.",
)
@click.option(
    "--rounds", type=click.IntRange(1, MAX_ROUNDS), metavar="N", help=f"By default, {_USUAL_ROUNDS}."
)
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard", "fiendish"], case_sensitive=False),
    help="One grade for every round. By default, the rounds climb.",
)
@_games_flags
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
    **own: str | None,
) -> None:
    """Write a whole match, with every round proved.

    \b
    Examples:
      roundsmith generate faulty-gps -o gps.yaml
      roundsmith generate crossy-river --seed 7 --difficulty hard -o river.yaml
    """
    from roundsmith.authoring import generate
    from roundsmith.cli.progress import Progress
    from roundsmith.games.kit.chance import SHORT_SEEDS, secret_seed
    from roundsmith.games.kit.records import Order

    given = _given_flags(game, own)
    target = None if output is None or str(output) == "-" else output
    if target:
        terminal.refuse_to_replace(target, force)
    seed = secret_seed() if seed is None else seed
    with Progress() as progress:
        order = Order(
            seed, rounds, difficulty, given, lambda done, total: progress.show(f"Round {done + 1} of {total}")
        )
        text = generate(game, order, target or Path("match.yaml"), time_limit)
    if abs(seed) < SHORT_SEEDS:
        click.echo(_SHORT_SEED, err=True)
    if target is None:
        terminal.say_utf8(text)
        return
    terminal.save(target, text, force)
    terminal.say(
        f"Wrote {target}, with every round proved. Next, type: roundsmith build {terminal.as_typed(target)}"
    )
