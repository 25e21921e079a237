"""What is wrong with a file, said so that a host can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]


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


class Refusal(Exception):
    """Raised where reading or proving cannot go on."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return " ".join(problem.message for problem in self.problems)


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
