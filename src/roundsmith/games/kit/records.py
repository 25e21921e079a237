"""The plain values that pass between a game and the rest of Roundsmith."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from roundsmith.problems import Problem, ProblemsFound
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT

if TYPE_CHECKING:
    from PIL.Image import Image

    from roundsmith.files.editing import Edit

SUGGEST_HINT = "`roundsmith suggest` on this file and round offers proved edits."

MatchT = TypeVar("MatchT")
FindingsT = TypeVar("FindingsT")


def _no_progress(done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Proving:
    """How to run a file's proofs."""

    time_limit: float = DEFAULT_TIME_LIMIT
    only_round: int | None = None
    progress: Callable[[int, int], None] = _no_progress


@dataclass(frozen=True)
class Post:
    """A picture, a text, or both, to be written as `name`.png and `name`.txt."""

    folder: Literal["public", "host"]
    name: str
    draw: Callable[[], Image] | None
    text: str | None


@dataclass(frozen=True)
class KeySection:
    """One part of the answer key that `solve` prints. `details` is its share of the JSON."""

    heading: str
    lines: tuple[str, ...]
    details: Mapping[str, Any]
    round: int | None = None


@dataclass(frozen=True)
class Verdict:
    """What `judge` says of one answer. `details` is its share of the JSON, beside `correct`."""

    correct: bool
    lines: tuple[str, ...]
    details: Mapping[str, Any]


@dataclass(frozen=True)
class Order:
    """A match to generate. `options` holds the flags that only some games take, as they were typed."""

    seed: int
    rounds: int | None = None
    difficulty: str | None = None  # a grade for every round; without one the rounds climb
    options: Mapping[str, str] = field(default_factory=dict)
    progress: Callable[[int, int], None] = _no_progress


@dataclass(frozen=True)
class Suggestion:
    """A way to mend a round: what to change and what comes of it, and the edits from the round's own keys."""

    description: str
    edits: tuple[Edit, ...]


def cannot_generate(message: str, hint: str) -> ProblemsFound:
    return ProblemsFound(Problem("cannot-generate", message, hint))
