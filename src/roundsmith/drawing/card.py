"""The card itself: a frame and a header around a stack of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.layout import Block, side_by_side, stack
from roundsmith.drawing.text import text_width
from roundsmith.drawing.theme import CARD_WIDTH, GAP, MARGIN, Colour, TextStyle
from roundsmith.text.phrasing import match_names

_FRAME = 4
_HEADER_HEIGHT = 70
_BELOW_HEADER = 16
_BELOW_BODY = 18
_NARROWEST_KICKER = 300
_BADGE = TextStyle(26, theme.BOLD, theme.BACKGROUND)
_BADGE_HEIGHT = 42


@dataclass(frozen=True)
class Header:
    """`kicker` is the small text after the title. `badge` is a few words of ours, never a user's."""

    kicker: str
    title: str
    badge: str = ""
    accent: Colour = theme.GOLD


class Card(NamedTuple):
    """Laid out, but not yet drawn. Each block may be two `MARGIN`s narrower than `width`."""

    header: Header
    blocks: Sequence[Block]
    width: int = CARD_WIDTH


def match_kicker(game: str, match_title: str) -> str:
    """The game's name, with the match's title if it has one of its own."""
    return " · ".join(name.upper() if name == game else name for name in match_names(game, match_title))


def rules_header(kind: str, game: str, match_title: str) -> Header:
    """`kind` is such as "Death Match"."""
    name, *own_title = match_names(game, match_title)
    return Header(" · ".join([kind.upper(), *own_title]), name, "RULES")


def host_header(kicker: str, title: str) -> Header:
    """The header of a secret card, which must never be mistaken for one to post."""
    return Header(kicker, title, "HOST ONLY", theme.BAD)


def draw_card(header: Header, blocks: Sequence[Block], width: int = CARD_WIDTH) -> Image.Image:
    """A card as tall as its blocks need."""
    top = _header_block(header, width)
    body = stack(blocks)
    height = top.height + _BELOW_HEADER + body.height + _BELOW_BODY
    canvas = Canvas.blank(width, height, theme.BACKGROUND)
    top.paint(canvas)
    body.paint(canvas.at(MARGIN, top.height + _BELOW_HEADER))
    canvas.outline(Box(0, 0, width, height), header.accent, _FRAME)
    return canvas.image


def frame_height(header: Header, width: int = CARD_WIDTH) -> int:
    """How much taller a card is than its blocks."""
    return _header_block(header, width).height + _BELOW_HEADER + _BELOW_BODY


def _header_block(header: Header, card_width: int) -> Block:
    badge_width = text_width(header.badge, _BADGE) + 36 if header.badge else 0
    words = _header_words(header, card_width - 2 * MARGIN - badge_width - GAP)
    height = max(_HEADER_HEIGHT, words.height + 6)

    def paint(canvas: Canvas) -> None:
        canvas.rectangle(Box(0, 0, card_width, height), theme.HEADER)
        _paint_stripes(canvas.at(card_width, 0), height)
        canvas.rectangle(Box(0, height - 2, card_width, 2), header.accent)
        words.paint(canvas.at(MARGIN, (height - words.height) // 2 + 1))
        if header.badge:
            badge_left = card_width - MARGIN - badge_width
            badge = Box(badge_left, (height - _BADGE_HEIGHT) // 2 + 1, badge_width, _BADGE_HEIGHT)
            canvas.rectangle(badge, header.accent, _BADGE_HEIGHT // 2)
            canvas.label(header.badge, _BADGE, badge.centre)

    return Block(height, paint)


def _header_words(header: Header, width: int) -> Block:
    """Height is scarce, so the kicker goes beside the title if it can."""
    style, title = TextStyle(24, theme.BOLD, header.accent), paragraph(header.title, theme.TITLE, width)
    left = text_width(header.title, theme.TITLE) + MARGIN
    below = stack([title, paragraph(header.kicker, style, width)], gap=0)
    if width - left < min(_NARROWEST_KICKER, text_width(header.kicker, style)):
        return below
    beside = side_by_side([(0, title), (left, paragraph(header.kicker, style, width - left))], centred=True)
    return min(beside, below, key=lambda block: block.height)


def _paint_stripes(canvas: Canvas, height: int) -> None:
    """Slanted bands, like stage lights, that brighten towards the origin on the right."""
    for step in (1, 2, 3):
        left = 80 * step - 340
        colour = theme.blend(theme.HEADER, (124, 92, 255), 0.09 * step)
        canvas.polygon([(left, 0), (left, height), (left - 30, height)], colour)
        canvas.rectangle(Box(left, 0, -left, height), colour)
