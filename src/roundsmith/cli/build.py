"""`roundsmith build`."""

import sys
from pathlib import Path

import click

from roundsmith.cli import options


@click.command("build")
@options.paths_argument
@click.option(
    "--output",
    "-o",
    type=options.OUTPUT_FOLDER,
    default="render",
    metavar="FOLDER",
    show_default=True,
    help="Where to write.",
)
@options.report_format_option
@options.spoilers_option
@options.strict_option
@options.time_limit_option
@options.jobs_option
def command(
    paths: tuple[Path, ...],
    output: Path,
    format_name: str,
    spoilers: bool,
    strict: bool,
    time_limit: float,
    jobs: int | None,
) -> None:
    """Check match files, then draw the pictures of each one that passes.

    A PATH is a file, or a folder to search. For match.yaml, render/match/public holds pictures and text
    that are safe to post, and render/match/host holds the answers.

    Building again replaces what the last build wrote, or removes it if the file now fails. Your own files
    in those folders are left alone.

    \b
    Examples:
      roundsmith build match.yaml
      roundsmith build puzzles -o pictures
    """
    from roundsmith.batch.task import Options
    from roundsmith.cli.reporting import report

    sys.exit(report(paths, Options(spoilers, strict, time_limit), output, jobs, format_name))
