"""Divide and Conquer, as the rest of Roundsmith sees it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from roundsmith.games.divide.proof.findings import Findings, prove_match
from roundsmith.games.divide.puzzle import TITLE, DivideMatch
from roundsmith.games.kit.interface import Game
from roundsmith.games.kit.records import KeySection, Post, Proving
from roundsmith.problems import Problem
from roundsmith.proof.solver import Deadline
from roundsmith.text.phrasing import counted

if TYPE_CHECKING:
    from roundsmith.files.document import Document
    from roundsmith.files.models import MatchFile
    from roundsmith.games.divide.studio.workbench import DivideWorkbench
    from roundsmith.referee.base import AnyReferee


class DivideAndConquer(Game[DivideMatch, Findings]):
    name = "divide-and-conquer"
    title = TITLE

    def model(self) -> type[MatchFile]:
        from roundsmith.games.divide.model import DivideFile

        return DivideFile

    def read(self, document: Document, problems: list[Problem]) -> DivideMatch | None:
        from roundsmith.games.divide.load import read_match

        return read_match(document, problems)

    def prove(self, match: DivideMatch, proving: Proving, problems: list[Problem]) -> Findings:
        return prove_match(match, Deadline(proving.time_limit), problems)

    def facts(self, findings: Findings | None, spoilers: bool) -> dict[str, Any]:
        """They follow from the public settings, so they are no spoilers."""
        if findings is None:
            return {"facts": {}}
        return {
            "facts": {
                "max_claim_sum": findings.claim_sum and findings.claim_sum.value,
                "max_bonuses": findings.bonuses and findings.bonuses.value,
                "contracts": {name: witness is not None for name, witness in findings.contracts.items()},
            }
        }

    def summary(self, match: DivideMatch, findings: Findings) -> str:
        contracts = f"{counted(len(match.contracts), 'contract')} proved possible"
        return f"{counted(len(match.players), 'player')}, {contracts if match.contracts else 'no contracts'}"

    def answer_key(self, match: DivideMatch, findings: Findings) -> list[KeySection]:
        from roundsmith.games.divide.show.key import key_sections

        return key_sections(match, findings)

    def posts(self, match: DivideMatch, findings: Findings) -> Iterator[Post]:
        from roundsmith.games.divide.show.pictures.host import key_card
        from roundsmith.games.divide.show.posts import public_posts
        from roundsmith.games.kit.keys import key_text
        from roundsmith.games.kit.pages import key_pages

        yield from public_posts(match)
        sections = self.answer_key(match, findings)
        yield from key_pages("key", key_text(TITLE, match.title, sections), key_card(match, sections))

    def referee(self, match: DivideMatch, findings: Findings) -> AnyReferee:
        from roundsmith.games.divide.referee.rulings import DivideReferee

        return DivideReferee(match)

    def workbench(self) -> DivideWorkbench:
        from roundsmith.games.divide.studio.workbench import DivideWorkbench

        return DivideWorkbench()


GAME = DivideAndConquer()
