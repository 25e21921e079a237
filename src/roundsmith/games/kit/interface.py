"""What a game gives to the rest of Roundsmith, which knows no game by name.

A game's methods import what they need when they are called, so that a command loads only its own share.
"""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from roundsmith.problems import Problem, ProblemsFound
from roundsmith.proof.solver import DEFAULT_TIME_LIMIT
from roundsmith.referee.messages import RefusedWords

if TYPE_CHECKING:
    from PIL.Image import Image

    from roundsmith.files.document import Document
    from roundsmith.files.editing import Edit, Value
    from roundsmith.files.models import MatchFile
    from roundsmith.games.kit.workbench import Workbench
    from roundsmith.referee.base import AnyReferee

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


class Game(ABC, Generic[MatchT, FindingsT]):
    """One game. A match is what its file says, and findings are what was proved about it."""

    name: str
    title: str
    # The `Order.options` that `generate` takes, and what `suggest` can aim for besides mending.
    generator_options: tuple[str, ...] = ()
    aims: tuple[str, ...] = ()

    @abstractmethod
    def model(self) -> type[MatchFile]:
        """The model of the whole file, from which the JSON Schema is made."""

    @property
    def folder(self) -> Path:
        return Path(sys.modules[type(self).__module__].__file__ or "").parent

    def starter(self) -> str:
        """A commented YAML file that passes `check`."""
        return (self.folder / "starter.yaml").read_text(encoding="utf-8")

    @abstractmethod
    def read(self, document: Document, problems: list[Problem]) -> MatchT | None:
        """The match, or None if too little could be read to prove anything. Reports every fault."""

    def read_part(self, document: Document, problems: list[Problem], round_number: int) -> MatchT | None:
        """As `read`, but a game whose rounds stand alone may leave the other rounds unread."""
        return self.read(document, problems)

    @abstractmethod
    def prove(self, match: MatchT, proving: Proving, problems: list[Problem]) -> FindingsT:
        """Whatever can be proved. May raise `ProblemsFound` if nothing can."""

    @abstractmethod
    def facts(self, findings: FindingsT | None, spoilers: bool) -> dict[str, Any]:
        """The keys that this game adds to a file's entry in the JSON report."""

    @abstractmethod
    def summary(self, match: MatchT, findings: FindingsT) -> str:
        """A few words on a match that passed, such as "3 rounds proved". They hold no secret."""

    @abstractmethod
    def answer_key(self, match: MatchT, findings: FindingsT) -> list[KeySection]:
        """The answers with their reasons, as far as they are known. The match may have failed."""

    @abstractmethod
    def posts(self, match: MatchT, findings: FindingsT) -> Iterator[Post]:
        """All that `build` writes for a match that passed."""

    @abstractmethod
    def referee(self, match: MatchT, findings: FindingsT) -> AnyReferee:
        """The referee of a match that passed. Raises `ProblemsFound` if the file lacks what play needs."""

    @abstractmethod
    def workbench(self) -> Workbench[MatchT, FindingsT]:
        """What the studio needs in order to edit and run this game."""

    def judge(self, match: MatchT, round_number: int | None, answer: str) -> Verdict | None:
        """Rules on one answer. None if the round is unreadable; raises `RefusedWords` if the answer is."""
        raise RefusedWords(f"{self.title} has no single answers to judge. Referee it with: roundsmith replay")

    def generate(self, order: Order) -> dict[str, Value]:
        """The keys of a new match file, the same for the same order. Raises `ProblemsFound` if none is found."""
        message = f"{self.title} has settings, and no rounds to generate."
        raise cannot_generate(message, f"Start from: roundsmith new {self.name}")

    def suggest(
        self, match: MatchT, findings: FindingsT, document: Document, round_number: int, aim: str | None
    ) -> Iterator[Suggestion]:
        """Candidates for a round with findings, the smallest first and varied. The caller proves them."""
        return iter(())


AnyGame = Game[Any, Any]
