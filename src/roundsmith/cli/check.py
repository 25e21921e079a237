"""`roundsmith check`."""

import sys
from pathlib import Path

import click

from roundsmith.cli import options


@click.command("check")
@options.paths_argument
@options.report_format_option
@options.spoilers_option
@options.strict_option
@options.time_limit_option
@options.jobs_option
def command(
    paths: tuple[Path, ...],
    format_name: str,
    spoilers: bool,
    strict: bool,
    time_limit: float,
    jobs: int | None,
) -> None:
    """Check match files and prove their rounds. Nothing is written.

    A PATH is a file, or a folder to search. Each problem is shown with its line and how to mend it.

    \b
    Examples:
      roundsmith check match.yaml
      roundsmith check puzzles --strict --format github
      roundsmith check match.yaml --format json --spoilers
    """
    from roundsmith.batch.task import Options
    from roundsmith.cli.reporting import report

    sys.exit(report(paths, Options(spoilers, strict, time_limit), None, jobs, format_name))
