"""Results as one JSON document, written a file at a time."""

import json
from collections.abc import Iterable, Iterator
from textwrap import indent
from typing import Any

from roundsmith.problems import Problem
from roundsmith.results import FileResult


def render(results: Iterable[FileResult]) -> Iterator[str]:
    ok, skipped, held = True, [], ""
    yield '{\n  "files": ['
    for result in results:
        ok = ok and result.ok
        if result.skipped:
            skipped.append(file_entry(result))
            continue
        # An entry is held back until it is known whether a comma follows it.
        if held:
            yield f"{held},"
        held = indent(json.dumps(file_entry(result), indent=2), "    ")
    if held:
        yield held
    yield "  ]," + json.dumps({"skipped": skipped, "ok": ok}, indent=2).removeprefix("{")


def file_entry(result: FileResult) -> dict[str, Any]:
    entry = {
        "path": result.path.as_posix(),
        "game": result.game,
        "ok": result.ok,
        "problems": [problem_entry(problem) for problem in result.problems],
        **result.facts,
    }
    if result.folder is not None:
        entry["folder"] = result.folder.as_posix()
        entry["written"] = [path.as_posix() for path in result.written]
    return entry


def problem_entry(problem: Problem) -> dict[str, Any]:
    """A problem with a file as a whole is placed at its start."""
    return {
        "code": problem.code,
        "severity": problem.severity,
        "round": problem.round,
        "line": problem.line or 1,
        "column": problem.column or 1,
        "message": problem.message,
        "hint": problem.hint,
    }
