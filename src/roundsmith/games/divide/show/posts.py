"""What is posted before play."""

from collections.abc import Iterator
from functools import partial

from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.show import captions
from roundsmith.games.divide.show.pictures.public import announcement_card, draw_round, draw_scoring
from roundsmith.games.kit.pages import rules_posts
from roundsmith.games.kit.records import Post


def public_posts(match: DivideMatch) -> Iterator[Post]:
    """They follow from the settings alone."""
    yield from rules_posts(captions.announcement_text(match), announcement_card(match))
    yield Post("public", "scoring", partial(draw_scoring, match), captions.scoring_text(match))
    for index in range(len(match.rounds)):
        text = captions.round_text(match, index)
        yield Post("public", f"round-{index + 1:02}", partial(draw_round, match, index), text)
