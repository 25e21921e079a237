"""One file's share of a run: check it, build it if asked, and keep only what a report needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from roundsmith.files.atomic import Unwritable
from roundsmith.games.kit.records import Post, Proving
from roundsmith.output.folders import Taken, clear_folder, write_folder
from roundsmith.output.manifest import Manifest
from roundsmith.output.naming import BUILD, assign_folders, stem_of
from roundsmith.pipeline import Examined, examine, held_to
from roundsmith.problems import Problem, ProblemsFound, own_fault, unexpected
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT
from roundsmith.results import FileResult
from roundsmith.text.phrasing import counted, quoted

if TYPE_CHECKING:
    from roundsmith.files.season import Season

# Told what is being done just now, such as "proving round 2 of 3".
Step = Callable[[str], None]


@dataclass(frozen=True)
class Options:
    spoilers: bool = False
    strict: bool = False
    time_limit: float = DEFAULT_TIME_LIMIT
    season: "Season | None" = None


@dataclass(frozen=True)
class Task:
    """`folder` is where to build the file, or None if it is only to be checked."""

    path: Path
    options: Options
    folder: Path | None = None


def perform(task: Task, step: Step) -> FileResult:
    """Whatever goes wrong with this file is in its result, so that the others can go on."""
    try:
        proving = Proving(task.options.time_limit, progress=proving_steps(step))
        examined = examine(task.path, proving)
        if task.options.season:
            examined = held_to(task.options.season, examined)
        result = result_of(examined, task.options)
    except Exception as error:
        return _without_output(task, _failed(FileResult(task.path, False), [unexpected(error)], task.options))
    if task.folder is None or not result.ok:
        return _without_output(task, result)
    try:
        return _built(task.folder, examined, result, step)
    except Unwritable as refusal:
        return _with_old_output(task, _failed(result, refusal.problems, task.options))
    except ProblemsFound as refusal:
        document, placed = examined.document, refusal.problems
        if document:
            placed = tuple(document.locate(problem) for problem in placed)
        return _without_output(task, _failed(result, placed, task.options))
    except Exception as error:
        return _without_output(task, _failed(result, [unexpected(error)], task.options))


def lost(task: Task) -> FileResult:
    """The result for a file whose worker was killed, which says nothing against the file."""
    cause = own_fault("its process was lost")
    return _with_old_output(task, _failed(FileResult(task.path, False), [cause], task.options))


def proving_steps(step: Step) -> Callable[[int, int], None]:
    return lambda done, total: step(f"proving round {done + 1} of {total}")


def result_of(examined: Examined, options: Options) -> FileResult:
    """The verdict as it may be shown: with spoilers off, this is where the secrets are left behind."""
    game, document = examined.game, examined.document
    problems = tuple(problem.told(options.spoilers) for problem in examined.problems)
    ok = examined.ok and not (options.strict and any(problem.severity == "warning" for problem in problems))
    lines = document.text.split("\n") if document and options.spoilers and problems else []
    return FileResult(
        examined.path,
        ok,
        problems,
        game.name if game else None,
        game.summary(examined.match, examined.findings) if game and ok else "",
        game.facts(examined.findings, options.spoilers) if game else {},
        {problem.line: lines[problem.line - 1] for problem in problems if 0 < problem.line <= len(lines)},
    )


def _built(folder: Path, examined: Examined, result: FileResult, step: Step) -> FileResult:
    from roundsmith.output.posts import post_files

    def posts() -> Iterator[Post]:
        assert examined.game is not None
        for post in examined.game.posts(examined.match, examined.findings):
            step(f"drawing {post.name}")
            yield post

    try:
        written = write_folder(folder, post_files(posts()), BUILD, examined.path, only_own=True)
    except Taken:
        # Another command has built a namesake there since the folders were dealt out.
        return _built(assign_folders([examined.path], folder.parent)[examined.path], examined, result, step)
    result = replace(result, folder=folder, written=tuple(sorted(written.files)))
    if written.set_aside:
        hint = "Delete them if you do not need them."
        result = _noted(result, Problem("set-aside", written.remark, hint, "note"))
    if folder.name == stem_of(examined.path):
        return result
    message = (
        f"Another match file is called {quoted(stem_of(examined.path))} too, so this one is in {folder}."
    )
    return _noted(result, Problem("same-name", message, "Rename one of them to tell them apart.", "note"))


def _without_output(task: Task, result: FileResult) -> FileResult:
    """Pictures from an earlier build must not be posted for a file that now fails."""
    try:
        removed = clear_folder(task.folder, BUILD, task.path) if task.folder else 0
    except Unwritable as refusal:
        return _with_old_output(task, _failed(result, refusal.problems, task.options))
    message = f"Removed {counted(removed, 'file')} of an earlier build from {task.folder}."
    note = Problem("output-removed", message, "Mend the file and build it again.", "note")
    return _noted(result, note) if removed else result


def _with_old_output(task: Task, result: FileResult) -> FileResult:
    if task.folder is None or not Manifest(task.folder, BUILD).names():
        return result
    message = f"{task.folder} still holds an earlier build, which may not agree with the file."
    return _noted(result, Problem("output-kept", message, "Build it again before you post from it.", "note"))


def _failed(result: FileResult, causes: Sequence[Problem], options: Options) -> FileResult:
    problems = dict.fromkeys([*result.problems, *(cause.told(options.spoilers) for cause in causes)])
    return replace(result, ok=False, summary="", problems=tuple(problems))


def _noted(result: FileResult, note: Problem) -> FileResult:
    return replace(result, problems=(*result.problems, note))
