"""`roundsmith check`."""

import sys
from pathlib import Path
from typing import Any

import click

from roundsmith.cli import options


@click.command("check")
@options.paths_argument
@options.report_options
def command(paths: tuple[Path, ...], **chosen: Any) -> None:
    """Check match files and prove their rounds. Nothing is written.

    A PATH is a file, or a folder to search. Each problem is shown with its line and how to mend it.

    \b
    Examples:
      roundsmith check match.yaml
      roundsmith check puzzles --strict --format github
      roundsmith check puzzles --schema season.json
      roundsmith check match.yaml --format json --spoilers
    """
    from roundsmith.cli.reporting import report

    sys.exit(report(paths, None, **chosen))
