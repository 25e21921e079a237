"""What `judge` and `replay` say about a match file that has errors."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from roundsmith.cli import terminal
from roundsmith.problems import Problem
from roundsmith.reports.json import problem_entry
from roundsmith.reports.text import problem_lines
from roundsmith.results import FileResult


def show_errors(file: Path, errors: Sequence[Problem], consequence: str) -> dict[str, Any]:
    """Prints any errors on stderr, and gives the keys that they add to the JSON."""
    if not errors:
        return {}
    told = tuple(problem.told(spoilers=sys.stderr.isatty()) for problem in errors)
    terminal.say_styled("\n".join(problem_lines(FileResult(file, False, told))), err=True)
    terminal.say(consequence, err=True)
    return {"problems": [problem_entry(problem.told(spoilers=False)) for problem in errors]}


def give_up(file: Path, errors: Sequence[Problem], as_json: bool, consequence: str) -> NoReturn:
    problems = show_errors(file, errors, consequence)
    if as_json:
        terminal.say_json({"error": consequence, **problems})
    sys.exit(1)
