"""How an object looks: its picture, its tile on a bank, and its entry in a legend."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import paragraph
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.glyphs import has_emoji_picture
from roundsmith.drawing.layout import Block, column_width, in_columns, side_by_side
from roundsmith.drawing.stickers import emoji_sticker, image_sticker
from roundsmith.drawing.text import WrappedText, fit, text_width, wrap
from roundsmith.drawing.theme import TextStyle
from roundsmith.games.river.show.views import ObjectView, RoundView

_CRATE_COLOURS = (theme.WARNING, theme.INFO, (250, 140, 200), theme.GOOD, (190, 160, 255), theme.GOLD)
_NAME = TextStyle(26, 600)
_NARROW_NAME = TextStyle(24, 600)
_SMALL_NAME = TextStyle(theme.SMALLEST_TEXT, 600, stretch=70)
_NARROWEST_CAPTION = 52
_PADDING = 4
_LEGEND_GAP = 8


def paint_object(canvas: Canvas, item: ObjectView, column: int, centre: tuple[int, int], size: int) -> None:
    """The host's image, or else the emoji, or else a coloured crate with the column's letter."""
    left, top = centre[0] - size // 2, centre[1] - size // 2
    if item.image is not None:
        canvas.picture(image_sticker(item.image, size), left, top)
    elif has_emoji_picture(item.emoji):
        canvas.picture(emoji_sticker(item.emoji, size), left, top)
    else:
        crate = Box(left, top, size, size).inset(size // 12)
        canvas.rectangle(crate, _CRATE_COLOURS[column % len(_CRATE_COLOURS)], size // 5)
        letter = TextStyle(max(theme.SMALLEST_TEXT, size * 3 // 5), theme.BOLD, theme.BACKGROUND)
        canvas.label(ascii_uppercase[column], letter, centre)


@dataclass(frozen=True)
class Tiles:
    """A round's objects as plates of one size. If a name is cramped there, a legend is needed too."""

    objects: Sequence[ObjectView]
    picture_size: int
    captions: Sequence[WrappedText | None]
    needs_legend: bool

    @classmethod
    def measure(cls, view: RoundView, width: int, largest_picture: int) -> "Tiles":
        picture_size = min(largest_picture, width - width // 6)
        style = _SMALL_NAME if largest_picture < 48 else _NAME if width > 120 else _NARROW_NAME
        captions = [
            _caption(_name(item), style, width - _PADDING) if _name(item) else None for item in view.objects
        ]
        needs_legend = any(
            _name(item) and not text for item, text in zip(view.objects, captions, strict=True)
        )
        return cls(view.objects, picture_size, captions, needs_legend)

    @property
    def height(self) -> int:
        words = max(text.height if text else 0 for text in self.captions)
        return self.picture_size + words + 3 * _PADDING

    def paint(self, canvas: Canvas, column: int, box: Box) -> None:
        canvas.rectangle(box, theme.PANEL, min(12, box.width // 4))
        middle, top = box.centre[0], box.top + _PADDING * 3 // 2
        paint_object(
            canvas, self.objects[column], column, (middle, top + self.picture_size // 2), self.picture_size
        )
        if text := self.captions[column]:
            canvas.text(text, middle, top + self.picture_size + 2, "centre")


def legend(view: RoundView, width: int = theme.CONTENT_WIDTH) -> Block:
    """Each object's letter, picture and name, at a size that is easy to read."""
    names = [_name(item) for item in view.objects]
    style, indent = TextStyle(24), 74
    widest = max(text_width(name, style) for name in names)
    columns = max(3, width // (indent + widest + 2 * _LEGEND_GAP))
    inner = column_width(columns, width, _LEGEND_GAP) - indent
    entries = [
        side_by_side([(0, _marker(item, column)), (indent, paragraph(name, style, inner))], centred=True)
        for column, (item, name) in enumerate(zip(view.objects, names, strict=True))
    ]
    return in_columns(entries, columns, width, _LEGEND_GAP)


def _marker(item: ObjectView, column: int) -> Block:
    def paint(canvas: Canvas) -> None:
        canvas.label(ascii_uppercase[column], theme.HEADING, (12, 19))
        paint_object(canvas, item, column, (48, 19), 38)

    return Block(38, paint)


def _name(item: ObjectView) -> str:
    # An emoji with no picture and no name is still told apart, by its code.
    return item.name or ("" if has_emoji_picture(item.emoji) else item.emoji)


def _caption(text: str, style: TextStyle, width: int) -> WrappedText | None:
    """`text` in at most two lines of whole words; None if it cannot be read at this width."""
    widest = max(text.split(), key=lambda word: text_width(word, style), default="")
    fitted = fit(widest, style, width, theme.SMALLEST_TEXT)
    wrapped = wrap(text, fitted, width)
    is_readable = (
        width >= _NARROWEST_CAPTION and text_width(widest, fitted) <= width and len(wrapped.lines) <= 2
    )
    return wrapped if is_readable else None
