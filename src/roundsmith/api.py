"""The public functions. Import them from `roundsmith` itself.

Bad input is never an exception: it comes back as problems. Only misuse raises, such as a path that does
not exist.
"""

import errno
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from roundsmith import pipeline
from roundsmith.batch.run import run
from roundsmith.batch.task import Options
from roundsmith.problems import Problem, unexpected
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT
from roundsmith.results import FileResult, Match, Report

if TYPE_CHECKING:
    from roundsmith.files.season import Season

__all__ = ["FileResult", "Match", "Problem", "Report", "build", "check", "load"]

AnyPath = str | os.PathLike[str]


def load(path: AnyPath, *, spoilers: bool = False) -> Match:
    """Read one match file and understand its sentences, without proving anything."""
    path = Path(path)
    if not os.path.lexists(path):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    try:
        read = pipeline.read(path)
    except Exception as error:
        read = pipeline.Examined(path, (unexpected(error),))
    data = read.document.data if read.document else None
    problems = tuple(problem.told(spoilers) for problem in read.problems)
    return Match(
        path, read.game.name if read.game else None, read.ok, problems, data if isinstance(data, dict) else {}
    )


def check(
    paths: AnyPath | Iterable[AnyPath],
    *,
    spoilers: bool = False,
    strict: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
    jobs: int | None = None,
    schema: AnyPath | None = None,
) -> Report:
    """Check and prove files, and the match files in folders.

    `spoilers` puts answers and hidden rules in the report, and `strict` lets a warning fail a file.
    `time_limit` is the seconds for each round's proof. `jobs` is the most files to work on at once; by
    default, one for each core. `schema` is a file with a season's own JSON Schema, which every match must
    meet as well; one that cannot be used raises `ValueError`.
    """
    return _report(paths, Options(spoilers, strict, time_limit, _season(schema)), None, jobs)


def build(
    paths: AnyPath | Iterable[AnyPath],
    output: AnyPath = "render",
    *,
    spoilers: bool = False,
    strict: bool = False,
    time_limit: float = DEFAULT_TIME_LIMIT,
    jobs: int | None = None,
    schema: AnyPath | None = None,
) -> Report:
    """`check`, then write each file that passed to `output`/<stem>/public and /host.

    What an earlier build wrote for a file is replaced, or removed if the file now fails.
    """
    return _report(paths, Options(spoilers, strict, time_limit, _season(schema)), Path(output), jobs)


def _season(schema: AnyPath | None) -> "Season | None":
    if schema is None:
        return None
    from roundsmith.files.season import read_season

    return read_season(Path(schema))


def _report(
    paths: AnyPath | Iterable[AnyPath], options: Options, output: Path | None, jobs: int | None
) -> Report:
    named = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]
    if not named:
        raise ValueError("No path was given, and checking nothing must not pass.")
    if not options.time_limit > 0 or (jobs is not None and jobs < 1):
        raise ValueError("time_limit and jobs must be above zero.")
    results = list(run(named, options, output, jobs))
    return Report(
        tuple(result for result in results if not result.skipped),
        tuple(result for result in results if result.skipped),
    )
