"""The card itself: a frame and a header around a stack of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block, stack
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import CARD_WIDTH, CONTENT_WIDTH, GAP, MARGIN, Colour, TextStyle

_FRAME = 4
_HEADER_PADDING = 18
_BELOW_HEADER = 24
_BADGE = TextStyle(26, theme.BOLD, theme.BACKGROUND)
_BADGE_HEIGHT = 46


@dataclass(frozen=True)
class Header:
    """`kicker` is the small line above the title. `badge` is a word or two of ours, never a user's."""

    kicker: str
    title: str
    badge: str = ""
    accent: Colour = theme.GOLD


class Card(NamedTuple):
    """Laid out, but not yet drawn."""

    header: Header
    blocks: Sequence[Block]


def match_kicker(game: str, match_title: str) -> str:
    """The game's name, with the match's title if it has one of its own."""
    has_own_title = match_title.strip().casefold() not in ("", game.casefold())
    return f"{game.upper()} · {match_title}" if has_own_title else game.upper()


def host_header(kicker: str, title: str) -> Header:
    """The header of a secret card, which must never be mistaken for one to post."""
    return Header(kicker, title, "HOST ONLY", theme.BAD)


def draw_card(header: Header, blocks: Sequence[Block], *, flush: bool = False) -> Image.Image:
    """A card as tall as its blocks need. Each block may be `CONTENT_WIDTH` wide.

    With `flush`, the first block touches the header.
    """
    top = _header_block(header)
    body = stack(blocks)
    body_top = top.height + (0 if flush else _BELOW_HEADER)
    height = body_top + body.height + MARGIN
    canvas = Canvas.blank(CARD_WIDTH, height, theme.BACKGROUND)
    top.paint(canvas)
    body.paint(canvas.at(MARGIN, body_top))
    canvas.outline(Box(0, 0, CARD_WIDTH, height), header.accent, _FRAME)
    return canvas.image


def frame_height(header: Header) -> int:
    """How much taller a card is than its blocks."""
    return _header_block(header).height + _BELOW_HEADER + MARGIN


def _header_block(header: Header) -> Block:
    badge_width = text_width(header.badge, _BADGE) + 36 if header.badge else 0
    width = CONTENT_WIDTH - badge_width - GAP
    kicker = paragraph(header.kicker, TextStyle(24, theme.BOLD, header.accent), width)
    words = stack([kicker, paragraph(header.title, theme.TITLE, width)], gap=0)
    height = words.height + 2 * _HEADER_PADDING

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, CARD_WIDTH, height), theme.HEADER)
        _paint_stripes(canvas, height)
        canvas.rectangle(Box(0, height - 2, CARD_WIDTH, 2), header.accent)
        words.paint(canvas.at(MARGIN, _HEADER_PADDING + 2))
        if header.badge:
            badge_left = CARD_WIDTH - MARGIN - badge_width
            badge = Box(badge_left, (height - _BADGE_HEIGHT) // 2, badge_width, _BADGE_HEIGHT)
            canvas.rectangle(badge, header.accent, _BADGE_HEIGHT // 2)
            canvas.label(header.badge, _BADGE, badge.centre)

    return Block(height, paint)


def _paint_stripes(canvas: Canvas, height: int) -> None:
    """Slanted bands, like stage lights, that brighten towards the right."""
    for step in (1, 2, 3):
        left = CARD_WIDTH - 340 + 80 * step
        colour = theme.blend(theme.HEADER, (124, 92, 255), 0.09 * step)
        canvas.polygon([(left, 0), (left, height), (left - 50, height)], colour)
        canvas.rectangle(Box(left, 0, CARD_WIDTH - left, height), colour)
