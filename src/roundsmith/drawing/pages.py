"""A long card as several pages, each of which can be read in a chat's preview."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from roundsmith.drawing.card import Card, frame_height
from roundsmith.drawing.layout import Block, stack
from roundsmith.drawing.theme import CARD_WIDTH, GAP

# Discord previews a picture in about 550 by 350, where 24-pixel text on a page this tall is 12 pixels high.
PAGE_HEIGHT = int(CARD_WIDTH / 1.2)


def paged(card: Card, badge: str) -> list[Card]:
    """A list may be broken between its entries. Any other block that is too tall makes its page tall."""
    room = PAGE_HEIGHT - frame_height(replace(card.header, badge=f"{badge} 00/00"))
    pages: list[list[Block]] = []
    for gap, piece in _pieces(card.blocks):
        if pages and sum(block.height for block in pages[-1]) + gap + piece.height <= room:
            pages[-1] += [Block(gap, lambda canvas: None), piece]
        else:
            pages.append([piece])
    return [
        Card(replace(card.header, badge=f"{badge} {number}/{len(pages)}"), [stack(blocks, gap=0)])
        for number, blocks in enumerate(pages, 1)
    ]


def _pieces(blocks: Sequence[Block]) -> Iterator[tuple[int, Block]]:
    """What must stay on one page, with the gap above it. A heading stays with what follows."""
    headings: list[Block] = []
    for block in blocks:
        if block.is_heading:
            headings.append(block)
            continue
        first, *rest = block.entries or [block]
        yield GAP, stack([*headings, first])
        yield from ((block.gap, entry) for entry in rest)
        headings = []
