"""Long cards as posts that can be read in chat. A later page's text is short, since the first says it all."""

from collections.abc import Iterator
from functools import partial

from roundsmith.drawing.card import Card, draw_card
from roundsmith.drawing.fitting import Layout
from roundsmith.drawing.pages import paged
from roundsmith.games.kit.records import Post


def rules_posts(text: str, card: Card) -> Iterator[Post]:
    """The announcement as one whole poster, and then again as pages."""
    yield Post("public", "announcement", partial(draw_card, *card), text)
    pages = paged(card)
    for number, page in enumerate(pages, 1):
        caption = f"Rules, page {number} of {len(pages)}"
        yield Post("public", f"rules-{number:02}", partial(draw_card, *page), caption)


def key_pages(name: str, text: str, card: Card, opening: Layout | None = None) -> Iterator[Post]:
    """`name`, then `name-page-02` and so on."""
    first, *others = paged(card, opening)
    yield Post("host", name, partial(draw_card, *first), text)
    for number, page in enumerate(others, 2):
        caption = f"{card.header.title}, page {number} of {len(others) + 1} (host only)"
        yield Post("host", f"{name}-page-{number:02}", partial(draw_card, *page), caption)
