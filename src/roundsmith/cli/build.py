"""`roundsmith build`."""

import sys
from pathlib import Path
from typing import Any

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
@options.report_options
def command(paths: tuple[Path, ...], output: Path, **chosen: Any) -> None:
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
    from roundsmith.cli.reporting import report

    sys.exit(report(paths, output, **chosen))
