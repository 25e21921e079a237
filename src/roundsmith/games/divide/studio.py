"""Divide and Conquer in the studio."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from roundsmith.games.divide import captions
from roundsmith.games.divide.match import Match
from roundsmith.games.divide.pictures.public import draw_announcement, draw_round, draw_scoring
from roundsmith.games.divide.proof.findings import Findings
from roundsmith.games.interface import Post
from roundsmith.games.workbench import Workbench


class DivideWorkbench(Workbench[Match, Findings]):
    def previews(self, match: Match, number: int) -> list[Post]:
        return list(public_posts(match))

    def table(self, match: Match) -> dict[str, Any]:
        return {
            "rounds": [{"lines": round_.lines, "claims": round_.claims} for round_ in match.rounds],
            "numbers": [match.numbers[0], match.numbers[-1]],
            "contracts": [contract.name for contract in match.contracts],
        }


def public_posts(match: Match) -> Iterator[Post]:
    """They follow from the settings alone."""
    yield Post("public", "announcement", partial(draw_announcement, match), captions.announcement_text(match))
    yield Post("public", "scoring", partial(draw_scoring, match), captions.scoring_text(match))
    for index in range(len(match.rounds)):
        text = captions.round_text(match, index)
        yield Post("public", f"round-{index + 1:02}", partial(draw_round, match, index), text)
