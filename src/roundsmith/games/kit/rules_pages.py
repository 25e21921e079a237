"""The announcement again, as pages that can be read in chat."""

from collections.abc import Iterator
from functools import partial

from roundsmith.drawing.card import Card, draw_card
from roundsmith.drawing.pages import paged
from roundsmith.games.kit.records import Post


def rules_pages(announcement: Card) -> Iterator[Post]:
    """Every picture has a text beside it. A page's is short, since the announcement's says it all."""
    pages = paged(announcement, "RULES")
    for number, page in enumerate(pages, 1):
        caption = f"Rules, page {number} of {len(pages)}"
        yield Post("public", f"rules-{number:02}", partial(draw_card, *page), caption)
