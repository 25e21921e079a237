"""The look that all cards share.

Discord previews a picture in about 550 by 350. A card is at most twice that, so text of `SMALLEST_TEXT`
is 11 pixels high there. It is dark with a bright frame, which sets it off from dark and light chat
themes alike.
"""

from dataclasses import dataclass, replace

Colour = tuple[int, int, int]

BACKGROUND: Colour = (17, 20, 43)
HEADER: Colour = (38, 34, 92)
PANEL: Colour = (33, 38, 72)
RULE: Colour = (76, 84, 134)
INK: Colour = (246, 246, 252)
MUTED: Colour = (176, 184, 220)
GOLD: Colour = (255, 200, 74)
GOOD: Colour = (92, 220, 160)
BAD: Colour = (255, 116, 116)
WARNING: Colour = (255, 150, 70)
INFO: Colour = (104, 188, 255)

CARD_WIDTH = 1100
CARD_HEIGHT = 700
SMALLEST_TEXT = 22
MARGIN = 24
CONTENT_WIDTH = CARD_WIDTH - 2 * MARGIN
GAP = 18
RADIUS = 14

REGULAR = 450
BOLD = 750


@dataclass(frozen=True)
class TextStyle:
    size: int
    weight: int = REGULAR
    colour: Colour = INK
    stretch: int = 100  # per cent of the normal width, down to 62

    @property
    def line_height(self) -> int:
        return round(self.size * 1.32)

    def coloured(self, colour: Colour) -> "TextStyle":
        return replace(self, colour=colour)


TITLE = TextStyle(38, BOLD)
HEADING = TextStyle(26, BOLD, GOLD)
BODY = TextStyle(28)
STRONG = TextStyle(28, BOLD)
SMALL = TextStyle(24, colour=MUTED)
FIGURE = TextStyle(36, BOLD)


def blend(base: Colour, tint: Colour, share: float) -> Colour:
    """`base` with a share, from 0 to 1, of `tint` mixed in."""
    red, green, blue = (round(old + (new - old) * share) for old, new in zip(base, tint, strict=True))
    return red, green, blue


def ink_on(fill: Colour) -> Colour:
    """Whichever of the dark and the light ink reads better on `fill`."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in fill)
    return BACKGROUND if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 else INK
