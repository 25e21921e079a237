"""The plain text that all formats share: users' words made safe, and where and what a problem is."""

import os
import re
from collections import Counter
from pathlib import Path

from roundsmith.problems import Problem
from roundsmith.results import FileResult
from roundsmith.text.phrasing import counted

# Control characters, overrides of the writing direction, and what Unicode or XML cannot hold.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """One line, with anything that a terminal would obey spelt out as `\\n` or `\\x1b`."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def place(path: Path, problem: Problem) -> str:
    """`match.yaml:3:5`, as editors understand it."""
    return f"{path}:{problem.line}:{problem.column}" if problem.line else str(path)


def headline(problem: Problem) -> str:
    return f"Round {problem.round}: {problem.message}" if problem.round else problem.message


def from_here(path: Path) -> Path:
    """The path from the current folder if it lies below it, which is how CI services name files."""
    full = Path(os.path.normpath(path.absolute()))
    return full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full


def described(problem: Problem) -> str:
    """The cause, with the hint on a second line."""
    return f"{headline(problem)}\n{problem.hint}".rstrip()


class Tally:
    """Counts files as they go by, for a report's last line."""

    def __init__(self) -> None:
        self.outcomes = Counter({"passed": 0, "failed": 0, "skipped": 0})

    def add(self, result: FileResult) -> None:
        self.outcomes["skipped" if result.skipped else "passed" if result.ok else "failed"] += 1

    def line(self) -> str:
        parts = [f"{number:,} {outcome}" for outcome, number in self.outcomes.items() if number]
        return f"{counted(self.outcomes.total(), 'file')}: {', '.join(parts)}."
