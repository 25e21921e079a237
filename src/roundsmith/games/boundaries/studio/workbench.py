"""Boundaries in the studio."""

from typing import Any

from roundsmith.files.document import Document
from roundsmith.files.editing.edits import as_read
from roundsmith.files.validation import validate
from roundsmith.games.boundaries.model import EDITIONS, BoundariesFile
from roundsmith.games.boundaries.proof.findings import Findings
from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.show.captions import announcement_text
from roundsmith.games.boundaries.show.pictures.announcement import announcement_card
from roundsmith.games.kit.pages import rules_posts
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.workbench import Workbench, file_data


class BoundariesWorkbench(Workbench[BoundariesMatch, Findings]):
    def previews(self, match: BoundariesMatch, number: int) -> list[Post]:
        rules = match.rules
        return [next(rules_posts(announcement_text(rules), announcement_card(rules)))]

    def table(self, match: BoundariesMatch) -> dict[str, Any]:
        return {"contributors": match.rules.contributors, "start": list(match.rules.window)}

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        """Who may submit, even while the submissions are wrong, and what the edition gives to empty boxes."""
        named = validate(BoundariesFile, {"game": "boundaries", **file_data(document, "edition")}, [])
        edition = EDITIONS.get((named.edition if named else None) or "", {})
        given = {key: value for key, value in file_data(document, "contributors").items() if value}
        file = validate(BoundariesFile, {"game": "boundaries", **edition, **given}, [])
        return {"contributors": (file.contributors if file else None) or [], "defaults": as_read(edition)}
