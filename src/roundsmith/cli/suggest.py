"""`roundsmith suggest`."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from roundsmith import games
from roundsmith.cli import options, terminal
from roundsmith.text.phrasing import counted, listed, no_such_round

if TYPE_CHECKING:
    from roundsmith.authoring import Repair
    from roundsmith.pipeline import Examined

_AIMS_HELP = " ".join(
    f"{name}: make a sound round {listed(aims, 'or')}."
    for name in games.NAMES
    if (aims := games.offers_of(name).aims)
)


@click.command("suggest")
@options.file_argument
@options.round_option("The round to mend. By default, the first that has an error.")
@click.option("--make", "aim", metavar="AIM", help=_AIMS_HELP)
@click.option("--apply", "chosen", type=click.IntRange(min=1), metavar="N", help="Make edit N in the file.")
@options.format_option()
@options.time_limit_option
def command(
    file: Path,
    round_number: int | None,
    aim: str | None,
    chosen: int | None,
    format_name: str,
    time_limit: float,
) -> None:
    """Offer small edits that mend a round, each of them proved. It always shows secrets.

    \b
    Examples:
      roundsmith suggest match.yaml --round 2
      roundsmith suggest match.yaml --round 2 --apply 1
      roundsmith suggest river.yaml --round 1 --make longer
    """
    from roundsmith.authoring import repairs
    from roundsmith.cli.progress import Progress
    from roundsmith.cli.reporting import examine_with_progress, say_problems
    from roundsmith.files.decoding import read_bytes

    original = read_bytes(file)
    examined = examine_with_progress(file, time_limit, round_number)
    number = round_number or next(
        (p.round for p in examined.problems if p.severity == "error" and p.round), 1
    )
    own = replace(examined, problems=tuple(p for p in examined.problems if p.round in (None, number)))
    found: list[Repair] = []
    if _is_proved(examined, number, aim):
        with Progress() as progress:
            progress.show(f"Looking for edits to round {number}")
            found = repairs(examined, number, aim, time_limit=time_limit)
        verdict = _verdict(number, found, is_sound=own.ok and aim is None)
    else:
        verdict = f"Round {number} must be read and proved before it can be mended. Put this right first."
    if chosen and found:
        _apply(file, original, found, chosen)
        verdict = f"Made edit {chosen} in {file}: {found[chosen - 1].description}"
    if format_name == "json":
        offers = [{"number": at, "description": repair.description} for at, repair in enumerate(found, 1)]
        terminal.say_json(
            {"round": number, "suggestions": offers, "applied": chosen if found else None, "message": verdict}
        )
    else:
        terminal.say(verdict)
        if not found:
            say_problems(own, spoilers=True)
        elif not chosen:
            terminal.say("\n".join(f"  {at}. {repair.description}" for at, repair in enumerate(found, 1)))
            terminal.say("To make one of them, type the same command again with --apply and its number.")
    sys.exit(0 if found or (own.ok and not aim and not chosen) else 1)


def _is_proved(examined: Examined, number: int, aim: str | None) -> bool:
    game = examined.game
    if game is None or examined.findings is None:
        return False
    rounds = game.facts(examined.findings, spoilers=False).get("rounds")
    if rounds is None:
        raise click.UsageError(
            f"{game.title} has no rounds to mend. `roundsmith check` explains its settings."
        )
    if number > len(rounds) > 0:
        raise click.UsageError(no_such_round(number, len(rounds)))
    aims = games.offers_of(game.name).aims
    if aim and aim not in aims:
        advice = f"Type {listed(aims, 'or')}." if aims else "Leave out --make."
        raise click.UsageError(f"A round of {game.title} cannot be made {aim}. {advice}")
    return bool(rounds and rounds[number - 1])


def _verdict(number: int, found: list[Repair], is_sound: bool) -> str:
    if found:
        return f"Edits for round {number}, each of them proved:"
    if is_sound:
        return f"Round {number} is sound, and needs no edit."
    return f"No small edit was found for round {number}. It needs a larger change by hand."


def _apply(file: Path, original: bytes, found: list[Repair], chosen: int) -> None:
    from roundsmith.files.atomic import write_file
    from roundsmith.files.decoding import read_bytes
    from roundsmith.files.editing import encoded_like

    if chosen > len(found):
        raise click.UsageError(f"There is no edit {chosen}: the list has {counted(len(found), 'edit')}.")
    if read_bytes(file) != original:
        raise click.ClickException(
            "The file changed while the edits were being proved. Type the command again."
        )
    write_file(file.resolve(), encoded_like(original, found[chosen - 1].text))
