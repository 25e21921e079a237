"""The plain text that all formats share: users' words made safe, and where and what a problem is."""

import os
import re
from pathlib import Path

from roundsmith.problems import Problem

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
