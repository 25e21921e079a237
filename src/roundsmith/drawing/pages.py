"""A long card as several pages, each of which can be read in a chat's preview."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from roundsmith.drawing.card import Card, Header, frame_height
from roundsmith.drawing.fitting import Layout, fitted
from roundsmith.drawing.layout import Block, space, stack
from roundsmith.drawing.theme import CARD_HEIGHT, GAP

_TALLEST_FRAME = 200
_LONGEST_KICKER = 60


class _Piece(NamedTuple):
    """What stays on one page. If it opens a page, `head` goes above it."""

    gap: int
    block: Block
    head: Block | None = None


def paged(card: Card, opening: Layout | None = None) -> list[Card]:
    """The card's blocks as numbered pages, after an `opening` page if there is one."""
    header = _on_every_page(card.header)
    room = page_room(header)
    pages: list[list[Block]] = []
    used = 0
    for gap, block, head in _with_headings(_pieces(card.blocks, GAP, room)):
        if pages and used + gap + block.height <= room:
            pages[-1] += [space(gap), block]
            used += gap + block.height
        else:
            pages.append([head, block] if head else [block])
            used = stack(pages[-1], gap=0).height
    first = [fitted(numbered(header, 88, 88), opening)] if opening else []
    cards = [*first, *(Card(header, [stack(blocks, gap=0)]) for blocks in pages)]
    return [page._replace(header=numbered(header, at, len(cards))) for at, page in enumerate(cards, 1)]


def numbered(header: Header, number: int, count: int) -> Header:
    return replace(
        _on_every_page(header), badge=f"{header.badge} {number}/{count}" if count > 1 else header.badge
    )


def page_room(header: Header) -> int:
    """The height that a page has for its blocks."""
    return CARD_HEIGHT - frame_height(numbered(header, 888, 888))


def _on_every_page(header: Header) -> Header:
    """A very long title would leave no room for the page."""
    if frame_height(header) <= _TALLEST_FRAME:
        return header
    kicker, title = (
        text if len(text) <= _LONGEST_KICKER else f"{text[:_LONGEST_KICKER]}…"
        for text in (header.kicker, header.title)
    )
    return replace(header, kicker=kicker, title=title)


def _pieces(blocks: Sequence[Block], gap: int, room: int) -> Iterator[_Piece]:
    for block in blocks:
        # A piece leaves room for a heading above it.
        if not block.entries or not (block.is_loose or block.height > room - 4 * GAP):
            yield _Piece(gap, block)
            continue
        first, *rest = _pieces(block.entries, block.gap, room - (block.head.height if block.head else 0))
        yield _Piece(gap, stack([block.head, first.block], gap=0) if block.head else first.block)
        yield from (piece._replace(head=piece.head or block.head) for piece in rest)


def _with_headings(pieces: Iterator[_Piece]) -> Iterator[_Piece]:
    """A heading stays with what follows, and is dropped if nothing does."""
    headings: list[Block] = []
    for piece in pieces:
        if piece.block.is_heading:
            headings.append(piece.block)
        else:
            yield _Piece(GAP, stack([*headings, piece.block])) if headings else piece
            headings = []
