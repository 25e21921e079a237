"""What is posted before play."""

from collections.abc import Iterator
from functools import partial

from roundsmith.games.divide.puzzle import DivideMatch
from roundsmith.games.divide.show import captions
from roundsmith.games.divide.show.pictures.public import draw_announcement, draw_round, draw_scoring
from roundsmith.games.kit.records import Post


def public_posts(match: DivideMatch) -> Iterator[Post]:
    """They follow from the settings alone."""
    yield Post("public", "announcement", partial(draw_announcement, match), captions.announcement_text(match))
    yield Post("public", "scoring", partial(draw_scoring, match), captions.scoring_text(match))
    for index in range(len(match.rounds)):
        text = captions.round_text(match, index)
        yield Post("public", f"round-{index + 1:02}", partial(draw_round, match, index), text)
