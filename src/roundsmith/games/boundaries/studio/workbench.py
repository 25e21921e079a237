"""Boundaries in the studio."""

from typing import Any

from roundsmith.files.document import Document
from roundsmith.files.editing.edits import as_read
from roundsmith.files.nodes import Data
from roundsmith.files.validation import validate
from roundsmith.games.boundaries.model import EDITIONS, BoundariesFile
from roundsmith.games.boundaries.proof.findings import Findings
from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.show.captions import announcement_text
from roundsmith.games.boundaries.show.pictures.announcement import announcement_card
from roundsmith.games.boundaries.studio.people import submission_key, with_names
from roundsmith.games.kit.pages import rules_posts
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.workbench import Workbench, file_data
from roundsmith.problems import KeyPath


class BoundariesWorkbench(Workbench[BoundariesMatch, Findings]):
    def previews(self, match: BoundariesMatch, number: int) -> list[Post]:
        rules = match.rules
        return [next(rules_posts(announcement_text(rules), announcement_card(rules)))]

    def table(self, match: BoundariesMatch) -> dict[str, Any]:
        return {"contributors": match.rules.contributors, "start": list(match.rules.window)}

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        """Who may submit, even while the submissions are wrong, and what the edition gives to empty boxes."""
        names = _contributors(document)
        return {
            "contributors": names,
            "submission_keys": [submission_key(document, name) or name for name in names],
            "defaults": as_read(_edition(document)),
        }

    def revised(self, document: Document, at: KeyPath, value: Data) -> str:
        match at, value:
            case ("contributors", int(index)), list(given):
                return with_names(document, _contributors(document), index, list(map(str, given)))
        return super().revised(document, at, value)


def _edition(document: Document) -> dict[str, Any]:
    named = validate(BoundariesFile, {"game": "boundaries", **file_data(document, "edition")}, [])
    return EDITIONS.get((named.edition if named else None) or "", {})


def _contributors(document: Document) -> list[str]:
    given = {key: value for key, value in file_data(document, "contributors").items() if value is not None}
    if isinstance(listed := given.get("contributors"), list):
        return [name if isinstance(name, str) else "" for name in listed]
    file = validate(BoundariesFile, {"game": "boundaries", **_edition(document), **given}, [])
    return (file.contributors if file else None) or []
