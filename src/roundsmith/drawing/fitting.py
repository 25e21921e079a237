"""One picture that must hold everything, in the shape that a chat previews largest."""

from collections.abc import Callable, Sequence

from PIL import Image

from roundsmith.drawing import theme
from roundsmith.drawing.blocks import notice
from roundsmith.drawing.canvas import Box, Canvas
from roundsmith.drawing.card import Card, Header, draw_card, frame_height
from roundsmith.drawing.layout import Block, stack
from roundsmith.drawing.theme import CARD_HEIGHT, CARD_WIDTH, MARGIN

# Given the width that the blocks may have, and the height that they should keep within.
Layout = Callable[[int, int], Sequence[Block]]

LEAST_ASPECT = 1.2
_WIDTHS = [round(CARD_WIDTH * factor) for factor in (1, 1.15, 1.35, 1.6, 2, 2.5, 3.2, 4)]


def draw_fitted(header: Header, layout: Layout) -> Image.Image:
    return draw_card(*fitted(header, layout))


def fitted(header: Header, layout: Layout) -> Card:
    """The card that a preview shrinks least, of those that are `LEAST_ASPECT` times as wide as tall."""
    best: tuple[float, Card] | None = None
    for width in _WIDTHS:
        if best and best[0] <= width / CARD_WIDTH:
            break
        frame = frame_height(header, width)
        body = stack(layout(width - 2 * MARGIN, width * CARD_HEIGHT // CARD_WIDTH - frame))
        shrinkage = max(width / CARD_WIDTH, (frame + body.height) / CARD_HEIGHT)
        if (frame + body.height) * LEAST_ASPECT <= width and (not best or shrinkage < best[0]):
            best = shrinkage, Card(header, [body], width)
    return (
        best[1] if best else Card(header, [_cut_short(body, width, int(width / LEAST_ASPECT) - frame)], width)
    )


def _cut_short(body: Block, width: int, height: int) -> Block:
    """For more than the largest card holds."""
    ending = notice("There is more than a picture can hold. The text beside it has it all.", width=width // 2)

    def paint(canvas: Canvas) -> None:
        body.paint(canvas)
        canvas.rectangle(Box(-MARGIN, height - ending.height - MARGIN, width, height), theme.BACKGROUND)
        ending.paint(canvas.at(width // 4 - MARGIN, height - ending.height))

    return Block(height, paint)
