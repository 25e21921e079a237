"""What a game gives to the studio. Each dictionary goes as JSON to the game's own script on the page."""

from typing import Any, Generic

from roundsmith.files.document import Document
from roundsmith.files.editing.edits import cannot_edit
from roundsmith.files.nodes import Data
from roundsmith.games.kit.records import FindingsT, MatchT, Post
from roundsmith.problems import KeyPath


class Workbench(Generic[MatchT, FindingsT]):
    """`number` is the round being edited, from 1. A game that is proved as a whole ignores it."""

    def previews(self, match: MatchT, number: int) -> list[Post] | None:
        """The public posts to show beside the editor. They need no proof, so a broken round has them too.

        None leaves it to the studio, which shows what `build` would write whenever the file passes.
        """
        return None

    def table(self, match: MatchT) -> dict[str, Any]:
        """Public facts from which the page makes buttons for a live match. It opens each of `rounds`."""
        return {"rounds": [{} for _ in getattr(match, "rounds", ())]}

    def desk(self, match: MatchT, state: Any) -> dict[str, Any]:
        """What only the host may know of a live match, from the referee's own state."""
        return {}

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        """As much as can be understood of a half-written file, without proving anything."""
        return {}

    def revised(self, document: Document, at: KeyPath, value: Data) -> str:
        """The text after a change that takes more than one edit, such as a new name for something."""
        raise cannot_edit(at, "this game has no such change")

    def everyday_names(self) -> list[tuple[str, str]]:
        """Emoji, each with a name that a host may search for though Unicode does not use it."""
        return []

    def proved(self, match: MatchT, findings: FindingsT, number: int) -> dict[str, Any]:
        """The answers, for the editor to draw."""
        return {}

    def completions(self, document: Document, number: int, text: str) -> list[str]:
        """The words that can go on from the start of a sentence."""
        return []


def file_data(document: Document, *keys: str) -> dict[str, Data]:
    """What those of the file's own keys hold that it has."""
    return {key: node.data() for key in keys if (node := document.node((key,)))}
