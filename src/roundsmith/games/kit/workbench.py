"""What a game gives to the studio. Each dictionary goes as JSON to the game's own script on the page."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from roundsmith.files.document import Document
from roundsmith.files.nodes import Data
from roundsmith.games.kit.interface import FindingsT, MatchT, Post
from roundsmith.games.kit.rounds import FileT, FoundT, RoundsMatch, RoundT


class Workbench(ABC, Generic[MatchT, FindingsT]):
    """`number` is the round being edited, from 1. A game that is proved as a whole ignores it."""

    @abstractmethod
    def previews(self, match: MatchT, number: int) -> list[Post]:
        """The public posts to show beside the editor. They need no proof, so a broken round has them too."""

    @abstractmethod
    def table(self, match: MatchT) -> dict[str, Any]:
        """Public facts from which the page makes buttons for a live match."""

    def desk(self, match: MatchT, state: Any) -> dict[str, Any]:
        """What only the host may know of a live match, from the referee's own state."""
        return {}

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        """As much as can be understood of a half-written file, without proving anything."""
        return {}

    def proved(self, match: MatchT, findings: FindingsT, number: int) -> dict[str, Any]:
        """The answers, for the editor to draw."""
        return {}

    def completions(self, document: Document, number: int, text: str) -> list[str]:
        """The words that can go on from the start of a sentence."""
        return []


class RoundsWorkbench(Workbench[RoundsMatch[FileT, RoundT], tuple[FoundT | None, ...]]):
    """For a game whose rounds are edited one at a time."""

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


def file_data(document: Document, *keys: str) -> dict[str, Data]:
    """What those of the file's own keys hold that it has."""
    return {key: node.data() for key in keys if (node := document.node((key,)))}


def round_data(document: Document, number: int, key: str) -> Data:
    """What one key of a round holds, if the file has it."""
    node = document.node(("rounds", number - 1, key))
    return node.data() if node else None


def round_entries(document: Document, number: int, key: str) -> list[Data]:
    entries = round_data(document, number, key)
    return entries if isinstance(entries, list) else []
