"""Divide and Conquer in the studio."""

from typing import Any

from roundsmith.files.document import Document
from roundsmith.games.divide.load import STANDARD_TOKENS
from roundsmith.games.divide.proof.findings import Findings
from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.referee.state import DivideState
from roundsmith.games.divide.show.posts import public_posts
from roundsmith.games.kit.records import Post
from roundsmith.games.kit.workbench import Workbench


class DivideWorkbench(Workbench[DivideMatch, Findings]):
    def previews(self, match: DivideMatch, number: int) -> list[Post]:
        return [post for post in public_posts(match) if not post.name.startswith("rules-")]

    def table(self, match: DivideMatch) -> dict[str, Any]:
        return {
            "rounds": [{"lines": round_.lines, "claims": round_.claims} for round_ in match.rounds],
            "numbers": [match.numbers[0], match.numbers[-1]],
            "contracts": [contract.name for contract in match.contracts],
        }

    def sketch(self, document: Document, number: int) -> dict[str, Any]:
        return {"defaults": {"tokens": STANDARD_TOKENS}}

    def desk(self, match: DivideMatch, state: DivideState) -> dict[str, Any]:
        return {
            "seats": {
                name: {"claims": seat.claims, "contracts": [contract.name for contract in seat.contracts]}
                for name, seat in zip(match.players, state.seats, strict=True)
            }
        }
