"""`roundsmith solve`."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from roundsmith.cli import options, terminal
from roundsmith.text.phrasing import no_such_round

if TYPE_CHECKING:
    from roundsmith.games.kit.records import KeySection
    from roundsmith.pipeline import Examined


@click.command("solve")
@options.file_argument
@options.round_option("Show only this round.")
@options.format_option()
@options.time_limit_option
def command(file: Path, round_number: int | None, format_name: str, time_limit: float) -> None:
    """Show a match's answer key, with reasons, and how each sentence was read.

    It always shows secrets. For a file that fails it shows what is known, and then the problems.

    \b
    Examples:
      roundsmith solve match.yaml
      roundsmith solve match.yaml --round 2 --format json
    """
    from roundsmith.cli.reporting import examine_with_progress, say_problems

    examined = examine_with_progress(file, time_limit, round_number)
    sections = []
    if examined.game and examined.match is not None and examined.findings is not None:
        sections = examined.game.answer_key(examined.match, examined.findings)
    if round_number is not None:
        sections = [section for section in sections if section.round == round_number]
        examined = _narrowed(examined, round_number, sections)
    if format_name == "json":
        terminal.say_json(_document(examined, sections))
    else:
        if sections:
            terminal.say_styled("\n\n".join(map(_text, sections)) + ("\n" if examined.problems else ""))
        say_problems(examined, spoilers=True)
    sys.exit(0 if examined.ok else 1)


def _narrowed(examined: Examined, number: int, sections: list[KeySection]) -> Examined:
    """Without the problems of other rounds. Refuses a round that the match does not have."""
    if examined.game and examined.findings is not None and not sections:
        rounds = examined.game.facts(examined.findings, spoilers=False).get("rounds")
        if rounds is None:
            raise click.UsageError(f"{examined.game.title} has one answer key, so leave out --round.")
        if number > len(rounds) > 0:
            raise click.UsageError(no_such_round(number, len(rounds)))
    own = tuple(problem for problem in examined.problems if problem.round in (None, number))
    # With no key to show, a fault elsewhere in the file may be the reason.
    is_explained = sections or any(problem.severity == "error" for problem in own)
    return replace(examined, problems=own) if is_explained else examined


def _text(section: KeySection) -> str:
    from roundsmith.reports.plain import harmless

    heading = click.style(harmless(section.heading), bold=True)
    return "\n".join([heading, *(f"  {harmless(line)}".rstrip() for line in section.lines)])


def _document(examined: Examined, sections: list[KeySection]) -> dict[str, Any]:
    from roundsmith.batch.task import Options, result_of
    from roundsmith.reports.json import file_entry

    key = [
        {"heading": section.heading, "round": section.round, "lines": section.lines, **section.details}
        for section in sections
    ]
    return file_entry(result_of(examined, Options(spoilers=True))) | {"key": key}
