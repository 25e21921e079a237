"""What a game gives to the rest of Roundsmith, which knows no game by name.

A game's methods import what they need when they are called, so that a command loads only its own share.
"""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from roundsmith.games.kit.records import (
    FindingsT,
    KeySection,
    MatchT,
    Order,
    Post,
    Proving,
    Suggestion,
    Verdict,
    cannot_generate,
)
from roundsmith.games.kit.workbench import Workbench
from roundsmith.problems import Problem
from roundsmith.referee.messages import RefusedWords

if TYPE_CHECKING:
    from roundsmith.files.document import Document
    from roundsmith.files.editing import Value
    from roundsmith.files.models import MatchFile
    from roundsmith.games.kit.opponent import Opponent
    from roundsmith.games.kit.submissions import Submissions
    from roundsmith.referee.base import AnyReferee


class Game(ABC, Generic[MatchT, FindingsT]):
    """One game. A match is what its file says, and findings are what was proved about it."""

    name: str
    title: str
    # Whatever stands under one of these keys is told only as a spoiler.
    secret_keys: ClassVar[Collection[str]] = ()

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

    def solo_referee(self, match: MatchT, findings: FindingsT, player: str) -> AnyReferee | None:
        """The referee of a generated match that one player practises. None if it takes more than one."""
        return None

    def opponent(self, match: MatchT, findings: FindingsT, player: str | None) -> Opponent | None:
        """A computer that plays against that player, or else alone. `OFFERS` must say that there is one."""
        return None

    def submissions(self, match: MatchT) -> Submissions | None:
        """What people hand in before play, if the game has such a thing."""
        return None

    def workbench(self) -> Workbench[MatchT, FindingsT]:
        """What the game's own script needs in order to edit and run it in the studio."""
        return Workbench()

    def judge(self, match: MatchT, round_number: int | None, answer: str) -> Verdict | None:
        """Rules on one answer. None if the round is unreadable; raises `RefusedWords` if the answer is."""
        raise RefusedWords(f"{self.title} has no single answers to judge. Referee it with: roundsmith replay")

    def generate(self, order: Order) -> dict[str, Value]:
        """The keys of a new match file, the same for the same order. Else raises `ProblemsFound`."""
        message = f"{self.title} has settings, and no rounds to generate."
        raise cannot_generate(message, f"Start from: roundsmith new {self.name}")

    def suggest(
        self, match: MatchT, findings: FindingsT, document: Document, round_number: int, aim: str | None
    ) -> Iterator[Suggestion]:
        """Candidates for a round with findings, the smallest first and varied. The caller proves them."""
        return iter(())


AnyGame = Game[Any, Any]
