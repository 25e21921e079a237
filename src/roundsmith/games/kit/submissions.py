"""Secrets that people hand in before play, and that end up in the match file."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from roundsmith.chat.heard import Heard
from roundsmith.files.editing import Edit


class Submissions(ABC):
    players: tuple[str, ...]  # as the referee will have them
    senders: tuple[str, ...]  # all who submit, in the file's order; a player may be among them
    missing: tuple[str, ...]  # those of whom the file has nothing
    is_settled: bool  # whether play could start with the file as it is
    has_default: bool  # whether play can start though somebody has sent nothing
    request: str  # plain public text that says what to send

    @abstractmethod
    def hear(self, text: str, direct: bool) -> Heard:
        """As `hearing.hear`. A submission is a secret move, whose one line is its value."""

    @abstractmethod
    def edits(self, values: Mapping[str, str]) -> list[Edit]:
        """What puts these values, by sender, into the match file, and so settles it if they are enough."""
