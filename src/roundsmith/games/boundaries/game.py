"""Boundaries of Life and Death, as the rest of Roundsmith sees it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from roundsmith.files.document import Document
from roundsmith.games.boundaries.load.match import read_match
from roundsmith.games.boundaries.model import SECRET_KEYS, BoundariesFile
from roundsmith.games.boundaries.proof.findings import Findings, prove_match
from roundsmith.games.boundaries.puzzle import BoundariesMatch
from roundsmith.games.boundaries.show.wording import TITLE
from roundsmith.games.kit.interface import Game
from roundsmith.games.kit.records import KeySection, Post, Proving
from roundsmith.problems import Problem
from roundsmith.proof.solver import Deadline

if TYPE_CHECKING:
    from roundsmith.games.boundaries.studio.workbench import BoundariesWorkbench
    from roundsmith.games.kit.submissions import Submissions
    from roundsmith.referee.base import AnyReferee


class Boundaries(Game[BoundariesMatch, Findings]):
    name = "boundaries"
    title = TITLE
    secret_keys = SECRET_KEYS

    def model(self) -> type[BoundariesFile]:
        return BoundariesFile

    def read(self, document: Document, problems: list[Problem]) -> BoundariesMatch | None:
        return read_match(document, problems)

    def prove(self, match: BoundariesMatch, proving: Proving, problems: list[Problem]) -> Findings:
        return prove_match(match, Deadline(proving.time_limit), problems)

    def facts(self, findings: Findings | None, spoilers: bool) -> dict[str, Any]:
        if findings is None:
            return {"facts": {}}
        secret = {"sum": findings.sum} if spoilers and findings.sum is not None else {}
        odds = float(findings.open_game.odds) if findings.open_game else None
        return {"facts": {"sums": list(findings.sums), **secret, "open_game_odds": odds}}

    def summary(self, match: BoundariesMatch, findings: Findings) -> str:
        settled = "no submissions yet" if findings.sum is None else "the submissions settle one"
        return f"every sum proved to lie in {match.rules.window}; {settled}"

    def answer_key(self, match: BoundariesMatch, findings: Findings) -> list[KeySection]:
        from roundsmith.games.boundaries.show.key import key_sections, key_view

        return key_sections(key_view(match, findings))

    def posts(self, match: BoundariesMatch, findings: Findings) -> Iterator[Post]:
        from roundsmith.games.boundaries.show.captions import announcement_text
        from roundsmith.games.boundaries.show.key import key_sections, key_view
        from roundsmith.games.boundaries.show.pictures.announcement import announcement_card
        from roundsmith.games.boundaries.show.pictures.key import key_card
        from roundsmith.games.kit.keys import key_text
        from roundsmith.games.kit.pages import key_pages, rules_posts

        rules, key = match.rules, key_view(match, findings)
        yield from rules_posts(announcement_text(rules), announcement_card(rules))
        yield from key_pages("key", key_text(TITLE, rules.title, key_sections(key)), key_card(key))

    def referee(self, match: BoundariesMatch, findings: Findings) -> AnyReferee:
        from roundsmith.games.boundaries.referee.rulings import BoundariesReferee

        return BoundariesReferee(match.rules, match.numbers())

    def submissions(self, match: BoundariesMatch) -> Submissions:
        from roundsmith.games.boundaries.referee.submissions import Numbers

        return Numbers(match)

    def workbench(self) -> BoundariesWorkbench:
        from roundsmith.games.boundaries.studio.workbench import BoundariesWorkbench

        return BoundariesWorkbench()


GAME = Boundaries()
