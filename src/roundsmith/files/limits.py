"""The largest files that are read. Each game keeps its own limits beside its model."""

from roundsmith.problems import KeyPath, Problem, Refusal

MAX_FILE_BYTES = 2_000_000
MAX_ATTACHMENT_BYTES = 8_000_000
MAX_VALUES = 200_000
MAX_DEPTH = 20
MAX_ROUNDS = 500
MAX_TEXT = 1_000


def too_large(message: str, hint: str, at: KeyPath = (), line: int = 0) -> Refusal:
    return Refusal(Problem("too-large", message, hint, at=at, line=line, column=1 if line else 0))


def too_deep(line: int) -> Refusal:
    return too_large(
        f"Lists and keys are nested more than {MAX_DEPTH} deep.",
        "A match needs about 6 levels. Look for brackets that are never closed.",
        line=line,
    )


def too_many_values(line: int) -> Refusal:
    return too_large(
        f"The file holds more than {MAX_VALUES:,} values, counting each use of a YAML alias.",
        "Split the match into smaller files, or use fewer aliases.",
        line=line,
    )
