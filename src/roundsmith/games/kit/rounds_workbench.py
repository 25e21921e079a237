"""What the studio needs of a game whose rounds are edited one at a time."""

from abc import ABC, abstractmethod
from typing import Any

from roundsmith.files.document import Document
from roundsmith.files.nodes import Data
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.rounds import FileT, FoundT, RoundsMatch, RoundT
from roundsmith.games.kit.workbench import Workbench


class RoundsWorkbench(Workbench[RoundsMatch[FileT, RoundT], tuple[FoundT | None, ...]], ABC):
    @abstractmethod
    def announcement(self, match: RoundsMatch[FileT, RoundT]) -> Post | None:
        """None if it needs a round that cannot be read."""

    @abstractmethod
    def round_post(self, match: RoundsMatch[FileT, RoundT], number: int, round_: RoundT) -> Post: ...

    @abstractmethod
    def answers(self, found: FoundT) -> dict[str, Any]: ...

    def previews(self, match: RoundsMatch[FileT, RoundT], number: int) -> list[Post]:
        round_ = match.rounds[number - 1] if number <= len(match.rounds) else None
        shown = None if round_ is None else self.round_post(match, number, round_)
        return [post for post in (shown, self.announcement(match)) if post]

    def proved(
        self, match: RoundsMatch[FileT, RoundT], findings: tuple[FoundT | None, ...], number: int
    ) -> dict[str, Any]:
        found = findings[number - 1] if number <= len(findings) else None
        return {} if found is None else self.answers(found)


def round_data(document: Document, number: int, key: str) -> Data:
    """What one key of a round holds, if the file has it."""
    node = document.node(("rounds", number - 1, key))
    return node.data() if node else None


def round_entries(document: Document, number: int, key: str) -> list[Data]:
    entries = round_data(document, number, key)
    return entries if isinstance(entries, list) else []
