"""A whole `check` or `build`, a result at a time, so that memory does not grow with the files."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path

from roundsmith.batch.finding import find
from roundsmith.batch.pool import cores, in_order
from roundsmith.batch.task import Options, Task, perform
from roundsmith.output.naming import assign_folders
from roundsmith.results import FileResult


def run(
    paths: Sequence[Path],
    options: Options,
    output: Path | None = None,
    jobs: int | None = None,
    progress: Callable[[str], None] = lambda status: None,
) -> Generator[FileResult, None, None]:
    """Check the files, and build them into `output` if it is given. Close the generator to stop early."""
    found = find(paths, options.season.path if options.season else None)
    files = [item for item in found if isinstance(item, Path)]
    folders = {} if output is None else assign_folders(files, output)
    numbers = {path: number for number, path in enumerate(files, 1)}

    def perform_here(task: Task) -> FileResult:
        count = f"[{numbers[task.path]}/{len(files)}] " if len(files) > 1 else ""
        progress(f"{count}{task.path.name}")
        return perform(task, lambda step: progress(f"{count}{task.path.name}: {step}"))

    tasks = [Task(path, options, folders.get(path)) for path in files]
    with closing(in_order(tasks, perform_here, jobs or cores())) as results:
        for item in found:
            yield next(results) if isinstance(item, Path) else item
