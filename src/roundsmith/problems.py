"""What is wrong with a file, said so that a host can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]

_PACKAGE = Path(__file__).parent


@dataclass(frozen=True)
class Problem:
    """One fault, warning or note.

    `message` and `hint` are safe for anyone to read. Where a fuller text would give away an answer or
    a hidden rule, it goes in `spoiler` and `spoiler_hint`, and `told` picks between the two.

    Games say where a problem is with `at` (keys and list positions) and `offset` (a character of the
    text found there); the pipeline turns those into `line` and `column`.
    """

    code: str
    message: str
    hint: str
    severity: Severity = "error"
    round: int | None = None
    line: int = 0
    column: int = 0
    at: KeyPath = ()
    offset: int | None = None
    on_key: bool = False
    spoiler: str = ""
    spoiler_hint: str = ""

    def told(self, spoilers: bool) -> "Problem":
        """The problem as one reader may see it, with no secret left in any field."""
        if spoilers:
            message, hint = self.spoiler or self.message, self.spoiler_hint or self.hint
        else:
            more = " Add --spoilers to see the details." if self.spoiler or self.spoiler_hint else ""
            message, hint = self.message, self.hint + more
        return Problem(self.code, message, hint, self.severity, self.round, self.line, self.column)

    def under(self, *keys: str | int) -> "Problem":
        """The same problem, placed from further up the file."""
        return replace(self, at=(*keys, *self.at))


class ProblemsFound(Exception):
    """Raised where reading or proving cannot go on."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return " ".join(problem.message for problem in self.problems)


def refusal(code: str, message: str, hint: str) -> ProblemsFound:
    return ProblemsFound(Problem(code, message, hint))


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def unexpected(error: BaseException) -> Problem:
    """An exception's own text may quote a secret, so only its kind and place are told without spoilers."""
    import traceback

    frames = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    ours = [
        f" at {path.relative_to(_PACKAGE).as_posix()}:{line}"
        for path, line in frames
        if path.is_relative_to(_PACKAGE)
    ]
    return own_fault(type(error).__name__ + "".join(ours[-1:]), str(error)[:300])


def own_fault(cause: str, details: str = "") -> Problem:
    message = f"Roundsmith went wrong ({cause}), so nothing is proved."
    hint = "This is a fault in Roundsmith. Do not play this as it is, and please report it with the file."
    return Problem("unproved", message, hint, line=1, column=1, spoiler=details and f"{message} {details}")
