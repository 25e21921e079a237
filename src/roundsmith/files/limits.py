"""The largest files that are read. Each game keeps its own limits beside its model."""

from collections.abc import Iterable

from roundsmith.problems import KeyPath, Problem, ProblemsFound

MAX_FILE_BYTES = 2_000_000
MAX_ATTACHMENT_BYTES = 8_000_000
MAX_VALUES = 200_000
MAX_ENTRIES = 1_000
MAX_DEPTH = 20
MAX_ROUNDS = 500
MAX_TEXT = 1_000
# Explaining a fault takes far longer than reading a sound line, so reading stops after this many.
MAX_FAULTS = 100
MAX_REPEATED_KEYS = 20


def too_large(message: str, hint: str, at: KeyPath = (), line: int = 0) -> ProblemsFound:
    return ProblemsFound(Problem("too-large", message, hint, at=at, line=line, column=1 if line else 0))


def too_deep(line: int) -> ProblemsFound:
    return too_large(
        f"Lists and keys are nested more than {MAX_DEPTH} deep.",
        "A match needs about 6 levels. Look for brackets that are never closed.",
        line=line,
    )


def too_many_entries(line: int) -> ProblemsFound:
    return too_large(
        f"A list or a group of keys has more than {MAX_ENTRIES:,} entries.",
        "Use fewer, or split the match into smaller files.",
        line=line,
    )


def fault_count(problems: Iterable[Problem]) -> int:
    """An error counts for more if much had to be read to find it."""
    errors = (problem for problem in problems if problem.severity == "error")
    return sum(10 if error.code == "too-large" else 1 + (error.offset or 0) // 100 for error in errors)


def has_too_many_faults(problems: Iterable[Problem]) -> bool:
    return fault_count(problems) >= MAX_FAULTS


def too_many_values(line: int) -> ProblemsFound:
    return too_large(
        f"The file holds more than {MAX_VALUES:,} values, counting each use of a YAML alias.",
        "Split the match into smaller files, or use fewer aliases.",
        line=line,
    )
