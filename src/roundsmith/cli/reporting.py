"""Printing verdicts on files, as `check`, `build` and the commands that need a sound file do."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from roundsmith.batch.run import run
from roundsmith.batch.task import Options, proving_steps, result_of
from roundsmith.cli import terminal
from roundsmith.cli.progress import Progress
from roundsmith.games.kit.records import Proving
from roundsmith.pipeline import Examined, examine
from roundsmith.problems import unexpected
from roundsmith.results import FileResult

if TYPE_CHECKING:
    from roundsmith.files.season import Season


def report(
    paths: Sequence[Path],
    output: Path | None,
    *,
    format_name: str,
    spoilers: bool,
    strict: bool,
    time_limit: float,
    jobs: int | None,
    season: "Season | None",
) -> int:
    """Check or build, printing each file's verdict as it comes. Gives the exit code."""
    render = import_module(f"roundsmith.reports.{format_name}").render
    options = Options(spoilers, strict, time_limit, season)
    exit_code = 0

    def watched(results: Iterator[FileResult]) -> Iterator[FileResult]:
        nonlocal exit_code
        for result in results:
            exit_code |= not result.ok
            yield result

    with Progress() as progress, closing(run(paths, options, output, jobs, progress.show)) as results:
        for piece in render(watched(results)):
            with progress.paused():
                if format_name == "text":
                    terminal.say_styled(piece)
                else:
                    terminal.say_utf8(piece + "\n")
    return exit_code


def examine_with_progress(file: Path, time_limit: float, round_number: int | None = None) -> Examined:
    """Read and prove one file, or only one round of it."""
    with Progress() as progress:
        progress.show(file.name)
        steps = proving_steps(lambda step: progress.show(f"{file.name}: {step}"))
        try:
            return examine(file, Proving(time_limit, round_number, steps))
        except Exception as error:
            return Examined(file, (unexpected(error),))


def say_problems(examined: Examined, spoilers: bool | None = None, err: bool = False) -> None:
    """Print a file's problems as `check` does. Unless told, spoilers are on only at a terminal."""
    from roundsmith.reports.text import problem_lines

    if spoilers is None:
        spoilers = (sys.stderr if err else sys.stdout).isatty()
    for line in problem_lines(result_of(examined, Options(spoilers))):
        terminal.say_styled(line, err)
