"""The announcement again, as pages that can be read in chat."""

from collections.abc import Iterator
from functools import partial

from roundsmith.drawing.card import Card, draw_card
from roundsmith.drawing.pages import paged
from roundsmith.games.kit.records import Post


def rules_pages(announcement: Card) -> Iterator[Post]:
    """They have no text of their own, since the announcement's says it all."""
    for number, page in enumerate(paged(announcement, "RULES"), 1):
        yield Post("public", f"rules-{number:02}", partial(draw_card, *page), None)
