"""Arguments and options that several commands share."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from roundsmith import games
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT
from roundsmith.text.durations import parse_duration
from roundsmith.text.phrasing import listed, nearest, quoted

Command = TypeVar("Command", bound=Callable[..., Any])

EXISTING_FILE = click.Path(exists=True, dir_okay=False, readable=False, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
OUTPUT_FOLDER = click.Path(file_okay=False, readable=False, path_type=Path)
GAMES_HELP = f"GAME is {listed(games.NAMES, 'or')}."


def _game(ctx: click.Context, parameter: click.Parameter, typed: str) -> object:
    game = games.find_game(typed)
    if game is None:
        similar = nearest(typed, games.NAMES)
        advice = f'Did you mean "{similar}"?' if similar else GAMES_HELP
        raise click.UsageError(f"There is no game called {quoted(typed)}. {advice}")
    return game


def _seconds(ctx: click.Context, parameter: click.Parameter, typed: str) -> float:
    try:
        seconds = float(typed)
    except ValueError:
        seconds = parse_duration(typed) or 0
    if not seconds > 0:
        raise click.BadParameter("Type a time above zero, such as 90, 90s or 5m.")
    return seconds


def _season(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> object:
    if path is None:
        return None
    from roundsmith.files.season import read_season
    from roundsmith.reports.plain import harmless

    try:
        return read_season(path)
    except ValueError as error:
        raise click.BadParameter(harmless(str(error))) from None


def _spoilers(ctx: click.Context, parameter: click.Parameter, chosen: bool | None) -> bool:
    return sys.stdout.isatty() if chosen is None else chosen


file_argument = click.argument("file", type=EXISTING_FILE)
game_argument = click.argument("game", callback=_game)
paths_argument = click.argument(
    "paths",
    nargs=-1,
    required=True,
    metavar="PATH...",
    type=click.Path(exists=True, readable=False, path_type=Path),
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it already exists.")
strict_option = click.option("--strict", is_flag=True, help="Let a warning fail a file, as an error does.")
spoilers_option = click.option(
    "--spoilers/--no-spoilers",
    default=None,
    callback=_spoilers,
    help="Show or hide answers, hidden rules and submissions. They are shown at a terminal, and hidden "
    "elsewhere.",
)
time_limit_option = click.option(
    "--time-limit",
    default=f"{DEFAULT_TIME_LIMIT:g}s",
    show_default=True,
    metavar="TIME",
    callback=_seconds,
    help="How long one round's proof may take, such as 90s or 5m.",
)
schema_option = click.option(
    "--schema",
    "season",
    type=EXISTING_FILE,
    callback=_season,
    help="A JSON Schema with your season's own limits, which every match must meet as well.",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    help="Work on at most N files at once. By default, one for each processor core.",
)


def round_option(help: str, required: bool = False) -> Callable[[Command], Command]:
    """`--round N`, passed as `round_number`."""
    kind = click.IntRange(min=1)
    return click.option("--round", "round_number", type=kind, metavar="N", required=required, help=help)


def format_option(*others: str) -> Callable[[Command], Command]:
    """`--format`, with text, json and any others, passed as `format_name`."""
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(["text", "json", *others], case_sensitive=False),
        default="text",
        help="How to print the result. The default is text.",
    )


def report_options(command: Command) -> Command:
    """The options that `reporting.report` takes."""
    formats = format_option("github", "junit", "sarif")
    return formats(spoilers_option(strict_option(schema_option(time_limit_option(jobs_option(command))))))
